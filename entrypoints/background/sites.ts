// Which sites a session may read and operate.
import browser from 'webextension-polyfill';
import { z } from 'zod';
import { TabhandError } from '../../shared/errors.ts';
import type { SessionOptions } from '../../shared/methods.ts';
import { coversHost, hostOf } from '../../shared/sites.ts';

const siteListsSchema = z.object({ version: z.literal(1), allow: z.array(z.string()), block: z.array(z.string()) });

/** The user's own answers. They hold for every session in this browser profile. */
let lists: z.infer<typeof siteListsSchema> = { version: 1, allow: [], block: [] };

export async function loadSites(): Promise<void> {
  lists = siteListsSchema.safeParse((await browser.storage.local.get('sites')).sites).data ?? lists;
}

export async function answerSite(site: string, allow: boolean): Promise<void> {
  const [list, other] = allow ? (['allow', 'block'] as const) : (['block', 'allow'] as const);
  lists = {
    ...lists,
    [list]: Array.from(new Set([...lists[list], site])),
    [other]: lists[other].filter((entry) => entry !== site),
  };
  await browser.storage.local.set({ sites: lists });
}

export function blockedSites(options: SessionOptions): string[] {
  return [...options.blockSites, ...lists.block];
}

/** Why the session may not use this address. One without a host, such as about:blank, is its opener's or parent's. */
export function objectionTo(url: string, options: SessionOptions): TabhandError | undefined {
  const host = /^(https?|blob|filesystem):/.test(url) ? hostOf(url) : undefined;
  if (!host) return undefined;
  if (coversHost(blockedSites(options), host)) {
    const where = coversHost(options.blockSites, host) ? 'blockSites' : 'the block list in the Tabhand popup';
    return new TabhandError('refused', `${host} is blocked. Only the user can take it off ${where}.`);
  }
  if (options.mode === 'launch' || coversHost([...options.allowSites, ...lists.allow], host)) return undefined;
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
