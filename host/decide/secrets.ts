// Named secrets. A placeholder becomes its value on the way to the browser, and back again in all that returns.
import { TabhandError } from '../../shared/errors.ts';
import type { Call, Method, Params, Result } from '../../shared/methods.ts';
import { coversHost } from '../../shared/sites.ts';
import type { Step } from '../../shared/steps.ts';
import type { Row } from '../../shared/table.ts';
import { oneLine } from '../../shared/text.ts';
import { escapePattern } from './same-words.ts';
import { type DecideSettings, type ResolveKey, variableName } from './settings.ts';

const PLACEHOLDER = /\{\{\s*secret\s*:\s*([^{}\s]*)\s*\}\}/gi;

/** Where page text was cut inside a secret, a start this long is hidden too. */
const MIN_CUT_START = 4;

/** Keys whose values are our own words or no text at all, and must stay as they are. */
const NOT_PAGE_TEXT = new Set([
  'kind',
  'role',
  'operation',
  'operations',
  'withoutTarget',
  'states',
  'type',
  'base64',
  'path',
]);

interface Secret {
  name: string;
  sites: string[];
  env?: string;
  value?: string;
}

function placeholderFor(name: string): string {
  return `{{secret:${name}}}`;
}

/** A step's text as it may be shown or stored: for a secret field, only if it is nothing but placeholders. */
export function shownText({ operation, text }: Step, row: Row | undefined): string | undefined {
  const secretField = row?.states.some((state) => state === 'filled' || state === 'empty');
  const namedKey = operation === 'PRESS_KEY' && /\w\w$/.test(text ?? '');
  return secretField && !namedKey ? ifOnlyPlaceholders(text) : text;
}

export function ifOnlyPlaceholders(text: string | undefined): string | undefined {
  return text?.replace(PLACEHOLDER, '') ? undefined : text;
}

export async function loadSecrets(settings: DecideSettings, resolveKey: ResolveKey): Promise<Secrets> {
  const secrets = Object.entries(settings.secrets).map(async ([name, { value, env, sites }]) => ({
    name,
    sites,
    env,
    value: env === undefined ? value : await resolveKey(env),
  }));
  return new Secrets(await Promise.all(secrets));
}

export class Secrets {
  readonly #secrets: Secret[];
  /** Each way in which a value may be spelled, in lower case, with its secret's name. */
  readonly #spellings = new Map<string, string>();
  readonly #pattern: RegExp | undefined;

  constructor(secrets: Secret[]) {
    this.#secrets = secrets;
    for (const { name, value } of secrets) {
      for (const spelling of value ? spellingsOf(value) : []) this.#spellings.set(spelling.toLowerCase(), name);
    }
    const spellings = secrets.flatMap(({ value }) => (value ? spellingsOf(value) : []));
    const longestFirst = spellings.toSorted((a, b) => b.length - a.length).map(escapePattern);
    // A placeholder matches first, so that one whose name holds the value is left whole.
    if (spellings.length > 0) this.#pattern = new RegExp([PLACEHOLDER.source, ...longestFirst].join('|'), 'gi');
  }

  /** What a model may know of them. */
  describe(): string[] {
    return this.#secrets.map(({ name, sites }) => `${placeholderFor(name)} on ${sites.join(', ')}`);
  }

  hide(text: string): string {
    if (!this.#pattern) return text;
    return text.replace(this.#pattern, (found, placeholderName: string | undefined) =>
      placeholderName === undefined ? placeholderFor(this.#spellings.get(found.toLowerCase()) ?? '') : found,
    );
  }

  /** The same requests, with placeholders filled in and values hidden from results and errors. */
  guard(call: Call): Call {
    return async <M extends Method>(method: M, params: Params<M>): Promise<Result<M>> => {
      const sent = 'steps' in params ? { ...params, steps: params.steps.map((step) => this.fill(step)) } : params;
      try {
        const result = await call(method, sent);
        return this.#pattern ? (this.#hideIn(result) as Result<M>) : result;
      } catch (error) {
        if (error instanceof Error) error.message = this.hide(error.message);
        throw error;
      }
    };
  }

  /** Throws `refused` for a placeholder that cannot be typed. The extension checks the site of the target's frame. */
  fill(step: Step): Step {
    const used: Secret[] = [];
    const text = step.text?.replace(PLACEHOLDER, (_all, name: string) => {
      const secret = this.#find(name);
      used.push(secret);
      return secret.value;
    });
    if (used.length === 0) return step;
    if (step.operation !== 'TYPE_TEXT') throw new TabhandError('refused', 'a secret can only be used with TYPE_TEXT.');

    const everySite = used.flatMap(({ sites }) => sites);
    const secretSites = everySite.filter((site) => used.every(({ sites }) => coversHost(sites, site)));
    if (secretSites.length === 0) throw new TabhandError('refused', 'these secrets have no site in common.');
    return { ...step, text, secretSites };
  }

  #find(name: string): Secret & { value: string } {
    const secret = this.#secrets.find((other) => other.name === name);
    if (!secret) {
      const known = this.#secrets.map((other) => other.name).join(', ') || 'none';
      throw new TabhandError('refused', `there is no secret named "${name}". The secrets setting has: ${known}.`);
    }
    if (!secret.value) {
      throw new TabhandError(
        'refused',
        `the secret "${name}" has no value. Set ${variableName(secret.env)}, which its env names.`,
      );
    }
    return { ...secret, value: secret.value };
  }

  #hideIn(value: unknown): unknown {
    if (typeof value === 'string') return this.hide(value);
    if (Array.isArray(value)) return value.map((item) => this.#hideIn(item));
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, NOT_PAGE_TEXT.has(key) ? item : this.#hideIn(item)]),
    );
  }
}

/** A page may repeat a value in its text, its HTML or its address. */
function spellingsOf(value: string): string[] {
  const line = oneLine(value);
  const inHtml = value.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const whole = [
    value,
    line,
    inHtml,
    inHtml.replaceAll('"', '&quot;'),
    JSON.stringify(value).slice(1, -1),
    encodeURI(value.toWellFormed()),
    encodeURIComponent(value.toWellFormed()),
    new URLSearchParams({ v: value }).toString().slice('v='.length),
  ];
  const cut = Array.from(line.slice(MIN_CUT_START), (_char, more) => `${line.slice(0, MIN_CUT_START + more)}…`);
  return [...new Set([...whole, ...cut])].filter(Boolean);
}
