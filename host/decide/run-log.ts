// What a goal or a flow has done so far. Whatever ends the run, this is what the caller gets.
import { isKind } from '../../shared/errors.ts';
import type { Call, Outcome, PageEvent } from '../../shared/methods.ts';
import type { Step, StepOutcome } from '../../shared/steps.ts';
import { anyChange } from '../../shared/table.ts';
import { quote } from '../../shared/text.ts';
import { rowOf, type TraceEntry, traceLine } from './decider.ts';
import { type Secrets, shownText } from './secrets.ts';

export interface Ending {
  status: 'done' | 'blocked';
  reason: string;
}

export interface RunContext {
  call: Call;
  secrets: Secrets;
  signal?: AbortSignal;
  onProgress?: (line: string, outcome?: Outcome) => void;
}

export class RunLog {
  readonly trace: TraceEntry[] = [];
  readonly events: PageEvent[] = [];
  latest: Outcome;
  readonly #context: RunContext;

  constructor(first: Outcome, context: RunContext) {
    this.latest = first;
    this.#context = context;
    this.#take(first);
  }

  /** Sends a request, and keeps its table and events. */
  readonly call: Call = async (method, params) => {
    const result = await this.#context.call(method, params);
    if ('table' in result) this.#take(result as Outcome);
    return result;
  };

  /** Runs steps that were decided on `decidedOn`. With `quietIfStale`, a stale step is left out of the trace. */
  async act(steps: Step[], decidedOn = this.latest.table, quietIfStale = false): Promise<Outcome> {
    const entryFor = (step: Step, fault: string | undefined, pageChanged: boolean): TraceEntry => {
      const row = rowOf(decidedOn, step.target);
      const text = row?.options?.find(({ place }) => place === step.option)?.label ?? shownText(step.text, row);
      const label =
        row && [row.label || row.role, row.ambiguous && row.context && `{${row.context}}`].filter(Boolean).join(' ');
      const shown = text && this.#context.secrets.hide(text);
      return { operation: step.operation, target: step.target, label, text: shown, fault, pageChanged };
    };

    let outcome: Outcome;
    try {
      outcome = await this.call('act', { observation: decidedOn.observation, steps });
    } catch (error) {
      if (isKind(error, 'lost_session', 'timeout', 'cancelled')) {
        for (const step of steps) this.#add(entryFor(step, 'outcome unknown', false));
      }
      throw error;
    }
    for (const [index, result] of outcome.steps.entries()) {
      const step = steps[index];
      if (!step || (quietIfStale && result.kind === 'stale')) continue;
      this.#add(entryFor(step, faultOf(result), hadEffect(outcome)));
    }
    return outcome;
  }

  #add(entry: TraceEntry): void {
    this.#context.onProgress?.(`${this.trace.push(entry)}. ${traceLine(entry)}`, this.latest);
  }

  #take(outcome: Outcome): void {
    this.latest = outcome;
    this.events.push(...outcome.events.filter(({ kind }) => kind !== 'stillLoading'));
  }
}

export function hadEffect({ changes, events, table }: Outcome): boolean {
  return changes !== undefined && (anyChange(changes) || events.length > 0 || table.dialog !== undefined);
}

export function faultOf(result: StepOutcome): string | undefined {
  switch (result.kind) {
    case 'executed':
      if (result.mismatch === undefined) return undefined;
      return `the field holds ${result.mismatch === 'secret' ? 'something else' : quote(result.mismatch.holds)}`;
    case 'unknown':
      return `outcome unknown: ${result.reason}`;
    default:
      return `not executed: ${result.reason}`;
  }
}
