// The parts of a table. Grids with a fixed header draw it as a table of its own, above the table that holds the rows.
import { boxOf, perPass } from './pass.ts';
import { parentOf } from './tree.ts';

export const GRID = 'table, [role=table], [role=grid], [role=treegrid]';
export const ROW = 'tr, [role=row]';
export const CELL = 'td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]';

/** Each of the two sits in a few wrappers that scroll. */
const MAX_WRAPPERS = 5;

const isAllHeader = (table: HTMLTableElement): boolean =>
  table.rows.length > 0 &&
  Array.from(table.rows).every((row) => row.parentElement === table.tHead || !row.querySelector('td'));

function areOneGrid(header: HTMLTableElement, body: HTMLTableElement): boolean {
  const hasHeader =
    (body.tHead && boxOf(body.tHead).height > 1) || body.tBodies[0]?.rows[0]?.querySelector('td') === null;
  const [above, below] = [boxOf(header), boxOf(body)];
  return (
    !hasHeader &&
    body.rows.length > 0 &&
    Math.abs(above.left - below.left) < 20 &&
    above.height > 0 &&
    isAllHeader(header)
  );
}

function tableBeside(table: HTMLTableElement, step: 1 | -1): HTMLTableElement | undefined {
  let wrapper = parentOf(table);
  for (let depth = 0; wrapper && depth < MAX_WRAPPERS; depth++, wrapper = parentOf(wrapper)) {
    const tables = Array.from(wrapper.getElementsByTagName('table'));
    if (tables.length > 1) return tables[tables.indexOf(table) + step];
  }
  return undefined;
}

export const headerTableOf = perPass((body: HTMLTableElement): HTMLTableElement | undefined => {
  const header = tableBeside(body, -1);
  return header && areOneGrid(header, body) ? header : undefined;
});

export function bodyTableOf(header: HTMLTableElement): HTMLTableElement | undefined {
  const body = tableBeside(header, 1);
  return body && headerTableOf(body) === header ? body : undefined;
}
