// How one table differs from the one before it.
import { diffArrays } from 'diff';
import { sameText } from '../../../shared/freshness.ts';
import { rowLines } from '../../../shared/table-text.ts';
import type { Changes, Row, RowState } from '../../../shared/table.ts';
import { shorten } from '../../../shared/text.ts';
import type { View } from '../session/ledger.ts';

/** Texts that differ in more words than this are different texts, and comparing them further is slow. */
const MAX_EDITS = 150;
const MAX_BRIDGE = 2;
const MAX_NEW_TEXT = 1500;
const MAX_GONE_TEXT = 300;

/** The stretches of words that differ. A word or two that happen to stay do not split one. */
function differingRuns(before: string[], now: string[]): { gone: string[]; added: string[] }[] {
  const parts = diffArrays(before, now, { maxEditLength: MAX_EDITS });
  if (!parts) return [{ gone: [], added: now }];
  const runs: { gone: string[]; added: string[] }[] = [];
  let open = false;
  for (const [index, { added, removed, value }] of parts.entries()) {
    const kept = !added && !removed;
    if (kept && (!open || value.length > MAX_BRIDGE || index === parts.length - 1)) {
      open = false;
      continue;
    }
    if (!open) runs.push({ gone: [], added: [] });
    open = true;
    if (!added) runs.at(-1)?.gone.push(...value);
    if (!removed) runs.at(-1)?.added.push(...value);
  }
  return runs;
}

function textChanges(before: string, now: string): Pick<Changes, 'newText' | 'goneText'> {
  if (sameText(before, now)) return { newText: '', goneText: '' };
  const [old, fresh] = [before.split(' '), now.split(' ')];
  // Left to itself, the comparison matches a repeated word early, and so shifts the end of a new sentence.
  while (old.length > 0 && old.at(-1) === fresh.at(-1)) for (const words of [old, fresh]) words.pop();
  const runs = differingRuns(old, fresh);
  const joined = (side: 'gone' | 'added'): string =>
    runs
      .map((run) => run[side].join(' '))
      .filter(Boolean)
      .join(' … ');
  return { newText: shorten(joined('added'), MAX_NEW_TEXT), goneText: shorten(joined('gone'), MAX_GONE_TEXT) };
}

/** These follow the pointer and the focus, which every click moves, so they say nothing of what the click did. */
const PASSING: RowState[] = ['focused', 'more on hover'];

function linesOf(rows: Row[]): Map<number, string> {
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
    };
  }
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
