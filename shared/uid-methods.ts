// The parameters of the requests behind the native toolset, which names elements by the uids of a snapshot.
import { z } from 'zod';
import { stepSchema } from './steps.ts';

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

export const performParams = z.object({
  /** A list of one, since named secrets are filled into `steps`. TYPE_TEXT also ticks boxes and chooses options. */
  steps: z.tuple([stepSchema]),
  uid: z.string().optional(),
  toUid: z.string().optional(),
  /** How long to wait for a target that is covered, hidden or disabled. */
  patienceMs: z.int(),
});

export const navigateParams = z.object({
  to: z.union([z.enum(['BACK', 'FORWARD', 'RELOAD']), z.object({ url: z.string() })]),
  ignoreCache: z.boolean(),
  timeoutMs: z.int(),
});

export const selectorStateSchema = z.enum(['visible', 'hidden', 'attached', 'detached']);

export const waitParams = z.object({
  text: z.string().optional(),
  textGone: z.string().optional(),
  selector: z.string().optional(),
  state: selectorStateSchema,
  source: z.string().optional(),
  timeoutMs: z.int(),
  pollMs: z.int(),
});

export const saveParams = z.object({
  from: z.union([z.object({ url: z.string() }), z.object({ uid: z.string() })]),
  patienceMs: z.int(),
  timeoutMs: z.int(),
});
