// Control characters and bidirectional overrides could make page text look like a line of ours.
// A lone space is not matched, so most text is not copied.
const BLANKS = /[\s\p{Cc}]{2,}|[^\S ]|\p{Cc}/gu;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\u{e0000}-\u{e007f}]/gu;

/** Most text is printable ASCII with single spaces, which one quick test shows. */
const UNTIDY = /[^ -~]| {2}/;
const isTidy = (text: string): boolean => !UNTIDY.test(text);

/** Without what cannot be seen, and with one space for each run of blanks. */
export function collapsed(text: string): string {
  return isTidy(text) ? text : text.replace(INVISIBLE, '').replace(BLANKS, ' ');
}

/** Collapses page text to one line of at most `max` characters. */
export function oneLine(text: string, max = Infinity): string {
  return shorten(collapsed(text).trim(), max);
}

/** Cuts to at most `max` characters, marks the cut, and never splits a surrogate pair. */
export function shorten(text: string, max: number): string {
  if (text.length <= max) return text;
  if (max < 1) return '';
  return `${text
    .slice(0, max - 1)
    .replace(/[\ud800-\udbff]$/u, '')
    .trimEnd()}…`;
}

/** The form in which text is searched and labels are matched: no case, accents, curly quotes, long dashes or extra spaces. */
export function fold(text: string): string {
  if (isTidy(text)) return text.trim().toLowerCase();
  return oneLine(text)
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .toLowerCase();
}

/** A character of Chinese or Japanese, as the source of a pattern. */
export const CJK = String.raw`[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]`;
const CJK_SPACE = new RegExp(String.raw`(?<=${CJK})\s+(?=${CJK})`, 'gu');

/** Pages space out short labels, as in `确 定`, and nobody types them so. */
export function unspaced(text: string): string {
  return text.replace(CJK_SPACE, '');
}

/** Page text inside a sentence of ours. */
export function quote(text: string, max = 200): string {
  return JSON.stringify(oneLine(text, max));
}

export const hasLetterOrDigit = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);
