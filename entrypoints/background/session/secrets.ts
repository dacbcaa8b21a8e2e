// What a session's secret fields have held. Pages repeat it in addresses, logs and messages, and no result may.
import { mapPageText } from '../../../shared/page-text.ts';
import { type KnownSecret, SecretMatcher } from '../../../shared/secret-matcher.ts';
import { hostOf } from '../../../shared/sites.ts';
import { withoutTokens } from '../../../shared/tokens-in-text.ts';

/** One or two characters are everywhere. Their field still shows only `filled`. */
const MIN_LENGTH = 3;

/** A field's own label, or its stand-in for a stored value. Blanking one would only tell what the field holds. */
const NO_SECRET = /^(password|[•●*x ]+)$/i;

/** Pages can offer values without end, and each makes every result slower. What is typed is always kept. */
const MAX_FOUND = 300;

export class Secrets {
  /** Each secret as JSON: the form in which it outlives the worker. */
  readonly spellings = new Set<string>();
  private built = { size: 0, matcher: new SecretMatcher([]) };

  /** A secret that a step gave to the pages at these addresses. */
  add(value: string, urls: string[] = []): void {
    if (value.trim().length < MIN_LENGTH || NO_SECRET.test(value)) return;
    const hosts = Array.from(new Set(urls.flatMap((url) => hostOf(url) ?? [])));
    this.spellings.add(JSON.stringify({ value, hosts } satisfies KnownSecret));
  }

  /** A secret that a field was found to hold, whoever filled it. */
  found(value: string, urls: string[]): void {
    if (this.spellings.size < MAX_FOUND) this.add(value, urls);
  }

  get known(): KnownSecret[] {
    return Array.from(this.spellings, (json) => JSON.parse(json) as KnownSecret);
  }

  /** A result, or a part of one, with secrets and the tokens in addresses blanked. */
  scrub<T>(value: T): T {
    const { size } = this.spellings;
    if (size !== this.built.size) this.built = { size, matcher: new SecretMatcher(this.known) };
    return mapPageText(value, (text, urls) => withoutTokens(this.built.matcher.hide(text, urls)));
  }
}
