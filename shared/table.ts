import * as z from 'zod';
import { operationSchema } from './steps.ts';

export const rowStateSchema = z.enum([
  'checked',
  'not checked',
  'partly checked',
  'selected',
  'not selected',
  'expanded',
  'collapsed',
  'pressed',
  'not pressed',
  'filled',
  'empty',
  'invalid',
  'focused',
  'current',
  'active',
  'sorted ascending',
  'sorted descending',
  'more on hover',
  'off-screen',
]);
export type RowState = z.infer<typeof rowStateSchema>;

export const rowSchema = z.object({
  number: z.int(),
  role: z.string(),
  label: z.string(),
  /** Short text of the row, card, group or frame that the control sits in. */
  context: z.string(),
  /** The label is empty or not unique, so the context is printed. */
  ambiguous: z.boolean(),
  /** Never set for a secret field, which has the state `filled` or `empty` instead. */
  value: z.string().optional(),
  states: z.array(rowStateSchema),
  /** A slider's least and greatest value, as `0 to 100`. */
  range: z.string().optional(),
  /** What else a name may call it by, where that differs: its plain role, its author's label, all the words around it. Never printed. */
  alias: z.object({ role: z.string(), label: z.string(), context: z.string() }).partial().optional(),
  /** Its label and context, if either had to be cut. Never printed. */
  whole: z.object({ label: z.string(), context: z.string() }).optional(),
  operations: z.array(operationSchema),
  /** The options of a select that can be chosen and that fitted. `place` counts all options from 1. */
  options: z.array(z.object({ place: z.int(), label: z.string() })).optional(),
  /** How many options did not fit. */
  moreOptions: z.int().optional(),
  /** Where it is printed: after this many lines of the text, and by its rank among the rows. */
  place: z.object({ lines: z.int(), rank: z.int() }).optional(),
});
export type Row = z.infer<typeof rowSchema>;

export const dialogSchema = z.object({
  type: z.enum(['alert', 'confirm', 'prompt', 'beforeunload', 'sign-in']),
  message: z.string(),
});
export type Dialog = z.infer<typeof dialogSchema>;

/** One observation of a tab. Every string that came from the page is capped, and all but `text` are one line. */
export const tableSchema = z.object({
  observation: z.int(),
  url: z.string(),
  title: z.string(),
  /** What the viewport shows, one line for each block, in page order. */
  text: z.string(),
  /** The viewport's first, then the nearest, so that a list can be cut from its end. */
  rows: z.array(rowSchema),
  /** Labels of the disabled controls in the viewport. */
  disabled: z.array(z.string()),
  /** Whole lines: a modal, a cover, a frame that was not read, or why there are no rows. */
  notes: z.array(z.string()),
  /** What was cut, such as `more controls below`. */
  notListed: z.array(z.string()),
  /** Where the controls are that were cut, or never reached. */
  unlisted: z.array(z.enum(['view', 'above', 'below', 'matches'])).optional(),
  dialog: dialogSchema.optional(),
  withoutTarget: z.array(operationSchema),
});
export type Table = z.infer<typeof tableSchema>;

/** It stands in for a page that was not read, as the user still has the browser. */
export function isWithheld({ withoutTarget }: Table): boolean {
  return withoutTarget.includes('HAND_OVER');
}

/** How a table differs from the one before it. */
export const changesSchema = z.object({
  /** Another document: everything differs. */
  newPage: z.boolean(),
  newAddress: z.boolean(),
  scrolled: z.boolean(),
  /** Numbers of rows. */
  added: z.array(z.int()),
  altered: z.array(z.int()),
  removed: z.array(z.int()),
  /** The words that were not there before, and those that have gone. */
  newText: z.string(),
  goneText: z.string(),
  /** Which lines of the table's text hold the new words, counted from 0. */
  newLines: z.array(z.int()),
  /** How many requests and WebSocket messages the call's steps sent. */
  sent: z.int().optional(),
});
export type Changes = z.infer<typeof changesSchema>;

export function anyChange(changes: Changes): boolean {
  const { newPage, newAddress, scrolled, added, altered, removed, newText, goneText, sent = 0 } = changes;
  const rows = added.length + altered.length + removed.length;
  return newPage || newAddress || scrolled || rows > 0 || newText !== '' || goneText !== '' || sent > 0;
}
