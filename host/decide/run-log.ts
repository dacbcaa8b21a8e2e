// What a goal or a flow has done so far. Whatever ends the run, this is what the caller gets.
import { type ErrorKind, isKind } from '../../shared/errors.ts';
import type { Call, Outcome, PageEvent, Params } from '../../shared/methods.ts';
import { type Operation, type Step, type StepOutcome, succeeded } from '../../shared/steps.ts';
import { anyChange, type Table } from '../../shared/table.ts';
import { quote } from '../../shared/text.ts';
import { rowOf, type TraceEntry, traceLine } from './goals/decider.ts';
import { ifOnlyPlaceholders, type Secrets, shownText } from './secrets.ts';

export interface Ending {
  status: 'done' | 'blocked';
  reason: string;
}

export function blocked(reason: string): Ending {
  return { status: 'blocked', reason };
}

/** A request that ends in one of these may have delivered its input. */
export const CUT_OFF: ErrorKind[] = ['lost_session', 'timeout', 'cancelled'];

interface ActOptions extends Pick<Params<'act'>, 'ahead' | 'list'> {
  checked?: boolean;
  continuing?: boolean;
  /** If it is stale it will be tried again, and so is left out of the trace. */
  mayRetry?: boolean;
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
  /** Always the whole table, never a search's. */
  latest: Outcome;
  readonly #context: RunContext;

  constructor(first: Outcome, context: RunContext) {
    this.latest = first;
    this.#context = context;
    this.#keepEvents(first);
  }

  /** Sends a request, and keeps its table and events. */
  readonly call: Call = async (method, params) => {
    const result = await this.#context.call(method, params);
    if (!('table' in result)) return result;
    if (!('find' in params)) this.latest = result as Outcome;
    this.#keepEvents(result as Outcome);
    return result;
  };

  /** Runs one step, whose row is in `table`, against that table's observation. */
  async act(step: Step, table: Table, { ahead, list, mayRetry }: ActOptions = {}): Promise<Outcome> {
    let outcome: Outcome;
    try {
      outcome = await this.call('act', { observation: table.observation, steps: [step], ahead, list });
    } catch (error) {
      if (isKind(error, ...CUT_OFF)) this.#add({ ...this.#entryFor(step, table), fault: 'outcome unknown' });
      throw error;
    }

    const [result] = outcome.steps;
    if (result && !(mayRetry && result.kind === 'stale')) {
      this.#add({
        ...this.#entryFor(
          result.kind === 'executed' && result.secret ? { ...step, text: ifOnlyPlaceholders(step.text) } : step,
          table,
        ),
        fault: faultOf(result),
        pageChanged: hadEffect(outcome),
      });
    }
    return outcome;
  }

  /** Runs a list one request a step, so that progress is live and a flow gets each row as it was just before its step. */
  async actInTurn(steps: Step[], table: Table): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    for (const [index, step] of steps.entries()) {
      const last = outcomes.at(-1);
      if (last && (!last.goesOn || this.#context.signal?.aborted)) break;
      const { observation } = last?.table ?? table;
      outcomes.push(
        await this.act(step, { ...table, observation }, { ahead: steps.slice(index + 1), list: last && 'continued' }),
      );
    }
    return outcomes;
  }

  #entryFor(step: Step, table: Table): TraceEntry {
    const row = rowOf(table, step.target);
    const text = row?.options?.find(({ place }) => place === step.option)?.label ?? shownText(step, row);
    const context = row?.ambiguous && row.context ? ` {${row.context}}` : '';
    return {
      operation: step.operation,
      target: step.target,
      label: row && (row.label || row.role) + context,
      text: text && this.#context.secrets.hide(text),
      pageChanged: false,
    };
  }

  #add(entry: TraceEntry): void {
    this.#context.onProgress?.(`${this.trace.push(entry)}. ${traceLine(entry)}`, this.latest);
  }

  #keepEvents(outcome: Outcome): void {
    this.events.push(...outcome.events.filter(({ kind }) => kind !== 'stillLoading'));
  }
}

/** A list that is sent in parts stops where the extension would stop it. */
export function listMayGoOn({ steps, table, changes, events }: Outcome, next: Operation | undefined): boolean {
  if (!steps.every(succeeded)) return false;
  if (table.dialog) return next?.endsWith('_DIALOG') ?? false;
  return !changes?.newPage && !events.some(({ kind }) => kind === 'newTab');
}

/** Anything but a wait or a scroll spends the observation. */
export function deliveredInput({ steps }: Outcome): boolean {
  return steps.some((step) => step.kind === 'executed' && !/^(WAIT|SCROLL_)/.test(step.operation));
}

export function hadEffect({ changes, events, table }: Outcome): boolean {
  return changes !== undefined && (anyChange(changes) || events.length > 0 || table.dialog !== undefined);
}

export function faultOf(result: StepOutcome): string | undefined {
  switch (result.kind) {
    case 'executed':
      if (result.mismatch === undefined) return undefined;
      return `the field holds ${result.mismatch === 'secret' ? 'something else' : quote(result.mismatch.holds)}.`;
    case 'unknown':
      return `outcome unknown: ${result.reason}`;
    default:
      return `not executed: ${result.reason}`;
  }
}
