// A table or an ARIA grid: its header, its rows, and its columns in the order in which they are seen.
import { boxOf, styleOf } from '../dom/pass.ts';
import { headerTableOf } from '../dom/tables.ts';
import { isRendered } from '../dom/text.ts';
import { childrenOf, matches } from '../dom/tree.ts';
import { type Cell, isFallback, type Row, type RowSource, Spans, stated, topOf } from './rows.ts';

export const GRID = 'table, [role=table], [role=grid], [role=treegrid]';
const ROW = 'tr, [role=row]';
const CELL = 'td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]';
const HEADING_CELL = 'th:not([scope=row], [role=rowheader]), [role=columnheader]';

/** Rows looked at to learn which columns there are. */
const SAMPLE_ROWS = 100;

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

function cellsIn({ elements }: Row): Element[] {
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
  if (row.ariaRowIndex || !isBlank(row)) return false;
  const isFlat = boxOf(row).height < 2 && styleOf(row).display !== 'contents';
  return isFlat || row.ariaHidden === 'true' || (row.childElementCount < 2 && !row.querySelector(':scope > * > *'));
}

function rowsIn(root: Element): Row[] {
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

function isHeading(row: Row): boolean {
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

/** Old pages have no `th`, and set the first row in bold. */
function isBold(row: Row | undefined): boolean {
  const cells = row ? cellsIn(row).filter((cell) => !isBlank(cell)) : [];
  return cells.length > 0 && cells.every((cell) => Number(styleOf(cell.firstElementChild ?? cell).fontWeight) >= 600);
}

function headingsAmong(rows: Row[]): Row[] {
  // A row of group names has no cells while the groups are scrolled out of view.
  const start = rows.findIndex(({ elements }) => elements.some((element) => element.querySelector(CELL)));
  const first = rows[start];
  if (!first || !isHeading(first)) return rows[1] && isBold(rows[0]) && !isBold(rows[1]) ? rows.slice(0, 1) : [];
  const body = rows.findIndex((row, place) => place > start && !isHeading(row) && !isFilterRow(row, first));
  // One heading across a group of rows is a row of the body.
  const isGroup = (row: Row): boolean => row !== first && row.elements[0].localName === 'tr' && cellsIn(row).length < 2;
  const end = body < 0 ? rows.length : body;
  const last = rows[end - 1];
  return rows.slice(0, last && isGroup(last) && !last.elements[0].closest('thead') ? end - 1 : end);
}

function inOrder(rows: Row[]): Row[] {
  if (rows.every(({ index }) => index !== undefined)) return rows.sort((a, b) => (a.index ?? 0) - (b.index ?? 0));
  const last = rows.at(-1)?.elements[0];
  const isPlaced = last && styleOf(last).position === 'absolute';
  return isPlaced ? rows.sort((a, b) => topOf(a) - topOf(b)) : rows;
}

function rowsSpanned(cell: Element): number {
  if (!(cell instanceof HTMLTableCellElement) || cell.rowSpan === 1) return stated(cell.ariaRowSpan) ?? 1;
  // A span ends with its group of rows, and 0 reaches that far.
  let rows = 0;
  const limit = cell.rowSpan || Infinity;
  for (let row: Element | null = cell.parentElement, passed = 0; row && passed < limit; passed++) {
    if (isRendered(row)) rows++;
    row = row.nextElementSibling;
  }
  return rows;
}

export class Grid implements RowSource {
  readonly root: Element;
  readonly total: number | undefined;
  readonly hasHeader: boolean;
  private readonly textOf: (cell: Element) => string;
  /** The levels of each column's name, from the top. */
  private readonly headings = new Map<number, string[]>();
  /** Where each column begins on the screen, as it was first seen. */
  private readonly lefts = new Map<number, number>();
  private readonly columns = new Set<number>();
  private leaves: Element[] = [];
  /** The rows that `learn` saw, which saves a second search of a table that does not change. */
  drawn: Row[] = [];

  constructor(root: Element, textOf: (cell: Element) => string) {
    this.root = root;
    this.textOf = textOf;
    const headerRows = this.learn();
    const count = stated(root.ariaRowCount);
    this.total = count && count - headerRows;
    this.hasHeader = this.headings.size > 0;
  }

  rows(): Row[] {
    return this.parts().body;
  }

  cellsOf(row: Row): Cell[] {
    const elements = cellsIn(row);
    // With no numbers on its cells, a row that leaves out the empty ones is known only by its layout.
    const isSparse = elements.length < this.leaves.length && row.elements[0].localName !== 'tr';
    return elements.map((element) => ({
      text: isFallback(element) ? (element.textContent ?? '').trim() : this.textOf(element),
      ...this.placeOf(element, isSparse),
    }));
  }

  /** Notes the columns that are drawn now. Returns the number of rows in the header. */
  learn(): number {
    const { header, body } = this.parts();
    const spans = new Spans();
    header.forEach((row, level) => {
      if (header.length > 1 && !isHeading(row)) return;
      spans.place(this.cellsOf(row)).forEach((cell, column) => {
        const levels = this.headings.get(column) ?? [];
        if (cell?.text) this.headings.set(column, Object.assign(levels, { [level]: cell.text.replace(/\s+/g, ' ') }));
      });
    });
    const lastHeading = header.findLast(isHeading);
    this.leaves = lastHeading ? cellsIn(lastHeading) : [];

    const size = ({ elements }: Row): number => elements[0].childElementCount;
    const widest = body.reduce((leader, row) => (leader && size(leader) >= size(row) ? leader : row), body[0]);
    for (const rows of [body.slice(0, SAMPLE_ROWS), widest ? [widest] : []]) this.learnColumns(rows);
    this.drawn = body;
    return header.length;
  }

  /** The columns, by number, in the order in which they are seen, each with its name. */
  header(): { column: number; name: string }[] {
    const columns = [...new Set([...this.columns, ...this.headings.keys()])].sort((a, b) => a - b);
    if (columns.every((column) => this.lefts.has(column))) {
      columns.sort((a, b) => (this.lefts.get(a) ?? 0) - (this.lefts.get(b) ?? 0));
    }
    const nameOf = (column: number): string => [...new Set(this.headings.get(column))].filter(Boolean).join(' / ');
    return columns.map((column) => ({ column, name: nameOf(column) }));
  }

  private learnColumns(rows: Row[]): void {
    const spans = new Spans();
    const isFirstLook = this.drawn.length === 0;
    for (const row of rows) {
      const elements = cellsIn(row);
      const cells = elements.map((element) => ({ text: '', ...this.placeOf(element, false) }));
      // A cell across the whole table often claims more columns than there are.
      spans.place(cells).forEach((cell, column, all) => {
        if (cell && cell !== all[column - 1]) this.columns.add(column);
      });
      if (!isFirstLook || this.lefts.size > 0 || this.isScrolledAcross(row)) continue;
      const sign = styleOf(this.root).direction === 'rtl' ? -1 : 1;
      cells.forEach(({ column }, place) => {
        if (column !== undefined) this.lefts.set(column, sign * boxOf(elements[place] ?? this.root).left);
      });
    }
  }

  /** Pinned columns then lie over the others, and only the columns' numbers give their order. */
  private isScrolledAcross(row: Row): boolean {
    const boxes = cellsIn(row).map((cell) => boxOf(cell));
    return boxes.some((box, place) => box.left < (boxes[place - 1]?.right ?? -Infinity) - 2);
  }

  private placeOf(cell: Element, byLayout: boolean): Omit<Cell, 'text'> {
    const across = stated(cell.ariaColSpan) ?? (cell instanceof HTMLTableCellElement ? cell.colSpan : 1);
    const down = rowsSpanned(cell);
    const number = stated(cell.ariaColIndex);
    if (number) return { column: number - 1, across, down };
    const under = byLayout ? this.leaves.findIndex((leaf) => Math.abs(boxOf(leaf).left - boxOf(cell).left) < 4) : -1;
    return { column: under < 0 ? undefined : under, across, down };
  }

  private parts(): { header: Row[]; body: Row[] } {
    const above = this.root instanceof HTMLTableElement ? headerTableOf(this.root) : undefined;
    const rows = inOrder(rowsIn(this.root));
    const own = above && !rows.slice(0, 1).some(isHeading) ? [] : headingsAmong(rows);
    const isFooter = ({ elements }: Row): boolean => elements[0].parentElement?.localName === 'tfoot';
    const body = rows.slice(own.length).sort((a, b) => Number(isFooter(a)) - Number(isFooter(b)));
    return { header: above ? rowsIn(above) : own, body };
  }
}
