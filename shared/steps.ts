import { z } from 'zod';
import { MAX_TEXT_LENGTH } from './limits.ts';

export const operationSchema = z.enum([
  'CLICK',
  'DOUBLE_CLICK',
  'RIGHT_CLICK',
  'HOVER',
  'TYPE_TEXT',
  'SELECT',
  'PRESS_KEY',
  'DRAG',
  'UPLOAD',
  'SCROLL_UP',
  'SCROLL_DOWN',
  'SCROLL_LEFT',
  'SCROLL_RIGHT',
  'WAIT',
  'BACK',
  'FORWARD',
  'RELOAD',
  'ACCEPT_DIALOG',
  'DISMISS_DIALOG',
]);
export type Operation = z.infer<typeof operationSchema>;

export const uploadFileSchema = z.object({ name: z.string(), type: z.string(), base64: z.string() });
export type UploadFile = z.infer<typeof uploadFileSchema>;

export const stepSchema = z.object({
  operation: operationSchema,
  target: z.int().optional(),
  /** The 3 of `6:3`. */
  option: z.int().optional(),
  text: z.string().max(MAX_TEXT_LENGTH).optional(),
  to: z.int().optional(),
  files: z.array(uploadFileSchema).optional(),
  /** The text is a secret: it is typed only into a frame of these sites, and the field's value is never shown. */
  secretSites: z.array(z.string()).optional(),
});
export type Step = z.infer<typeof stepSchema>;

export const stepOutcomeSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('executed'),
    operation: operationSchema,
    /** The target's label, or its role if it has none. */
    label: z.string().optional(),
    /** Set only when the read-back failed: what the field holds instead, or `secret` if that may not be shown. */
    mismatch: z.union([z.object({ holds: z.string() }), z.literal('secret')]).optional(),
    /** The debugger was blocked, so the input came from script. */
    byScript: z.boolean().optional(),
  }),
  /** Spent, changed or covered, or a WAIT ran out. */
  z.object({ kind: z.literal('stale'), reason: z.string() }),
  /** Not on offer, or not allowed. */
  z.object({ kind: z.literal('refused'), reason: z.string() }),
  /** The input may have been delivered. */
  z.object({ kind: z.literal('unknown'), reason: z.string() }),
]);
export type StepOutcome = z.infer<typeof stepOutcomeSchema>;

/** The step ran and passed its read-back. */
export function succeeded(outcome: StepOutcome): boolean {
  return outcome.kind === 'executed' && outcome.mismatch === undefined;
}

/** Reads an operation's name in any letter case, with spaces or dashes for its underscores. */
export function parseOperation(name: string): Operation | undefined {
  const spelled = name.trim().replace(/[\s-]+/g, '_');
  return operationSchema.safeParse(spelled.toUpperCase()).data;
}

/** Reads `4`, `[4]`, `#4` or `6:3`, with full-width digits too. */
export function parseTarget(text: string | number): { target: number; option?: number } | undefined {
  const match = /^[[#]?\s*(\d{1,10})\]?(?:\s*:\s*(\d{1,9}))?\s*\]?$/.exec(String(text).normalize('NFKC').trim());
  if (!match) return undefined;
  return { target: Number(match[1]), option: match[2] === undefined ? undefined : Number(match[2]) };
}
