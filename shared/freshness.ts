// When two readings of a target mean the same.
import { quote } from './text.ts';
import { splitTimes, ticked } from './times.ts';

const FIGURE = /\d(?:[\d.,]*\d)?/g;

/** What may differ between two readings of a text that mean the same. */
export interface Leeway {
  /** The time between them, by which a clock may have ticked. */
  elapsedMs: number;
  /** The present values of figures that keep changing by themselves. Each excuses one difference. */
  figures?: string[];
}

export function figuresIn(text: string): string[] {
  return text.match(FIGURE) ?? [];
}

/** Replaces clock times, countdowns and relative times by one mark. Other numbers stay. */
export function withoutTimes(text: string): string {
  return splitTimes(text).rest;
}

/** `now`, with each figure that is excused put back to what it was. */
function withoutLiveChanges(before: string, now: string, figures: string[]): string {
  const [old, excuses] = [figuresIn(before), [...figures]];
  let place = 0;
  return now.replace(FIGURE, (figure) => {
    const was = old[place++] ?? figure;
    if (was === figure || !excuses.includes(figure)) return figure;
    excuses.splice(excuses.indexOf(figure), 1);
    return was;
  });
}

export function sameText(before: string, now: string, { elapsedMs, figures }: Leeway = { elapsedMs: 0 }): boolean {
  if (before === now) return true;
  const [old, fresh] = [splitTimes(before), splitTimes(figures ? withoutLiveChanges(before, now, figures) : now)];
  return old.rest === fresh.rest && old.times.every((time, place) => ticked(time, fresh.times[place] ?? '', elapsedMs));
}

/** The words of `before` that `now` does not hold, in order. */
export function lostWords(before: string, now: string): string[] {
  const words = now.split(' ');
  let next = 0;
  return before.split(' ').filter((word) => {
    const place = words.indexOf(word, next);
    if (place >= 0) next = place + 1;
    return word !== '' && place < 0;
  });
}

/** Every word is still there, in order. The pointer's arrival may add words, such as a row's hover buttons. */
export function keepsWords(before: string, now: string, leeway?: Leeway): boolean {
  return sameText(before, now, leeway) || lostWords(before, now).length === 0;
}

/** Words of either text that are quoted around the place where they part. */
const WORDS_BEFORE = 4;

/** `from "…" to "…"`, cut to the place where the two differ. */
export function fromTo(before: string, now: string): string {
  const [old, fresh] = [before.split(' '), now.split(' ')];
  if (Math.max(before.length, now.length) <= 160) return `from ${quote(before)} to ${quote(now)}`;
  const parting = old.findIndex((word, index) => !sameText(word, fresh[index] ?? ''));
  const start = Math.max(0, (parting < 0 ? old.length : parting) - WORDS_BEFORE);
  const excerpt = (words: string[]): string => quote((start > 0 ? '… ' : '') + words.slice(start).join(' '), 160);
  return `from ${excerpt(old)} to ${excerpt(fresh)}`;
}
