// When the words that name a row are the words that the page shows.
import { fold } from '../../shared/text.ts';

/** A shorter text that ends in `…` was written so by the page ("Save as…"), not cut by us. */
const MIN_CUT_LENGTH = 20;

/** An age changes by itself. A clock time or "in 2 days" stays, as it may be the slot that is being booked. */
const AGE = /\b(?:(?:\d+\s*|an? |a few )[a-z]+ ago|just now)\b|\d+\s*(?:秒|分钟|小时|天|周|个月|年)前|刚刚/g;

/** Labels often end in a colon, or in the star of a required field. */
export function plain(label: string): string {
  return fold(label).replace(/(?<=[^\s:*])[\s:*]+$/, '');
}

function startsLike(whole: string, cut: string, form = fold): boolean {
  return cut.length >= MIN_CUT_LENGTH && cut.endsWith('…') && form(whole).startsWith(form(cut.slice(0, -1)));
}

export function sameUpToCut(one: string, other: string): boolean {
  return startsLike(one, other) || startsLike(other, one);
}

/**
 * The same apart from an age, or a cut in what was saved. Texts that are nothing but an age are told apart by it.
 * A cut in what is shown proves nothing, as the rest may be another row's.
 */
export function nearlySame(shown: string, saved: string): boolean {
  const ageless = (text: string): string => plain(text).replace(AGE, '⏱');
  const words = ageless(shown);
  return /[\p{L}\p{N}]/u.test(words) && (words === ageless(saved) || startsLike(shown, saved, ageless));
}

/** Matches `words` where they stand whole: "Order 10" is not in "Order 104", nor "ann@x.org" in "jo.ann@x.org". */
export function wholeWords(words: string): RegExp {
  const [letter, joiner] = [String.raw`[\p{L}\p{N}]`, '[-.,_@]?'];
  return new RegExp(`(?<!${letter}${joiner})${escapePattern(words)}(?!${joiner}${letter})`, 'giu');
}

export function holdsWords(text: string, words: string): boolean {
  return plain(words) !== '' && wholeWords(plain(words)).test(fold(text));
}

export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
