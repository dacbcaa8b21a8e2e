// What a decider remembers besides its steps: its own notes, its searches, and the pages that it has been on.
import type { PageEvent } from '../../../shared/outcome.ts';
import { tableText } from '../../../shared/table-text.ts';
import type { Table } from '../../../shared/table.ts';
import { oneLine, quote } from '../../../shared/text.ts';
import { type TraceEntry, traceLine } from './decider.ts';

/** A page's worth of facts. */
export const MAX_NOTE_LENGTH = 4000;

/** Every question holds all the notes: about 12,000 tokens. */
export const MAX_NOTES_LENGTH = 40_000;

/** A decider that cannot write notes is shown what it saw instead, this many pages or readings back. */
const SIGHTS_KEPT = 8;

export interface Entry {
  kind: 'note' | 'event';
  /** How many steps had been tried by then. */
  after: number;
  text: string;
}

export interface Memory {
  journal: Entry[];
  /** The pages that it left and the texts that it read, oldest first. */
  sights: string[];
}

export function remember({ journal }: Memory, kind: Entry['kind'], after: number, said: string): void {
  const text = oneLine(said);
  const known = kind === 'note' && journal.some((entry) => entry.text === text);
  if (text && !known) journal.push({ kind, after, text });
}

export function keepSight(memory: Memory, sight: string | Table): void {
  const text = typeof sight === 'string' ? sight : pageWords(sight);
  memory.sights = [...memory.sights.filter((other) => other !== text), text].slice(-SIGHTS_KEPT);
}

/** The steps, with the journal's entries at their places. It only grows, so that providers can cache it. */
export function historyLines(trace: TraceEntry[], journal: Entry[] = []): string[] {
  const entriesAfter = (steps: number): string[] =>
    journal
      .filter(({ after }) => after === steps)
      .map(({ kind, text }) => `   ${kind === 'note' ? 'Your note: ' : ''}${text}`);
  return [
    ...entriesAfter(0),
    ...trace.flatMap((step, index) => [`${index + 1}. ${stepLine(step)}`, ...entriesAfter(index + 1)]),
  ];
}

/** A person sees that a click did nothing. A decider sees no earlier table to tell by. */
function stepLine(step: TraceEntry): string {
  return traceLine(step) + (step.pageChanged || step.fault ? '' : ' — the table shows no change');
}

export function notesLength(journal: Entry[]): number {
  return journal.reduce((length, { kind, text }) => length + (kind === 'note' ? text.length : 0), 0);
}

/** What a page says, without its numbers, which differ each time that it loads, and without what is filled in. */
export function pageWords(table: Table): string {
  const rows = table.rows.map((row) => ({ ...row, number: 0, value: undefined, states: [], operations: [] }));
  return tableText({ ...table, observation: 0, rows });
}

/** What came of a step that no table shows. */
export function remarkOn(event: PageEvent): string {
  switch (event.kind) {
    case 'download':
      return `The file ${quote(event.name)} was downloaded.`;
    case 'downloadUnfinished':
      return `The download of ${quote(event.name)} did not finish.`;
    case 'newTab':
      return `A new tab opened${event.followed ? ', and the table shows it' : ''}.`;
    case 'stillLoading':
      return 'The page is still loading.';
    case 'alert':
      return `The page announced ${quote(event.text)}${event.field ? ` for ${quote(event.field)}` : ''}.`;
    default:
      return event.text;
  }
}
