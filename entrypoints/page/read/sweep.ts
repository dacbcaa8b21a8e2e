// Reads a list that draws only what is in view, by scrolling through it a band of rows at a time.
import { forgetPass } from '../dom/pass.ts';
import { nextFrame, nextTask } from '../dom/waits.ts';
import { excessOf, holdersOf, isPinned, scroll, sizerOf, viewOf } from './pane.ts';
import { bottomOf, type Cell, isFallback, type Row, type RowSource, topOf } from './rows.ts';

/** How long the page may do nothing before what it shows is taken as all: after it has drawn, and before. */
const SETTLED_MS = 50;
export const DRAW_MS = 400;
/** The same, where the rows may be on their way from a server. */
export const SERVER_MS = 5000;

/** What a row holds while its data is awaited. */
export const PLACEHOLDER = /^(loading( data)?|(数据)?加载中|正在加载)[.…]*$/i;

/** What a row can lack, besides the text of a column: all its text, or a cell that the first rows had. */
type Gap = number | 'text' | 'cell';

/** A place to which the list is scrolled sideways, and the columns that it draws there. */
export interface Stop {
  offset: number;
  columns: number[];
}

/** One look at the page. `patience` is how long to wait for a better one: 0 if nothing is missing. */
interface Look<T> {
  seen: T;
  patience: number;
}

/** Looks each time that the page has changed, until nothing is missing or it has been still for long enough. */
export async function watch<T>(root: Element, move: () => unknown, look: (changed: boolean) => Look<T>): Promise<T> {
  const start = performance.now();
  let changedAt: number | undefined;
  let isStale = true;
  const observer = new MutationObserver(() => ([changedAt, isStale] = [performance.now(), true]));
  observer.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
  try {
    const moved = move();
    await nextTask();
    if (moved && changedAt === undefined) await nextFrame();
    for (let latest: Look<T> | undefined; ; await nextFrame()) {
      forgetPass();
      if (isStale || !latest) latest = look(changedAt !== undefined);
      isStale = false;
      const now = performance.now();
      const isOver = now - (changedAt ?? start) >= latest.patience || now - start > latest.patience + DRAW_MS * 2;
      if (isOver) return latest.seen;
    }
  } finally {
    observer.disconnect();
  }
}

/** Waits for a drawing whose end cannot be told from what it shows. */
export async function redraw(root: Element, move: () => boolean): Promise<void> {
  let moved = false;
  await watch(
    root,
    () => (moved = move()),
    (changed) => ({ seen: null, patience: moved ? (changed ? SETTLED_MS : DRAW_MS) : 0 }),
  );
}

function gapsIn(cells: Cell[], columns: number[]): Gap[] {
  const gaps: Gap[] = cells.flatMap(({ text, column }, place) => (text === '' ? [column ?? place] : []));
  if (cells.every(({ text }) => text === '' || PLACEHOLDER.test(text))) gaps.push('text');
  const isDrawn = (wanted: number): boolean =>
    cells.some(({ column, across }) => column === undefined || (column <= wanted && wanted < column + across));
  return columns.every(isDrawn) ? gaps : [...gaps, 'cell'];
}

export class Sweep {
  /** Rows were expected at some place, and did not come. */
  stalled = false;
  /** How many rows were taken with no text, or without some of their cells. */
  unfinished = 0;
  private readonly source: RowSource;
  private readonly pane: Element;
  /** The box as tall as the whole list. The rows' own may hold only those in view, and move with them. */
  private readonly body: Element;
  private readonly across: { pane: Element; stops: Stop[] } | undefined;
  /** What rows have gone on lacking though it was waited for, and so is not waited for again. */
  private readonly lasting = new Set<Gap>();
  /** The last row that was read. `y` counts from the top of all that the pane holds. */
  private last: { index: number | undefined; text: string | null; y: number; bottom: number } | undefined;
  private count = 0;
  private pinnedBelow = 0;

  constructor(source: RowSource, pane: Element, across?: { pane: Element; stops: Stop[] }) {
    this.source = source;
    this.pane = pane;
    this.across = across;
    const row = source.rows().find((each) => !isPinned(each, pane));
    const outermost = row && holdersOf(row.elements[0], pane).at(-1);
    const sizer = row && sizerOf(row.elements[0], pane);
    this.body = sizer ?? (outermost?.contains(source.root) ? outermost : source.root);
  }

  /** Each band is read whole before it is given, so the pane may be put back between two. It may have no rows. */
  async *bands(): AsyncGenerator<Cell[][]> {
    const { source, pane } = this;
    await redraw(source.root, () => scroll(pane, 'scrollTop', this.startOffset()));
    const rows = source.rows();
    const first = rows.find((row) => !isPinned(row, pane));
    if (!first) return yield rows.map((row) => source.cellsOf(row));
    const lead = this.yOf(first) - pane.scrollTop;
    let offset = pane.scrollTop;
    const pinned = (side: (row: Row, place: number) => boolean): Promise<Cell[][]> =>
      this.band(offset, () => source.rows().filter((row, place) => isPinned(row, pane) && side(row, place)));

    const above = rows.indexOf(first);
    if (above > 0) yield await pinned((_row, place) => place < above);
    this.pinnedBelow = rows.slice(above).filter((row) => isPinned(row, pane)).length;
    for (let fruitless = 0; ;) {
      const band = await this.band(offset, () => this.following(), true);
      yield band;
      if (band.length > 0) {
        fruitless = 0;
        // The last row stays in view, so that the next can be known by it.
        offset = Math.max(offset, (this.last?.y ?? 0) - lead);
      } else if (offset >= excessOf(pane, 'scrollTop') - 1 || (this.stalled && ++fruitless > 1)) break;
      else offset += pane.clientHeight / 2;
    }
    if (this.pinnedBelow > 0) yield await pinned((_row, place) => place >= above);
  }

  /** Where the list begins. A page may hold much above it. */
  private startOffset(): number {
    const { pane, body } = this;
    if (!pane.contains(body) || pane === body) return 0;
    return Math.max(0, body.getBoundingClientRect().top - viewOf(pane).top + pane.scrollTop);
  }

  private yOf(row: Row, edge = topOf): number {
    const { pane, source } = this;
    if (!isFallback(row.elements[0])) return edge(row) - viewOf(pane).top + pane.scrollTop;
    return ((row.index ?? 0) * pane.scrollHeight) / ((source.total ?? 0) + 1);
  }

  /** The rows that are drawn after the last one read, as far as they follow with no gap. */
  private following(): Row[] {
    const rows = this.source.rows().filter((row) => !isPinned(row, this.pane));
    const start = this.placeAfterLast(rows);
    const band: Row[] = [];
    let before = this.last;
    for (const row of rows.slice(start)) {
      const mark = this.markOf(row);
      const isNext = mark.index !== undefined && mark.index - 1 === before?.index;
      const reach = mark.index === undefined ? this.pane.clientHeight / 2 : 4;
      const isAnchored = band.length === 0 && start > 0 && mark.index === undefined;
      if (before && !isNext && !isAnchored && mark.y - before.bottom > reach) break;
      band.push(row);
      before = mark;
    }
    return band;
  }

  private placeAfterLast(rows: Row[]): number {
    const { last } = this;
    if (!last) return 0;
    const { index } = last;
    if (index !== undefined) return rows.findLastIndex((row) => (row.index ?? 0) <= index) + 1;
    // Rows move as their neighbours are measured, so it is the nearest one with the same text.
    const distances = rows.map((row) =>
      row.elements[0].textContent === last.text ? Math.abs(this.yOf(row) - last.y) : Infinity,
    );
    const nearest = Math.min(...distances, this.pane.clientHeight);
    if (distances.includes(nearest)) return distances.lastIndexOf(nearest) + 1;
    return rows.findLastIndex((row) => this.yOf(row) < (last.y + last.bottom) / 2) + 1;
  }

  private markOf(row: Row): NonNullable<Sweep['last']> {
    return { index: row.index, text: row.elements[0].textContent, y: this.yOf(row), bottom: this.yOf(row, bottomOf) };
  }

  /** How long to wait for more of this row. */
  private patienceWith(row: Row, cells: Cell[], columns: number[]): number {
    const gaps = gapsIn(cells, columns);
    const fresh = gaps.filter((gap) => !this.lasting.has(gap));
    const isMostlyNew = this.count > 0 && fresh.length > cells.length / 2;
    if (row.elements[0].ariaBusy === 'true' || isMostlyNew || fresh.some((gap) => typeof gap === 'string')) {
      return SERVER_MS;
    }
    if (fresh.length > 0) return DRAW_MS;
    return gaps.some((gap) => typeof gap === 'string') ? SETTLED_MS * 2 : 0;
  }

  /** How long to wait when no further row is drawn. */
  private patienceWithNone(): number {
    const { pane, body, last, count, source } = this;
    const { scrollTop, clientHeight, scrollHeight } = pane;
    if (source.total !== undefined && count + this.pinnedBelow >= source.total) return SETTLED_MS;
    const blank = scrollTop + clientHeight - (last?.bottom ?? 0);
    if (blank < 0) return SETTLED_MS;
    const isAtEnd = scrollTop + clientHeight >= scrollHeight - 1;
    const listEnd = body.getBoundingClientRect().bottom - viewOf(pane).top + scrollTop;
    const isPassed = pane.contains(body) && pane !== body && listEnd - (last?.bottom ?? 0) < 2;
    return source.total === undefined && (isAtEnd || isPassed) ? DRAW_MS : SERVER_MS;
  }

  /** Reads the rows that `find` gives once they are drawn, and then the rest of their columns. */
  private async band(offset: number, find: () => Row[], advances = false): Promise<Cell[][]> {
    const { source, pane, across } = this;
    // The stop at which the last band ended is the first of this one.
    const [first, ...others] = across?.stops.reverse() ?? [];
    const moveTo = (stop: Stop | undefined): boolean => {
      const sideways = Boolean(across && stop && scroll(across.pane, 'scrollLeft', stop.offset));
      return scroll(pane, 'scrollTop', offset) || sideways;
    };
    const tile = (stop: Stop | undefined, rowsOf: () => Row[]): Promise<{ rows: Row[]; cells: Cell[][] }> =>
      watch(
        source.root,
        () => moveTo(stop),
        (changed) => {
          const rows = rowsOf();
          const cells = rows.map((row) => source.cellsOf(row));
          const waits = rows.map((row, place) => this.patienceWith(row, cells[place] ?? [], stop?.columns ?? []));
          const patience = rows.length > 0 ? Math.max(...waits) : this.patienceWithNone();
          return { seen: { rows, cells }, patience: patience > 0 && !changed ? Math.max(patience, DRAW_MS) : patience };
        },
      );

    const { rows, cells } = await tile(first, find);
    const keyOf = (row: Row): number => row.index ?? Math.round(this.yOf(row));
    const keys = rows.map(keyOf);
    const last = rows.at(-1);
    if (!last) this.stalled = this.patienceWithNone() === SERVER_MS;
    else if (advances) [this.last, this.stalled] = [this.markOf(last), false];
    for (const stop of last ? others : []) {
      const more = await tile(stop, () => source.rows().filter((row) => keys.includes(keyOf(row))));
      more.rows.forEach((row, place) => cells[keys.indexOf(keyOf(row))]?.push(...(more.cells[place] ?? [])));
    }
    const columns = across?.stops.flatMap((stop) => stop.columns) ?? [];
    for (const gaps of cells.map((row) => gapsIn(row, columns))) {
      for (const gap of gaps) this.lasting.add(gap);
      if (gaps.some((gap) => typeof gap === 'string')) this.unfinished++;
    }
    this.count += cells.length;
    return cells;
  }
}
