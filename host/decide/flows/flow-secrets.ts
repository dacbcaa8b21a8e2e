// Keeps secrets out of a flow without changing what it types or opens. Each is stored as a placeholder that a replay
// fills in: `{{secret:name}}` from the settings, and in an address `{{value:name}}` from `values`.
import { replaceTokens } from '../../../shared/address-tokens.ts';
import { isKind, TabhandError } from '../../../shared/errors.ts';
import { coversAddress } from '../../../shared/sites.ts';
import type { Step } from '../../../shared/steps.ts';
import type { Secrets } from '../secrets.ts';

const SLOT = /\{\{value:([^{}]+)\}\}/g;
const NAMED_SECRET = /\{\{secret:[^{}]+\}\}/g;
const SIGN_IN = /^(https?:\/\/)(?:([^/?#:]*):)?[^/?#]*@/;

/** The step's text with placeholders for named secrets, or undefined if they would not give the same text again. */
export function storedText(
  { operation, text = '' }: Step,
  pageUrl: string | undefined,
  secrets: Secrets,
): string | undefined {
  const hidden = secrets.hide(text, pageUrl);
  const filled = (words: string): string | undefined => secrets.fill({ operation, text: words }).text;
  return unlessRefused(() => filled(hidden) === filled(text)) ? hidden : undefined;
}

/** Likewise for an address, whose tokens and password are left for `values` to give. */
export function storedAddress(url: string, secrets: Secrets): string | undefined {
  const hidden = secrets.hide(url, url);
  const same = unlessRefused(() => withNamedSecrets(hidden, secrets) === url);
  const stored = withSlots(same ? hidden : url);
  return same || secrets.hide(stored, url) === stored ? stored : undefined;
}

export function withSlots(url: string): string {
  return replaceTokens(url, (name, value) => (/^\{\{.*\}\}$/.test(value) ? value : `{{value:${name}}}`)).replace(
    SIGN_IN,
    (_all, scheme: string, user?: string) => `${scheme}${user === undefined ? '' : `${user}:`}{{value:http_password}}@`,
  );
}

/** The keys that `values` must give for a stored address. */
export function slotsIn(url: unknown): string[] {
  return Array.from(String(url).matchAll(SLOT), ([, name = '']) => name);
}

/** A value may be given as the address bar shows it, or decoded, or as a named secret. */
export function fillSlots(url: string, valueOf: (key: string) => string): string {
  return url.replace(SLOT, (_all, key: string) =>
    valueOf(key).replace(/(%[\da-f]{2}|\{\{secret:[^{}]+\}\})|./gisu, (found, kept?: string) => kept ?? encoded(found)),
  );
}

/** Throws `refused` for a secret that is unknown, or not for this address's site. */
export function withNamedSecrets(url: string, secrets: Secrets): string {
  const filled: { placeholder: string; sites: string[] }[] = [];
  const address = url.replace(NAMED_SECRET, (placeholder) => {
    const { text = '', secretSites = [] } = secrets.fill({ operation: 'TYPE_TEXT', text: placeholder });
    filled.push({ placeholder, sites: secretSites });
    return encoded(text);
  });
  const stray = filled.find(({ sites }) => !coversAddress(sites, address));
  if (!stray) return address;
  throw new TabhandError(
    'refused',
    `${stray.placeholder} is only for ${stray.sites.join(', ')}, not for ${withSlots(url)}.`,
  );
}

function encoded(text: string): string {
  return encodeURIComponent(text.toWellFormed());
}

function unlessRefused(check: () => boolean): boolean {
  try {
    return check();
  } catch (error) {
    if (isKind(error, 'refused')) return false;
    throw error;
  }
}
