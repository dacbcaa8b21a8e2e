// The sessions of this browser. They outlive a stopped worker, through session storage, and a client that restarts.
import browser from 'webextension-polyfill';
import * as z from 'zod';
import type { SessionOptions } from '../../../shared/session.ts';
import { recentStepSchema } from '../../../shared/popup.ts';
import { sessionOptionsSchema } from '../../../shared/session.ts';
import { dialogSchema } from '../../../shared/table.ts';
import { news } from '../base/news.ts';
import { loadStored } from '../base/stored.ts';
import { setPaused } from '../consent/pause.ts';
import type { Tab } from '../tab/tab.ts';
import { releaseTabs } from './release.ts';
import { closedSession, Session } from './session.ts';
import { GROUP_COLORS, leastUsedColor } from './tab-group.ts';

const savedSchema = z.object({
  version: z.literal(1),
  sessions: z.array(
    z.object({
      name: z.string(),
      options: sessionOptionsSchema,
      lastNumber: z.int(),
      current: z.int().optional(),
      secrets: z.array(z.string()),
      begun: z.boolean(),
      hold: z.object({ ask: z.string().optional() }).optional(),
      memo: z.string(),
      groupId: z.int().optional(),
      color: z.enum(GROUP_COLORS),
      steps: z.array(recentStepSchema),
      tabs: z.array(
        z.object({
          id: z.int(),
          owned: z.boolean(),
          grouped: z.boolean(),
          usedByUser: z.boolean(),
          sharedSite: z.string().optional(),
          dialog: dialogSchema.optional(),
        }),
      ),
    }),
  ),
});

const sessions = new Map<string, Session>();
const closing = new Set<Session>();
const clientsOf = new WeakMap<Session, Set<object>>();
const lingerTimers = new WeakMap<Session, ReturnType<typeof setTimeout>>();
let restoring: Promise<unknown> | undefined;

/** Resolves once what an earlier worker left has been read. */
export function restored(): Promise<unknown> {
  return (restoring ??= Promise.all([loadStored(), restore()]));
}

/** Guards are not restored: every earlier observation counts as spent, so a step cut off midway cannot run again. */
async function restore(): Promise<void> {
  const saved = savedSchema.safeParse((await browser.storage.session.get('sessions')).sessions).data;
  if (!saved) return;
  const openTabs = new Map((await browser.tabs.query({})).map(({ id, discarded }) => [id, discarded]));
  for (const { name, options, lastNumber, current, secrets, tabs, ...rest } of saved.sessions) {
    const session = Object.assign(new Session(name, options, lastNumber), rest);
    for (const { id, owned, ...state } of tabs) {
      if (!openTabs.has(id)) continue;
      const tab = Object.assign(session.addTab(id, owned), state);
      if (openTabs.get(id)) tab.markDiscarded();
    }
    for (const spelling of secrets) session.secrets.spellings.add(spelling);
    session.select(session.tabs.get(current ?? -1) ?? session.tabs.values().next().value);
    sessions.set(name, session);
    linger(session);
  }
}

export function saveSessions(): void {
  const saved: z.infer<typeof savedSchema> = { version: 1, sessions: allSessions().map(savedForm) };
  void browser.storage.session.set({ sessions: saved });
  news.notify();
}

function savedForm(session: Session): z.infer<typeof savedSchema>['sessions'][number] {
  const { name, given, ledger, begun, hold, groupId, color, steps, memo } = session;
  return {
    name,
    options: { ...given, lastObservation: ledger.lastObservation },
    lastNumber: ledger.lastNumber,
    current: session.current?.id,
    secrets: Array.from(session.secrets.spellings),
    begun,
    hold,
    groupId,
    color,
    steps,
    memo,
    tabs: Array.from(session.tabs.values(), ({ id, owned, grouped, usedByUser, sharedSite, dialog, signIn }) => ({
      id,
      owned,
      grouped,
      usedByUser,
      sharedSite,
      // Its answer could no longer be given.
      dialog: signIn ? undefined : dialog,
    })),
  };
}

export function allSessions(): Session[] {
  return Array.from(sessions.values());
}

export function findSession(name: string): Session | undefined {
  return sessions.get(name);
}

export async function joinSession(name: string, options: SessionOptions, client: object): Promise<Session> {
  await restored();
  const session = sessions.get(name) ?? startSession(name, options);
  const blockSites = Array.from(new Set([...session.given.blockSites, ...options.blockSites]));
  // A refusal advises allowSites, which must work for a session that has so far been refused every page.
  const { allowSites } = session.tabs.size === 0 ? options : session.given;
  const { lingerMs, hasPanel } = options;
  session.given = { ...session.given, allowSites, blockSites, lingerMs, hasPanel };
  clientsOf.set(session, (clientsOf.get(session) ?? new Set()).add(client));
  clearTimeout(lingerTimers.get(session));
  return session;
}

function startSession(name: string, options: SessionOptions): Session {
  // A launched browser is there only for its agent, so a pause ends with it.
  if (options.mode === 'launch' && sessions.size === 0) setPaused(false);
  const session = new Session(name, { ...options, label: distinct(options.label) });
  session.color = leastUsedColor(allSessions().map(({ color }) => color));
  sessions.set(name, session);
  return session;
}

/** Two clients of one kind may work in one folder, and the user must know which one they stop. */
function distinct(label: string): string {
  const taken = new Set(allSessions().map(({ given }) => given.label));
  let candidate = label;
  for (let count = 2; taken.has(candidate); count++) candidate = `${label} (${count})`;
  return candidate;
}

export function leaveSessions(client: object): void {
  for (const session of sessions.values()) {
    const clients = clientsOf.get(session);
    if (clients?.delete(client) && clients.size === 0) linger(session);
  }
}

/** In launch mode the keeper ends the whole browser instead. */
function linger(session: Session): void {
  if (session.options.mode !== 'attach') return;
  const timer = setTimeout(() => endSession(session), session.options.lingerMs);
  lingerTimers.set(session, timer);
}

export async function sessionNamed(name: string): Promise<Session> {
  await restored();
  const session = sessions.get(name);
  if (!session) throw closedSession();
  return session;
}

export async function endSession(session: Session): Promise<void> {
  if (session.closed) return;
  sessions.delete(session.name);
  clearTimeout(lingerTimers.get(session));
  session.closed = true;
  session.interrupt();
  session.changes.notify();
  // Its tabs must still hear Chrome's events, to get past a page that asks whether to leave.
  closing.add(session);
  await session.betweenCalls(() => releaseTabs(session));
  closing.delete(session);
  saveSessions();
}

/** The sessions, and those that have ended but are still closing their tabs. */
export function tabHolders(): Session[] {
  return [...sessions.values(), ...closing];
}

/** A tab that some session holds, with that session. */
export function heldTab(id: number | undefined): { session: Session; tab: Tab } | undefined {
  for (const session of tabHolders()) {
    const tab = session.tabs.get(id ?? -1);
    if (tab) return { session, tab };
  }
  return undefined;
}
