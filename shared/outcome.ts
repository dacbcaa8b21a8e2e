// What a request that touches a page answers.
import * as z from 'zod';
import { stepOutcomeSchema } from './steps.ts';
import { changesSchema, tableSchema } from './table.ts';

export const eventSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('newTab'), tab: z.int(), url: z.string(), followed: z.boolean() }),
  /** From the extension, `path` is where the browser saved the file; the tools move it and rewrite `path`. */
  z.object({ kind: z.literal('download'), name: z.string(), path: z.string() }),
  z.object({ kind: z.literal('downloadUnfinished'), name: z.string(), reason: z.string() }),
  z.object({ kind: z.literal('stillLoading') }),
  /** What the page announced. `field` is the label of the field that it is about. */
  z.object({ kind: z.literal('alert'), text: z.string(), field: z.string().optional() }),
  z.object({ kind: z.literal('note'), text: z.string() }),
]);
export type PageEvent = z.infer<typeof eventSchema>;

export const outcomeSchema = z.object({
  /** One for each step that was tried. A list that stopped early has fewer than it was given. */
  steps: z.array(stepOutcomeSchema),
  events: z.array(eventSchema),
  /** Set when a step ran. */
  changes: changesSchema.optional(),
  /** For a list that was continued: how the table differs from the one before its first step. */
  listChanges: changesSchema.optional(),
  /** The steps `ahead` may be sent. */
  goesOn: z.boolean().optional(),
  table: tableSchema,
  /** The page could not be loaded or read, and the table says why. */
  failed: z.boolean().optional(),
  /** That is because it is a PDF. */
  pdf: z.boolean().optional(),
});
export type Outcome = z.infer<typeof outcomeSchema>;
