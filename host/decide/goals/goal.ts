// The goal loop: decide, act, look, until the decider sees the goal reached or a limit ends it.
import { isKind, TabhandError } from '../../../shared/errors.ts';
import { succeeded } from '../../../shared/steps.ts';
import { isWithheld, type Table } from '../../../shared/table.ts';
import { quote } from '../../../shared/text.ts';
import type { Meter } from '../models/meter.ts';
import type { ReadOut, ReadResult } from '../reading.ts';
import {
  blocked,
  type Ending,
  hadEffect,
  MAX_PATIENCE_SECONDS,
  NOT_HANDED_BACK,
  type RunContext,
  type RunLog,
} from '../run-log.ts';
import type { TimeLimit } from '../time-limit.ts';
import type { AnswerForm } from './answer.ts';
import { type Decider, type Decision, type Question, type ReadInput, shownIn } from './decider.ts';
import type { GoalState } from './goal-state.ts';
import { keepSight, remarkOn, remember } from './journal.ts';
import { afterLook, afterSteps, avoidOn, pageState } from './stuck.ts';

/** Times in a row that a verdict is put to the decider again because the page has moved on, or a dialog is open. */
const MAX_SECOND_LOOKS = 2;

/** Screens scrolled on the decider's behalf when it gives up with controls still unlisted. */
const MAX_RESCUE_SCROLLS = 3;

export interface GoalContext extends RunContext {
  decider: Decider;
  meter: Meter;
  maxSteps: number;
  form?: AnswerForm;
  limit: TimeLimit;
  readOut: ReadOut;
  /** Somebody else's step ran during the pause. */
  disturbed: boolean;
}

/** Every expected failure is an ending, so that the caller always has `log`. Undefined if the time ran out first. */
export async function pursueGoal(state: GoalState, log: RunLog, context: GoalContext): Promise<Ending | undefined> {
  try {
    return await new GoalRun(state, log, context).run();
  } catch (error) {
    if (!(error instanceof TabhandError)) throw error;
    return blocked(error.message);
  } finally {
    context.meter.finish();
  }
}

class GoalRun {
  readonly #state: GoalState;
  readonly #log: RunLog;
  readonly #context: GoalContext;

  constructor(state: GoalState, log: RunLog, context: GoalContext) {
    this.#state = state;
    this.#log = log;
    this.#context = context;
  }

  async run(): Promise<Ending | undefined> {
    const { maxSteps, signal, limit, disturbed } = this.#context;
    const state = this.#state;
    const { failed, pdf } = this.#log.latest;
    if (state.decisions === 0 && failed && !pdf) return blocked('the page could not be loaded.');
    if (disturbed) {
      state.decided = state.found = state.reading = undefined;
      this.#remember('Someone else acted on the page here.');
    }

    while (!limit.spent) {
      if (signal?.aborted) return blocked('it was cancelled.');
      const { decided } = state;
      state.decided = undefined;
      if (decided) {
        const ending = await this.#follow(decided.decision, decided.shown, decided.page);
        if (ending) return ending;
      } else if (state.decisions < 2 * maxSteps) {
        await this.#decide().catch((error: unknown) => {
          // The process is ending after its answer, and the next command will ask again.
          if (!limit.spent || !signal?.aborted) throw error;
        });
      } else {
        return blocked(`the budget of ${2 * maxSteps} decisions is spent. Raise jev.maxSteps, or split the goal.`);
      }
    }
    return undefined;
  }

  async #decide(): Promise<void> {
    const { decider, meter, secrets, form } = this.#context;
    const state = this.#state;
    const { goal, journal, sights, reading, remark, found, progress, tabs } = state;
    const page = this.#log.latest.table;
    const question: Question = {
      goal,
      table: found ?? page,
      screen: found && page,
      journal,
      sights,
      reading,
      remark,
      form,
      scope: 'goal',
      trace: this.#log.trace,
      avoid: avoidOn(progress, page),
      secrets: secrets.describe(),
      inNewTab: tabs.length > 0,
      mayGoBack: tabs.length === 0 && page.url !== (state.startUrl ??= page.url),
    };
    const decision = await meter.waitFor(() => decider.decide(question));
    state.decisions++;
    state.remark = state.found = undefined;
    state.decided = { decision, shown: shownIn(question), page };
    remember(state, 'note', this.#log.trace.length, decision.note ?? '');
  }

  async #follow(decision: Decision, shown: Table, page: Table): Promise<Ending | undefined> {
    const state = this.#state;
    switch (decision.kind) {
      case 'steps':
        return this.#act(decision, shown, page);
      case 'unsure':
        return blocked(`${decision.reason} Choose the step yourself.`);
      case 'find': {
        const { text, within } = decision;
        const { table } = await this.#log.call('observe', { find: text || undefined, within });
        const scope = [text && `for ${quote(text)}`, within && `within ${within}`].filter(Boolean).join(' ');
        const fruitful = table.rows.length > 0 || table.text !== '';
        if (fruitful) {
          state.found = table;
          state.remark = `This table shows only what a search ${scope} found.`;
        }
        return this.#looked(`Searched ${scope}`, fruitful);
      }
      case 'read':
        return this.#read(decision.input);
      case 'closeTab':
        return this.#closeTab(page);
      default:
        return this.#weighVerdict(decision, page);
    }
  }

  /** The tab may have closed itself, and the one before it is not the decider's to close. */
  async #closeTab(page: Table): Promise<undefined> {
    const tab = this.#state.tabs.pop();
    const { tabs } = await this.#log.call('tabs', { action: 'list' });
    if (!tabs.some(({ id, current }) => current && id === tab)) return void this.#remember('That tab had closed.');
    await this.#log.closeTab(tab);
    keepSight(this.#state, page);
    this.#state.reading = undefined;
    this.#remember('Closed that tab.');
  }

  async #read(input: ReadInput): Promise<Ending | undefined> {
    const { ok, busy, text } = await this.#context.readOut('READ', input).catch((error: unknown): ReadResult => {
      if (isKind(error, 'refused')) return { ok: false, text: error.message };
      throw error;
    });
    if (busy) {
      const page = this.#log.latest.table;
      this.#state.decided = { decision: { kind: 'read', input }, shown: page, page };
      return undefined;
    }
    this.#state.reading = { input, text };
    if (ok) keepSight(this.#state, text);
    const part = [
      input.format && `as ${input.format}`,
      input.within && `within ${input.within}`,
      input.find && `about ${quote(input.find)}`,
      input.offset && `from offset ${input.offset}`,
    ];
    return this.#looked(['Read the page', ...part].filter(Boolean).join(' '), ok);
  }

  #looked(look: string, fruitful: boolean): Ending | undefined {
    this.#remember(`${look}${fruitful ? '' : ', and found nothing'}.`);
    const stuck = afterLook(this.#state.progress, look, this.#log.latest.table, fruitful);
    return stuck ? blocked(stuck) : undefined;
  }

  async #act(decision: Decision & { kind: 'steps' }, shown: Table, page: Table): Promise<Ending | undefined> {
    const { maxSteps, limit } = this.#context;
    const state = this.#state;
    const { continued, thenRead } = decision;
    const steps = decision.steps.slice(0, maxSteps - this.#log.trace.length);
    if (steps.length === 0) {
      return blocked(`the budget of ${maxSteps} steps is spent. Raise jev.maxSteps, or split the goal.`);
    }

    state.secondLooks = 0;
    state.reading = undefined;
    const start = performance.now();
    const { outcomes, unfound } = await this.#log.actInTurn(steps, shown, { limit, continued });
    const last = outcomes.at(-1);
    if (last?.steps[0]?.kind === 'unknown') {
      return blocked('the last step may or may not have run, so nothing more was tried. Look at the page.');
    }
    for (const event of outcomes.flatMap(({ events }) => events)) {
      if (event.kind === 'newTab' && event.followed) state.tabs.push(event.tab);
      this.#remember(remarkOn(event));
    }
    const { table } = this.#log.latest;
    state.heldMs = isWithheld(table) ? state.heldMs + performance.now() - start : 0;
    if (isWithheld(table)) {
      // There is nothing new to decide on, so the wait goes on with no model.
      state.decided = { decision: { kind: 'steps', steps: steps.slice(outcomes.length - 1), thenRead }, shown, page };
      const over = state.heldMs >= MAX_PATIENCE_SECONDS * 1000;
      return over ? blocked(`after ${MAX_PATIENCE_SECONDS} s, ${NOT_HANDED_BACK}`) : undefined;
    }
    if (table.url !== page.url) this.#remember(`That led to ${table.url} — ${table.title}`);
    else if (last?.changes?.newPage) this.#remember('The page loaded anew.');
    if (last?.changes?.sent && !hadEffect(last)) {
      this.#remember('That sent a request, and the page shows no answer yet.');
    }
    if (outcomes.some(({ changes }) => changes?.newPage || changes?.removed.length)) keepSight(state, page);

    const rest = steps.slice(outcomes.length);
    if (unfound) this.#remember(unfound);
    if (last?.goesOn && limit.spent && !unfound) {
      state.decided = { decision: { ...decision, steps: rest, continued: true }, shown, page: table };
    } else if (rest.length > 0) {
      this.#remember(`The last ${rest.length} step(s) of your list were not tried.`);
    } else if (thenRead && last?.steps.every(succeeded) && !table.dialog) {
      state.decided = { decision: { kind: 'read', input: thenRead }, shown: table, page: table };
    }
    const stuck = afterSteps(state.progress, steps, page, outcomes);
    return stuck ? blocked(stuck) : undefined;
  }

  /** A verdict stands if the page is still what the decider saw, or, on a page that never rests, if it is repeated. */
  async #weighVerdict(verdict: Decision & { kind: 'done' | 'blocked' }, judged: Table): Promise<Ending | undefined> {
    const state = this.#state;
    const { table } = await this.#log.call('observe', {});
    const moved = pageState(table) !== pageState(judged);
    if ((moved || table.dialog) && state.secondLooks++ < MAX_SECOND_LOOKS) {
      state.remark = table.dialog ? 'A dialog is open and must be answered first.' : 'The page has just changed.';
      return undefined;
    }
    if (table.dialog) return blocked('a dialog is open, and the decider did not answer it.');
    if (verdict.kind === 'done') {
      state.answer = verdict.answer;
      return { status: 'done', reason: verdict.reason };
    }

    const moreBelow = table.unlisted?.includes('below') && table.withoutTarget.includes('SCROLL_DOWN');
    if (moreBelow && state.rescueScrolls++ < MAX_RESCUE_SCROLLS) {
      return this.#act({ kind: 'steps', steps: [{ operation: 'SCROLL_DOWN' }] }, table, table);
    }
    return blocked(verdict.reason || 'the decider sees no way forward.');
  }

  #remember(event: string): void {
    remember(this.#state, 'event', this.#log.trace.length, event);
  }
}
