import type { ReadItem } from '../../../shared/reading.ts';
import type { Matcher } from '../table/matching.ts';
import type { Grid } from './grid.ts';
import type { Lines } from './lines.ts';
import { requireInPage, type Row, Spans } from './rows.ts';

/** A search that passes over this many rows lets its reader know that it goes on. */
const REPORT_ROWS = 1000;

const textOfRow = ({ elements }: Row): string => elements.map(({ textContent }) => textContent).join(' ');

/** Writes a table's rows, or only those that fit, and pauses after each. */
export function* markdownTable(grid: Grid, lines: Lines, fits?: Matcher): Generator<ReadItem | undefined, void> {
  const header = grid.header();
  let isFirst = true;
  const write = (cells: string[]): void => {
    lines.verbatim(`| ${cells.map((text) => text.replace(/\s+/g, ' ').replaceAll('|', '\\|')).join(' | ')} |`);
    if (isFirst) lines.verbatim(`\n|${' --- |'.repeat(header.length)}`);
    lines.break(1);
    isFirst = false;
  };

  lines.break(2);
  if (grid.hasHeader) write(header.map(({ name }) => name));
  const spans = new Spans();
  const hasSpans = fits && grid.root.querySelector('[rowspan], [aria-rowspan]') !== null;
  for (const [place, row] of grid.drawn.entries()) {
    if (fits && place % REPORT_ROWS === 0) yield { kind: 'progress', text: `${place} of ${grid.drawn.length} rows` };
    const isWanted = !fits || fits(textOfRow(row));
    if (!isWanted && !hasSpans) continue;
    requireInPage(row.elements[0]);
    const placed = spans.place(grid.cellsOf(row));
    if (!isWanted && !placed.some((cell) => cell && fits(cell.text))) continue;
    // A cell across several columns is written once, as it may be long.
    write(header.map(({ column }) => (placed[column] === placed[column - 1] ? '' : (placed[column]?.text ?? ''))));
    yield;
  }
  lines.break(2);
}
