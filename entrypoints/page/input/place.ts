// Where on a target the pointer goes: wherever it is free, to a given point, or to one option of a list box.
import type { Point } from '../../../shared/geometry.ts';
import type { PageApi } from '../../../shared/page-api.ts';
import type { TargetCheck } from '../../../shared/page-target.ts';
import type { Declined } from '../../../shared/steps.ts';
import { quote } from '../../../shared/text.ts';
import { declaredRole } from '../describe/roles.ts';
import { boxOf } from '../dom/pass.ts';
import { closest, elementAt } from '../dom/tree.ts';
import { remember } from '../guard/guards.ts';
import { type Meaning, meaningOf, nameOf } from '../guard/meaning.ts';
import { isPartOf } from '../guard/press.ts';
import { refused, stale, type Target } from '../guard/verify.ts';
import { describeFrame, isFrame, toOurPixels } from '../layout/frames.ts';
import { type Hit, hitTest } from '../layout/hit-test.ts';
import { bringIntoView, bringPoint } from './bring.ts';

/** `bring` scrolls so that another try may succeed, and returns whether anything moved. */
type Place = Hit & { bring(): Promise<boolean> };

/** The point of this frame's viewport that `at` stands for. */
function pointFor(surface: Element, { x, y, from }: NonNullable<TargetCheck['at']>): Point {
  const { left, top } = from === 'target' ? boxOf(surface) : { left: 0, top: 0 };
  return { x: left + x, y: top + y };
}

function atPoint({ element, now }: Target, surface: Element, at: NonNullable<TargetCheck['at']>): Place | Declined {
  const { width, height } = boxOf(surface);
  if (at.from === 'target' && (at.x < 0 || at.y < 0 || at.x > width || at.y > height)) {
    return refused(
      `[${at.x}, ${at.y}] lies outside ${nameOf(now)}, which is ${now.size}. Count from its top left corner.`,
    );
  }
  // The far edge itself belongs to the neighbour.
  const inside = at.from === 'target' ? { ...at, x: Math.min(at.x, width - 1), y: Math.min(at.y, height - 1) } : at;
  const point = pointFor(surface, inside);
  const hit = elementAt(point.x, point.y);
  const bring = async (): Promise<boolean> => at.from === 'target' && bringPoint(surface, point);
  return hit && isPartOf(hit, element) ? { point, bring } : { cover: hit, bring };
}

function atOption({ element, shown, now }: Target, place: number): Place | Declined {
  const isOpenList = element instanceof HTMLSelectElement && (element.multiple || element.size > 1);
  if (!isOpenList) return refused(`${nameOf(now)} does not show its options to the pointer. Use SELECT.`);
  const option = element.options[place - 1];
  const fault = optionChange(shown, now, place);
  if (fault || !option) return fault ?? stale(`option ${place} has gone.`);
  return { ...hitTest(option, option, 'region'), bring: () => bringIntoView(option) };
}

/** Why the option at this place is not the one that was shown there, if so. */
function optionChange(shown: Meaning, now: Meaning, place: number): Declined | undefined {
  const [before, label = ''] = [shown.options[place - 1], now.options[place - 1]];
  if (before === undefined) return refused(`${nameOf(now)} was shown with options 1 to ${shown.options.length}.`);
  return before === label ? undefined : stale(`option ${place} changed from ${quote(before)} to ${quote(label)}.`);
}

export function placeOn(target: Target, surface: Element, { at, option }: TargetCheck, role: string): Place | Declined {
  if (at) return atPoint(target, surface, at);
  if (option !== undefined) return atOption(target, option);
  return { ...hitTest(target.element, surface, role), bring: () => bringIntoView(surface) };
}

export function targetAt(point: Point): ReturnType<PageApi['targetAt']> {
  const hit = elementAt(point.x, point.y);
  if (!hit) return null;
  if (isFrame(hit)) {
    const frame = describeFrame(hit);
    const [origin, across, down] = [
      { x: 0, y: 0 },
      { x: 1, y: 0 },
      { x: 0, y: 1 },
    ].map((corner) => toOurPixels(hit, corner)) as [Point, Point, Point];
    const matrix = new DOMMatrix([
      across.x - origin.x,
      across.y - origin.y,
      down.x - origin.x,
      down.y - origin.y,
      origin.x,
      origin.y,
    ]);
    const { x, y } = matrix.inverse().transformPoint(point);
    return frame ? { frame, point: { x, y } } : null;
  }
  const element = closest(hit, declaredRole) ?? hit;
  const isPage = element === document.body || element === document.documentElement;
  return { guard: remember(element, meaningOf(element, isPage ? 'page' : 'text', false), 'focus').guard };
}
