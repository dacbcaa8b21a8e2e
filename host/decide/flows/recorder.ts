// Watches a session's requests: it remembers the latest tables, and the steps that ran since the last `open`.
import { z } from 'zod';
import { TabhandError } from '../../../shared/errors.ts';
import type { Call, Outcome, Params } from '../../../shared/methods.ts';
import type { Step } from '../../../shared/steps.ts';
import { type Row, type Table, tableSchema } from '../../../shared/table.ts';
import { type Flow, FLOW_VERSION, flowSchema, type FlowStep, MAX_FLOW_STEPS, toFlowStep } from './flow.ts';
import { beforeFilling, contextsAfter } from './form-contexts.ts';
import { isSet } from '../intents/named-step.ts';

/** A step nearly always names the latest table, or one just before a search. */
const TABLES_KEPT = 8;

export const recordingSchema = z.object({
  version: z.literal(1),
  url: z.string().optional(),
  steps: flowSchema.shape.steps,
  /** Newest first. */
  tables: z.array(tableSchema),
  formContexts: z.record(z.string(), z.string()).optional(),
  /** Why these steps would not repeat what was done. */
  gap: z.string().optional(),
});
export type Recording = z.infer<typeof recordingSchema>;

export class Recorder {
  recording: Recording = { version: 1, steps: [], tables: [] };

  tableAt(observation: number): Table | undefined {
    return this.recording.tables.find((table) => table.observation === observation);
  }

  /** `hide` takes named secrets out of what is kept. */
  watch(call: Call, hide: (text: string) => string): Call {
    return async (method, params) => {
      const result = await call(method, params);
      if (method === 'tabs' && 'action' in params && params.action !== 'list') this.recording.gap = 'it changed tabs';
      if (!('table' in result)) return result;

      if (method === 'open' && 'url' in params) this.restart(hide(params.url));
      if ('steps' in params) this.#record(params as Params<'act'>, result as Outcome, hide);
      // A new browser counts from 1 again.
      const earlier = this.recording.tables.filter(({ observation }) => observation < result.table.observation);
      this.recording.tables = [result.table, ...earlier].slice(0, TABLES_KEPT);
      return result;
    };
  }

  restart(url: string | undefined): void {
    this.recording = { version: 1, url: url && withoutPassword(url), steps: [], tables: this.recording.tables };
  }

  /** Throws `refused` if the steps would not do the same again. */
  flow(): Flow {
    const { url, steps, gap } = this.recording;
    if (gap) throw new TabhandError('refused', `the steps cannot be saved as a flow, because ${gap}.`);
    return { version: FLOW_VERSION, url, steps };
  }

  #record({ steps, observation }: Params<'act'>, outcome: Outcome, hide: (text: string) => string): void {
    const { recording } = this;
    const tables = recording.tables.filter((table) => table.observation <= observation);
    const rows = tables.flatMap((table) => table.rows);
    const rowOf = (number: number | undefined): Row | undefined => {
      const row = rows.find((other) => other.number === number);
      return row && beforeFilling(row, recording.formContexts ?? {});
    };

    for (const [index, step] of steps.entries()) {
      const kind = outcome.steps[index]?.kind;
      if (kind === 'unknown') recording.gap = 'the outcome of one is unknown';
      if (kind !== 'executed') return;
      if ([step.target, step.to].some((number) => number !== undefined && !rowOf(number))) {
        recording.gap = `one used a number from before the last ${TABLES_KEPT} tables`;
      } else if (recording.steps.length === MAX_FLOW_STEPS) {
        recording.gap = `there are more than ${MAX_FLOW_STEPS}`;
      } else {
        const saved = toFlowStep({ ...step, text: step.text && hide(step.text) }, rowOf);
        if (index === 0 && step.operation.endsWith('_DIALOG')) saved.context = tables[0]?.dialog?.message;
        if (!stateIsKnown(saved, steps, index, outcome.table)) saved.checked = undefined;
        recording.steps.push(saved);
        recording.formContexts = contextsAfter(saved, rows, recording.formContexts ?? {});
      }
    }
  }
}

/** Earlier steps of a list may have ticked the box unseen ("Select all"). Then only the click itself is certain. */
function stateIsKnown({ checked }: FlowStep, steps: Step[], index: number, after: Table): boolean {
  const target = steps[index]?.target;
  if (checked === undefined || index === 0) return true;
  if (steps.some((step, other) => other !== index && step.target === target)) return false;
  const row = after.rows.find(({ number }) => number === target);
  return row ? isSet(row, checked) : !steps.slice(0, index).some(({ operation }) => operation === 'CLICK');
}

function withoutPassword(url: string): string {
  return url.replace(/^(https?:\/\/)[^/?#]*@/, '$1');
}
