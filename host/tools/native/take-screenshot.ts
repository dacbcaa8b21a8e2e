import * as z from 'zod';
import { TabhandError } from '../../../shared/errors.ts';
import { overwriteArgument } from '../arguments.ts';
import { formatFor, takePicture } from '../picture.ts';
import { uidArgument } from './arguments.ts';
import { defineNativeTool } from './native-tool.ts';

export const takeScreenshot = defineNativeTool({
  name: 'browser_take_screenshot',
  description: 'A picture of the viewport, the full page or one element.',
  input: z.strictObject({
    filePath: z.string().optional().describe('Save to this file instead'),
    overwrite: overwriteArgument,
    format: z.enum(['png', 'jpeg']).optional().describe('png, unless filePath ends in .jpg'),
    fullPage: z.boolean().optional(),
    quality: z.int().min(0).max(100).optional().describe('For jpeg'),
    uid: uidArgument.optional(),
  }),
  readOnly: true,
  writesFile: true,
  async run({ filePath: path, overwrite, format: asked, ...rest }, context) {
    if (rest.uid && rest.fullPage) throw new TabhandError('bad_request', 'Give either uid or fullPage, not both.');
    const format = path ? formatFor(path, asked) : (asked ?? 'png');
    return takePicture({ ...rest, format }, { path, overwrite }, context);
  },
});
