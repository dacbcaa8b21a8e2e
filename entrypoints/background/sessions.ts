// The sessions of this browser. They outlive a stopped worker, through session storage, and a client that restarts.
import browser from 'webextension-polyfill';
import { z } from 'zod';
import { TabhandError } from '../../shared/errors.ts';
import { type SessionOptions, sessionOptionsSchema } from '../../shared/methods.ts';
import { dialogSchema } from '../../shared/table.ts';
import { Session } from './session.ts';
import { loadSites } from './sites.ts';
import type { Tab } from './tab.ts';

const savedSchema = z.object({
  version: z.literal(1),
  sessions: z.array(
    z.object({
      name: z.string(),
      options: sessionOptionsSchema,
      lastNumber: z.int(),
      current: z.int().optional(),
      secrets: z.array(z.string()),
      tabs: z.array(z.object({ id: z.int(), owned: z.boolean(), dialog: dialogSchema.optional() })),
    }),
  ),
});

const sessions = new Map<string, Session>();
const clientsOf = new WeakMap<Session, Set<object>>();
const lingerTimers = new WeakMap<Session, ReturnType<typeof setTimeout>>();
let restoring: Promise<unknown> | undefined;

/** Resolves once what an earlier worker left has been read. */
export function restored(): Promise<unknown> {
  return (restoring ??= Promise.all([loadSites(), restore()]));
}

/** Guards are not restored: every earlier observation counts as spent, so a step cut off midway cannot run again. */
async function restore(): Promise<void> {
  const saved = savedSchema.safeParse((await browser.storage.session.get('sessions')).sessions).data;
  if (!saved) return;
  const openTabs = new Set((await browser.tabs.query({})).map(({ id }) => id));
  for (const { name, options, lastNumber, current, secrets, tabs } of saved.sessions) {
    const session = new Session(name, options, lastNumber);
    for (const { id, owned, dialog } of tabs) if (openTabs.has(id)) session.addTab(id, owned).dialog = dialog;
    for (const spelling of secrets) session.secrets.spellings.add(spelling);
    session.select(session.tabs.get(current ?? -1) ?? session.tabs.values().next().value);
    sessions.set(name, session);
    linger(session);
  }
}

export function saveSessions(): void {
  const saved: z.infer<typeof savedSchema> = {
    version: 1,
    sessions: Array.from(sessions.values(), ({ name, options, ledger, current, secrets, tabs }) => ({
      name,
      options: { ...options, lastObservation: ledger.lastObservation },
      lastNumber: ledger.lastNumber,
      current: current?.id,
      secrets: Array.from(secrets.spellings),
      tabs: Array.from(tabs.values(), ({ id, owned, dialog }) => ({ id, owned, dialog })),
    })),
  };
  void browser.storage.session.set({ sessions: saved });
}

export async function joinSession(name: string, options: SessionOptions, client: object): Promise<Session> {
  await restored();
  const session = sessions.get(name) ?? new Session(name, options);
  session.options = options;
  sessions.set(name, session);
  clientsOf.set(session, (clientsOf.get(session) ?? new Set()).add(client));
  clearTimeout(lingerTimers.get(session));
  return session;
}

export function leaveSessions(client: object): void {
  for (const session of sessions.values()) {
    const clients = clientsOf.get(session);
    if (clients?.delete(client) && clients.size === 0) linger(session);
  }
}

/** In launch mode the keeper ends the whole browser instead. */
function linger(session: Session): void {
  if (session.options.mode === 'attach')
    lingerTimers.set(
      session,
      setTimeout(() => closeSession(session.name), session.options.lingerMs),
    );
}

export async function sessionNamed(name: string): Promise<Session> {
  await restored();
  const session = sessions.get(name);
  if (!session) throw new TabhandError('no_session', 'The session has been closed. Use browser_open to start again.');
  return session;
}

export async function closeSession(name: string): Promise<void> {
  await restored();
  const session = sessions.get(name);
  if (!session) return;
  sessions.delete(name);
  clearTimeout(lingerTimers.get(session));
  await Promise.all(Array.from(session.tabs.values(), (tab) => tab.release()));
  saveSessions();
}

export function tabById(id: number | undefined): Tab | undefined {
  for (const session of sessions.values()) {
    const tab = session.tabs.get(id ?? -1);
    if (tab) return tab;
  }
  return undefined;
}
