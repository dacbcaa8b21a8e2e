// How one table differs from the one before it.
import { diffArrays } from 'diff';
import { sameText } from '../../shared/freshness.ts';
import { rowLines } from '../../shared/table-text.ts';
import type { Changes, Row } from '../../shared/table.ts';
import { shorten } from '../../shared/text.ts';

/** Texts that differ in more words than this are different texts, and comparing them further is slow. */
const MAX_EDITS = 150;
const MAX_NEW_TEXT = 1500;
const MAX_GONE_TEXT = 300;

/** What is kept of a table to compare the next one with. */
export interface View {
  /** The tab and its document. */
  page: string;
  url: string;
  scrollMark: string;
  text: string;
  rows: Row[];
}

function textChanges(before: string, now: string): Pick<Changes, 'newText' | 'goneText'> {
  if (sameText(before, now)) return { newText: '', goneText: '' };
  const parts = diffArrays(before.split(' '), now.split(' '), { maxEditLength: MAX_EDITS });
  const joined = (kind: 'added' | 'removed'): string | undefined =>
    parts
      ?.filter((part) => part[kind])
      .map(({ value }) => value.join(' '))
      .filter(Boolean)
      .join(' … ');
  return {
    newText: shorten(joined('added') ?? now, MAX_NEW_TEXT),
    goneText: shorten(joined('removed') ?? '', MAX_GONE_TEXT),
  };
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
    };
  }
  const linesOf = (rows: Row[]): Map<number, string> => new Map(rows.map((row) => [row.number, rowLines(row).join()]));
  const [old, fresh] = [linesOf(before.rows), linesOf(now.rows)];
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
