// Fits lines of text into the room that a table has for them.
import { textLine } from '../../../shared/table-text.ts';
import { shorten } from '../../../shared/text.ts';

/** A line is cut no shorter than this. Lines are dropped instead. */
const MIN_LINE = 60;

const LINE_COST = `${textLine('')}\n`.length;

export function sizeOfText(lines: string[], cap = Infinity): number {
  return lines.reduce((size, line) => size + Math.min(line.length, cap) + LINE_COST, 0);
}

/** Shortens the longest lines first, and then drops the last. Those that stay keep their index. */
export function fitText(lines: string[], room: number): string[] {
  if (sizeOfText(lines) <= room) return lines;
  let left = room;
  const kept = lines.filter((line) => (left -= sizeOfText([line], MIN_LINE)) >= 0);
  let [fitting, tooLong] = [MIN_LINE, room];
  while (tooLong - fitting > 1) {
    const cap = (fitting + tooLong) >> 1;
    if (sizeOfText(kept, cap) <= room) fitting = cap;
    else tooLong = cap;
  }
  return kept.map((line) => shorten(line, fitting));
}
