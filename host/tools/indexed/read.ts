import * as z from 'zod';
import { DEFAULT_MAX_CHARS } from '../../../shared/limits.ts';
import { readText } from '../../../shared/reading-text.ts';
import { formatSchema } from '../../../shared/reading.ts';
import { findArgument, maxCharsArgument, numberArgument } from '../arguments.ts';
import { patienceOf } from '../save-table.ts';
import { defineTool } from '../tool.ts';

export const read = defineTool({
  name: 'browser_read',
  description: "Read the page or PDF as Markdown, the section matching find, a field's value, or with format a table.",
  input: z.strictObject({
    find: findArgument.optional(),
    within: numberArgument.optional(),
    format: formatSchema.optional(),
    offset: z.int().min(0).optional().describe('Characters to skip'),
    maxChars: maxCharsArgument.optional(),
  }),
  readOnly: true,
  run({ find, offset = 0, maxChars = DEFAULT_MAX_CHARS, ...rest }, context) {
    return readText(context.call, { ...rest, find: find || undefined, offset, maxChars }, patienceOf(context));
  },
});
