// Named secrets. A placeholder becomes its value on the way to the browser, and back again in all that returns.
import { TabhandError } from '../../shared/errors.ts';
import type { Call, Method, Params, Result } from '../../shared/methods.ts';
import { mapPageText } from '../../shared/page-text.ts';
import { type KnownSecret, SecretMatcher } from '../../shared/secret-matcher.ts';
import { coversSite } from '../../shared/sites.ts';
import type { Step } from '../../shared/steps.ts';
import type { Row } from '../../shared/table.ts';
import { type DecideSettings, type ResolveKey, variableName } from './settings.ts';

const PLACEHOLDER = /\{\{\s*secret\s*:\s*([^{}\s]*)\s*\}\}/gi;

/** The operations for which the extension checks a secret's sites. */
const TAKE_SECRETS: Step['operation'][] = ['TYPE_TEXT', 'INSERT_TEXT', 'ACCEPT_DIALOG'];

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
  readonly #known: KnownSecret[];
  readonly #matcher: SecretMatcher;

  constructor(secrets: Secret[]) {
    this.#secrets = secrets;
    this.#known = secrets.flatMap(({ name, value, sites }) =>
      value ? { value, hosts: sites, standIn: placeholderFor(name) } : [],
    );
    this.#matcher = new SecretMatcher(this.#known);
  }

  /** What a model may know of them. */
  describe(): string[] {
    return this.#secrets.map(({ name, sites }) => `${placeholderFor(name)} on ${sites.join(', ')}`);
  }

  /** With the address that the text came from, a short secret is hidden only if that is one of its sites. */
  hide(text: string, url?: string): string {
    return this.#hide(text, url === undefined ? undefined : [url]);
  }

  /** The same requests, with placeholders filled in and values hidden from results and errors. */
  guard(call: Call): Call {
    return async <M extends Method>(method: M, params: Params<M>): Promise<Result<M>> => {
      const sent = 'steps' in params ? { ...params, steps: params.steps.map((step) => this.fill(step)) } : params;
      try {
        const result = await call(method, method === 'screenshot' ? { ...sent, secrets: this.#known } : sent);
        return this.#matcher.isEmpty
          ? result
          : mapPageText(result, (text, urls) => this.#hide(text, urls[0] ? urls : undefined));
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
    if (!TAKE_SECRETS.includes(step.operation)) {
      throw new TabhandError('refused', `a secret can only be used with ${TAKE_SECRETS.join(' or ')}.`);
    }

    const everySite = used.flatMap(({ sites }) => sites);
    const secretSites = everySite.filter((site) => used.every(({ sites }) => coversSite(sites, site)));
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

  /** A placeholder is left whole, even if its name holds the value. */
  #hide(text: string, urls: string[] | undefined): string {
    const placeholders = text.match(PLACEHOLDER) ?? [];
    const between = text.split(PLACEHOLDER).filter((_part, index) => index % 2 === 0);
    return between.map((part, index) => this.#matcher.hide(part, urls) + (placeholders[index] ?? '')).join('');
  }
}
