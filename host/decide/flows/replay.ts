// Runs a flow's steps one by one, each on the page as it then stands.
import { setTimeout as sleep } from 'node:timers/promises';
import { TabhandError } from '../../../shared/errors.ts';
import { WAIT_LIMIT_MS } from '../../../shared/limits.ts';
import type { UploadFile } from '../../../shared/steps.ts';
import { isWithheld } from '../../../shared/table.ts';
import { hasName } from '../intents/named-step.ts';
import type { ReadOut } from '../reading.ts';
import {
  blocked,
  type Ending,
  faultOf,
  MAX_PATIENCE_SECONDS,
  mayPass,
  NOT_HANDED_BACK,
  type RunLog,
  waits,
  withinTime,
} from '../run-log.ts';
import type { TimeLimit } from '../time-limit.ts';
import { arrivalFault, arrives, type Departure } from './arrival.ts';
import type { ValuedStep } from './flow-values.ts';
import { isReading, mannerSchema } from './flow.ts';
import { contextsAfter, type FormContexts } from './form-contexts.ts';
import { dialogSetback, findTarget, type Setback, setback } from './replay-target.ts';

/** No event says that a certain row has come, so the page is read again, soon at first and then less often. */
const FIRST_PAUSE_MS = 25;
const LONGEST_PAUSE_MS = 400;

const ARRIVAL_ADVICE = 'If this page is right too, change "leadsTo" or "leaves" in the step.';

const NO_DOWNLOAD = 'no file has come, as one did when it was saved. If it takes longer, give the step more "seconds".';

export type ReplayStep = ValuedStep & { files?: UploadFile[] };

/** All that a replay needs to go on after a pause. */
export interface ReplayState {
  steps: ValuedStep[];
  next: number;
  /** The next step has run, and it is its arrival that is awaited. */
  arriving: boolean;
  /** How long that wait, or the one for its target, has lasted. */
  waitedMs: number;
  departure?: Departure;
  /** How many downloads earlier steps have accounted for. */
  downloads: number;
  formContexts: FormContexts;
  pausedOn?: string;
  /** Lines for the result, and what its reading steps gave. */
  notes: string[];
  readings: string[];
}

export function newReplay(steps: ValuedStep[]): ReplayState {
  return { steps, next: 0, arriving: false, waitedMs: 0, downloads: 0, formContexts: {}, notes: [], readings: [] };
}

interface ReplayContext {
  limit: TimeLimit;
  signal: AbortSignal;
  readOut: ReadOut;
  /** Somebody else's step ran during the pause. */
  disturbed: boolean;
}

/** `steps` are those of `state`, with their files. Resolves to undefined if the time ran out first. */
export function replaySteps(
  steps: ReplayStep[],
  state: ReplayState,
  log: RunLog,
  context: ReplayContext,
): Promise<Ending | undefined> {
  return new Replay(state, log, context).run(steps);
}

class Replay {
  readonly #state: ReplayState;
  readonly #log: RunLog;
  readonly #context: ReplayContext;

  constructor(state: ReplayState, log: RunLog, context: ReplayContext) {
    this.#state = state;
    this.#log = log;
    this.#context = context;
  }

  async run(steps: ReplayStep[]): Promise<Ending | undefined> {
    const state = this.#state;
    if (state.next === 0 && !state.arriving && this.#unreadable()) return blocked('the page could not be loaded.');
    if (this.#context.disturbed && state.pausedOn !== this.#log.latest.table.url) {
      return blocked(`it paused on ${state.pausedOn}, and other steps have left that page. Start the replay anew.`);
    }

    for (let step = steps[state.next]; step; step = steps[state.next]) {
      const result = await this.#keepTrying(step).catch((error: unknown) => {
        if (error instanceof TabhandError) return setback(error.message, false);
        throw error;
      });
      state.pausedOn = this.#log.latest.table.url;
      if (result === 'paused') return undefined;
      if (result) return blocked(`step ${state.next + 1} of ${steps.length}: ${result.fault}`);

      if (state.arriving) state.departure = undefined;
      state.arriving = !state.arriving && arrives(step);
      state.waitedMs = 0;
      if (!state.arriving) state.next++;
    }
    const { dialog } = this.#log.latest.table;
    if (dialog && dialog.type !== 'alert') return blocked('a dialog is open, and no step answers it.');
    if (this.#unreadable()) return blocked('the last step led to a page that cannot be read.');
    return { status: 'done', reason: '' };
  }

  #unreadable(): boolean {
    const { failed = false, pdf } = this.#log.latest;
    return failed && !pdf;
  }

  /** Resolves to undefined once the step has run, or has arrived. */
  async #keepTrying(step: ReplayStep): Promise<Setback | 'paused' | undefined> {
    const { limit, signal } = this.#context;
    const state = this.#state;
    const usual = step.operation === 'HAND_OVER' ? MAX_PATIENCE_SECONDS : WAIT_LIMIT_MS / 1000;
    const patienceMs = (step.seconds ?? usual) * 1000;
    const since = performance.now() - state.waitedMs;
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
      state.waitedMs = performance.now() - since;
      if (limit.spent) return 'paused';
      if (signal.aborted) return setback('it was cancelled.', false);
      const rests = step.operation === 'WAIT' && !step.text && step.seconds !== undefined && !state.arriving;
      if (rests && state.waitedMs < patienceMs) {
        await sleep(Math.min(pause, limit.workMs));
        continue;
      }

      const failure = state.arriving ? this.#checkArrival(step) : await this.#try(step, patienceMs - state.waitedMs);
      if (failure === 'paused' || !failure?.mayPass) return failure;
      if (performance.now() - since >= patienceMs) {
        return setback(`after ${patienceMs / 1000} s, ${failure.fault}`, false);
      }
      await sleep(Math.min(pause, limit.workMs));
      if (!isWithheld(this.#log.latest.table)) await this.#log.call('observe', {});
    }
  }

  #checkArrival(step: ReplayStep): Setback | undefined {
    const { table } = this.#log.latest;
    const fault = arrivalFault(step, this.#state.departure ?? { url: table.url, loaded: false }, table);
    if (fault !== undefined) return setback(`${fault}. ${ARRIVAL_ADVICE}`, !table.dialog);
    if (!step.downloads) return undefined;
    const downloads = this.#log.events.filter(({ kind }) => kind === 'download').length;
    if (downloads === this.#state.downloads) return setback(NO_DOWNLOAD, !table.dialog);
    this.#state.downloads = downloads;
    return undefined;
  }

  async #try(step: ReplayStep, patienceMs: number): Promise<Setback | 'paused' | undefined> {
    const { operation, files, text } = step;
    const state = this.#state;
    const page = this.#log.latest.table;
    const obstacle = dialogSetback(step, page);
    if (obstacle) return obstacle;
    // A scroll only served to reach a row, and today's page may be shorter.
    const scrollsPage = operation.startsWith('SCROLL_') && !hasName(step);
    if (scrollsPage && !page.withoutTarget.some((offered) => offered === operation)) return undefined;

    const found = await findTarget(step, page, state.formContexts, this.#log.call);
    if (found.kind === 'setback') return found;
    if (isReading(operation)) {
      const within = found.row && { within: found.row.number };
      const read = await this.#context.readOut(operation, { ...step.arguments, ...within }, step);
      if (read.busy) return 'paused';
      if (read.ok) state.readings.push(read.text);
      return read.ok ? undefined : setback(read.text, step.arguments?.url === undefined);
    }

    state.departure ??= { url: page.url, loaded: false };
    if (found.kind === 'step') {
      // A wait is made in parts, so that the call can answer between two of them.
      const seconds = text && waits({ operation }) ? Math.max(0, patienceMs) / 1000 : undefined;
      const sent = { ...found.step, ...mannerSchema.parse(step), operation, files, seconds };
      const outcome = await this.#log.act(withinTime(sent, this.#context.limit), found.table, { mayRetry: true });
      if (isWithheld(outcome.table)) return setback(NOT_HANDED_BACK, true);
      state.departure.loaded ||= outcome.changes?.newPage ?? false;

      const [result] = outcome.steps;
      const fault = result ? faultOf(result) : 'not executed.';
      if (fault) return setback(fault, result !== undefined && mayPass(result));
    }
    if (step.context?.endsWith('…')) {
      state.notes.push(`Note: step ${state.next + 1} knows its row only by the start of a long context.`);
    }
    state.formContexts = contextsAfter(step, page.rows, state.formContexts);
    return undefined;
  }
}
