// Joins the pinned columns of a grid to the rows of its main table.
import { boxOf, styleOf } from '../dom/pass.ts';
import { frameOf, gridsNear, isNear, isPinnedTo, SLACK } from '../dom/pinned.ts';
import { cellsIn, type GridRows, gridRowsOf } from './grid-rows.ts';
import type { Row } from './rows.ts';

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
