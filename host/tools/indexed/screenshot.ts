import * as z from 'zod';
import { numberArgument, overwriteArgument } from '../arguments.ts';
import { formatFor, takePicture } from '../picture.ts';
import { defineTool } from '../tool.ts';

export const screenshot = defineTool({
  name: 'browser_screenshot',
  description: 'A picture of the viewport, the full page or one target.',
  input: z.strictObject({
    target: numberArgument.optional(),
    fullPage: z.boolean().optional(),
    numbers: z.boolean().optional().describe("Draw the rows' numbers, and get the table"),
    path: z.string().optional().describe('Save to this file instead: .png, .jpg or .pdf'),
    overwrite: overwriteArgument,
  }),
  positional: ['path'],
  readOnly: true,
  writesFile: true,
  async run({ path, overwrite, ...area }, context) {
    return takePicture({ ...area, format: path ? formatFor(path) : 'jpeg' }, { path, overwrite }, context);
  },
});
