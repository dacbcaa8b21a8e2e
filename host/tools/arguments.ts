// Argument types that several tools share.
import * as z from 'zod';
import { MAX_MAX_CHARS, MIN_MAX_CHARS } from '../../shared/limits.ts';
import { parseTarget } from '../../shared/steps.ts';

/** `4`, `"4"`, `"[4]"` or `"6:3"`. */
export const targetArgument = z.string().transform((value, context) => {
  const parsed = parseTarget(value);
  if (!parsed) context.addIssue('give a number from the table, such as 4, or 6:3 for an option');
  return parsed;
});

export const numberArgument = targetArgument.transform((parsed) => parsed?.target);

export const maxCharsArgument = z.int().min(MIN_MAX_CHARS).max(MAX_MAX_CHARS);

export const findArgument = z.string().trim().max(1000);

export const overwriteArgument = z.boolean().optional().describe('Replace the file if it exists');
