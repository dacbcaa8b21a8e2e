/** Anything shorter would blank out ordinary words and numbers. Its field still shows only `filled`. */
const MIN_LENGTH = 6;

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

/** What was typed into secret fields. Pages repeat it in addresses, logs and messages, and no result may. */
export class Secrets {
  readonly spellings = new Set<string>();

  add(secret: string): void {
    if (secret.length < MIN_LENGTH) return;
    const whole = secret.toWellFormed();
    const inForm = new URLSearchParams({ s: whole }).toString().slice(2);
    const inHtml = whole.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
    for (const spelling of [whole, encodeURIComponent(whole), inForm, inHtml, JSON.stringify(whole).slice(1, -1)])
      this.spellings.add(spelling);
  }

  scrub<T>(value: T): T {
    if (this.spellings.size === 0) return value;
    if (typeof value === 'string')
      return Array.from(this.spellings).reduce<string>((text, secret) => text.replaceAll(secret, '••••••'), value) as T;
    if (Array.isArray(value)) return value.map((item) => this.scrub(item)) as T;
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, NOT_PAGE_TEXT.has(key) ? item : this.scrub(item)]),
    ) as T;
  }
}
