// Notices a goal that goes nowhere, before it spends its whole budget.
import { withoutTimes } from '../../../shared/freshness.ts';
import type { Outcome } from '../../../shared/methods.ts';
import { type Step, succeeded } from '../../../shared/steps.ts';
import { rowLine } from '../../../shared/table-text.ts';
import type { Table } from '../../../shared/table.ts';
import { rowOf, stepKey } from './decider.ts';
import { hadEffect } from '../run-log.ts';

/** Twice can be bad luck. */
const MAX_IN_A_ROW = 3;

/** Waits and searches do no harm, so they get more rope. */
const MAX_IDLE = 6;

/** What a page shows, without the numbers, which differ each time that it loads, and without its clocks. */
export function pageState(table: Table): string {
  const rows = table.rows.map((row) => rowLine({ ...row, number: 0 }));
  return [table.url, withoutTimes(table.text), table.dialog?.message, ...rows].join('\n');
}

export class StuckWatch {
  #fruitless = 0;
  #idle = 0;
  /** The steps that changed nothing, and the state of the page on which they did so. */
  #dead = { state: '', steps: new Set<string>() };
  /** How often each list of steps was run from each state. */
  readonly #visits = new Map<string, number>();

  avoidOn(table: Table): ReadonlySet<string> {
    return this.#dead.state === pageState(table) ? this.#dead.steps : new Set();
  }

  /** Why the goal should end, if it should. */
  afterSearch(): string | undefined {
    return ++this.#idle >= MAX_IDLE ? `stuck: ${MAX_IDLE} waits or searches in a row brought nothing.` : undefined;
  }

  afterSteps(steps: Step[], before: Table, outcomes: Outcome[]): string | undefined {
    const changed = outcomes.some((outcome) => hadEffect(outcome) && outcome.steps.some(succeeded));
    if (steps.every(({ operation }) => operation === 'WAIT')) {
      if (changed) this.#idle = 0;
      return changed ? undefined : this.afterSearch();
    }
    this.#idle = 0;
    const state = pageState(before);

    if (!changed) {
      if (this.#dead.state !== state) this.#dead = { state, steps: new Set() };
      // A stale step may work on the next table, and a field may take other text.
      const last = steps[outcomes.length - 1];
      const hopeless = outcomes.at(-1)?.steps[0]?.kind !== 'stale' && last?.operation !== 'TYPE_TEXT';
      if (last && hopeless) this.#dead.steps.add(stepKey(last));
      return ++this.#fruitless >= MAX_IN_A_ROW ? `stuck: ${MAX_IN_A_ROW} tries in a row changed nothing.` : undefined;
    }
    this.#fruitless = 0;

    const named = steps.map(({ target, ...step }) => [
      step,
      rowOf(before, target)?.label,
      rowOf(before, target)?.context,
    ]);
    const visit = JSON.stringify([state, named]);
    const visits = (this.#visits.get(visit) ?? 0) + 1;
    this.#visits.set(visit, visits);
    return visits >= MAX_IN_A_ROW ? `stuck: the same step ran ${visits} times from the same page.` : undefined;
  }
}
