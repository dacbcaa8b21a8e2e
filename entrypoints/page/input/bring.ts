// Scrolls a target to where the pointer can reach it.
import { hasArea, type Point, pointIn } from '../../../shared/geometry.ts';
import { boxOf, styleOf, viewportBox } from '../dom/pass.ts';
import { sightOf } from '../dom/sight.ts';
import { lineage, parentOf } from '../dom/tree.ts';
import { nextFrame } from '../dom/waits.ts';
import { layerOver } from '../layout/hit-test.ts';
import { isBackdrop } from '../layout/modal.ts';
import { scrollsOf } from '../layout/scrolls.ts';

/** Returns whether anything moved. */
export async function bringIntoView(element: Element): Promise<boolean> {
  const before = element.getBoundingClientRect();
  // At the nearest edge, a table's sticky column would cover it.
  const { left, right } = sightOf(element).own.view;
  const inline = before.left < left || before.right > right ? 'center' : 'nearest';
  element.scrollIntoView({ block: 'center', inline, behavior: 'instant' });
  const after = element.getBoundingClientRect();
  // The page hears of a scroll in the next frame, and a virtual list then gives its rows to other items.
  await nextFrame();
  return before.top !== after.top || before.left !== after.left;
}

/** Scrolls the boxes around an element, the nearest first, until it has moved back by this much. Returns whether it moved. */
async function shift(element: Element, by: Point): Promise<boolean> {
  const start = element.getBoundingClientRect();
  const moved = (): Point => {
    const { left, top } = element.getBoundingClientRect();
    return { x: start.left - left, y: start.top - top };
  };
  for (const box of [
    ...Array.from(lineage(parentOf(element))).filter((above) => scrollsOf(above).length > 0),
    window,
  ]) {
    box.scrollBy({ left: by.x - moved().x, top: by.y - moved().y, behavior: 'instant' });
  }
  const { x, y } = moved();
  await nextFrame();
  return x !== 0 || y !== 0;
}

/** Brings one point of an element to the middle of the view, each way in which it lies outside. */
export function bringPoint(element: Element, point: Point): Promise<boolean> {
  const { view } = sightOf(element).own;
  const middle = pointIn(hasArea(view) ? view : viewportBox());
  return shift(element, {
    x: point.x < view.left || point.x >= view.right ? point.x - middle.x : 0,
    y: point.y - middle.y,
  });
}

/** Brings an element out from under a bar that stays in place, into the taller of the parts that the bar leaves free. */
export async function bringClear(element: Element, cover: Element | null | undefined): Promise<boolean> {
  const bar = cover && layerOver(cover, element);
  if (!bar || styleOf(bar).position === 'absolute' || isBackdrop(bar)) return false;
  const [{ view }, { top, bottom }] = [sightOf(element).own, boxOf(bar)];
  const free = top - view.top > view.bottom - bottom ? { ...view, bottom: top } : { ...view, top: bottom };
  return hasArea(free) && shift(element, { x: 0, y: pointIn(boxOf(element)).y - pointIn(free).y });
}
