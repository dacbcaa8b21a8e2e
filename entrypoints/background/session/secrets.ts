/** Anything shorter would blank out ordinary words and numbers. Its field still shows only `filled`. */
const MIN_LENGTH = 6;

const BLANK = '••••••';

/** Result fields that hold our own vocabulary or binary data, never page text. */
const NOT_PAGE_TEXT = new Set([
  'kind',
  'role',
  'operation',
  'operations',
  'states',
  'withoutTarget',
  'type',
  'base64',
  'path',
]);

/** A label or a context may have been cut in the middle of the secret. */
function withoutStart(text: string, secret: string): string {
  const start = text.endsWith('…') ? text.lastIndexOf(secret.slice(0, 4)) : -1;
  return start >= 0 && secret.startsWith(text.slice(start, -1)) ? `${text.slice(0, start)}${BLANK}…` : text;
}

/** Pages draw a card number in groups, and a code one digit to a box. */
function without(text: string, secret: string): string {
  if (secret.startsWith('=') && secret.length <= MIN_LENGTH) return text.replaceAll(secret, `=${BLANK}`);
  const digits = /^[\d -]+$/.test(secret) ? secret.match(/\d/g) : null;
  return withoutStart(text, secret).replaceAll(digits ? new RegExp(digits.join('[ +-]{0,3}'), 'g') : secret, BLANK);
}

/** What was typed into secret fields. Pages repeat it in addresses, logs and messages, and no result may. */
export class Secrets {
  readonly spellings = new Set<string>();

  add(secret: string): void {
    const whole = secret.toWellFormed();
    const inForm = new URLSearchParams({ s: whole }).toString().slice(2);
    if (whole.length < MIN_LENGTH) {
      // A card code is too short to be blanked everywhere, but a form sent by GET puts it in the address.
      if (whole.length > 2) this.spellings.add(`=${inForm}`);
      return;
    }
    const inHtml = whole.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
    const spellings = [whole, encodeURIComponent(whole), inForm, inHtml, JSON.stringify(whole).slice(1, -1)];
    for (const spelling of spellings) this.spellings.add(spelling);
  }

  scrub<T>(value: T): T {
    if (this.spellings.size === 0) return value;
    if (typeof value === 'string') return Array.from(this.spellings).reduce(without, value) as T;
    if (Array.isArray(value)) return value.map((item) => this.scrub(item)) as T;
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, NOT_PAGE_TEXT.has(key) ? item : this.scrub(item)]),
    ) as T;
  }
}
