// One model endpoint over HTTP: its key, its retries and what its failures mean.
import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import * as z from 'zod';
import { messageOf } from '../../../shared/errors.ts';
import { parseJson } from '../../../shared/json.ts';
import { oneLine } from '../../../shared/text.ts';
import type { Reply } from './post.ts';

/** Near the figures of TypeSafe's own client: two retries, after up to half a second and then up to one. */
const BACK_OFF = { retries: 2, minTimeout: 250, randomize: true };

/** A server that asks for a longer pause is reported instead: the caller can do better than wait. */
const MAX_DELAY_MS = 15_000;

/** How long the fallback address is used before the first is tried again. */
const FALLBACK_MS = 120_000;

/** By address, since an endpoint is made anew for each call of a tool. */
const fallbackUntil = new Map<string, number>();

/** A gateway that has already sent its 200 puts the provider's failure in the body, or in the first choice. */
const failure = z.object({
  error: z.union([
    z
      .string()
      .min(1)
      .transform((message) => ({ message, code: undefined })),
    z.object({ message: z.string().min(1), code: z.coerce.number().min(400).max(599).optional().catch(undefined) }),
  ]),
});
const failureSchema = z.union([
  failure,
  z.object({ choices: z.tuple([failure], z.unknown()) }).transform(({ choices }) => choices[0]),
]);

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
  /** The server's own words, whole. They may hold a key, so they are never shown. */
  readonly body: string;
  readonly retryAfterMs: number;

  constructor(message: string, reply?: Reply) {
    super(message);
    this.status = reply?.status;
    this.body = reply?.text ?? '';
    this.retryAfterMs = (reply && retryAfter(reply.headers)) ?? 0;
  }
}

export function postJson(endpoint: Endpoint, body: unknown, signal: AbortSignal): Promise<unknown> {
  return pRetry(() => postWithFallback(endpoint, body, signal), {
    ...BACK_OFF,
    signal,
    async shouldRetry({ error }) {
      if (!(error instanceof EndpointError)) return false;
      const { status = 500, retryAfterMs } = error;
      const passing = status === 408 || status === 429 || status >= 500;
      return passing && retryAfterMs <= MAX_DELAY_MS && sleep(retryAfterMs, true, { signal });
    },
  });
}

async function postWithFallback(endpoint: Endpoint, body: unknown, signal: AbortSignal): Promise<unknown> {
  const { url, fallbackUrl } = endpoint;
  if (!fallbackUrl) return postOnce(endpoint, url, body, signal);
  if (Date.now() >= (fallbackUntil.get(url) ?? 0)) {
    try {
      return await postOnce(endpoint, url, body, signal);
    } catch (error) {
      if (!(error instanceof EndpointError) || (error.status !== 429 && error.status !== 402)) throw error;
      fallbackUntil.set(url, Date.now() + FALLBACK_MS);
    }
  }
  return postOnce(endpoint, fallbackUrl, body, signal);
}

async function postOnce(endpoint: Endpoint, address: string, body: unknown, signal: AbortSignal): Promise<unknown> {
  const { post, proxyAdvice } = await import('./post.ts'); // Most commands call no model, and so load no HTTP client.
  const url = new URL(address);
  const check = `Check ${endpoint.setting}.baseURL`;
  let reply: Reply;
  try {
    const headers = new Headers({ 'content-type': 'application/json', 'user-agent': 'tabhand' });
    if (endpoint.key) headers.set('authorization', `Bearer ${endpoint.key}`);
    for (const [name, value] of Object.entries(endpoint.headers ?? {})) headers.set(name, value);
    reply = await post(url, headers, JSON.stringify(body), signal);
  } catch (error) {
    const cause = withoutKeys(messageOf(error) || String((error as NodeJS.ErrnoException).code), endpoint);
    throw new EndpointError(`${url.host} could not be reached (${cause}). ${check}${proxyAdvice(url)}.`);
  }

  const failed = parseJson(failureSchema, reply.text)?.error;
  const status = reply.status < 300 ? (failed?.code ?? reply.status) : reply.status;
  // The answer to a wrong key often quotes a part of it, which no search for the whole would find.
  const words = status === 401 ? '' : (failed?.message ?? reply.text.replaceAll('\\/', '/'));
  const said = oneLine(withoutKeys(words, endpoint), 200);
  if (status >= 300) {
    const message = `${url.host} answered ${status}${said ? ` (${said})` : ''}. ${adviceFor(status, endpoint)}`;
    throw new EndpointError(message, { ...reply, status });
  }
  if (failed) throw new EndpointError(`${url.host} reported an error (${said}).`, reply);

  const json = parseJson(z.unknown(), reply.text);
  if (json !== undefined) return json;
  const fault = said ? `something other than JSON (${said})` : 'an empty reply';
  throw new EndpointError(`${url.host} sent ${fault}. ${check}.`, reply);
}

function adviceFor(status: number, { setting, key }: Endpoint): string {
  if (status === 401 || status === 403) return `${key ? 'Check the key in' : 'Set'} ${setting}.apiKey or apiKeyEnv.`;
  if (status === 402) return 'The account has no credit left.';
  if (status === 429) return 'Its rate limit is reached; try again later.';
  if (status >= 500) return 'Try again later.';
  return `Check ${setting}.baseURL and ${setting}.model.`;
}

function retryAfter(headers: Reply['headers']): number | undefined {
  const after = String(headers['retry-after']);
  const readings = [
    Number.parseFloat(String(headers['retry-after-ms'])),
    Number.parseFloat(after) * 1000,
    Date.parse(after) - Date.now(),
  ];
  return readings.find((ms) => ms >= 0);
}

/** Servers quote a wrong key back, and so does Node when it cannot send one. */
export function withoutKeys(text: string, { key, headers = {} }: Endpoint): string {
  const tokens = Object.values(headers).map((value) => value.replace(/^(Bearer|Basic) /i, ''));
  // A header such as `x-version: 1` is no key, and hiding it would garble the message.
  const keys = [key, ...tokens.filter((token) => token.length >= 8)];
  return keys.reduce<string>((rest, secret) => (secret ? rest.replaceAll(secret, '[key]') : rest), text);
}
