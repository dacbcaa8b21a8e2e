import * as z from 'zod';
import { MAX_TEXT_LENGTH } from './limits.ts';

export const operationSchema = z.enum([
  'CLICK',
  'DOUBLE_CLICK',
  'RIGHT_CLICK',
  'HOVER',
  'TYPE_TEXT',
  'INSERT_TEXT',
  'SELECT_TEXT',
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
  'HAND_OVER',
  'CALL',
]);
export type Operation = z.infer<typeof operationSchema>;

export function isScroll(operation: Operation): boolean {
  return operation.startsWith('SCROLL_');
}

export function answersDialog(operation: Operation): boolean {
  return operation === 'ACCEPT_DIALOG' || operation === 'DISMISS_DIALOG';
}

/** All but a wait, a scroll and a hand-over do, and so spend the observation. */
export function deliversInput(operation: Operation): boolean {
  return operation !== 'WAIT' && operation !== 'HAND_OVER' && !isScroll(operation);
}

export const selectorStateSchema = z.enum(['visible', 'hidden', 'attached', 'detached']);

/** What a `WAIT` can wait for besides its text. All that are given must hold at once. */
const waitConditionsSchema = z.object({
  textGone: z.string().optional(),
  selector: z.string().optional(),
  state: selectorStateSchema,
  /** It holds when this gives `true`. */
  expression: z.string().optional(),
  pollMs: z.int(),
});
export type WaitConditions = z.infer<typeof waitConditionsSchema>;

export const uploadFileSchema = z.object({ name: z.string(), type: z.string(), base64: z.string() });
export type UploadFile = z.infer<typeof uploadFileSchema>;

/** In CSS pixels. */
const pointSchema = z.tuple([z.number(), z.number()]);

export const stepSchema = z.object({
  operation: operationSchema,
  target: z.int().optional(),
  /** The 3 of `6:3`. */
  option: z.int().optional(),
  text: z.string().max(MAX_TEXT_LENGTH).optional(),
  to: z.int().optional(),
  files: z.array(uploadFileSchema).optional(),
  /** From the target's top left corner, or with no target from the viewport's. */
  at: pointSchema.optional(),
  /** Where a drag lets go: within `to`, or else measured as `at` is. */
  toAt: pointSchema.optional(),
  /** Modifiers to hold, such as `Mod+Shift`. */
  keys: z.string().optional(),
  /** Digits that were seen changing again and again do not make the target stale. */
  live: z.boolean().optional(),
  /** The state that a click must leave its box in. It is read back. */
  checked: z.boolean().optional(),
  /** `WAIT` for the text to go. */
  gone: z.boolean().optional(),
  /** The limit of a `WAIT`, or with nothing to wait for its length. */
  seconds: z.number().optional(),
  until: waitConditionsSchema.optional(),
  /** The text is a secret: it is typed only into a frame of these sites, and the field's value is never shown. */
  secretSites: z.array(z.string()).optional(),
});
export type Step = z.infer<typeof stepSchema>;

/** A step that a later request will bring, as far as it is known. */
export const plannedStepSchema = stepSchema.pick({ operation: true, target: true, to: true, live: true }).partial();
export type PlannedStep = z.infer<typeof plannedStepSchema>;

const staleCauseSchema = z.enum(['disabled', 'unreachable', 'keepsChanging']);
export type StaleCause = z.infer<typeof staleCauseSchema>;

export const declinedSchema = z.discriminatedUnion('kind', [
  /** Spent, changed or covered; or a WAIT ran out, with these conditions `unmet`. */
  z.object({
    kind: z.literal('stale'),
    reason: z.string(),
    cause: staleCauseSchema.optional(),
    unmet: z.array(z.string()).optional(),
  }),
  /** Not on offer, or not allowed. */
  z.object({ kind: z.literal('refused'), reason: z.string() }),
]);
export type Declined = z.infer<typeof declinedSchema>;

export const stepOutcomeSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('executed'),
    operation: operationSchema,
    /** The target's label, or its role if it has none. */
    label: z.string().optional(),
    /** Set only when the read-back failed: what the field holds instead, or `secret` if that may not be shown. */
    mismatch: z.union([z.object({ holds: z.string() }), z.literal('secret')]).optional(),
    /** It took the focus from a field that was typed into, and the page then changed the value. A note says how. */
    rewrote: z.boolean().optional(),
    /** Its text went into a secret field, so no trace, flow or recording may keep it. */
    secret: z.boolean().optional(),
    /** The debugger was blocked, so the input came from script. */
    byScript: z.boolean().optional(),
  }),
  ...declinedSchema.options,
  /** The input may have been delivered. */
  z.object({ kind: z.literal('unknown'), reason: z.string() }),
]);
export type StepOutcome = z.infer<typeof stepOutcomeSchema>;

/** The step ran, or may have. */
export function ran({ kind }: StepOutcome): boolean {
  return kind === 'executed' || kind === 'unknown';
}

/** The step ran and passed its read-back. */
export function succeeded(outcome: StepOutcome): boolean {
  return outcome.kind === 'executed' && outcome.mismatch === undefined && !outcome.rewrote;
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
