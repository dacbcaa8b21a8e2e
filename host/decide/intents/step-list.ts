// A list of steps in which some are intents. It goes to the browser in parts, and stops where one request would.
import { isKind, TabhandError } from '../../../shared/errors.ts';
import type { Call, Outcome, PageEvent } from '../../../shared/methods.ts';
import type { Step, StepOutcome } from '../../../shared/steps.ts';
import type { Changes, Table } from '../../../shared/table.ts';
import { withBoxReadBack } from './named-step.ts';
import { type IntentContext, type IntentItem, operationOf, planIntent, planOnSeenTable } from './plan-intent.ts';
import { CUT_OFF, deliveredInput, listMayGoOn } from '../run-log.ts';

export type ListItem = Step | IntentItem;

/** `unneeded`: the page was already as the intent wanted it. */
export type ListOutcome = StepOutcome | { kind: 'unneeded'; reason: string };

export interface ListResult {
  steps: ListOutcome[];
  /** How many steps there were to run. A decider may turn one intent into several. */
  asked: number;
  /** What models chose and wrote. */
  remarks: string[];
  /** All the requests as one. */
  outcome: Outcome;
}

export interface ListContext extends IntentContext {
  /** The table of the observation that the list names, if it is still known. */
  seen?: Table;
}

export function isIntent(item: ListItem): item is IntentItem {
  return 'intent' in item;
}

export function runList(observation: number, items: ListItem[], context: ListContext): Promise<ListResult> {
  return new ListRun(observation, items, context).run();
}

class ListRun {
  readonly #observation: number;
  readonly #waiting: ListItem[];
  readonly #context: ListContext;
  readonly #steps: ListOutcome[] = [];
  readonly #remarks: string[] = [];
  readonly #events: PageEvent[] = [];
  #asked: number;
  #changes: Changes | undefined;
  #latest: Outcome | undefined;
  /** Input has been delivered, so the observation that the list names is spent. */
  #begun = false;
  #sending = false;

  constructor(observation: number, items: ListItem[], context: ListContext) {
    this.#observation = observation;
    this.#waiting = [...items];
    this.#asked = items.length;
    this.#context = { ...context, call: this.#watching(context.call) };
  }

  async run(): Promise<ListResult> {
    try {
      for (let goOn = true; goOn && this.#waiting.length > 0;) goOn = await this.#runPart();
    } catch (error) {
      // Once there is a table, and perhaps steps that ran, a failure must not lose them.
      if (!(error instanceof TabhandError) || !this.#latest) throw error;
      this.#steps.push({
        kind: this.#sending && isKind(error, ...CUT_OFF) ? 'unknown' : 'refused',
        reason: error.message,
      });
    }
    const { table } = this.#latest ?? (await this.#context.call('observe', {}));
    const steps = this.#steps.filter((step) => step.kind !== 'unneeded');
    const outcome = { steps, events: this.#events, changes: this.#changes, table };
    return { steps: this.#steps, asked: this.#asked, remarks: this.#remarks, outcome };
  }

  #runPart(): Promise<boolean> {
    const [next] = this.#waiting;
    if (next && isIntent(next)) {
      this.#waiting.shift();
      return this.#runIntent(next);
    }
    const end = this.#waiting.findIndex(isIntent);
    const steps = this.#waiting.splice(0, end < 0 ? Infinity : end) as Step[];
    if (!this.#begun || !this.#latest) return this.#send(steps, this.#observation);
    return this.#send(steps, this.#latest.table.observation, { continuing: true });
  }

  async #runIntent(item: IntentItem): Promise<boolean> {
    const { call } = this.#context;
    const untouched = this.#steps.every(({ kind }) => kind === 'unneeded');
    const seen = untouched ? this.#context.seen : undefined;
    const plain = seen && planOnSeenTable(item, seen);
    if (plain) return this.#send(plain.steps, plain.observation, { checked: plain.checked });

    const current = this.#latest ?? (await call('observe', {}));
    const stale = !this.#begun && this.#staleness(current);
    if (stale) {
      this.#steps.push({ kind: 'stale', reason: `${stale} Decide again on this table.` });
      return false;
    }

    const plan = await planIntent(item, { current: current.table, seen }, this.#context);
    if (plan.kind !== 'steps') {
      this.#steps.push(plan);
      return plan.kind === 'unneeded';
    }
    this.#remarks.push(...plan.remarks);
    this.#asked += plan.steps.length - 1;
    // For a number, and for a table that is no longer known here, only the extension can tell what has changed since.
    const asNamed = !this.#begun && (item.given.target !== undefined || (untouched && !seen));
    return this.#send(plan.steps, asNamed ? this.#observation : plan.observation, { checked: plan.checked });
  }

  /** An intent runs on a newer observation than the one it names, so the extension cannot make these checks. */
  #staleness({ spent = 0, table }: Outcome): string | undefined {
    const { seen } = this.#context;
    if (this.#observation >= table.observation) return `there has been no observation ${this.#observation}.`;
    if (this.#observation <= spent) return `observation ${this.#observation} is spent, as a step has run since.`;
    if (seen && seen.url.split(/[?#]/)[0] !== table.url.split(/[?#]/)[0]) return 'the tab shows another page now.';
    return undefined;
  }

  async #send(
    steps: Step[],
    observation: number,
    how: { continuing?: boolean; checked?: boolean } = {},
  ): Promise<boolean> {
    this.#sending = true;
    const sent = await this.#context.call('act', { observation, steps, continuing: how.continuing });
    this.#sending = false;
    const outcome = withBoxReadBack(sent, steps[0]?.target, how.checked);
    this.#steps.push(...outcome.steps);
    this.#changes = joinChanges(this.#changes, outcome.changes);
    // After only waits and scrolls the named observation is unspent, and still guards what follows.
    this.#begun ||= deliveredInput(outcome);

    const [next] = this.#waiting;
    return next !== undefined && outcome.steps.length === steps.length && listMayGoOn(outcome, operationOf(next));
  }

  #watching(call: Call): Call {
    return async (method, params) => {
      const result = await call(method, params);
      if ('table' in result) {
        if (!('find' in params)) this.#latest = result as Outcome;
        // Only the last request knows whether the page is still loading.
        const earlier = this.#events.splice(0).filter(({ kind }) => kind !== 'stillLoading');
        this.#events.push(...earlier, ...result.events);
      }
      return result;
    };
  }
}

function joinChanges(first: Changes | undefined, second: Changes | undefined): Changes | undefined {
  if (!first || !second) return first ?? second;
  const without = (numbers: number[], others: number[]): number[] => numbers.filter((n) => !others.includes(n));
  const added = [...without(first.added, second.removed), ...second.added];
  return {
    newPage: first.newPage || second.newPage,
    newAddress: first.newAddress || second.newAddress,
    scrolled: first.scrolled || second.scrolled,
    added,
    altered: without([...new Set([...first.altered, ...second.altered])], [...added, ...second.removed]),
    removed: [...without(first.removed, second.added), ...without(second.removed, first.added)],
    newText: `${first.newText.replace(second.goneText, '')} ${second.newText}`.trim(),
    goneText: `${first.goneText} ${second.goneText.replace(first.newText, '')}`.trim(),
  };
}
