// Remembers readings of the DOM for one pass: a stretch in which the page cannot have changed.
import type { Box } from '../../../shared/geometry.ts';

let filled: Map<unknown, unknown>[] = [];

/** Stands for a remembered `undefined`, so that one look-up is enough. */
const NOTHING = Symbol();

export function perPass<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value | typeof NOTHING>();
  return (key) => {
    const remembered = known.get(key);
    if (remembered !== undefined) return (remembered === NOTHING ? undefined : remembered) as Value;
    const value = compute(key);
    if (known.size === 0) filled.push(known);
    known.set(key, value === undefined ? NOTHING : value);
    return value;
  };
}

/** Call after anything that lets the page run or move: an await, a scroll, a change of focus. */
export function forgetPass(): void {
  for (const known of filled) known.clear();
  filled = [];
}

export const styleOf = perPass((element: Element) => getComputedStyle(element));
export const displayOf = perPass((element: Element) => styleOf(element).display);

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
