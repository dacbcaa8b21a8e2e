// Remembers readings of the DOM for one pass: a stretch in which the page cannot have changed.
import type { Box } from '../../../shared/geometry.ts';

const UNREAD = Symbol();

/** One place for each kind of reading. A map for each kind would take a tenth of a table's time. */
const blank: unknown[] = [];
const readingsByKey = new Map<unknown, unknown[]>();

/** Most questions are about the same element as the one before. */
let latestKey: unknown = UNREAD;
let latest = blank;

function turnTo(key: unknown): unknown[] {
  let readings = readingsByKey.get(key);
  if (!readings) readingsByKey.set(key, (readings = blank.slice()));
  latestKey = key;
  return (latest = readings);
}

export function perPass<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const index = blank.push(UNREAD) - 1;
  forgetPass();
  return (key) => {
    const readings = key === latestKey ? latest : turnTo(key);
    const known = readings[index];
    return (known === UNREAD ? (readings[index] = compute(key)) : known) as Value;
  };
}

/**
 * Takes each reading of all the items before the next reading, for the code that follows to find in the pass's memory.
 * Chrome answers one question many times in a row in half the time that it takes for a mixture of questions.
 */
export function readAhead<Item>(items: readonly Item[], ...readings: ((item: Item) => unknown)[]): void {
  for (const read of readings) for (let index = 0; index < items.length; index++) read(items[index] as Item);
}

/** Call after anything that lets the page run or move: an await, a scroll, a change of focus. */
export function forgetPass(): void {
  readingsByKey.clear();
  latestKey = UNREAD;
  latest = blank;
}

/** For work that no call has started: what it reads is neither taken from another pass nor left for one. */
export function inOwnPass(work: () => void): void {
  forgetPass();
  work();
  forgetPass();
}

export const styleOf = perPass((element: Element) => getComputedStyle(element));
export const displayOf = perPass((element: Element) => styleOf(element).display);

export const overflowOf = perPass((element: Element) => styleOf(element).overflow);
export const cursorOf = perPass((element: Element) => styleOf(element).cursor);
export const classOf = perPass((element: Element) => element.getAttribute('class') ?? '');

export function pseudoStyles(element: Element): CSSStyleDeclaration[] {
  const styles = ['::before', '::after'].map((pseudo) => getComputedStyle(element, pseudo));
  return styles.filter(({ content }) => content !== 'none');
}

export interface Rectangle extends Box {
  width: number;
  height: number;
}

/** Each read of a DOMRect's side is a call into the browser. */
export function plain({ x, y, width, height }: DOMRect): Rectangle {
  return { left: x, top: y, right: x + width, bottom: y + height, width, height };
}

/** The box of a shape leaves out its stroke, so that a straight line would have none. */
const LINE_MARGIN = 2;

export const boxOf = perPass((element: Element): Rectangle => {
  const box = plain(element.getBoundingClientRect());
  const isLine = box.width < 1 !== box.height < 1 && element instanceof SVGGeometryElement;
  if (!isLine) return box;
  const [x, y] = [box.left - LINE_MARGIN, box.top - LINE_MARGIN];
  return plain(new DOMRect(x, y, box.width + LINE_MARGIN * 2, box.height + LINE_MARGIN * 2));
});

const viewportOf = perPass((view: Window): Box => ({
  left: 0,
  top: 0,
  right: view.innerWidth,
  bottom: view.innerHeight,
}));

export function viewportBox(): Box {
  return viewportOf(window);
}
