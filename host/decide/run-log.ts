// What a goal or a flow has done so far. Whatever ends the run, this is what the caller gets.
import { type ErrorKind, isKind } from '../../shared/errors.ts';
import { MAX_WAIT_SECONDS, WAIT_LIMIT_MS } from '../../shared/limits.ts';
import type { Call, Params } from '../../shared/methods.ts';
import type { Outcome, PageEvent } from '../../shared/outcome.ts';
import { ran, type Step, type StepOutcome } from '../../shared/steps.ts';
import { anyChange, isWithheld, type Table } from '../../shared/table.ts';
import { quote } from '../../shared/text.ts';
import { type DecidedStep, rowOf, type TraceEntry, traceLine } from './goals/decider.ts';
import { resolveOnPage } from './intents/named-step.ts';
import { ifOnlyPlaceholders, type Secrets, shownText } from './secrets.ts';
import type { TimeLimit } from './time-limit.ts';

export interface Ending {
  status: 'done' | 'blocked';
  reason: string;
}

export function blocked(reason: string): Ending {
  return { status: 'blocked', reason };
}

/** A request that ends in one of these may have delivered its input. */
export const CUT_OFF: ErrorKind[] = ['lost_session', 'timeout', 'cancelled'];

/** The longest that a run waits for one thing, in parts: time for a long report to be built, or for a person to sign in. */
export const MAX_PATIENCE_SECONDS = 600;

export const NOT_HANDED_BACK = 'the user has not handed the browser back.';

interface ActOptions extends Pick<Params<'act'>, 'ahead' | 'list'> {
  /** If its refusal may pass it will be tried again, and so is left out of the trace. */
  mayRetry?: boolean;
}

interface ListOptions {
  limit: TimeLimit;
  /** The steps are the rest of a list that the last call had no time for. */
  continued?: boolean;
}

interface ListResult {
  outcomes: Outcome[];
  unfound?: string;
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
      // Nobody has said whether the text was a secret.
      const entry = this.#entryFor({ ...step, text: ifOnlyPlaceholders(step.text) }, table);
      if (isKind(error, ...CUT_OFF)) this.#add({ ...entry, ran: true, fault: 'outcome unknown' });
      throw error;
    }

    const [result] = outcome.steps;
    if (!result || isWithheld(outcome.table) || (mayRetry && mayPass(result))) return outcome;
    const secret = result.kind === 'executed' && result.secret;
    this.#add({
      ...this.#entryFor(secret ? { ...step, text: ifOnlyPlaceholders(step.text) } : step, table),
      ran: ran(result),
      fault: faultOf(result),
      keepsChanging: result.kind === 'stale' && result.cause === 'keepsChanging',
      pageChanged: hadEffect(outcome),
    });
    return outcome;
  }

  /**
   * Runs a list one request a step, so that progress is live and a flow gets each row as it was just before its step.
   * `unfound` says why a step that names its row found none.
   */
  async actInTurn(steps: DecidedStep[], seen: Table, { limit, continued }: ListOptions): Promise<ListResult> {
    const outcomes: Outcome[] = [];
    for (const [index, { name, ...decided }] of steps.entries()) {
      const last = outcomes.at(-1);
      if (last && (!last.goesOn || limit.spent || this.#context.signal?.aborted)) break;
      const list = last || continued ? 'continued' : undefined;
      let step = withinTime(decided, limit);
      let table = list ? { ...seen, observation: this.latest.table.observation } : seen;
      if (name) {
        const found = await resolveOnPage({ ...name, ...step, to: undefined }, this.latest.table, this.call);
        if (found.resolution.kind !== 'step') return { outcomes, unfound: found.resolution.reason };
        [step, table] = [{ ...step, target: found.resolution.step.target }, found.table];
      }
      const ahead = steps.slice(index + 1).map(({ operation, target, to, live }) => ({ operation, target, to, live }));
      outcomes.push(await this.act(step, table, { ahead, list }));
    }
    return { outcomes };
  }

  /** The result then no longer says that this tab is the current one. */
  async closeTab(tab: number | undefined): Promise<void> {
    await this.call('tabs', { action: 'close', tab });
    const opening = this.events.findIndex((event) => event.kind === 'newTab' && event.tab === tab);
    if (opening >= 0) this.events.splice(opening, 1);
    await this.call('observe', {});
  }

  #entryFor(step: Step, table: Table): TraceEntry {
    const row = rowOf(table, step.target);
    const text = row?.options?.find(({ place }) => place === step.option)?.label ?? shownText(step, row);
    const context = row?.ambiguous && row.context ? ` {${row.context}}` : '';
    return {
      operation: step.operation,
      target: step.target,
      label: row && (row.label || row.role) + context,
      text: text && this.#context.secrets.hide(text, table.url),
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

/** A wait ends in time for the call to answer. */
export function withinTime(step: Step, limit: TimeLimit): Step {
  if (!waits(step) || (!step.text && step.seconds === undefined)) return step;
  const usual = step.operation === 'WAIT' ? WAIT_LIMIT_MS / 1000 : MAX_WAIT_SECONDS;
  return { ...step, seconds: Math.min(step.seconds ?? usual, limit.workMs / 1000, MAX_WAIT_SECONDS) };
}

export function waits({ operation }: Step): boolean {
  return operation === 'WAIT' || operation === 'HAND_OVER';
}

/** A stale step delivered no input, so it is safe to look for its target again. A figure that runs will not stop. */
export function mayPass(result: StepOutcome): boolean {
  return result.kind === 'stale' && result.cause !== 'keepsChanging';
}

/** A request alone is no effect. A step that only sent one may have placed an order, and must not be offered again. */
export function hadEffect({ changes, events, table }: Outcome): boolean {
  if (!changes) return false;
  return anyChange({ ...changes, sent: 0 }) || events.length > 0 || table.dialog !== undefined;
}

export function faultOf(result: StepOutcome): string | undefined {
  switch (result.kind) {
    case 'executed':
      if (result.rewrote) return 'the page then changed what had been typed.';
      if (result.mismatch === undefined) return undefined;
      return `the field holds ${result.mismatch === 'secret' ? 'something else' : quote(result.mismatch.holds)}.`;
    case 'unknown':
      return `outcome unknown: ${result.reason}`;
    default:
      return `not executed: ${result.reason}`;
  }
}
