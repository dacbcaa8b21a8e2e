// Whether a list shows only a part of its rows, as one does that draws them while it is scrolled.
import { boxOf, styleOf } from '../dom/pass.ts';
import { sightOf } from '../dom/sight.ts';
import { GRID } from '../dom/tables.ts';
import { parentOf } from '../dom/tree.ts';
import type { Grid } from './grid.ts';
import { isSized, paneOf, roomForRows } from './pane.ts';
import { asPlaced, type Row, stated } from './rows.ts';

/** Room for fewer rows than this may be only padding. */
const MIN_ROOM = 4;

/** A list's rows lie no deeper than this in the box that scrolls them. */
const MAX_DEPTH = 4;

/** Taller than the buttons that a row shows under the pointer. */
const MIN_SECTION_HEIGHT = 60;

const ADVICE = 'With format, it is scrolled through and all are given.';

export function partialNote(rows: Row[], total: number | undefined): string | undefined {
  if (total !== undefined && total > rows.length) return `A list shows ${rows.length} of its ${total} rows. ${ADVICE}`;
  const pane = total === undefined ? paneOf(rows, 'scrollTop') : undefined;
  if (!pane || roomForRows(rows, pane) < MIN_ROOM) return undefined;
  return `A list shows only the ${rows.length} rows that are in view. ${ADVICE}`;
}

export function missingColumnsNote(grid: Grid): string | undefined {
  const [shown, total] = [grid.header().length, stated(grid.root.ariaColCount) ?? 0];
  return shown < total ? `A grid shows ${shown} of its ${total} columns. ${ADVICE}` : undefined;
}

/** The same for a list that is no table: in a box that scrolls it, or in one that a script has sized for all its rows. */
export function partialNoteIn(box: Element): string | undefined {
  if (!(isSized(box) || sightOf(box).scrollsY) || box.querySelector(GRID)) return undefined;
  let holder: Element | undefined = box;
  for (let depth = 0; holder && holder.childElementCount < MIN_ROOM && depth < MAX_DEPTH; depth++) {
    holder = Array.from(holder.children).find((child) => child.firstElementChild);
  }
  const items = asPlaced(Array.from(holder?.children ?? []).filter((item) => item.textContent?.trim()));
  if (items.length < MIN_ROOM || items.some((item) => item.localName !== items[0]?.localName)) return undefined;
  const rows = items.map((item): Row => ({ elements: [item], index: undefined }));
  return partialNote(rows, stated(items[0]?.ariaSetSize ?? null));
}

/** Many pages keep each section transparent until it is scrolled to. Menus and tooltips float, and are not such. */
export function veiledNote(box: Element): string | undefined {
  const { opacity, visibility, position } = styleOf(box);
  if ((opacity !== '0' && visibility === 'visible') || !/static|relative/.test(position)) return undefined;
  const parent = parentOf(box);
  if (!parent || sightOf(parent).unseen || styleOf(parent).visibility !== 'visible') return undefined;
  const { top, height } = boxOf(box);
  if (top < innerHeight || height < MIN_SECTION_HEIGHT || !box.textContent?.trim()) return undefined;
  return 'Some text further down is invisible, and left out. It may appear once it is scrolled to.';
}
