// Filling in a form changes the words around its controls: a total, a counter, a hint. A flow must fit any values, so
// it knows a control by its context from before the filling. Only a row that kept its number is known this way, and a
// control in a list item or card gets a new number when that item's text changes.
import type { Row } from '../../../shared/table.ts';
import { uncut } from '../intents/named-step.ts';
import { type FlowStep, fills, opensList } from './flow.ts';

/** By row number. */
export type FormContexts = Record<string, string>;

/** What to remember once `step`, decided on `rows` (newest first), has run. Any other kind of step starts afresh. */
export function contextsAfter(step: FlowStep, rows: Row[], earlier: FormContexts): FormContexts {
  if (!fills(step) && !opensList(step)) return {};
  const contexts = { ...earlier };
  for (const row of rows) contexts[row.number] ??= uncut(row).context;
  return contexts;
}

export function beforeFilling(row: Row, contexts: FormContexts): Row {
  const whole = uncut(row);
  return { ...whole, context: contexts[row.number] ?? whole.context };
}
