// The rows and cells of tables and grids, as the lines of a table's text show them.
import { type Box, meets } from '../../../shared/geometry.ts';
import { boxOf, perPass, styleOf } from '../dom/pass.ts';
import { CELL, ROW } from '../dom/tables.ts';
import { allIn, closest, matches, parentOf } from '../dom/tree.ts';

const HEADER_CELL = 'th:not([scope=row]), [role=columnheader]';

/** A taller row lays out a page, and is no line of data. */
const MAX_ROW_HEIGHT = 240;

const isDataRow = perPass((row: Element) => boxOf(row).height <= MAX_ROW_HEIGHT && !row.querySelector('table, h1, h2'));

/** The cell of data that the element is or lies in. */
export const cellOf: (element: Element) => { cell: Element; row: Element } | undefined = perPass((element: Element) => {
  const parent = parentOf(element);
  if (!matches(element, CELL)) return parent ? cellOf(parent) : undefined;
  const row = closest(parent, (above) => matches(above, ROW));
  return row && isDataRow(row) ? { cell: element, row } : undefined;
});

const tallCellsIn = perPass((section: Element) => allIn(section, ':scope > tr > [rowspan]'));

/** The cells of earlier rows that reach down into this one. */
function cellsFromAbove(row: Element): Element[] {
  const section = row.parentElement;
  if (!section || !(row instanceof HTMLTableRowElement)) return [];
  return tallCellsIn(section).filter((cell) => cell.parentElement !== row && meets(boxOf(cell), boxOf(row)));
}

/** The row's columns within the view, in the order shown. A cell that spans columns leaves the others undefined. */
export function columnsOf(row: Element, view: Box): (Element | undefined)[] {
  const order = styleOf(row).direction === 'rtl' ? -1 : 1;
  const isShown = (cell: Element): boolean =>
    boxOf(cell).width > 0 && boxOf(cell).right > view.left && boxOf(cell).left < view.right;
  const own = allIn(row, CELL).filter((cell) => cellOf(cell)?.row === row);
  const cells = [...own, ...cellsFromAbove(row)]
    .filter(isShown)
    .sort((a, b) => order * (boxOf(a).left - boxOf(b).left));
  return cells.flatMap((cell, index) => {
    const span = cell instanceof HTMLTableCellElement && index < cells.length - 1 ? cell.colSpan : 1;
    return [cell, ...Array.from({ length: span - 1 }, () => undefined)];
  });
}

export function isHeaderCell(cell: Element): boolean {
  return matches(cell, HEADER_CELL);
}
