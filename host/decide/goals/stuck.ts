// Notices a goal that goes nowhere, before it spends its whole budget.
import { createHash } from 'node:crypto';
import { withoutTimes } from '../../../shared/freshness.ts';
import type { Outcome } from '../../../shared/outcome.ts';
import { succeeded } from '../../../shared/steps.ts';
import { rowLine } from '../../../shared/table-text.ts';
import type { Table } from '../../../shared/table.ts';
import { hadEffect, waits } from '../run-log.ts';
import { type DecidedStep, rowOf, stepKey } from './decider.ts';
import { pageWords } from './journal.ts';

/** Twice can be bad luck. */
const MAX_IN_A_ROW = 3;

/** Waits and searches do no harm, so they get more rope. */
const MAX_IDLE = 6;

export interface Progress {
  fruitless: number;
  idle: number;
  /** The steps that changed nothing, and the state of the page on which they did so. */
  dead: { state: string; steps: Set<string> };
  /** How often each list of steps, search or reading was made from each state. */
  visits: Map<string, number>;
}

export function startOfProgress(): Progress {
  return { fruitless: 0, idle: 0, dead: { state: '', steps: new Set() }, visits: new Map() };
}

/** Stands for what a page shows, without its numbers, its focus and the clocks in its text. */
export function pageState(table: Table): string {
  const rows = table.rows.map((row) =>
    rowLine({ ...row, number: 0, states: row.states.filter((state) => state !== 'focused') }),
  );
  return createHash('sha256')
    .update([table.url, withoutTimes(pageWords(table)), ...rows].join('\n'))
    .digest('base64');
}

export function avoidOn({ dead }: Progress, table: Table): ReadonlySet<string> {
  return dead.state === pageState(table) ? dead.steps : new Set();
}

/** Why the goal should end, if it should. A long text takes many readings, so only those that bring nothing count. */
export function afterLook(progress: Progress, look: string, table: Table, fruitful: boolean): string | undefined {
  return afterIdling(progress, visit(progress, [pageState(table), look]) === 1 && fruitful);
}

export function afterSteps(
  progress: Progress,
  steps: DecidedStep[],
  before: Table,
  outcomes: Outcome[],
): string | undefined {
  // For a key, the focus is where it acts, and moving that may be all that it is for.
  const pressesKey = steps.some(({ operation }) => operation === 'PRESS_KEY');
  const focusIn = ({ rows }: Table): number | undefined =>
    pressesKey ? rows.find(({ states }) => states.includes('focused'))?.number : undefined;
  const changed = outcomes.some(
    (outcome) => (hadEffect(outcome) || focusIn(outcome.table) !== focusIn(before)) && outcome.steps.some(succeeded),
  );
  if (steps.every(waits)) return afterIdling(progress, changed);
  progress.idle = 0;
  const state = pageState(before);

  if (!changed) {
    if (progress.dead.state !== state) progress.dead = { state, steps: new Set() };
    // A stale step may work on the next table, and a field may take other text.
    const last = steps[outcomes.length - 1];
    const hopeless = outcomes.at(-1)?.steps[0]?.kind !== 'stale' && last?.operation !== 'TYPE_TEXT';
    if (last && hopeless) progress.dead.steps.add(stepKey(last));
    return ++progress.fruitless >= MAX_IN_A_ROW ? `stuck: ${MAX_IN_A_ROW} tries in a row changed nothing.` : undefined;
  }
  progress.fruitless = 0;

  const named = steps.map(({ target, ...step }) => [
    step,
    rowOf(before, target)?.label,
    rowOf(before, target)?.context,
  ]);
  const visits = visit(progress, [state, named, focusIn(before)]);
  return visits >= MAX_IN_A_ROW ? `stuck: the same step ran ${visits} times from the same page.` : undefined;
}

function afterIdling(progress: Progress, fruitful: boolean): string | undefined {
  progress.idle = fruitful ? 0 : progress.idle + 1;
  return progress.idle >= MAX_IDLE ? `stuck: ${MAX_IDLE} waits or searches in a row brought nothing.` : undefined;
}

function visit({ visits }: Progress, what: unknown[]): number {
  const key = JSON.stringify(what);
  const count = (visits.get(key) ?? 0) + 1;
  visits.set(key, count);
  return count;
}
