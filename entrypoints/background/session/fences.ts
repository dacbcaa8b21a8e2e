// Keeps the sessions' tabs from sending anything to a blocked site. The debugger cannot: it reaches a tab that a page
// opens only after that tab's first request. Chrome's own request rules are there before the tab is.
import pLimit from 'p-limit';
import { coversHost, hostOf } from '../../../shared/sites.ts';
import { isPaused } from '../consent/pause.ts';
import { blockedSites } from '../consent/sites.ts';
import type { Session } from './session.ts';
import { tabHolders } from './sessions.ts';

type Condition = chrome.declarativeNetRequest.RuleCondition;

const oneAtATime = pLimit(1);

/** The conditions that Chrome has, as JSON. */
let raised: string | undefined;

/** A rule that names no types leaves pages out. */
function everyType(): Condition['resourceTypes'] {
  return Object.values(chrome.declarativeNetRequest.ResourceType);
}

function inLaunchedBrowser(session: Session): Condition[] {
  const others = tabHolders().flatMap((other) => (other === session ? [] : Array.from(other.tabs.keys())));
  return [{ resourceTypes: everyType(), excludedTabIds: others }];
}

async function inUsersBrowser(session: Session): Promise<Condition[]> {
  // First, or a tab that a step opens meanwhile would be known but not yet the session's, and under no rule.
  const known = (await chrome.tabs.query({})).flatMap(({ id }) => id ?? []);
  const { tabs, current, busy } = session;
  const own = Array.from(tabs.values()).filter(({ owned }) => owned);
  // Between calls, a shared tab is the user's to take anywhere.
  const lent = busy && current && !current.owned ? [current] : [];
  const openers = new Set([...own, ...lent].flatMap(({ frameHosts }) => Array.from(frameHosts)));
  const isSandboxed = openers.delete(undefined);
  const conditions: (Condition | false)[] = [
    own.length > 0 && { resourceTypes: everyType(), tabIds: own.map(({ id }) => id) },
    lent.length > 0 && { resourceTypes: ['main_frame', 'sub_frame'], tabIds: lent.map(({ id }) => id) },
    // A tab that is yet to be opened, by one of the session's pages. No rule can name a sandboxed frame.
    openers.size > 0 && {
      resourceTypes: ['main_frame'],
      excludedTabIds: [...known, chrome.tabs.TAB_ID_NONE],
      initiatorDomains: isSandboxed && busy ? undefined : Array.from(openers, String),
    },
  ];
  return conditions.filter((condition) => condition !== false);
}

async function conditionsOf(session: Session): Promise<Condition[]> {
  const requestDomains = blockedSites(session.options);
  if (requestDomains.length === 0 || isPaused()) return [];
  const conditions = session.options.mode === 'launch' ? inLaunchedBrowser(session) : await inUsersBrowser(session);
  return conditions.map((condition) => ({ ...condition, requestDomains }));
}

/** Brings the rules up to date with the sessions, their tabs and the lists. Await it before a page is given input. */
export function raiseFences(): Promise<void> {
  return oneAtATime(async () => {
    const conditions = (await Promise.all(tabHolders().map(conditionsOf))).flat();
    if (JSON.stringify(conditions) === raised) return;
    const old = await chrome.declarativeNetRequest.getSessionRules();
    await chrome.declarativeNetRequest.updateSessionRules({
      removeRuleIds: old.map(({ id }) => id),
      addRules: conditions.map((condition, index) => ({ id: index + 1, condition, action: { type: 'block' } })),
    });
    raised = JSON.stringify(conditions);
  });
}

/** Chrome takes a blocked frame out of the layout, so no table would tell of it. */
export function noteFailedFrame(session: Session, url: string): void {
  const host = hostOf(url);
  if (!host || session.hold || !coversHost(blockedSites(session.options), host)) return;
  session.announce({ kind: 'note', text: `A frame was not loaded: ${host} is blocked.` });
}

/** A new tab of the user's own is caught too, if their page is on the same site as one of a session's. */
const usersNewTabs = new Set<number>();

export function noteUsersNewTab(id: number): void {
  usersNewTabs.add(id);
}

/** Call when a tab's page has come, or has failed with this error. */
export async function freeUsersTab(id: number, error?: string): Promise<void> {
  if (!usersNewTabs.delete(id) || error !== 'net::ERR_BLOCKED_BY_CLIENT' || raised === '[]') return;
  await raiseFences();
  await chrome.tabs.reload(id);
}
