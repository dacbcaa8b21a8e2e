// Decides what a table shows within its size. Pure, so that the size promise can be tested on any input.
import type { PageRow } from '../../../shared/page-table.ts';
import { optionLine, rowLines, tableText } from '../../../shared/table-text.ts';
import type { Row, Table } from '../../../shared/table.ts';
import { shorten } from '../../../shared/text.ts';

/** Lengths to try in turn until every control in the viewport fits. `text` is a share of the whole table. */
const LEVELS = [
  { label: 120, value: 200, context: 80, title: 150, url: 300, note: 250, text: 0.2 },
  { label: 60, value: 60, context: 50, title: 80, url: 200, note: 160, text: 0.1 },
  { label: 30, value: 24, context: 24, title: 40, url: 120, note: 100, text: 0.03 },
  { label: 16, value: 10, context: 14, title: 20, url: 80, note: 60, text: 0 },
] as const;
type Level = (typeof LEVELS)[number];

const TEXT_SHARE = 0.25;

/** Options of each select that come before off-screen rows, and that come at all unless the table is a narrowed one. */
const FIRST_OPTIONS = 12;
const MAX_OPTIONS = 60;

const MORE = {
  view: 'more controls in view',
  above: 'more controls above',
  below: 'more controls below',
  matches: 'more matches',
  options: 'some options',
};

export interface Draft<R extends PageRow> {
  /** Everything but the rows and what was cut. */
  table: Omit<Table, 'rows'>;
  rows: R[];
  moreAbove: boolean;
  moreBelow: boolean;
  /** Narrowed by `find`, whose rows are in order of merit, or by `within`. */
  scope?: 'find' | 'within';
  /** No row's number will be higher. */
  highestNumber: number;
}

interface Slot<R> {
  source: R;
  row: Row;
}

const sizeOf = (row: Row): number => rowLines(row).reduce((size, line) => size + line.length + 1, 0);

/** The start of a context or, where a twin's starts the same, the part in which they differ. */
function tellingPart(context: string, twins: PageRow[], max: number): string {
  if (context.length <= max) return context;
  const start = context.slice(0, max - 1);
  const rival = twins.find((twin) => twin.context !== context && twin.context.startsWith(start))?.context;
  if (!rival) return shorten(context, max);
  let parting = start.length;
  while (context[parting] === rival[parting]) parting++;
  const word = context.lastIndexOf(' ', parting) + 1;
  return shorten(`…${context.slice(parting - word < max / 2 ? word : parting).toWellFormed()}`, max);
}

function slotsAt<R extends PageRow>({ rows, highestNumber }: Draft<R>, level: Level): Slot<R>[] {
  const labels = rows.map(({ label }) => shorten(label, level.label));
  const twins = Map.groupBy(rows, (_row, index) => labels[index]);
  return rows.map((source, index) => {
    const { role, context, value, states, range, operations, options, moreOptions = 0, distance } = source;
    const label = labels[index] ?? '';
    const shownContext = tellingPart(context, twins.get(label) ?? [], level.context);
    const row: Row = {
      number: highestNumber,
      role,
      label,
      context: shownContext,
      ambiguous: label === '' || twins.get(label)?.length !== 1 || source.needsContext === true,
      value: value && shorten(value, level.value),
      states: distance === 0 ? states : [...states, 'off-screen'],
      range,
      alias: shownContext === context ? source.alias : { context, ...source.alias },
      operations,
      ...(options && { options: [], moreOptions: options.length + moreOptions }),
    };
    return { source, row };
  });
}

/** The table without rows or text, with notes cut to a fair share of it. */
function frameAt({ table }: Draft<PageRow>, level: Level, maxChars: number): Table {
  const firstFew = (lines: string[], room: number): string[] => {
    const kept = lines.filter((line, index) => (room -= line.length + 2) >= 0 || index === 0);
    return kept.length < lines.length ? [...kept, `… ${lines.length - kept.length} more`] : kept;
  };
  const notes = Array.from(new Set(table.notes), (note) => shorten(note, level.note));
  const disabled = Array.from(new Set(table.disabled), (label) => shorten(label, level.label));
  const dialog = table.dialog && { ...table.dialog, message: shorten(table.dialog.message, level.note * 2) };
  const [url, title] = [shorten(table.url, level.url), shorten(table.title, level.title)];
  return {
    ...table,
    url,
    title,
    dialog,
    text: '',
    rows: [],
    notes: firstFew(notes, maxChars / 10),
    disabled: firstFew(disabled, maxChars / 20),
  };
}

/** Adds options to each select in turn, up to `max` each. Returns the room that is left. */
function addOptions(slots: Slot<PageRow>[], max: number, level: Level, room: number): number {
  const selects = slots.filter(({ source }) => source.options?.length);
  for (let index = 0, added = true; added && index < max; index++) {
    added = selects.some(({ row }) => (row.options?.length ?? 0) > index);
    for (const { source, row } of selects) {
      const next = row.options?.length === index ? source.options?.[index] : undefined;
      if (!next) continue;
      const option = { place: next.place, label: shorten(next.label, level.label) };
      const cost = optionLine(row, option).length + 1;
      if (cost > room) continue;
      row.options?.push(option);
      row.moreOptions = (row.moreOptions ?? 1) - 1;
      room -= cost;
      added = true;
    }
  }
  return room;
}

/** Returns the table, whose rows still lack their numbers, and the source of each row. */
export function fit<R extends PageRow>(draft: Draft<R>, maxChars: number): { table: Table; sources: R[] } {
  const { text, notListed } = draft.table;
  const comesFirst = ({ source }: Slot<R>): boolean => draft.scope === 'find' || source.distance === 0;
  const textCost = (length: number): number => (length > 0 ? 'Visible text: \n'.length + length : 0);
  const longestCut = [
    ...notListed,
    ...(draft.scope === 'find' ? [MORE.matches] : [MORE.view, MORE.above, MORE.below]),
    MORE.options,
  ];

  const attempt = (level: Level): { level: Level; frame: Table; slots: Slot<R>[]; room: number; fits: boolean } => {
    const [frame, slots] = [frameAt(draft, level, maxChars), slotsAt(draft, level)];
    const room = maxChars - tableText({ ...frame, notListed: longestCut }).length;
    const rows = draft.scope === 'find' ? 0 : slots.filter(comesFirst).reduce((size, { row }) => size + sizeOf(row), 0);
    return {
      level,
      frame,
      slots,
      room,
      fits: rows + textCost(Math.min(text.length, Math.floor(maxChars * level.text))) <= room,
    };
  };
  let chosen = attempt(LEVELS[0]);
  for (const level of LEVELS.slice(1)) if (!chosen.fits) chosen = attempt(level);
  const { level, frame, slots } = chosen;
  let { room } = chosen;

  const shown = new Set<Slot<R>>();
  const admit = (queue: Slot<R>[]): void => {
    for (const slot of queue) {
      if (sizeOf(slot.row) > room) return;
      room -= sizeOf(slot.row);
      shown.add(slot);
      if (!comesFirst(slot)) room = addOptions([slot], FIRST_OPTIONS, level, room);
    }
  };
  admit(slots.filter(comesFirst));
  const first = Array.from(shown);
  const firstText = Math.min(text.length, Math.floor(maxChars * level.text));
  room = addOptions(first, FIRST_OPTIONS, level, room - textCost(firstText)) + textCost(firstText);
  const shownText = shorten(text, Math.min(Math.floor(maxChars * TEXT_SHARE), room - textCost(1)));
  room -= textCost(shownText.length);
  if (draft.scope) room = addOptions(first, Infinity, level, room);
  const rest = slots.filter((slot) => !comesFirst(slot));
  if (first.length + rest.length === slots.length) {
    admit(rest.toSorted((a, b) => Math.abs(a.source.distance) - Math.abs(b.source.distance)));
  }
  addOptions(Array.from(shown), draft.scope ? Infinity : MAX_OPTIONS, level, room);

  const ordered = [
    ...first,
    ...rest.filter((slot) => shown.has(slot)).sort((a, b) => a.source.distance - b.source.distance),
  ];
  const cut = slots.filter((slot) => !shown.has(slot)).map(({ source }) => Math.sign(source.distance));
  const below = cut.includes(1) || draft.moreBelow;
  const sides =
    draft.scope === 'find'
      ? { matches: cut.length > 0 || draft.moreBelow }
      : { view: cut.includes(0), above: cut.includes(-1) || draft.moreAbove, below };
  const unlisted = (['view', 'above', 'below', 'matches'] as const).filter((side) => sides[side]);
  const allCuts = [
    ...notListed,
    ...unlisted.map((side) => MORE[side]),
    ordered.some(({ row }) => row.moreOptions) && MORE.options,
  ];
  return {
    table: {
      ...frame,
      text: shownText,
      rows: ordered.map(({ row }) => row),
      unlisted,
      notListed: allCuts.filter((part) => part !== false),
    },
    sources: ordered.map(({ source }) => source),
  };
}
