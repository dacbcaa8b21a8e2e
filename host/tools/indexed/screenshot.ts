import { z } from 'zod';
import { numberArgument } from '../arguments.ts';
import { takePicture } from '../picture.ts';
import { defineTool } from '../tool.ts';

export const screenshot = defineTool({
  name: 'browser_screenshot',
  description: 'A picture of the viewport, the full page or one target.',
  input: z.strictObject({
    target: numberArgument.optional(),
    fullPage: z.boolean().optional(),
    path: z.string().optional().describe('Save to this file instead'),
  }),
  positional: ['path'],
  readOnly: true,
  run({ path, ...area }, context) {
    const format = path && !/\.jpe?g$/i.test(path) ? 'png' : 'jpeg';
    return takePicture({ ...area, format }, path, context);
  },
});
