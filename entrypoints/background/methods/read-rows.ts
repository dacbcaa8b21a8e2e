// A table's rows as CSV or JSON, a row at a time.
import { csvFormatValue } from 'd3-dsv';
import type { Format } from '../../../shared/reading.ts';

export interface RowWriter {
  columns(names: string[]): string;
  row(cells: string[]): string;
  end(): string;
}

/** A spreadsheet runs a cell that starts so, in full-width signs too. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

/** These are harmless, and must stay as they are: a signed amount, and a dash that stands for no value. */
const SIGNED_NUMBER = /^([+-]\p{Sc}?\d[\d,.]*(e[+-]?\d+)? ?[%\p{Sc}]?|-)$/iu;

/**
 * LibreOffice would split a cell at a semicolon or a tab. And unless a quote ends an address with parameters, the
 * blanking of a token in it would take the next cells too.
 */
const NEEDS_QUOTES = /^(?!")(.*[;\t]|[^?#]*[?#].*=)/;

/**
 * Where lists are separated by semicolons, Excel splits a line at those and heeds none of its quotes. So the text after a
 * semicolon, a tab or a line break may begin a cell too. A dash before plain words is left, as a list has it.
 */
const INNER_FORMULA = /(?<=[;\t\n])(?=[ "]*([=＝]|[+\-@＋－＠][^;\t\n]{0,200}(\w\(|\|)))/g;

function csvCell(text: string): string {
  const inert = text.replace(INNER_FORMULA, "'");
  const cell = csvFormatValue(FORMULA.test(text) && !SIGNED_NUMBER.test(text) ? `'${inert}` : inert);
  return NEEDS_QUOTES.test(cell) ? `"${cell}"` : cell;
}

/** A blank line would be skipped, and not read as a row of one empty cell. */
const csvLine = (cells: string[]): string => `${cells.map(csvCell).join() || '""'}\n`;

/** One object a line. It is put together as text, since an object would move a key such as `2025` to the front. */
function jsonWriter(): RowWriter {
  let keys: string[] | undefined;
  let separator = '\n';
  return {
    columns(names) {
      keys = names.map((name) => JSON.stringify(name));
      return '[';
    },
    row(cells) {
      const line = `${separator}{${keys?.map((key, column) => `${key}:${JSON.stringify(cells[column])}`).join()}}`;
      separator = ',\n';
      return line;
    },
    end: () => (keys ? '\n]\n' : ''),
  };
}

export function rowWriter(format: Format): RowWriter {
  return format === 'json' ? jsonWriter() : { columns: csvLine, row: csvLine, end: () => '' };
}
