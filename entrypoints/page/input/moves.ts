// A step that a person makes in several moves, such as opening a list and picking from it. The page script works out
// each move from what the last has brought. The worker makes it as it would make a step, with its guard and receipt.
import type { InMoves, Move } from '../../../shared/page-typing.ts';
import type { Ready } from '../../../shared/page-target.ts';
import type { Declined } from '../../../shared/steps.ts';
import { declaredRole } from '../describe/roles.ts';
import { remember } from '../guard/guards.ts';
import { meaningOf } from '../guard/meaning.ts';
import { stale, type Target } from '../guard/verify.ts';
import { disarm, expectKeys } from '../guard/veto.ts';
import { beginStep } from '../settle/activity.ts';
import { ready } from './aim.ts';
import { giveFocus } from './keys.ts';

/** Each `yield` gives back why the move was not made, if so. */
export type Moves<Result> = AsyncGenerator<Move, Result, Declined | null>;

let running: Moves<Ready | Declined> | undefined;

export function inMoves({ now }: Target, moves: Moves<Ready | Declined>): InMoves {
  running = moves;
  return { ...ready(now), way: 'moves' };
}

export async function nextMove(fault: Declined | null): Promise<Move | Ready | Declined> {
  disarm();
  return (await running?.next(fault))?.value ?? stale('the page was reloaded during the step.');
}

/** The element as it reads now. It gets no number by this. */
export function asTarget(element: Element): Target {
  const now = meaningOf(element, declaredRole(element) ?? 'clickable', false);
  return { kind: 'target', guard: remember(element, now, 'focus').guard, element, shown: now, now, live: false };
}

/** With `decides`, this is the click that does what the step is for. */
export async function* click(element: Element, decides = false): Moves<Declined | null> {
  return yield { kind: 'click', check: { guard: asTarget(element).guard, identityOnly: true }, decides };
}

export async function* press(element: Element, chord: string, times = 1): Moves<Declined | null> {
  beginStep();
  const target = giveFocus(asTarget(element));
  if (target.kind !== 'target') return target;
  expectKeys(target, () => [element]);
  return yield { kind: 'press', chord, times };
}
