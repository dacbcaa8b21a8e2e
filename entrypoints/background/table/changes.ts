// How one table differs from the one before it.
import { diffArrays } from 'diff';
import { withoutTimes } from '../../../shared/freshness.ts';
import { linesOf, rowLines } from '../../../shared/table-text.ts';
import type { Changes, Row, RowState } from '../../../shared/table.ts';
import { shorten } from '../../../shared/text.ts';
import type { View } from '../session/ledger.ts';

/** Texts that differ in more lines than this are different texts, and comparing them further is slow. */
const MAX_EDITS = 150;

/** More than a result line quotes. */
const MAX_TEXT = 300;

/** Of a long line that has changed only near its end, this many characters before the change are kept. */
const LEAD_IN = 30;

/** `line` from shortly before the place where it parts from `other`. */
function fromParting(line: string, other = ''): string {
  let parting = 0;
  while (parting < line.length && line[parting] === other[parting]) parting++;
  if (parting <= LEAD_IN * 2) return line;
  const word = line.indexOf(' ', parting - LEAD_IN) + 1;
  return `…${line.slice(word > 0 && word <= parting ? word : parting - LEAD_IN).toWellFormed()}`;
}

function textChanges(before: string, now: string): Pick<Changes, 'newText' | 'goneText' | 'newLines'> {
  if (before === now) return { newText: '', goneText: '', newLines: [] };
  const [old, fresh] = [linesOf(before), linesOf(now)];
  const parts = diffArrays(old.map(withoutTimes), fresh.map(withoutTimes), { maxEditLength: MAX_EDITS }) ?? [
    { added: false, removed: true, count: old.length },
    { added: true, removed: false, count: fresh.length },
  ];
  const [goneLines, newLines]: [number[], number[]] = [[], []];
  let [oldAt, freshAt] = [0, 0];
  for (const { added, removed, count } of parts) {
    for (let line = 0; line < count; line++) {
      if (removed) goneLines.push(oldAt + line);
      if (added) newLines.push(freshAt + line);
    }
    if (!added) oldAt += count;
    if (!removed) freshAt += count;
  }
  const gone = goneLines.map((index) => old[index] ?? '');
  const come = newLines.map((index) => fresh[index] ?? '');
  const words = (lines: string[], others: string[]): string =>
    shorten(lines.map((line, index) => fromParting(line, others[index])).join(' … '), MAX_TEXT);
  return { newText: words(come, gone), goneText: words(gone, come), newLines };
}

/** These follow the pointer and the focus, which every click moves, so they say nothing of what the click did. */
const PASSING: RowState[] = ['focused', 'more on hover'];

function printed(rows: Row[]): Map<number, string> {
  const lasting = rows.map((row) => ({ ...row, states: row.states.filter((state) => !PASSING.includes(state)) }));
  return new Map(lasting.map((row) => [row.number, rowLines(row).join()]));
}

export function changesBetween(before: View | undefined, now: View): Changes {
  if (before?.page !== now.page) {
    return {
      newPage: true,
      newAddress: before?.url !== now.url,
      scrolled: false,
      added: [],
      altered: [],
      removed: [],
      newText: '',
      goneText: '',
      newLines: [],
    };
  }
  const [old, fresh] = [printed(before.rows), printed(now.rows)];
  const numbers = Array.from(fresh.keys());
  return {
    newPage: false,
    newAddress: before.url !== now.url,
    scrolled: before.scrollMark !== now.scrollMark,
    added: numbers.filter((number) => !old.has(number)),
    altered: numbers.filter((number) => old.has(number) && old.get(number) !== fresh.get(number)),
    removed: Array.from(old.keys()).filter((number) => !fresh.has(number)),
    ...textChanges(before.text, now.text),
  };
}
