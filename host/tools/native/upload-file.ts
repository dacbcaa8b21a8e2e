import * as z from 'zod';
import { readUploads } from '../paths.ts';
import { uidArgument } from './arguments.ts';
import { defineNativeTool, perform } from './native-tool.ts';

export const uploadFile = defineNativeTool({
  name: 'browser_upload_file',
  description: 'Give a local file to a file input, or to the button that opens a file chooser.',
  input: z.strictObject({ uid: uidArgument, filePath: z.string().min(1) }),
  async run({ uid, filePath }, context) {
    return perform('upload', { operation: 'UPLOAD', files: await readUploads([filePath], context), uid }, context);
  },
});
