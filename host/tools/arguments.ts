// Argument types that several tools share. Each takes the forms in which models and people really write it.
import { z } from 'zod';
import { MAX_MAX_CHARS, MIN_MAX_CHARS } from '../../shared/limits.ts';
import { parseTarget } from '../../shared/steps.ts';

/** `4`, `"4"`, `"[4]"` or `"6:3"`. An empty string counts as no target. */
export const targetArgument = z.union([z.string(), z.number()]).transform((value, context) => {
  const parsed = parseTarget(value);
  if (!parsed && value !== '') context.addIssue('give a number from the table, such as 4, or 6:3 for an option');
  return parsed;
});

export const numberArgument = targetArgument.transform((parsed) => parsed?.target);

/** A whole number, also when it arrives in quotes. */
export function integerArgument(schema: z.ZodInt = z.int()): z.ZodType<number> {
  return z.preprocess(
    (value) => (typeof value === 'string' && /^\s*-?\d+\s*$/.test(value) ? Number(value) : value),
    schema,
  );
}

export const maxCharsArgument = integerArgument(z.int().min(MIN_MAX_CHARS).max(MAX_MAX_CHARS));

/** Text to search for. Blank text counts as none. */
export const findArgument = z
  .string()
  .max(1000)
  .transform((text) => text.trim() || undefined);
