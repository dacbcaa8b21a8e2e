// A table, an ARIA grid or boxes in columns: its cells, and its columns in the order in which they are seen.
import { boxOf, styleOf } from '../dom/pass.ts';
import { GRID } from '../dom/tables.ts';
import { isRendered } from '../dom/text.ts';
import { matches } from '../dom/tree.ts';
import { alignedRowsIn } from './aligned-rows.ts';
import { cellsIn, type GridRows, namesColumns } from './grid-rows.ts';
import { joinedRowsOf } from './pinned-parts.ts';
import { type Cell, isFallback, type Row, type RowSource, Spans, stated } from './rows.ts';
import { signsIn } from './signs.ts';

/** Rows looked at to learn which columns there are. */
const SAMPLE_ROWS = 100;

/** A column keeps its name when the table is sorted by it. A plain arrow may say that more is better, and stays. */
const SORT_MARK = /(?<=[\p{L}\p{N})]) ?[▲▼△▽▴▾⇅↕ ]+$/u;

const SELECT_ALL = /^\[[ x-]\]$/;

function nameIn(heading: string): string {
  return heading.replace(/\s+/g, ' ').replace(SORT_MARK, '').replace(SELECT_ALL, '');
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
  private readonly parts: () => GridRows;
  /** The levels of each column's name, from the top. */
  private readonly headings = new Map<number, string[]>();
  /** Where each column begins on the screen, as it was first seen. */
  private readonly lefts = new Map<number, number>();
  private readonly columns = new Set<number>();
  private leaves: Element[] = [];
  /** Its headings are numbered from the first that is drawn, so one number has had two names. */
  private isMisnumbered = false;
  /** The rows that `learn` saw, which saves a second search of a table that does not change. */
  drawn: Row[] = [];

  constructor(root: Element, textOf: (cell: Element) => string) {
    this.root = root;
    this.textOf = textOf;
    this.parts = matches(root, GRID) ? () => joinedRowsOf(root) : alignedRowsIn(root);
    const headerRows = this.learn();
    const count = stated(root.ariaRowCount);
    this.total = count && count - headerRows;
    this.hasHeader = this.headings.size > 0;
  }

  rows(): Row[] {
    return this.parts().body;
  }

  cellsOf(row: Row, isHeader = false): Cell[] {
    const elements = cellsIn(row);
    // With no numbers on its cells, a row that leaves out the empty ones is known only by its layout.
    const isSparse = elements.length < this.leaves.length && row.elements[0].localName !== 'tr';
    return elements.map((element) => ({
      text: this.contentOf(element, isHeader),
      ...this.placeOf(element, isSparse),
    }));
  }

  /** Notes the columns that are drawn now. Returns the number of rows in the header. */
  learn(): number {
    const { header, body } = this.parts();
    const spans = new Spans();
    header.forEach((row, level) => {
      if (!namesColumns(row, header)) return;
      spans.place(this.headingsIn(row, level, body[0])).forEach((cell, column) => {
        const levels = this.headings.get(column) ?? [];
        if (cell?.text) this.headings.set(column, Object.assign(levels, { [level]: nameIn(cell.text) }));
      });
    });
    const lastHeading = header.findLast((row) => namesColumns(row, header));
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

  /** Where the headings' own numbers cannot be trusted, each takes that of the cell under it. */
  private headingsIn(row: Row, level: number, below: Row | undefined): Cell[] {
    const cells = this.cellsOf(row, true);
    this.isMisnumbered ||= cells.some(({ text, column = -1 }) => {
      const known = this.headings.get(column)?.[level];
      return text !== '' && known !== undefined && known !== nameIn(text);
    });
    if (!this.isMisnumbered || !below) return cells;
    const under = cellsIn(below);
    return cellsIn(row).flatMap((heading, place) => {
      const [cell, twin] = under.filter((each) => Math.abs(boxOf(each).left - boxOf(heading).left) < 4);
      // A pinned column may lie just over another.
      const column = twin && twin.ariaColIndex !== cell?.ariaColIndex ? undefined : stated(cell?.ariaColIndex ?? null);
      return column && cells[place] ? { ...cells[place], column: column - 1 } : [];
    });
  }

  private contentOf(cell: Element, isHeader: boolean): string {
    if (isFallback(cell)) return (cell.textContent ?? '').trim();
    // A heading's icons sort and filter, and name nothing.
    return this.textOf(cell) || (isHeader ? '' : signsIn(cell));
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
}
