// Finds secrets in text, however a page has spelled them: in another case or spacing, escaped, or cut short.
import { coversHost, hostOf } from './sites.ts';

export const BLANK = '••••••';

export interface KnownSecret {
  value: string;
  /** The hosts on which it is blanked even if it is short. */
  hosts: string[];
  /** What stands in its place, if not `BLANK`. */
  standIn?: string;
}

/** What a page script found in a secret field. `action` is the address to which its form would send it. */
export interface FoundSecret {
  value: string;
  action: string;
}

export interface Span {
  start: number;
  end: number;
  standIn: string;
}

/** Anything shorter also occurs by chance, and blanking it there would spoil the text and give the secret away. */
const MIN_LONG = 6;

/** A start this long is blanked where text was cut, and a code this long where it is drawn one character to a box. */
const MIN_PART = 4;

/** A private key is looked for in pieces, as one pattern for all of it would be too large to compile. */
const PIECES = new RegExp(`.{1,100}(.{1,${MIN_LONG}}$)?`, 'gsu');

/** Scripts that put spaces between words. In the others a code stands right beside the text. */
const LETTER = String.raw`[\p{N}\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]`;
const WORD_START = String.raw`(?:(?<=%[\dA-F]{2}|\\n)|(?<!${LETTER}|\p{Sc}|\d[.,]))`;
const WORD_END = String.raw`(?!${LETTER}|[.,]\d)`;

/** The end of one number and the start of the next are no code. */
const NUMBER_START = String.raw`(?:(?<=%[\dA-F]{2})|(?<!\d))`;

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&(?:#0?39|#x27|apos);',
};

/** One character: as it is, in an address or an address within one, in HTML, or in JSON. */
function spellingsOf(character: string): string {
  const literal = `\\u{${character.codePointAt(0)?.toString(16)}}`;
  if (/[a-z\d]/i.test(character)) return literal;
  const hex = (code: number, width: number): string => code.toString(16).padStart(width, '0');
  const forms = [
    ENTITIES[character],
    Array.from(new TextEncoder().encode(character), (byte) => `%(?:25)?${hex(byte, 2)}`).join(''),
    character.replace(/[^]/g, (unit) => `\\\\u${hex(unit.charCodeAt(0), 4)}`),
    /["/\\]/.test(character) && `\\\\${literal}`,
    literal,
  ];
  return `(?:${forms.filter(Boolean).join('|')})`;
}

function patternOf(value: string): { pattern: RegExp; long: boolean } {
  // Pages draw a card number in groups, and a form sends a space as a plus.
  const digits = /^\d[\d -]*$/.test(value);
  const characters = Array.from(value.replace(digits ? /\D/g : /\s/g, ''));
  const gap = String.raw`(?:[\s${digits || /\s/.test(value) ? '+' : ''}${digits ? '|-' : ''}]|%(?:25)?(?:20|0A|0D)|&nbsp;|\\n)*`;
  const parts = characters.map(spellingsOf);
  if (parts.length < MIN_LONG) {
    const word = parts.join(parts.length < MIN_PART && !/\s/.test(value) ? '' : gap);
    return { pattern: new RegExp(WORD_START + word + WORD_END, 'giu'), long: false };
  }
  // Once the mark of a cut has matched, each later character matches nothing.
  const orCut = (part: string): string => (value.includes('…') ? part : `(?:(?<=…)|${part}|…)`);
  const rest = parts.slice(MIN_PART).map((part) => orCut(gap + part));
  const start = (digits ? NUMBER_START : '') + parts.slice(0, MIN_PART).join(gap);
  return { pattern: new RegExp(start + rest.join(''), 'giu'), long: true };
}

export class SecretMatcher {
  readonly #patterns: { pattern: RegExp; long: boolean; hosts: string[]; standIn: string }[];

  constructor(secrets: KnownSecret[]) {
    this.#patterns = secrets.flatMap(({ value, hosts, standIn = BLANK }) =>
      (value.toWellFormed().trim().match(PIECES) ?? [])
        .filter((piece) => piece.trim())
        .map((piece) => ({ hosts, standIn, ...patternOf(piece) })),
    );
  }

  get isEmpty(): boolean {
    return this.#patterns.length === 0;
  }

  /** In order, and not overlapping. `urls` are the addresses that the text came from; without them, it may be from any. */
  find(text: string, urls?: string[]): Span[] {
    const isOwnSite = (hosts: string[]): boolean => urls?.some((url) => coversHost(hosts, hostOf(url) ?? '')) ?? true;
    const found = this.#patterns.flatMap(({ pattern, long, hosts, standIn }) => {
      const matches = Array.from(text.matchAll(pattern));
      if (matches.length === 0 || !(long || isOwnSite(hosts))) return [];
      return matches.map(({ index, 0: match }) => ({ start: index, end: index + match.length, standIn }));
    });
    const spans: Span[] = [];
    for (const span of found.sort((a, b) => a.start - b.start || b.end - a.end)) {
      const last = spans.at(-1);
      if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
      else spans.push(span);
    }
    return spans;
  }

  hide(text: string, urls?: string[]): string {
    const spans = this.find(text, urls);
    const hidden = spans.map(({ start, standIn }, index) => text.slice(spans[index - 1]?.end ?? 0, start) + standIn);
    return hidden.join('') + text.slice(spans.at(-1)?.end ?? 0);
  }
}
