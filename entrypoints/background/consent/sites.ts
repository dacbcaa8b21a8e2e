// Which sites a session may read and operate.
import * as z from 'zod';
import { TabhandError } from '../../../shared/errors.ts';
import type { SessionOptions } from '../../../shared/session.ts';
import { siteRequestSchema, type SiteRequest } from '../../../shared/popup.ts';
import { coversAddress, coversHost, coversSite, hostOf, hostOfSite, siteOf } from '../../../shared/sites.ts';
import { quote } from '../../../shared/text.ts';
import { news } from '../base/news.ts';
import { Stored } from '../base/stored.ts';

/** An agent that asks for site after site pushes out its oldest requests. */
const MAX_REQUESTS = 10;

/** A client asks again for as long as its own question stands. */
const AWAIT_ANSWER_MS = 20_000;

/** These have no site that could be approved. Tabhand's own popup is among them, as it holds the approvals. */
const PRIVATE_PAGE = new RegExp(`^((file|view-source|devtools|chrome|edge|brave):|${location.origin}/)`);

/** The user's own answers. They hold for every session in this browser profile. */
export const siteLists = new Stored(
  'local',
  'sites',
  z.object({ version: z.literal(1), allow: z.array(z.string()), block: z.array(z.string()) }),
  { version: 1, allow: [], block: [] },
);

const asked = new Stored(
  'session',
  'requests',
  z.object({ version: z.literal(1), requests: z.array(siteRequestSchema) }),
  { version: 1, requests: [] },
);

/** Puts the site on the allow list or the block list, or with `undefined` on neither. */
export async function answerSite(entry: string, allow: boolean | undefined): Promise<void> {
  const site = allow === undefined ? entry : allow ? siteOf(entry) : hostOfSite(entry);
  if (!site) throw new TabhandError('bad_request', `${quote(entry)} is not a site. Give a host such as example.com.`);
  const edited = (list: string[], holds: boolean): string[] => [
    ...list.filter((other) => other !== site),
    ...(holds ? [site] : []),
  ];
  const { value } = siteLists;
  const saved = siteLists.update({
    allow: edited(value.allow, allow === true),
    block: edited(value.block, allow === false),
  });
  keepRequests((request) => !isAnswered(request.site));
  await saved;
}

function isAnswered(host: string): boolean {
  return coversSite(allowedAround(host), host) || coversHost(siteLists.value.block, host);
}

export function whenAnswered(host: string): Promise<boolean> {
  return news.until(() => isAnswered(host), AWAIT_ANSWER_MS);
}

/** Oldest first. */
export function siteRequests(): SiteRequest[] {
  return asked.value.requests;
}

export function requestSite(request: SiteRequest): void {
  if (siteRequests().some(({ site }) => site === request.site)) return;
  void asked.update({ requests: [...siteRequests(), request].slice(-MAX_REQUESTS) });
}

export function keepRequests(stays: (request: SiteRequest) => boolean): void {
  void asked.update({ requests: siteRequests().filter(stays) });
}

/** Hosts: a block covers every scheme and port. */
export function blockedSites(options: SessionOptions): string[] {
  return [...options.blockSites.flatMap((site) => hostOfSite(site) ?? []), ...siteLists.value.block];
}

/** An agent may ask for `http://com/`, and a yes to that must not be a yes to all that ends in `.com`. */
function allowedAround(host: string): string[] {
  return siteLists.value.allow.filter((site) => site.includes('.') || hostOfSite(site) === host);
}

/** Why the session may not use this address. One without a host, such as about:blank, is its opener's or parent's. */
export function objectionTo(url: string, options: SessionOptions): TabhandError | undefined {
  if (options.mode === 'attach' && PRIVATE_PAGE.test(url)) {
    return new TabhandError('refused', "local files and the browser's own pages are not read. Use browser_open.");
  }
  const host = /^(https?|blob|filesystem):/.test(url) ? hostOf(url) : undefined;
  if (!host) return undefined;
  if (coversHost(blockedSites(options), host)) {
    const where = coversHost(options.blockSites, host) ? 'blockSites' : 'the block list in the Tabhand popup';
    return new TabhandError('refused', `${host} is blocked. Only the user can take it off ${where}.`);
  }
  if (options.mode === 'launch' || coversAddress([...options.allowSites, ...allowedAround(host)], url)) {
    return undefined;
  }
  return new TabhandError(
    'refused',
    `${host} needs the user's approval. They can give it in the Tabhand popup, or add the site to allowSites.`,
    host,
  );
}

export function requireSite(url: string, options: SessionOptions): void {
  const objection = objectionTo(url, options);
  if (objection) throw objection;
}
