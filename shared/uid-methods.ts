// The native toolset's own part of the protocol: its tree, the uids in it, and its rule for dialogs.
import * as z from 'zod';
import { declinedSchema } from './steps.ts';

/** The longest that one call waits, which leaves it well inside the default `requestTimeoutMs`. */
export const MAX_WAIT_MS = 120_000;

/** A snapshot with its caps lifted still ends here: a document remembers only so many elements. */
export const MAX_SNAPSHOT_LINES = 15_000;
export const MAX_SNAPSHOT_CHARS = 2_000_000;

export const dialogRuleSchema = z.object({
  policy: z.enum(['manual', 'auto-dismiss', 'auto-accept']),
  /** With `manual`, a dialog is dismissed after this long. 0 is never. */
  timeoutMs: z.int(),
});
export type DialogRule = z.infer<typeof dialogRuleSchema>;

export const snapshotParams = z.object({
  selector: z.string().optional(),
  uid: z.string().optional(),
  verbose: z.boolean(),
  includeFrames: z.boolean(),
  maxDepth: z.int(),
  maxLines: z.int(),
  maxChars: z.int(),
});

/** What a uid's element is now. */
export const inspectionSchema = z.object({
  /** Set if its meaning has changed. */
  change: declinedSchema.optional(),
  isControl: z.boolean(),
  /** `optionOrText` is for a list that can be searched. */
  takes: z.enum(['tick', 'option', 'optionOrText', 'text']),
  checked: z.union([z.boolean(), z.literal('mixed')]),
  radio: z.boolean(),
  /** In a list of several choices, the option in question is chosen already. */
  chosen: z.boolean(),
  /** The file that it is a plain link to, or a picture of. */
  address: z.string().optional(),
});
export type Inspection = z.infer<typeof inspectionSchema>;
