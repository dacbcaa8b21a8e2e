// The table that a flow's reading gave when it was saved. A reading takes the largest table of whatever page is
// there, so without this a sign-in page's list of links, or a table that is still loading, would pass for the export.
import type { Part } from '../../../shared/reading.ts';
import { quote } from '../../../shared/text.ts';
import { plain } from '../same-words.ts';
import type { FlowStep } from './flow.ts';

export type ExpectedTable = Pick<FlowStep, 'columns' | 'whole'>;

/** Enough to know a table by. */
const MAX_COLUMNS = 12;

const lackIn = ({ notes }: Part): string | undefined => notes.find((note) => note.startsWith('Incomplete:'));

export function expectedOf(part: Part): ExpectedTable {
  // A name with a digit is a date, a count or only a column's place, and may be another tomorrow.
  const columns = (part.columns ?? []).filter((name) => !/\d/.test(name)).slice(0, MAX_COLUMNS);
  return { columns: columns.length > 0 ? columns : undefined, whole: lackIn(part) ? undefined : true };
}

/** Why `part` is not of the expected table. Pages gain and lose columns, so half of them will do. */
export function tableFault({ columns = [], whole }: ExpectedTable, part: Part): string | undefined {
  if (!part.columns) return undefined;
  const found = new Set(part.columns.map(plain));
  const missing = columns.filter((name) => !found.has(plain(name)));
  if (missing.length * 2 > columns.length) {
    const names = missing.map((name) => quote(name)).join(', ');
    return `the table lacks the columns ${names}. If it is the right one, change "columns" in the step.`;
  }
  const lack = whole ? lackIn(part) : undefined;
  return lack && `the table was whole when it was saved. ${lack} To take a part, delete "whole" in the step.`;
}
