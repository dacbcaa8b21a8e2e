// One model endpoint over HTTP: its key, its retries and what its failures mean. Node's fetch keeps connections alive.
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../../shared/errors.ts';
import { oneLine } from '../../../shared/text.ts';

/** The figures of TypeSafe's own client: two retries, from half a second, doubling, with a quarter of jitter. */
const RETRIES = 2;
const FIRST_DELAY_MS = 500;
const JITTER = 0.25;

/** A server that asks for a longer pause is reported instead: the caller can do better than wait. */
const MAX_DELAY_MS = 15_000;

/** How long the fallback address is used before the first is tried again. */
const FALLBACK_MS = 120_000;

/** By address, since an endpoint is made anew for each call of a tool. */
const fallbackUntil = new Map<string, number>();

export interface Endpoint {
  url: string;
  fallbackUrl?: string;
  key?: string;
  headers?: Record<string, string>;
  /** The group of settings to correct, such as `jev.typesafe`. */
  setting: string;
}

export class EndpointError extends Error {
  /** Undefined if no answer came. */
  readonly status: number | undefined;
  readonly retryAfterMs: number | undefined;

  constructor(message: string, status?: number, retryAfterMs?: number) {
    super(message);
    this.status = status;
    this.retryAfterMs = retryAfterMs;
  }
}

export async function postJson(endpoint: Endpoint, body: unknown, signal: AbortSignal): Promise<unknown> {
  for (let retry = 0; ;) {
    const { url, fallbackUrl } = endpoint;
    const fallback = Date.now() < (fallbackUntil.get(url) ?? 0) ? fallbackUrl : undefined;
    try {
      return await postOnce(endpoint, fallback || url, body, signal);
    } catch (error) {
      if (!(error instanceof EndpointError) || signal.aborted) throw error;
      const { status, retryAfterMs } = error;
      if (fallbackUrl && !fallback && (status === 429 || status === 402)) {
        fallbackUntil.set(url, Date.now() + FALLBACK_MS);
        continue;
      }
      const passing = status === undefined || status === 408 || status === 429 || status >= 500;
      const delay = retryAfterMs ?? FIRST_DELAY_MS * 2 ** retry * (1 - JITTER * Math.random());
      if (!passing || ++retry > RETRIES || delay > MAX_DELAY_MS) throw error;
      await sleep(delay, undefined, { signal });
    }
  }
}

async function postOnce(endpoint: Endpoint, url: string, body: unknown, signal: AbortSignal): Promise<unknown> {
  const { host } = new URL(url);
  let response: Response;
  let text: string;
  try {
    const headers = new Headers({ 'content-type': 'application/json' });
    if (endpoint.key) headers.set('authorization', `Bearer ${endpoint.key}`);
    for (const [name, value] of Object.entries(endpoint.headers ?? {})) headers.set(name, value);
    // A redirect is not followed, as it would take the page and the headers to another address.
    response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body), redirect: 'manual', signal });
    text = await response.text();
  } catch (error) {
    const cause = withoutKeys(messageOf((error as Error).cause ?? error), endpoint);
    throw new EndpointError(`${host} could not be reached (${cause}). Check ${endpoint.setting}.baseURL.`);
  }

  const { status, ok, headers } = response;
  // The answer to a wrong key often quotes a part of it, which no search for the whole would find.
  const said = status === 401 ? '' : oneLine(withoutKeys(text.replaceAll('\\/', '/'), endpoint), 200);
  if (!ok) {
    const message = `${host} answered ${status}${said ? ` (${said})` : ''}. ${adviceFor(status, endpoint)}`;
    throw new EndpointError(message.trim(), status, retryAfter(headers));
  }
  try {
    return JSON.parse(text);
  } catch {
    const fault = said ? `something other than JSON (${said})` : 'an empty reply';
    throw new EndpointError(`${host} sent ${fault}. Check ${endpoint.setting}.baseURL.`, status);
  }
}

function adviceFor(status: number, { setting, key }: Endpoint): string {
  if (status === 401 || status === 403) return `${key ? 'Check the key in' : 'Set'} ${setting}.apiKey or apiKeyEnv.`;
  if (status === 402) return 'The account has no credit left.';
  if (status === 429) return 'Its rate limit is reached; try again later.';
  if (status >= 500) return 'Try again later.';
  return `Check ${setting}.baseURL and ${setting}.model.`;
}

function retryAfter(headers: Headers): number | undefined {
  const after = headers.get('retry-after') ?? '';
  const readings = [
    Number.parseFloat(headers.get('retry-after-ms') ?? ''),
    Number.parseFloat(after) * 1000,
    Date.parse(after) - Date.now(),
  ];
  return readings.find((ms) => ms >= 0);
}

/** Servers quote a wrong key back, and so does fetch when it cannot send one. */
export function withoutKeys(text: string, { key, headers = {} }: Endpoint): string {
  const tokens = Object.values(headers).map((value) => value.replace(/^(Bearer|Basic) /i, ''));
  // A header such as `x-version: 1` is no key, and hiding it would garble the message.
  const keys = [key, ...tokens.filter((token) => token.length >= 8)];
  return keys.reduce<string>((rest, secret) => (secret ? rest.replaceAll(secret, '[key]') : rest), text);
}
