// The steps that ran in a session since its last `open`, as they are kept until they are saved as a flow.
import * as z from 'zod';
import { TabhandError } from '../../../shared/errors.ts';
import type { Row } from '../../../shared/table.ts';
import { quote } from '../../../shared/text.ts';
import { departureSchema } from './arrival.ts';
import { withSlots } from './flow-secrets.ts';
import { bareStepSchema, type Flow, FLOW_VERSION, flowStepSchema, viewportSchema } from './flow.ts';

/** Only what names a row is required, so that the tables of one release still serve the next. */
const namedRow = z.object({ number: z.int(), role: z.string(), label: z.string(), context: z.string() });
const seenTableSchema = z.looseObject({
  observation: z.int(),
  url: z.string(),
  rows: z.array(z.custom<Row>((row) => namedRow.safeParse(row).success)),
  dialog: z.looseObject({ type: z.string(), message: z.string() }).optional(),
});
export type SeenTable = z.infer<typeof seenTableSchema>;

/** `flaw` says why the step would not replay, and how to mend that. */
const recordedStepSchema = bareStepSchema.extend({ flaw: z.string().optional() });
export type RecordedStep = z.infer<typeof recordedStepSchema>;

export const recordingSchema = z.object({
  version: z.literal(1),
  url: z.string().optional(),
  viewport: viewportSchema.optional(),
  steps: z.array(recordedStepSchema),
  /** Newest first. They only help to name the targets of later steps, so no step is lost with them. */
  tables: z.array(seenTableSchema).catch([]),
  formContexts: z.record(z.string(), z.string()).optional(),
  departure: departureSchema.optional(),
  /** Rises with each input and each page opened, so that a paused run can tell that somebody else has acted. */
  moves: z.int().default(0),
  /** Why these steps would not repeat what was done. */
  gap: z.string().optional(),
});
export type Recording = z.infer<typeof recordingSchema>;

export function emptyRecording(): Recording {
  return { version: 1, steps: [], tables: [], moves: 0 };
}

/** Throws `refused`, naming the step and the fix, if a replay would not do the same again. */
export function flowOf({ url, viewport, steps, gap, tables }: Recording): Flow {
  const refuse = (cause: string): never => {
    throw new TabhandError('refused', `the steps cannot be saved as a flow, because ${cause}.`);
  };
  if (gap) refuse(`${gap}. Open the page again, and repeat them`);
  if (steps.length === 0) refuse('none has run since the last open');
  for (const [index, { flaw, ...step }] of steps.entries()) {
    const fault = flaw ?? flowStepSchema.safeParse(step).error?.issues[0]?.message;
    const name = [step.operation, step.label && quote(step.label)].filter(Boolean).join(' ');
    if (fault) refuse(`step ${index + 1} (${name}) would not replay: ${fault}`);
  }
  const dialog = tables[0]?.dialog;
  if (dialog && dialog.type !== 'alert') refuse(`step ${steps.length} leaves a dialog open. Answer it first`);
  return { version: FLOW_VERSION, url: url && withSlots(url), viewport, steps };
}
