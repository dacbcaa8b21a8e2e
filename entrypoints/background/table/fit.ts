// Decides what a table shows within its size. Pure, so that the size promise can be tested on any input.
import type { PageRow } from '../../../shared/page-table.ts';
import { linesOf, optionLine, rowLines, tableText } from '../../../shared/table-text.ts';
import type { Row, Table } from '../../../shared/table.ts';
import { shorten } from '../../../shared/text.ts';
import { fitText, sizeOfText } from './fit-text.ts';

/** Lengths to try in turn until every control in the viewport fits. `text` is a share of the whole table. */
const LEVELS = [
  { label: 120, value: 200, context: 80, title: 150, url: 300, note: 250, text: 1 / 3 },
  { label: 60, value: 60, context: 50, title: 80, url: 200, note: 160, text: 0.25 },
  { label: 30, value: 24, context: 24, title: 40, url: 120, note: 100, text: 0.1 },
  { label: 16, value: 10, context: 14, title: 20, url: 80, note: 60, text: 0 },
] as const;
type Level = (typeof LEVELS)[number];

/** Options of each select that come before off-screen rows, and that come at all unless the table is a narrowed one. */
const FIRST_OPTIONS = 12;
const MAX_OPTIONS = 60;

const MORE = {
  view: 'more controls in view',
  above: 'more controls above',
  below: 'more controls below',
  matches: 'more matches',
  options: 'some options',
  text: 'more text',
};

const besideCut = (count: number): string => `${count} more in the rows of these matches`;

type Source = PageRow & Pick<Row, 'place'>;

export interface Draft<R extends Source> {
  /** Everything but the rows and what was cut. */
  table: Omit<Table, 'rows'>;
  rows: R[];
  moreAbove: boolean;
  moreBelow: boolean;
  /** Controls beside a search's matches that the page left out. */
  besideLeft?: number;
  /** Narrowed by `find`, whose rows are in order of merit, or by `within`. */
  scope?: 'find' | 'within';
  /** No row's number will be higher. */
  highestNumber: number;
}

interface Slot<R> {
  source: R;
  row: Row;
  /** Of its lines, before options are added. */
  size: number;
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

function slotsAt<R extends Source>({ rows, highestNumber }: Draft<R>, level: Level): Slot<R>[] {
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
      place: source.place,
      alias: source.alias,
      whole: shownContext === context && label === source.label ? undefined : { label: source.label, context },
      operations,
      ...(options && { options: [], moreOptions: options.length + moreOptions }),
    };
    return { source, row, size: sizeOf(row) };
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

interface Layout<R> {
  level: Level;
  frame: Table;
  slots: Slot<R>[];
  /** For rows and text. */
  room: number;
  /** What the text gets before options do. */
  textShare: number;
}

/** The first level at which the viewport's rows and the text's share both fit, or else the last. */
function layOut<R extends Source>(draft: Draft<R>, textSize: number, maxChars: number): Layout<R> {
  const isFind = draft.scope === 'find';
  const sides = isFind ? [MORE.matches, besideCut(99_999)] : [MORE.view, MORE.above, MORE.below];
  const notListed = [...draft.table.notListed, ...sides, MORE.options, MORE.text];
  const at = (level: Level): Layout<R> => {
    const frame = frameAt(draft, level, maxChars);
    const room = maxChars - tableText({ ...frame, notListed }).length;
    const textShare = Math.min(textSize, Math.floor((isFind ? Math.max(0, room) : maxChars) * level.text));
    return { level, frame, slots: slotsAt(draft, level), room, textShare };
  };
  const fits = ({ slots, room, textShare }: Layout<R>): boolean =>
    slots.reduce((size, slot) => size + (!isFind && slot.source.distance === 0 ? slot.size : 0), textShare) <= room;
  return LEVELS.slice(1).reduce((layout, level) => (fits(layout) ? layout : at(level)), at(LEVELS[0]));
}

function cutsOf(draft: Draft<Source>, cut: Source[]): Pick<Table, 'unlisted' | 'notListed'> {
  const sides = cut.map(({ distance }) => Math.sign(distance));
  const beside = cut.filter((row) => row.beside).length;
  const missing =
    draft.scope === 'find'
      ? { matches: cut.length > beside || draft.moreBelow }
      : {
          view: sides.includes(0),
          above: sides.includes(-1) || draft.moreAbove,
          below: sides.includes(1) || draft.moreBelow,
        };
  const unlisted = (['view', 'above', 'below', 'matches'] as const).filter((side) => missing[side]);
  const besideLeft = beside + (draft.besideLeft ?? 0);
  const notListed = [...draft.table.notListed, ...unlisted.map((side) => MORE[side])];
  return { unlisted, notListed: besideLeft > 0 ? [...notListed, besideCut(besideLeft)] : notListed };
}

/** Returns the table, whose rows still lack their numbers, and the source of each row. */
export function fit<R extends Source>(draft: Draft<R>, maxChars: number): { table: Table; sources: R[] } {
  const isFind = draft.scope === 'find';
  let lines = linesOf(draft.table.text);
  const layout = layOut(draft, sizeOfText(lines), maxChars);
  const { level, frame, slots, textShare } = layout;
  const comesFirst = ({ source }: Slot<R>): boolean => isFind || source.distance === 0;
  let room = layout.room - textShare;

  const shown = new Set<Slot<R>>();
  const admit = (queue: Slot<R>[]): void => {
    for (const slot of queue) {
      if (slot.size > room) return;
      room -= slot.size;
      shown.add(slot);
      if (!comesFirst(slot)) room = addOptions([slot], FIRST_OPTIONS, level, room);
    }
  };
  const wanted = slots.filter(comesFirst);
  admit([...wanted.filter(({ source }) => !source.beside), ...wanted.filter(({ source }) => source.beside)]);
  const first = Array.from(shown);
  room = addOptions(first, FIRST_OPTIONS, level, room) + textShare;

  // A search's text is there for its rows, and goes with them.
  if (isFind) lines = lines.slice(0, Math.max(0, ...first.map(({ row }) => row.place?.lines ?? 0)));
  const text = fitText(lines, room);
  room -= sizeOfText(text);

  if (draft.scope) room = addOptions(first, Infinity, level, room);
  if (first.length === wanted.length) {
    admit(
      slots
        .filter((slot) => !comesFirst(slot))
        .sort((a, b) => Math.abs(a.source.distance) - Math.abs(b.source.distance)),
    );
  }
  addOptions(Array.from(shown), draft.scope ? Infinity : MAX_OPTIONS, level, room);

  const rows = Array.from(shown, ({ row }) => row);
  const { unlisted, notListed } = cutsOf(
    draft,
    slots.filter((slot) => !shown.has(slot)).map(({ source }) => source),
  );
  if (rows.some((row) => row.moreOptions)) notListed.push(MORE.options);
  if (text.length < lines.length) notListed.push(MORE.text);
  return {
    table: { ...frame, text: text.join('\n'), rows, unlisted, notListed },
    sources: Array.from(shown, ({ source }) => source),
  };
}
