// Remembers readings of the DOM for one pass: a stretch in which the page cannot have changed.
import type { Box } from '../../shared/page-api.ts';

const filled = new Set<Map<unknown, unknown>>();

export function perPass<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined && !known.has(key)) {
      value = compute(key);
      known.set(key, value);
      filled.add(known);
    }
    return value as Value;
  };
}

/** Call after anything that lets the page run or move: an await, a scroll, a change of focus. */
export function forgetPass(): void {
  for (const known of filled) known.clear();
  filled.clear();
}

export const styleOf = perPass((element: Element) => getComputedStyle(element));
export const displayOf = perPass((element: Element) => styleOf(element).display);
export const boxOf = perPass((element: Element) => element.getBoundingClientRect());

export function viewportBox(): Box {
  return { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
}
