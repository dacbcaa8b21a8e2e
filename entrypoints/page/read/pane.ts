// The box in which a list scrolls, and whether the list draws only the rows in view.
import { meets } from '../../../shared/geometry.ts';
import { boxOf, forgetPass, styleOf } from '../dom/pass.ts';
import { lineage } from '../dom/tree.ts';
import { nextFrame, nextTask } from '../dom/waits.ts';
import { bottomOf, isFallback, type Row, topOf } from './rows.ts';

export type Axis = 'scrollTop' | 'scrollLeft';

/** How far above a canvas the box that scrolls it is looked for. */
const MAX_CLIMB = 5;

/** A canvas grid rewrites its table for screen readers only once its scrolling has paused. */
const CANVAS_MS = 1000;

const canvasUnder = new WeakMap<Element, Element>();

/** Where each box stood before it was moved. */
const moved = new Map<Element, Record<Axis, number>>();

function pageScroller(): Element {
  return document.scrollingElement ?? document.documentElement;
}

export function excessOf(pane: Element, axis: Axis): number {
  return axis === 'scrollTop' ? pane.scrollHeight - pane.clientHeight : pane.scrollWidth - pane.clientWidth;
}

/** Widgets that draw their own scroll bar hide the overflow, and still follow the offset. */
function scrolls(element: Element, axis: Axis): boolean {
  const overflow = styleOf(element)[axis === 'scrollTop' ? 'overflowY' : 'overflowX'];
  return !/visible|clip/.test(overflow) && excessOf(element, axis) > 2;
}

/** A canvas stays where it is, and an empty box over it scrolls. */
function paneOver(canvas: Element, axis: Axis): Element | undefined {
  for (const holder of Array.from(lineage(canvas)).slice(1, MAX_CLIMB)) {
    const boxes = [holder, ...holder.querySelectorAll(':not(canvas *)')];
    const pane = boxes.find((box) => scrolls(box, axis) && meets(boxOf(box), boxOf(canvas)));
    if (!pane) continue;
    canvasUnder.set(pane, canvas);
    return pane;
  }
  return undefined;
}

export function paneOf(rows: Row[], axis: Axis): Element | undefined {
  const elements = rows[rows.length >> 1]?.elements ?? [];
  const canvas = elements[0]?.closest('canvas');
  if (canvas) return paneOver(canvas, axis);
  const above = elements.flatMap((element) => Array.from(lineage(element)).slice(1));
  const page = excessOf(pageScroller(), axis) > 2 ? pageScroller() : undefined;
  const isBox = (box: Element): boolean => box !== document.documentElement && box !== pageScroller();
  return above.find((box) => isBox(box) && scrolls(box, axis)) ?? page;
}

export function viewOf(pane: Element): { top: number; bottom: number } {
  const top = pane === pageScroller() ? 0 : boxOf(pane).top + pane.clientTop;
  return { top, bottom: top + pane.clientHeight };
}

/** A pinned row, such as one of totals, stays in view while the others pass. */
export function isPinned({ elements: [row] }: Row, pane: Element): boolean {
  if (isFallback(row)) return false;
  for (const element of lineage(row)) {
    if (element === pane) return false;
    // Some lists stick all their rows to the view together, in a box that fills it.
    const sticks = styleOf(element).position === 'sticky' && boxOf(element).height < pane.clientHeight / 2;
    if (sticks || element.localName === 'tfoot') return true;
  }
  return true;
}

/** The boxes that hold these rows and nothing else, from the innermost. One of them has room for all the list's rows. */
export function holdersOf(row: Element, pane: Element): Element[] {
  const above = Array.from(lineage(row)).slice(1);
  const length = above[0]?.textContent?.trim().length;
  const end = above.findIndex((box, place) => above[place - 1] === pane || box.textContent?.trim().length !== length);
  return end < 0 ? above : above.slice(0, end);
}

/** A script has given it its height, as it must to make room for rows that are not there. */
export function isSized(box: Element): boolean {
  return /(^|[\s;])(height|padding-(top|bottom)): *[\d.]+px/.test(box.getAttribute('style') ?? '');
}

/** The box that makes room for all the rows of a `table`: around it, or empty behind it. */
export function sizerOf(row: Element, pane: Element): Element | undefined {
  const table = row.closest('table');
  if (!table || !pane.contains(table)) return undefined;
  const around = holdersOf(table.firstElementChild ?? row, pane).filter((box) => box !== pane);
  const floats = around.some((box) => styleOf(box).position === 'absolute');
  const behind = floats ? Array.from(pane.children).filter((box) => !box.hasChildNodes()) : [];
  const least = Math.max(pane.clientHeight, boxOf(table).height);
  return [...around, ...behind].find((box) => isSized(box) && boxOf(box).height > least);
}

/** How many rows' worth of room the list keeps for rows that it has not drawn. */
export function roomForRows(rows: Row[], pane: Element): number {
  const moving = rows.filter((row) => !isPinned(row, pane));
  const [first, last] = [moving[0], moving.at(-1)];
  if (!first || !last || isFallback(first.elements[0])) return 0;
  const extent = bottomOf(last) - topOf(first);
  // Rows that do not fill the view are all that there is.
  if (extent < pane.clientHeight * 0.6) return 0;
  const [sizer, table] = [sizerOf(first.elements[0], pane), first.elements[0].closest('table')];
  if (sizer && table) return ((boxOf(sizer).height - boxOf(table).height) / extent) * moving.length;
  const height = Math.max(...holdersOf(first.elements[0], pane).map((box) => box.scrollHeight));
  // The header may be in the same box.
  const header = first.elements[0].previousElementSibling;
  const taken = extent + (header?.textContent?.trim() ? boxOf(header).height : 0);
  return ((height - taken) / extent) * moving.length;
}

export function scroll(pane: Element, axis: Axis, offset: number): boolean {
  if (!moved.has(pane)) moved.set(pane, { scrollTop: pane.scrollTop, scrollLeft: pane.scrollLeft });
  const before = pane[axis];
  pane.scrollTo({ [axis === 'scrollTop' ? 'top' : 'left']: offset, behavior: 'instant' });
  if (pane[axis] === before) return false;
  // The browser's own event comes with the next frame. Most lists can draw long before that.
  if (pane === pageScroller()) document.dispatchEvent(new Event('scroll', { bubbles: true }));
  else pane.dispatchEvent(new Event('scroll'));
  forgetPass();
  return true;
}

function rewritten(canvas: Element): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => (observer.disconnect(), resolve());
    const observer = new MutationObserver(done);
    observer.observe(canvas, { subtree: true, childList: true, characterData: true });
    setTimeout(done, CANVAS_MS);
  });
}

/** Returns every box to where it stood, and lets the page draw it. */
export async function putBack(): Promise<void> {
  if (moved.size === 0) return;
  const drawings = Array.from(moved, ([pane, { scrollTop, scrollLeft }]) => {
    const canvas = canvasUnder.get(pane);
    const drawing = canvas && (pane.scrollTop !== scrollTop || pane.scrollLeft !== scrollLeft) && rewritten(canvas);
    scroll(pane, 'scrollTop', scrollTop);
    scroll(pane, 'scrollLeft', scrollLeft);
    return drawing;
  });
  moved.clear();
  await Promise.all([...drawings, nextTask()]);
  await nextFrame();
}
