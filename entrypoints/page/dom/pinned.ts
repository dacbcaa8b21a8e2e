// Some grids draw their pinned columns as tables of their own, over the main table or against its side.
import { boxOf, perPass, styleOf } from './pass.ts';
import { GRID, ROW } from './tables.ts';
import { allIn, lineage } from './tree.ts';

/** Each part sits in a few wrappers that scroll. */
const MAX_WRAPPERS = 5;

/** More tables than this in one box are no parts of one: three sides, each with a header and a footer. */
const MAX_PARTS = 9;

/** Borders differ by a pixel or two. */
export const SLACK = 3;

export const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= SLACK;

/** The outermost box that holds this part and not the other. The table in it may be wider, and clipped. */
export function frameOf(part: Element, other: Element): Element {
  return Array.from(lineage(part)).findLast((box) => !box.contains(other)) ?? part;
}

export function isPinnedTo(part: Element, main: Element): boolean {
  if (part.contains(main) || main.contains(part) || part.localName !== main.localName) return false;
  const [own, mains] = [part, main].map((grid) => grid.querySelector(`:is(${ROW}):has(> td, [role$=cell])`));
  if (!own || !mains || boxOf(part).height === 0 || !isNear(boxOf(part).top, boxOf(main).top)) return false;
  const frame = frameOf(part, main);
  const [pinned, whole] = [boxOf(frame), boxOf(frameOf(main, part))];
  const touches = pinned.left <= whole.right + SLACK && pinned.right >= whole.left - SLACK;
  const isLaidOver = /absolute|sticky/.test(styleOf(frame).position);
  return isLaidOver && touches && pinned.width < whole.width && isNear(boxOf(own).height, boxOf(mains).height);
}

export const gridsNear = perPass((grid: Element): Element[] => {
  let near: Element[] = [];
  for (const wrapper of Array.from(lineage(grid)).slice(1, MAX_WRAPPERS)) {
    const grids = gridsIn(wrapper);
    if (grids.length > MAX_PARTS) break;
    near = grids;
  }
  return near;
});

const gridsIn = perPass((wrapper: Element) => allIn(wrapper, GRID));

/** The table of which this one is only the pinned columns. */
export function mainPartOf(grid: Element): Element | undefined {
  return gridsNear(grid).find((main) => isPinnedTo(grid, main));
}

/** Searching a large page for tables is slow, and few of them are laid over anything. */
const mainTableOf = perPass((table: Element): Element | undefined => {
  const wrappers = Array.from(lineage(table)).slice(0, MAX_WRAPPERS);
  return wrappers.some((box) => /absolute|sticky/.test(styleOf(box).position)) ? mainPartOf(table) : undefined;
});

/** For a row of pinned columns, the rest of it. */
export const mainRowOf = perPass((row: Element): Element | undefined => {
  const table = row instanceof HTMLTableRowElement && row.closest('table');
  const main = table && mainTableOf(table);
  if (!(main instanceof HTMLTableElement) || !table || main.rows.length !== table.rows.length) return undefined;
  return main.rows[row.rowIndex];
});
