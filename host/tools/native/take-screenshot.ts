import { z } from 'zod';
import { TabhandError } from '../../../shared/errors.ts';
import { integerArgument } from '../arguments.ts';
import { takePicture } from '../picture.ts';
import { uidArgument, unlessBlank } from './arguments.ts';
import { defineNativeTool } from './native-tool.ts';

export const takeScreenshot = defineNativeTool({
  name: 'browser_take_screenshot',
  description: 'A picture of the viewport, the full page or one element.',
  input: z.strictObject({
    filePath: unlessBlank(z.string()).describe('Save to this file instead'),
    format: z.enum(['png', 'jpeg']).optional().describe('png, unless filePath ends in .jpg'),
    fullPage: z.boolean().optional(),
    quality: integerArgument(z.int().min(0).max(100)).optional().describe('For jpeg'),
    uid: unlessBlank(uidArgument),
  }),
  readOnly: true,
  async run({ filePath, format, ...rest }, context) {
    if (rest.uid && rest.fullPage) throw new TabhandError('bad_request', 'Give either uid or fullPage, not both.');
    return takePicture(
      { ...rest, format: format ?? (/\.jpe?g$/i.test(filePath ?? '') ? 'jpeg' : 'png') },
      filePath,
      context,
    );
  },
});
