// The rows of one table or ARIA grid: which elements they are, their cells, and which of them are its header.
import { boxOf, styleOf } from '../dom/pass.ts';
import { CELL, GRID, headerTableOf, ROW } from '../dom/tables.ts';
import { isRendered } from '../dom/text.ts';
import { childrenOf, matches } from '../dom/tree.ts';
import { isFallback, type Row, stated, topOf } from './rows.ts';

const HEADING_CELL = 'th:not([scope=row], [role=rowheader]), [role=columnheader]';
const FILTER = 'input:not([type=checkbox], [type=hidden]), select';

export interface GridRows {
  header: Row[];
  body: Row[];
}

/** The parts of one grid, and not those of a grid inside it. */
function partsIn(parent: Element, selector: string, found: Element[] = []): Element[] {
  for (const child of childrenOf(parent)) {
    if (!(child instanceof Element) || !(isRendered(child) || isFallback(child))) continue;
    if (matches(child, selector)) found.push(child);
    // A grid may wrap plain tables, which are then its own parts.
    else if (!matches(child, GRID) || (child.localName === 'table' && selector === ROW)) {
      partsIn(child, selector, found);
    }
  }
  return found;
}

export function cellsIn({ elements, cells: joined }: Row): Element[] {
  if (joined) return joined;
  const cells = elements.flatMap((element) => {
    const declared = partsIn(element, CELL);
    return declared.length > 0 ? declared : partsIn(element, '*');
  });
  if (elements[0].localName === 'tr') return cells;
  const sign = styleOf(elements[0]).direction === 'rtl' ? -1 : 1;
  return cells.sort((a, b) => sign * (boxOf(a).left - boxOf(b).left));
}

const isBlank = (element: Element): boolean => element.textContent?.trim() === '';

/** A row that only measures the columns, or stands in for the rows that are not drawn. */
function isSpacer(row: Element): boolean {
  if (row.ariaRowIndex || isFallback(row)) return false;
  const isFlat = boxOf(row).height < 2 && styleOf(row).display !== 'contents';
  // One that measures may hold the headings, unseen.
  if (!isBlank(row)) return isFlat && (row.localName === 'tr' || row.ariaHidden === 'true');
  return isFlat || row.ariaHidden === 'true' || (row.childElementCount < 2 && !row.querySelector(':scope > * > *'));
}

export function rowsIn(root: Element): Row[] {
  const elements = partsIn(root, ROW).filter((row) => !isSpacer(row));
  const rows = new Map<unknown, Row>();
  const numbered = elements.some(({ ariaRowIndex }) => ariaRowIndex !== elements[0]?.ariaRowIndex);
  const isLaidOut = (row: Element): boolean => row.localName !== 'tr' && boxOf(row).height > 0;
  for (const element of elements) {
    const index = numbered ? stated(element.ariaRowIndex) : undefined;
    const key = index ?? (isLaidOut(element) ? `${boxOf(element).top} ${boxOf(element).height}` : element);
    const row = rows.get(key);
    if (row) row.elements.push(element);
    else rows.set(key, { elements: [element], index });
  }
  return Array.from(rows.values());
}

export function isHeading(row: Row): boolean {
  if (row.elements[0].parentElement?.localName === 'thead') return true;
  const cells = cellsIn(row);
  const heads = cells.filter((cell) => matches(cell, HEADING_CELL));
  return heads.length > 0 && cells.every((cell) => heads.includes(cell) || (isBlank(cell) && heads.length > 1));
}

/** The boxes under the headings in which a column is filtered. */
function isFilterRow(row: Row, heading: Row): boolean {
  const [element] = row.elements;
  const isWithHeading = element.parentElement === heading.elements[0].parentElement && element.localName !== 'tr';
  return isWithHeading && element.className.includes('filter');
}

/** Whether a row of the header names columns, and is neither the whole table's title nor its filters. */
export function namesColumns(row: Row, header: Row[]): boolean {
  if (header.length === 1) return true;
  const cells = cellsIn(row);
  const isTitle = row === header[0] && row.elements[0].localName === 'tr' && cells.length === 1;
  const filters = cells.filter((cell) => cell.querySelector(FILTER));
  const isFilters =
    row !== header[0] && filters.length > 0 && cells.every((cell) => filters.includes(cell) || isBlank(cell));
  return isHeading(row) && !isTitle && !isFilters;
}

/** Old pages have no `th`, and set the first row in bold. */
export function isBold(row: Row | undefined): boolean {
  const cells = row ? cellsIn(row).filter((cell) => !isBlank(cell)) : [];
  return cells.length > 0 && cells.every((cell) => Number(styleOf(cell.firstElementChild ?? cell).fontWeight) >= 600);
}

function headingsAmong(rows: Row[]): Row[] {
  // A row of group names has no cells while the groups are scrolled out of view.
  const start = rows.findIndex(({ elements }) => elements.some((element) => element.querySelector(CELL)));
  const first = rows[start];
  if (!first || !isHeading(first)) return rows[1] && isBold(rows[0]) && !isBold(rows[1]) ? rows.slice(0, 1) : [];
  const isInHead = ({ elements }: Row): boolean => elements[0].parentElement?.localName === 'thead';
  // Under a `thead` that names the columns, a row of `th` is one of totals.
  const isNamed = rows.some((row) => isInHead(row) && cellsIn(row).length > 1);
  const isBody = (row: Row): boolean => (isNamed ? !isInHead(row) : !isHeading(row) && !isFilterRow(row, first));
  const body = rows.findIndex((row, place) => place > start && isBody(row));
  // One heading across a group of rows is a row of the body.
  const isGroup = (row: Row): boolean => row !== first && row.elements[0].localName === 'tr' && cellsIn(row).length < 2;
  const end = body < 0 ? rows.length : body;
  const last = rows[end - 1];
  return rows.slice(0, last && isGroup(last) && !last.elements[0].closest('thead') ? end - 1 : end);
}

function inOrder(rows: Row[]): Row[] {
  if (rows.every(({ index }) => index !== undefined)) return rows.sort((a, b) => (a.index ?? 0) - (b.index ?? 0));
  const middle = rows[rows.length >> 1]?.elements[0];
  if (!middle || styleOf(middle).position !== 'absolute') return rows;
  // The header may come last in the document, and rows that have been scrolled past lie above it.
  const headings = new Set(rows.filter(isHeading));
  return rows.sort((a, b) => Number(headings.has(b)) - Number(headings.has(a)) || topOf(a) - topOf(b));
}

export function gridRowsOf(root: Element): GridRows {
  const above = root instanceof HTMLTableElement ? headerTableOf(root) : undefined;
  const rows = inOrder(rowsIn(root));
  const own = above && !rows.slice(0, 1).some(isHeading) ? [] : headingsAmong(rows);
  const header = above ? rowsIn(above) : own;
  // Long tables say their headings again, between the rows or under them.
  const wordsOf = ({ elements }: Row): string | undefined => elements[0].textContent?.replace(/\s+/g, '');
  const headings = new Set(header.map(wordsOf).filter(Boolean));
  const isRepeat = (row: Row): boolean =>
    row.elements[0].lastElementChild?.localName === 'th' && headings.has(wordsOf(row));
  const isFooter = ({ elements }: Row): boolean => elements[0].parentElement?.localName === 'tfoot';
  const body = rows.slice(own.length).filter((row) => !isRepeat(row));
  return { header, body: body.sort((a, b) => Number(isFooter(a)) - Number(isFooter(b))) };
}
