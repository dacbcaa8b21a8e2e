// Some grids draw their pinned columns as tables of their own, over the main table or against its side.
import { boxOf, perPass, styleOf } from '../dom/pass.ts';
import { lineage } from '../dom/tree.ts';
import { cellsIn, GRID, type GridRows, gridRowsOf, ROW } from './grid-rows.ts';
import type { Row } from './rows.ts';

/** Each part sits in a few wrappers that scroll. */
const MAX_WRAPPERS = 5;

/** More tables than this in one box are no parts of one: three sides, each with a header and a footer. */
const MAX_PARTS = 9;

/** Borders differ by a pixel or two. */
const SLACK = 3;

const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= SLACK;

/** The outermost box that holds this part and not the other. The table in it may be wider, and clipped. */
function frameOf(part: Element, other: Element): Element {
  return Array.from(lineage(part)).findLast((box) => !box.contains(other)) ?? part;
}

function isPinnedTo(part: Element, main: Element): boolean {
  if (part.contains(main) || main.contains(part) || part.localName !== main.localName) return false;
  const [own, mains] = [part, main].map((grid) => grid.querySelector(`:is(${ROW}):has(> td, [role$=cell])`));
  if (!own || !mains || boxOf(part).height === 0 || !isNear(boxOf(part).top, boxOf(main).top)) return false;
  const frame = frameOf(part, main);
  const [pinned, whole] = [boxOf(frame), boxOf(frameOf(main, part))];
  const touches = pinned.left <= whole.right + SLACK && pinned.right >= whole.left - SLACK;
  const isLaidOver = /absolute|sticky/.test(styleOf(frame).position);
  return isLaidOver && touches && pinned.width < whole.width && isNear(boxOf(own).height, boxOf(mains).height);
}

const gridsNear = perPass((grid: Element): Element[] => {
  let near: Element[] = [];
  for (const wrapper of Array.from(lineage(grid)).slice(1, MAX_WRAPPERS)) {
    const grids = gridsIn(wrapper);
    if (grids.length > MAX_PARTS) break;
    near = grids;
  }
  return near;
});

const gridsIn = perPass((wrapper: Element) => Array.from(wrapper.querySelectorAll(GRID)));

/** The table of which this one is only the pinned columns. */
export function mainPartOf(grid: Element): Element | undefined {
  return gridsNear(grid).find((main) => isPinnedTo(grid, main));
}

/** A row's place among the others, whatever its part's scrolling. One part may follow the other late. */
function placeOf({ elements: [row] }: Row): number {
  return Math.round(boxOf(row).top - boxOf(row.parentElement ?? row).top);
}

const showsText = (cell: Element): boolean => cell instanceof HTMLElement && cell.innerText.trim() !== '';

function join(row: Row, twin: Row, part: Element, main: Element): Row {
  const [own, pinned] = [cellsIn(row), cellsIn(twin)];
  const [frame, whole] = [boxOf(frameOf(part, main)), boxOf(frameOf(main, part))];
  const isLeft = frame.left - whole.left < whole.right - frame.right;
  const side = isLeft ? 'left' : 'right';
  const isFirst = isLeft === (styleOf(main).direction === 'ltr');
  const outer = own.at(isFirst ? 0 : -1);
  // The main table either leaves room for the pinned columns, or has them too, perhaps with their text hidden.
  const isOver = frame.left < whole.right - SLACK && frame.right > whole.left + SLACK;
  const isCopy = isOver && outer && isNear(boxOf(outer)[side], boxOf(row.elements[0])[side]);
  if (!isCopy) return { ...row, cells: isFirst ? [...pinned, ...own] : [...own, ...pinned] };
  const start = isFirst ? 0 : own.length - pinned.length;
  const cells = own.map((cell, place) => {
    const copy = pinned[place - start];
    return copy && showsText(copy) ? copy : cell;
  });
  return { ...row, cells };
}

/** The rows of a grid, with the cells of its pinned parts. */
export function joinedRowsOf(main: Element): GridRows {
  let { header, body } = gridRowsOf(main);
  for (const part of gridsNear(main).filter((grid) => isPinnedTo(grid, main))) {
    const pinned = gridRowsOf(part);
    const joined = (row: Row, twin: Row | undefined): Row => (twin ? join(row, twin, part, main) : row);
    header = header.map((row, place) => joined(row, pinned.header[place]));
    const byPlace = new Map(pinned.body.map((row) => [placeOf(row), row]));
    const isInStep = main.localName === 'table' && pinned.body.length === body.length;
    body = body.flatMap((row, place) => {
      const twin = isInStep ? pinned.body[place] : byPlace.get(placeOf(row));
      // In a virtual grid, such a row is not yet drawn whole.
      return !twin && styleOf(row.elements[0]).position === 'absolute' ? [] : [joined(row, twin)];
    });
  }
  return { header, body };
}
