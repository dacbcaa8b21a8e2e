// Runs a flow's steps one by one, each on the page as it then stands.
import { setTimeout as sleep } from 'node:timers/promises';
import { TabhandError } from '../../../shared/errors.ts';
import { WAIT_LIMIT_MS } from '../../../shared/limits.ts';
import type { UploadFile } from '../../../shared/steps.ts';
import type { Table } from '../../../shared/table.ts';
import { quote } from '../../../shared/text.ts';
import type { ValuedStep } from './flow-values.ts';
import { beforeFilling, contextsAfter, type FormContexts } from './form-contexts.ts';
import { describeName, hasName, type Resolution, resolveOnPage, resolveStep } from '../intents/named-step.ts';
import { blocked, type Ending, faultOf, type RunLog } from '../run-log.ts';
import { holdsWords, nearlySame, plain } from '../same-words.ts';

/** No event says that a certain row has come, so the page is read again, soon at first and then less often. */
const FIRST_PAUSE_MS = 25;
const LONGEST_PAUSE_MS = 400;

const NEAR_ADVICE = 'If part of its context varies, put the words that stay under "near" in place of "context".';

export type ReplayStep = ValuedStep & { files?: UploadFile[] };

interface Setback {
  fault: string;
  /** Nothing was delivered, and the page may yet come right. */
  mayPass: boolean;
}

export function replaySteps(steps: ReplayStep[], log: RunLog, signal?: AbortSignal): Promise<Ending> {
  return new Replay(log, signal).run(steps);
}

class Replay {
  readonly #log: RunLog;
  readonly #signal: AbortSignal | undefined;
  #formContexts: FormContexts = {};

  constructor(log: RunLog, signal: AbortSignal | undefined) {
    this.#log = log;
    this.#signal = signal;
  }

  async run(steps: ReplayStep[]): Promise<Ending> {
    if (this.#log.latest.failed) return blocked('the page could not be loaded.');
    for (const [index, step] of steps.entries()) {
      const fault = await this.#awaitAndRun(step).catch((error: unknown) => {
        if (error instanceof TabhandError) return error.message;
        throw error;
      });
      if (fault) return blocked(`step ${index + 1} of ${steps.length}: ${fault}`);
    }
    const { failed, table } = this.#log.latest;
    if (table.dialog && table.dialog.type !== 'alert') return blocked('a dialog is open, and no step answers it.');
    if (failed && !table.notes.some((note) => note.includes('PDF'))) {
      return blocked('the last step led to a page that cannot be read.');
    }
    return { status: 'done', reason: '' };
  }

  /** Returns why the step did not run, if it did not. */
  async #awaitAndRun(step: ReplayStep): Promise<string | undefined> {
    const deadline = Date.now() + WAIT_LIMIT_MS;
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
      if (this.#signal?.aborted) return 'it was cancelled.';
      const setback = dialogSetback(step, this.#log.latest.table) ?? (await this.#try(step));
      if (!setback?.mayPass) return setback?.fault;
      if (Date.now() > deadline) return `after ${WAIT_LIMIT_MS / 1000} s, ${setback.fault}`;
      await sleep(pause);
      await this.#log.call('observe', {});
    }
  }

  async #try(step: ReplayStep): Promise<Setback | undefined> {
    const { operation, files, checked, former } = step;
    const page = this.#log.latest.table;
    // A scroll only served to reach a row, and today's page may be shorter.
    if (operation.startsWith('SCROLL_') && !hasName(step) && !page.withoutTarget.includes(operation)) return undefined;

    const { resolution, table } = await this.#resolve(step, page);
    if (resolution.kind !== 'step' && resolution.kind !== 'unneeded') {
      const advice = resolution.kind === 'absent' && step.context && !resolution.reason.includes('is disabled');
      return { fault: resolution.reason + (advice ? ` ${NEAR_ADVICE}` : ''), mayPass: resolution.kind !== 'ambiguous' };
    }
    const other = former && (await resolveOnPage({ ...step, ...former }, page, this.#log.call)).resolution;
    if (other && (other.kind === 'ambiguous' || ('row' in other && other.row?.number !== resolution.row?.number))) {
      const names = `${describeName({ ...step, ...former })} and ${describeName(step)}`;
      return { fault: `${names} are both there, and the new value could mean either. Edit the step.`, mayPass: false };
    }

    if (resolution.kind === 'step') {
      const [result] = (await this.#log.act({ ...resolution.step, files }, table, { checked, mayRetry: true })).steps;
      const fault = result ? faultOf(result) : 'not executed.';
      // A stale step delivered no input, so it is safe to look for its target again. A WAIT has had its time.
      if (fault) return { fault, mayPass: result?.kind === 'stale' && operation !== 'WAIT' };
    }
    this.#formContexts = contextsAfter(step, page.rows, this.#formContexts);
    return undefined;
  }

  async #resolve(step: ReplayStep, page: Table): Promise<{ resolution: Resolution; table: Table }> {
    const now = await resolveOnPage(step, page, this.#log.call);
    if (now.resolution.kind !== 'absent') return now;
    const rows = now.table.rows.map((row) => beforeFilling(row, this.#formContexts));
    const earlier = resolveStep(step, { ...now.table, rows });
    return earlier.kind === 'absent' ? now : { resolution: earlier, table: now.table };
  }
}

/** A flow answers only the question that it was saved with. */
function dialogSetback({ operation, context, near }: ReplayStep, { dialog }: Table): Setback | undefined {
  const answers = operation.endsWith('_DIALOG');
  if (!dialog) return answers ? { fault: 'no dialog is open.', mayPass: true } : undefined;
  if (!answers) return { fault: 'a dialog is in the way.', mayPass: false };

  const { message } = dialog;
  const same = context === undefined || plain(message) === plain(context) || nearlySame(message, context);
  if (same && (near === undefined || holdsWords(message, near))) return undefined;
  return { fault: `the dialog says ${quote(message)}, not ${quote(context ?? near ?? '')}.`, mayPass: false };
}
