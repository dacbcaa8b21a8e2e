// Parts of a card that only their order tells apart, such as three plain paragraphs. Where a card lacks one, the
// others have moved up, and belong in the columns whose values they resemble.
import type { Cell } from './rows.ts';

/** Less than any likeness is worth, so that a part stays in its column unless another fits better. */
const OWN_COLUMN = 0.1;

function traitsOf({ text, look = '' }: Cell): string[] {
  const shape = text.replace(/[\p{L}\s]+/gu, 'a').replace(/\d[\d.,]*/g, '0');
  return [`class ${look}`, `shape ${shape}`, `digit ${/\d/.test(text)}`, `money ${/\p{Sc}/u.test(text)}`];
}

interface Slot {
  column: number | undefined;
  traits: Set<string>;
}

/** The slots that the cells fit best, in their order. */
function bestSlots(cells: Cell[], slots: Slot[]): Slot[] {
  type Fit = { score: number; slots: Slot[] };
  // For each count of cells, their best fit among the slots passed so far.
  const fits: Fit[] = [{ score: 0, slots: [] }];
  const traits = cells.map(traitsOf);
  for (const slot of slots) {
    for (let placed = Math.min(fits.length, cells.length) - 1; placed >= 0; placed--) {
      const likeness = traits[placed]?.filter((trait) => slot.traits.has(trait)).length ?? 0;
      const score = (fits[placed]?.score ?? 0) + likeness + (cells[placed]?.column === slot.column ? OWN_COLUMN : 0);
      if (score > (fits[placed + 1]?.score ?? -1)) {
        fits[placed + 1] = { score, slots: [...(fits[placed]?.slots ?? []), slot] };
      }
    }
  }
  return fits[cells.length]?.slots ?? [];
}

/** `cards` holds each card's parts of one kind. Gives them their columns, and returns whether that took a guess. */
export function lineUp(cards: Cell[][]): boolean {
  const fullest = cards.reduce((a, b) => (b.length > a.length ? b : a), []);
  const slots = fullest.map(({ column }) => ({ column, traits: new Set<string>() }));
  for (const cells of cards.filter(({ length }) => length === slots.length)) {
    cells.forEach((cell, place) => {
      cell.column = slots[place]?.column;
      for (const trait of traitsOf(cell)) slots[place]?.traits.add(trait);
    });
  }
  const short = cards.filter(({ length }) => length > 0 && length < slots.length);
  for (const cells of short) {
    const chosen = bestSlots(cells, slots);
    cells.forEach((cell, place) => (cell.column = chosen[place]?.column));
  }
  return short.length > 0;
}
