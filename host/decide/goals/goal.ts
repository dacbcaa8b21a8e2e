// The goal loop: decide, act, look, until the decider sees the goal reached or a limit ends it.
import { TabhandError } from '../../../shared/errors.ts';
import type { Outcome, PageEvent } from '../../../shared/methods.ts';
import type { Step } from '../../../shared/steps.ts';
import type { Table } from '../../../shared/table.ts';
import { quote } from '../../../shared/text.ts';
import type { Decider, Decision } from './decider.ts';
import type { Meter } from '../models/meter.ts';
import { blocked, deliveredInput, type Ending, listMayGoOn, type RunContext, type RunLog } from '../run-log.ts';
import { pageState, StuckWatch } from './stuck.ts';

/** Times in a row that a verdict is put to the decider again because the page has moved on, or a dialog is open. */
const MAX_SECOND_LOOKS = 2;

/** Screens scrolled on the decider's behalf when it gives up with controls still unlisted. */
const MAX_RESCUE_SCROLLS = 3;

export interface GoalContext extends RunContext {
  decider: Decider;
  meter: Meter;
  maxSteps: number;
}

/** Every expected failure is an ending, so that the caller always has `log`. */
export async function pursueGoal(goal: string, log: RunLog, context: GoalContext): Promise<Ending> {
  try {
    return await new GoalRun(context.secrets.hide(goal), log, context).run();
  } catch (error) {
    if (!(error instanceof TabhandError)) throw error;
    return blocked(error.message);
  } finally {
    context.meter.finish();
  }
}

/** What came of a list that no table shows. */
function remarkOn(events: PageEvent[], untried: number): string | undefined {
  const remarks = events.map((event) => {
    switch (event.kind) {
      case 'download':
        return `The file ${quote(event.name)} was downloaded.`;
      case 'downloadUnfinished':
        return `The download of ${quote(event.name)} did not finish.`;
      case 'newTab':
        return `A new tab opened${event.followed ? ', and the table shows it' : ''}.`;
      case 'stillLoading':
        return 'The page is still loading.';
      case 'note':
        return event.text;
    }
  });
  if (untried > 0) remarks.push(`The last ${untried} step(s) of your list were not tried.`);
  return remarks.join(' ') || undefined;
}

class GoalRun {
  readonly #goal: string;
  readonly #log: RunLog;
  readonly #context: GoalContext;
  readonly #stuck = new StuckWatch();
  #remark: string | undefined;
  /** The result of a search, which the next question shows in place of the page. */
  #found: Table | undefined;
  #secondLooks = 0;
  #rescueScrolls = 0;

  constructor(goal: string, log: RunLog, context: GoalContext) {
    this.#goal = goal;
    this.#log = log;
    this.#context = context;
  }

  async run(): Promise<Ending> {
    const { decider, meter, maxSteps, secrets, signal } = this.#context;
    if (this.#log.latest.failed) return blocked('the page could not be loaded.');

    for (let decisions = 0; decisions < 2 * maxSteps; decisions++) {
      if (signal?.aborted) return blocked('it was cancelled.');
      const table = this.#found ?? this.#log.latest.table;
      const question = {
        goal: this.#goal,
        scope: 'goal' as const,
        table,
        trace: this.#log.trace,
        avoid: this.#stuck.avoidOn(table),
        secrets: secrets.describe(),
        remark: this.#remark,
      };
      this.#remark = undefined;
      this.#found = undefined;
      const ending = await this.#follow(await meter.waitFor(() => decider.decide(question)), table);
      if (ending) return ending;
    }
    return blocked(`the budget of ${2 * maxSteps} decisions is spent. Raise jev.maxSteps, or split the goal.`);
  }

  async #follow(decision: Decision, table: Table): Promise<Ending | undefined> {
    switch (decision.kind) {
      case 'steps':
        return this.#act(decision.steps, table);
      case 'unsure':
        return blocked(`${decision.reason} Choose the step yourself.`);
      case 'find': {
        this.#found = (await this.#log.call('observe', { find: decision.text })).table;
        this.#remark = `The table shows only what matches ${quote(decision.text)}.`;
        const stuck = this.#stuck.afterSearch();
        return stuck ? blocked(stuck) : undefined;
      }
      default:
        return this.#weighVerdict({ status: decision.kind, reason: decision.reason }, table);
    }
  }

  async #act(chosen: Step[], table: Table): Promise<Ending | undefined> {
    const { maxSteps } = this.#context;
    const steps = chosen.slice(0, maxSteps - this.#log.trace.length);
    if (steps.length === 0) {
      return blocked(`the budget of ${maxSteps} steps is spent. Raise jev.maxSteps, or split the goal.`);
    }

    this.#secondLooks = 0;
    const outcomes = await this.#runInTurn(steps, table);
    if (outcomes.at(-1)?.steps[0]?.kind === 'unknown') {
      return blocked('the last step may or may not have run, so nothing more was tried. Look at the page.');
    }
    this.#remark = remarkOn(
      outcomes.flatMap(({ events }) => events),
      steps.length - outcomes.length,
    );
    const stuck = this.#stuck.afterSteps(steps, table, outcomes);
    return stuck ? blocked(stuck) : undefined;
  }

  /** One request a step, so that progress is live and a flow gets each row as it was just before its step. */
  async #runInTurn(steps: Step[], table: Table): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    for (const step of steps) {
      const last = outcomes.at(-1);
      if (last && (this.#context.signal?.aborted || !listMayGoOn(last, step.operation))) break;
      // After only waits and scrolls the decider's observation is unspent, and still guards what follows.
      const continuing = last !== undefined && outcomes.some(deliveredInput);
      const { observation } = continuing ? last.table : table;
      outcomes.push(await this.#log.act(step, { ...table, observation }, { continuing }));
    }
    return outcomes;
  }

  /** A verdict stands if the page is still what the decider saw, or, on a page that never rests, if it is repeated. */
  async #weighVerdict(verdict: Ending, judged: Table): Promise<Ending | undefined> {
    const { table } = await this.#log.call('observe', {});
    const moved = pageState(table) !== pageState(judged);
    if ((moved || table.dialog) && this.#secondLooks++ < MAX_SECOND_LOOKS) {
      this.#remark = table.dialog ? 'A dialog is open and must be answered first.' : undefined;
      return undefined;
    }
    if (table.dialog) return blocked('a dialog is open, and the decider did not answer it.');
    if (verdict.status === 'done') return verdict;

    const moreBelow =
      table.notListed.some((cut) => cut.endsWith('below')) && table.withoutTarget.includes('SCROLL_DOWN');
    if (moreBelow && this.#rescueScrolls++ < MAX_RESCUE_SCROLLS) {
      return this.#act([{ operation: 'SCROLL_DOWN' }], table);
    }
    return blocked(verdict.reason || 'the decider sees no way forward.');
  }
}
