// Where a drag lets go.
import { type Box, encloses, type Point, pointIn } from '../../../shared/geometry.ts';
import type { PageApi } from '../../../shared/page-api.ts';
import type { TargetCheck } from '../../../shared/page-target.ts';
import { isPort } from '../describe/diagram.ts';
import { MAX_ROW_HEIGHT } from '../describe/owner.ts';
import { onOneLine } from '../describe/repeats.ts';
import { boxOf } from '../dom/pass.ts';
import { sightOf } from '../dom/sight.ts';
import { closest, isWithin, parentOf } from '../dom/tree.ts';
import { dropTargetChange } from '../guard/changes.ts';
import { elementOf } from '../guard/guards.ts';
import { nameOf } from '../guard/meaning.ts';
import { stale, verify } from '../guard/verify.ts';
import { surfaceOf } from '../layout/surface.ts';
import { reach, ready } from './aim.ts';
import { bringIntoView, bringPoint } from './bring.ts';
import { lastLift } from './lift.ts';

/**
 * How far past the middle of an item the pointer goes, as shares of its length. The first keeps to the middle half, where
 * a folder takes what is dropped on it. The others are for a list that sorts as the drag goes, and has not yet made room.
 */
const PAST_THE_MIDDLE = [0.15, 0.35, 0.48] as const;

/** Where source and destination are items of one list: those items, and the way from the one to the other. */
interface Sorting {
  from: Element;
  to: Element;
  axis: 'x' | 'y';
  sign: number;
  start: Point;
  /** How far into the list `to` stood before the drag. */
  depth: number;
  /** The box of `to` once the drag had begun, and the shares past its middle to try. */
  way?: { slot: Box; shares: number[] };
}

interface Plan {
  check: TargetCheck;
  /** The place in the destination's box that was free before the drag, as shares of its width and height. */
  spot: [across: number, down: number];
  sorting?: Sorting;
  moves: number;
}

let plan: Plan | undefined;

/** The distance from the start of the item's list, which scrolling does not change. */
function depthOf(item: Element, axis: Sorting['axis']): number {
  const list = parentOf(item) ?? item;
  const [own, outer] = [boxOf(item), boxOf(list)];
  return axis === 'x' ? own.left - outer.left + list.scrollLeft : own.top - outer.top + list.scrollTop;
}

function sortingOf(source: Element, destination: Element): Sorting | undefined {
  // The nodes of a flow chart stand side by side too, and a wire must end on the port itself.
  if (isPort(destination) || destination instanceof SVGElement) return undefined;
  const to = closest(destination, (part) => !isWithin(source, part) && isWithin(source, parentOf(part) ?? part));
  const from = to && closest(source, (part) => parentOf(part) === parentOf(to));
  // Far taller than what was named, they are the columns of a board.
  const isItem = (item: Element, named: Element): boolean =>
    boxOf(item).height <= Math.max(MAX_ROW_HEIGHT, boxOf(named).height * 1.5);
  if (!from || !to || from.localName !== to.localName || !isItem(from, source) || !isItem(to, destination)) {
    return undefined;
  }
  const [start, end] = [pointIn(boxOf(from)), pointIn(boxOf(to))];
  const axis = onOneLine(from, to) ? 'x' : 'y';
  return { from, to, axis, sign: Math.sign(end[axis] - start[axis]), start, depth: depthOf(to, axis) };
}

export async function planDrop(check: TargetCheck, source: number | null): ReturnType<PageApi['planDrop']> {
  const target = await reach(check, 'HOVER');
  if (target.kind !== 'target') return target;
  const { element, point, now } = target;
  const { left, top, width, height } = boxOf(surfaceOf(element) ?? element);
  const share = (offset: number, size: number): number => (offset >= 0 && offset <= size ? offset / size : 0.5);
  const lifted = source === null || check.at ? undefined : elementOf(source);
  // Such as a bin in the next row. Items that are buttons themselves, or are held by one, are alike.
  const takesDrops = now.role === 'dropzone' || (now.role === 'button' && element.localName !== lifted?.localName);
  plan = {
    check,
    spot: [share(point.x - left, width), share(point.y - top, height)],
    sorting: lifted && !takesDrops ? sortingOf(lifted, element) : undefined,
    moves: 0,
  };
  return { ...ready(now), point };
}

const lengthOf = (box: Box, axis: Sorting['axis']): number =>
  axis === 'x' ? box.right - box.left : box.bottom - box.top;

function wayTo({ to, axis, sign, depth }: Sorting): NonNullable<Sorting['way']> {
  const slot = boxOf(to);
  // A list that closes up at the lift may still sort by where its items were. If it does not, the pointer comes back.
  const closedUp = (sign * (depth - depthOf(to, axis))) / lengthOf(slot, axis);
  const [first] = PAST_THE_MIDDLE;
  return { slot, shares: closedUp > first ? [...PAST_THE_MIDDLE, closedUp + first, first] : [...PAST_THE_MIDDLE] };
}

function sortingPoint(sorting: Sorting, move: number): Point | undefined {
  const { from, to, axis, sign, start } = sorting;
  const { slot, shares } = (sorting.way ??= wayTo(sorting));
  const [middle, length] = [pointIn(slot), lengthOf(slot, axis)];
  const hasMoved = (item: Element, was: Point): boolean =>
    Math.abs(pointIn(boxOf(item))[axis] - was[axis]) > length / 4;
  const past = shares[move];
  if (past === undefined || (move > 0 && (hasMoved(to, middle) || !hasMoved(from, start)))) return undefined;
  // Libraries go by the box of what is dragged, so across the list the pointer stays where it took hold.
  const grip = lastLift()?.point ?? middle;
  const held = {
    x: Math.min(Math.max(grip.x, slot.left + 1), slot.right - 1),
    y: Math.min(Math.max(grip.y, slot.top + 1), slot.bottom - 1),
  };
  return { ...held, [axis]: middle[axis] + sign * past * length };
}

/** What is being dragged may lie over the destination, so that is not hit-tested again. */
export async function nextDropPoint(): ReturnType<PageApi['nextDropPoint']> {
  if (!plan) return null;
  const { check, sorting, spot } = plan;
  const move = plan.moves++;
  if (move > 0) {
    const point = sorting && sortingPoint(sorting, move);
    return point ? { kind: 'ready', point } : null;
  }
  if (check.at?.from === 'frame') return { kind: 'ready', point: { x: check.at.x, y: check.at.y } };
  const target = verify({ guard: check.guard, live: check.live }, dropTargetChange(lastLift()?.text ?? ''));
  if (target.kind !== 'target') return target;
  const surface = surfaceOf(target.element);
  if (!surface) return stale(`${nameOf(target.now)} is hidden now.`);
  const where = (): Point => pointIn(boxOf(surface), ...spot);
  const { x, y } = where();
  if (!encloses(sightOf(surface).own.view, check.at ? { left: x, right: x, top: y, bottom: y } : boxOf(surface))) {
    await (check.at ? bringPoint(surface, where()) : bringIntoView(surface));
  }
  return { kind: 'ready', point: (sorting && sortingPoint(sorting, 0)) ?? where() };
}
