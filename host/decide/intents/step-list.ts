// A list of steps in which some are intents. It goes to the extension in parts, which says whether it may go on.
import { isKind, TabhandError } from '../../../shared/errors.ts';
import type { Call } from '../../../shared/methods.ts';
import type { Outcome, PageEvent } from '../../../shared/outcome.ts';
import type { Step, StepOutcome } from '../../../shared/steps.ts';
import type { Changes, Table } from '../../../shared/table.ts';
import { CUT_OFF } from '../run-log.ts';
import { type IntentContext, type IntentItem, planIntent, planned, planOnSeenTable } from './plan-intent.ts';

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
  /** The extension has the list. */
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
      return this.#runIntent(next);
    }
    const end = this.#waiting.findIndex(isIntent);
    const steps = this.#waiting.splice(0, end < 0 ? Infinity : end) as Step[];
    return this.#send(steps, this.#latest?.table.observation ?? this.#observation);
  }

  async #runIntent(item: IntentItem): Promise<boolean> {
    const untouched = this.#steps.every(({ kind }) => kind === 'unneeded');
    const seen = untouched ? this.#context.seen : undefined;
    const plain = seen && planOnSeenTable(item, seen);
    // The list is checked before any model is asked.
    if (!plain && !this.#begun && !(await this.#send([], this.#observation))) return false;
    this.#waiting.shift();
    if (plain) return this.#send(plain.steps, plain.observation);

    const { table: current } = this.#latest ?? (await this.#context.call('observe', {}));
    const plan = await planIntent(item, { current, seen }, this.#context);
    if (plan.kind !== 'steps') {
      this.#steps.push(plan);
      return plan.kind === 'unneeded';
    }
    this.#remarks.push(...plan.remarks);
    this.#asked += plan.steps.length - 1;
    // Of a table that is no longer known here, only the extension can tell what it showed.
    return this.#send(plan.steps, untouched && !seen ? this.#observation : plan.observation);
  }

  async #send(steps: Step[], observation: number): Promise<boolean> {
    const { call, seen } = this.#context;
    const ahead = this.#waiting.map((item) => planned(item, seen));
    this.#sending = steps.length > 0;
    const outcome = await call('act', { observation, steps, ahead, list: this.#begun ? 'continued' : undefined });
    this.#sending = false;
    this.#begun = true;
    this.#steps.push(...outcome.steps);
    if (outcome.changes) this.#changes = outcome.listChanges ?? outcome.changes;
    return outcome.goesOn ?? false;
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
