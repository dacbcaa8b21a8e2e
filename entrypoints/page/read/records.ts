// A table or a list of cards as the items of a reading: its column names, its rows, and what is missing.
import { MAX_ROWS } from '../../../shared/reading-limits.ts';
import type { ReadItem } from '../../../shared/reading.ts';
import { quote } from '../../../shared/text.ts';
import { styleOf } from '../dom/pass.ts';
import type { Cards } from './cards.ts';
import { Grid } from './grid.ts';
import { Growth } from './growth.ts';
import { pagerOf } from './pager.ts';
import { excessOf, paneOf, roomForRows, scroll } from './pane.ts';
import { type Cell, distinctNames, type Row, Spans, stated } from './rows.ts';
import { PLACEHOLDER, redraw, type Stop, Sweep } from './sweep.ts';

/** Room for less than this many rows is only a margin. */
const MIN_ROOM = 0.9;

/** Nor is room for this share of the rows that are drawn. A list that leaves rows out draws few. */
const MIN_SHARE = 0.02;

/** Steps in one width of the view, so that no column can pass unseen under the pinned ones. */
const STEPS_ACROSS = 3;

const GUESSED = 'Some cards lack a part that has no name. Their values went to the columns that they resemble.';

const columnsIn = (grid: Grid): number[] => {
  const cells = grid.rows().flatMap((row) => grid.cellsOf(row));
  return [...new Set(cells.flatMap(({ column }) => column ?? []))];
};

/** The fewest stops that together show every column. */
function fewest(stops: Stop[]): Stop[] {
  const missing = new Set(stops.flatMap(({ columns }) => columns).sort((a, b) => a - b));
  const chosen: Stop[] = [];
  for (const column of missing) {
    const gain = ({ columns }: Stop): number => columns.filter((each) => missing.has(each)).length;
    const stop = stops.filter(({ columns }) => columns.includes(column)).reduce((a, b) => (gain(b) > gain(a) ? b : a));
    chosen.push({ offset: stop.offset, columns: stop.columns.filter((each) => missing.delete(each)) });
  }
  return chosen;
}

/** Where a grid draws only the columns in view: learns them all, and where each is drawn. */
async function* survey(grid: Grid): AsyncGenerator<ReadItem, { pane: Element; stops: Stop[] } | undefined> {
  const pane = paneOf(grid.drawn, 'scrollLeft');
  const isNumbered = grid.drawn[0]?.elements[0].querySelector('[aria-colindex]');
  const drawn = pane && isNumbered && grid.drawn.length < 1000 ? columnsIn(grid).length : 0;
  if (!pane || drawn === 0 || drawn >= (stated(grid.root.ariaColCount) ?? Infinity)) return undefined;
  const sign = styleOf(pane).direction === 'rtl' ? -1 : 1;
  const [excess, step] = [excessOf(pane, 'scrollLeft'), pane.clientWidth / STEPS_ACROSS];
  const stops: Stop[] = [];
  for (let distance = 0; distance < excess + step; distance += step) {
    const offset = sign * Math.min(distance, excess);
    await redraw(grid.root, () => scroll(pane, 'scrollLeft', offset));
    grid.learn();
    stops.push({ offset, columns: columnsIn(grid) });
    yield { kind: 'progress', text: `${grid.header().length} columns` };
  }
  const needed = fewest(stops);
  return needed.length > 1 ? { pane, stops: needed } : undefined;
}

/** It says that it is busy, or all that its one row says is so. */
function isLoading(root: Element, [row, second]: Row[]): boolean {
  const words = second ? '' : (row?.elements[0].textContent?.trim() ?? '');
  return root.closest('[aria-busy=true]') !== null || PLACEHOLDER.test(words);
}

function shortfall(source: Grid | Cards, count: number, stalled: boolean): string | undefined {
  const { total } = source;
  if (total !== undefined && count < total) {
    return `the page counts ${total} rows, and scrolling showed ${count}. It may keep the others on further pages.`;
  }
  if (stalled) return `the list has room for more than these ${count} rows, and scrolling brought no more.`;
  const columns = stated(source.root.ariaColCount) ?? 0;
  const found = source instanceof Grid ? source.header().length : columns;
  return found < columns ? `the page counts ${columns} columns, and shows ${found}.` : undefined;
}

export async function* recordItems(source: Grid | Cards, twins = 0): AsyncGenerator<ReadItem> {
  const isGrid = source instanceof Grid;
  const drawn = isGrid ? source.drawn : source.rows();
  const loading = isLoading(source.root, drawn) ? 'the table is still loading. Use WAIT, and read again.' : undefined;
  const pane = paneOf(drawn, 'scrollTop');
  const margin = Math.max(MIN_ROOM, drawn.length * MIN_SHARE);
  const isPartial = pane && ((source.total ?? 0) > drawn.length || roomForRows(drawn, pane) > margin);
  const across = isGrid ? yield* survey(source) : undefined;
  const scrolled = isPartial ? pane : across && (pane ?? across.pane);
  const sweep = scrolled && new Sweep(source, scrolled, across);
  const growth = new Growth(source, pane);

  const header = isGrid ? source.header() : [];
  if (isGrid) yield { kind: 'columns', cells: distinctNames(header.map(({ name }) => name)) };
  // Which columns cards have is known only after the last of them.
  const cards: Cell[][] = [];
  const spans = new Spans();
  let count = 0;
  for await (const band of sweep?.bands() ?? growth.bands(drawn)) {
    for (const cells of band) {
      if (++count > MAX_ROWS) break;
      const placed = spans.place(cells);
      if (isGrid) yield { kind: 'row', cells: header.map(({ column }) => placed[column]?.text ?? '') };
      else cards.push(cells);
    }
    if (count > MAX_ROWS) break;
    if (sweep || band.length === 0 || count % 100 === 0) {
      yield { kind: 'progress', text: `${count}${source.total ? ` of ${source.total}` : ''} rows` };
    }
  }
  if (!isGrid) {
    const { names, rows, isGuess } = source.tabulate(cards);
    yield { kind: 'columns', cells: distinctNames(names) };
    for (const cells of rows) yield { kind: 'row', cells };
    if (isGuess) yield { kind: 'note', text: GUESSED };
  }

  const limit = count > MAX_ROWS ? `the limit is ${MAX_ROWS} rows.` : undefined;
  const why =
    limit ?? (sweep ? undefined : loading) ?? growth.shortfall ?? shortfall(source, count, sweep?.stalled ?? false);
  if (why) yield { kind: 'note', text: `Incomplete: ${why}` };
  if (twins > 0) {
    yield { kind: 'note', text: `The page has ${twins} more with these columns. Name one with find or within.` };
  }
  const pager = pagerOf(source.root);
  if (pager) yield { kind: 'note', text: `These are the rows of this page only. ${quote(pager)} may lead to more.` };
  if (sweep?.unfinished) {
    yield {
      kind: 'note',
      text: `${sweep.unfinished} rows stayed blank or without some cells, and may not have loaded.`,
    };
  }
}
