// Whether a list shows only a part of its rows, as one does that draws them while it is scrolled.
import { paneOf, roomForRows } from './pane.ts';
import { asPlaced, type Row, stated } from './rows.ts';

/** Room for fewer rows than this may be only padding. */
const MIN_ROOM = 4;

/** A list's rows lie no deeper than this in the box that scrolls them. */
const MAX_DEPTH = 4;

export function partialNote(rows: Row[], total: number | undefined): string | undefined {
  const advice = 'With format, it is scrolled through and all are given.';
  if (total !== undefined && total > rows.length) return `A list shows ${rows.length} of its ${total} rows. ${advice}`;
  const pane = total === undefined ? paneOf(rows, 'scrollTop') : undefined;
  if (!pane || roomForRows(rows, pane) < MIN_ROOM) return undefined;
  return `A list shows only the ${rows.length} rows that are in view. ${advice}`;
}

/** The same for a box that scrolls something other than a table. */
export function partialNoteIn(pane: Element): string | undefined {
  let holder: Element | undefined = pane;
  for (let depth = 0; holder && holder.childElementCount < MIN_ROOM && depth < MAX_DEPTH; depth++) {
    holder = Array.from(holder.children).find((child) => child.firstElementChild);
  }
  const items = asPlaced(Array.from(holder?.children ?? []).filter((item) => item.textContent?.trim()));
  if (items.length < MIN_ROOM || items.some((item) => item.localName !== items[0]?.localName)) return undefined;
  const rows = items.map((item): Row => ({ elements: [item], index: undefined }));
  return partialNote(rows, stated(items[0]?.ariaSetSize ?? null));
}
