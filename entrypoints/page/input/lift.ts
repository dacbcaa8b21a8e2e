// What a drag has picked up in this frame.
import type { Point } from '../../../shared/geometry.ts';
import { WORK_EVENTS } from '../../../shared/hook-work.ts';
import { fullText } from '../describe/owner.ts';
import { closest } from '../dom/tree.ts';
import { elementOf } from '../guard/guards.ts';

export interface Lift {
  text: string;
  /** Where it was pressed. */
  point: Point;
}

let lift: Lift | undefined;

export function noteLift(element: Element, point: Point): void {
  lift = { text: fullText(element), point };
}

export function lastLift(): Lift | undefined {
  return lift;
}

export function answersOnlyTouch(guard: number): boolean {
  const element = elementOf(guard);
  if (!element || closest(element, (above) => above.getAttribute('draggable') === 'true')) return false;
  return !element.dispatchEvent(new Event(WORK_EVENTS.touchOnly, { cancelable: true, composed: true }));
}
