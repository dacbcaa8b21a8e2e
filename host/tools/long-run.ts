// Goals and replays that answer in time, and are continued. All that a run knows is plain data, its job, so that the
// next call can take it up, in another process too.
import { deserialize, serialize } from 'node:v8';
import manifest from '../../package.json' with { type: 'json' };
import { isKind, TabhandError } from '../../shared/errors.ts';
import type { Call, Params } from '../../shared/methods.ts';
import type { Outcome, PageEvent } from '../../shared/outcome.ts';
import { addressOf } from '../../shared/sites.ts';
import { tableText } from '../../shared/table-text.ts';
import { isWithheld } from '../../shared/table.ts';
import { within } from '../browser/waiting.ts';
import { recorderOf } from '../decide/flows/recorder.ts';
import { type TraceEntry, traceLine } from '../decide/goals/decider.ts';
import { type Ending, RunLog } from '../decide/run-log.ts';
import type { TimeLimit } from '../decide/time-limit.ts';
import { eventLine } from './render.ts';
import type { Caller, ToolContext, ToolResult } from './tool.ts';

const KINDS = {
  goal: { subject: 'Jev run', argument: 'goal' },
  replay: { subject: 'Replay', argument: 'name' },
};
type Kind = keyof typeof KINDS;

type Start = Pick<Params<'open'>, 'url' | 'viewport'>;

interface Job<Task> {
  kind: Kind;
  task: Task;
  /** Where it starts, if not in the current tab. */
  start?: Start;
  trace: TraceEntry[];
  events: PageEvent[];
  ms: number;
  /** How many moves the session had made by its last request. Undefined until its first. */
  moves?: number;
  /** Its last result, if the user had the browser when it paused. No page can be read until they hand it back. */
  withheld?: Outcome;
  ending?: Ending;
}

/** Does one call's part, and resolves to undefined if it paused. `disturbed`: another's step ran since the last part. */
type Part = (log: RunLog, disturbed: boolean) => Promise<Ending | undefined>;

const unfinished = new WeakMap<Caller['session'], LongRun<unknown>>();

export class LongRun<Task> {
  readonly job: Job<Task>;
  readonly #stop = new AbortController();
  /** A model call or a slow step may outlast the call that began it. The next call waits for it, and loses nothing. */
  #work: Promise<void> = Promise.resolve();
  #underWay = false;
  #log: RunLog | undefined;

  private constructor(job: Job<Task>) {
    this.job = job;
  }

  static begin<Task>(kind: Kind, task: Task, { url, viewport }: Partial<Start>): LongRun<Task> {
    const start = url ? { url: addressOf(url), viewport } : undefined;
    return new LongRun({ kind, task, start, trace: [], events: [], ms: 0 });
  }

  /** Throws `refused` if the session has no unfinished run of this kind. */
  static async resume<Task>(kind: Kind, session: Caller['session']): Promise<LongRun<Task>> {
    const stored = unfinished.has(session) ? undefined : await swapMemo(session);
    if (stored) unfinished.set(session, new LongRun(stored));
    const run = unfinished.get(session);
    if (run?.job.kind === kind) return run as LongRun<Task>;
    const other = run ? `, or continue the unfinished ${run.job.kind} with browser_${run.job.kind}` : '';
    throw new TabhandError('refused', `there is no ${kind} to continue. Give ${KINDS[kind].argument}${other}.`);
  }

  static drop(session: Caller['session']): void {
    const run = unfinished.get(session);
    if (run) run.#stop.abort();
    unfinished.delete(session);
  }

  /** For a process that is about to end. The job may hold passwords, so it goes to the browser and not to a file. */
  static async handOver(session: Caller['session']): Promise<void> {
    const run = unfinished.get(session);
    if (!run) return;
    LongRun.drop(session);
    await run.#work;
    await swapMemo(session, run.job);
  }

  /** Fires when the run is cancelled or dropped, whichever call that happens in. */
  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  /** Resolves in time. The run has ended if `job.ending` is set. */
  async proceed(context: ToolContext, limit: TimeLimit, part: Part): Promise<void> {
    const { session, signal } = context;
    if (unfinished.get(session) === this) unfinished.delete(session);
    else LongRun.drop(session);

    const cancel = (): void => this.#stop.abort();
    signal?.addEventListener('abort', cancel);
    // A client takes progress for a call that has been answered as an error.
    const onProgress: Caller['onProgress'] = (...news) => void (limit.answerMs > 0 && context.onProgress?.(...news));
    const work = this.#work.then(() => this.#runPart({ ...context, onProgress }, limit, part));
    this.#work = work;
    try {
      this.#underWay = !(await within(
        limit.answerMs,
        work.then(() => true),
      ));
    } catch (error) {
      this.#work = Promise.resolve();
      throw error;
    } finally {
      signal?.removeEventListener('abort', cancel);
      const goesOn = this.#work === work || this.job.moves !== undefined;
      if (goesOn && !this.job.ending && !this.signal.aborted) unfinished.set(session, this);
    }
  }

  async #runPart(context: ToolContext, limit: TimeLimit, part: Part): Promise<void> {
    const { job } = this;
    const begun = job.moves !== undefined;
    if (job.ending ? this.#log : limit.spent && begun) return;

    const { recording } = recorderOf(context.session);
    const disturbed = begun && recording.moves !== job.moves;
    const call: Call = async (method, params) => {
      const result = await context.call(method, params);
      job.moves = recording.moves;
      return result;
    };
    const first = job.withheld ?? (await (job.start && !begun ? call('open', job.start) : call('observe', {})));
    if (!begun) await swapMemo(context.session);
    const log = new RunLog(first, { ...context, call });
    log.trace.unshift(...job.trace);
    log.events.unshift(...job.events);
    [this.#log, job.trace, job.events] = [log, log.trace, log.events];

    const start = performance.now();
    job.ending ??= await part(log, disturbed);
    job.ms += performance.now() - start;
    job.withheld = isWithheld(log.latest.table) ? log.latest : undefined;
  }

  /** `more` are the lines to put after the trace. */
  result(more: string[]): ToolResult {
    const { kind, trace, events, ms, withheld, ending } = this.job;
    const { subject, argument } = KINDS[kind];
    const actions = `${trace.filter(({ ran }) => ran).length} action(s)`;
    const head = ending
      ? [
          `${subject} finished with status ${ending.status} in ${Math.round(ms)} ms over ${actions}.`,
          ending.reason && `${ending.status === 'done' ? 'The decider says' : 'Stopped'}: ${ending.reason}`,
        ]
      : [
          `${subject} paused with status running after ${actions}, to answer in time (answerWithin).`,
          `To continue, call browser_${kind} with no ${argument} (command line: tabhand ${kind}).`,
          withheld && 'It waits for the user to hand the browser back.',
          this.#underWay &&
            'A model or a page is being waited for, so this may be a step behind. If it stays so, raise answerWithin.',
        ];
    const steps = trace.map((entry, index) => `  ${index + 1}. ${traceLine(entry)}`);
    const report = [...head, ...steps, ...events.map(eventLine), ...more].filter(Boolean).join('\n');
    const outcome = this.#log?.latest;
    return {
      ok: ending?.status === 'done',
      text: outcome ? `${report}\n\n${tableText(outcome.table)}` : report,
      outcome,
    };
  }
}

/** Leaves `job` with the session, and gives the one that was there, if this release left it. */
async function swapMemo(session: Caller['session'], job?: Job<unknown>): Promise<Job<unknown> | undefined> {
  try {
    const { base64 } = await session.call('memo', {
      base64: job ? serialize([manifest.version, job]).toString('base64') : '',
    });
    const [version, earlier] = base64 ? deserialize(Buffer.from(base64, 'base64')) : [];
    return version === manifest.version ? earlier : undefined;
  } catch (error) {
    if (isKind(error, 'no_session')) return undefined;
    throw error;
  }
}
