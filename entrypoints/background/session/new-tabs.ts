// How a tab comes to belong to a session, and what the user or Chrome may then do with it.
import browser from 'webextension-polyfill';
import { hostOf } from '../../../shared/sites.ts';
import { oneLine } from '../../../shared/text.ts';
import { objectionTo } from '../consent/sites.ts';
import { giveFocusBack, hadInputLately } from '../tab/focus.ts';
import type { Tab } from '../tab/tab.ts';
import { raiseFences } from './fences.ts';
import { isSeenInPanel } from './hold.ts';
import { letGo } from './release.ts';
import type { Session } from './session.ts';
import { heldTab, saveSessions } from './sessions.ts';
import { addToGroup } from './tab-group.ts';

/** A launched browser starts with one blank tab, whose process is already warm. */
async function spareTabId(session: Session): Promise<number | undefined> {
  if (session.options.mode !== 'launch') return undefined;
  // `tabs` gives no address for a blank page.
  const targets = await chrome.debugger.getTargets();
  return targets.find(({ tabId, url }) => tabId !== undefined && url === 'about:blank' && !heldTab(tabId))?.tabId;
}

async function blankTabId(): Promise<number | undefined> {
  const url = 'about:blank';
  // A browser can run with no window, as on macOS.
  const windows = await browser.windows.getAll({ windowTypes: ['normal'] });
  if (windows.length > 0) return (await browser.tabs.create({ url, active: false })).id;
  return (await browser.windows.create({ url, focused: false })).tabs?.[0]?.id;
}

/** A blank tab with the debugger attached, so that nothing of its first page is missed. It is not selected. */
export async function createTab(session: Session): Promise<Tab> {
  const launched = session.options.mode === 'launch';
  const id = (await spareTabId(session)) ?? (await blankTabId());
  const tab = session.addTab(id ?? -1, true);
  saveSessions();
  await Promise.all([tab.debugger.attach(), raiseFences(), launched || addToGroup(session, tab)]);
  tab.debugger.skipCatchUp();
  return tab;
}

/** A launched browser has no user to disturb, and shows the tab that the agent works in. */
export async function switchTo(session: Session, tab: Tab | undefined): Promise<void> {
  session.select(tab);
  if (tab && session.options.mode === 'launch') await browser.tabs.update(tab.id, { active: true });
}

/** A page of the session opened a tab. */
export function adoptPopup(session: Session, opener: Tab, id: number, url: string): void {
  const attached = session.options.mode === 'attach';
  if (session.state === 'held' && (!attached || isSeenInPanel(opener))) return followUser(session, opener, id);
  // With no input of the agent's to account for it, the tab is the user's own doing.
  const byAgent = session.stepping || (opener.owned && (!attached || hadInputLately(opener)));
  if (!byAgent || session.objection() || session.closed) return;
  const tab = session.addTab(id, true);
  tab.openerId = opener.id;
  tab.loading.beginStep();
  tab.loading.hint('navigation', url === 'about:blank' || url === '' ? 100 : undefined);
  session.announce({ kind: 'newTab', tab: id, url: oneLine(url, 300), followed: session.stepping });
  if (session.stepping) session.select(tab);
  opener.loading.dropHints();
  saveSessions();
  void tab.debugger.attach();
  if (attached) void putInBackground(session, opener, tab);
}

/** A sign-in often goes on in a pop-up, which a panel must show. The agent is not told where it led. */
function followUser(session: Session, opener: Tab, id: number): void {
  const tab = Object.assign(session.addTab(id, true), { openerId: opener.id });
  session.select(tab);
  saveSessions();
  void tab.debugger.attach();
  if (session.options.mode === 'attach') void putInBackground(session, opener, tab);
}

async function putInBackground(session: Session, opener: Tab, tab: Tab): Promise<void> {
  // Either tab may have closed by now.
  await giveFocusBack(opener, tab.id).catch(() => {});
  await addToGroup(session, tab);
  saveSessions();
}

/** Chrome has unloaded the tab's page, and may have given the tab a new ID. */
export function noteDiscarded(session: Session, old: Tab, id = old.id): void {
  const { owned, grouped, sharedSite, openerId } = old;
  const wasCurrent = session.current === old;
  void old.debugger.detach();
  session.removeTab(old);
  const tab = Object.assign(session.addTab(id, owned), { grouped, sharedSite, openerId });
  tab.markDiscarded();
  if (wasCurrent) session.select(tab);
  saveSessions();
}

/** A step may load a page in another tab, by naming it as a link's target. Chrome brings that tab to the front. */
export function noteLoading(session: Session, tab: Tab, url: string): void {
  const { current, stepping, options } = session;
  if (!stepping || !current || current === tab || !tab.owned || tab.loading.documents === 0) return;
  const page = objectionTo(url, options) ? `a page of ${hostOf(url)}` : oneLine(url, 300);
  session.announce({ kind: 'note', text: `Tab ${tab.id} has gone to ${page}. Select it with browser_tabs to see it.` });
  giveFocusBack(current, tab.id).catch(() => {});
}

/** A tab that is dragged out of its group is the user's. One that only moves with its group is back in it by now. */
export async function noteRegrouped(session: Session, tab: Tab): Promise<void> {
  const info = tab.grouped ? await chrome.tabs.get(tab.id).catch(() => undefined) : undefined;
  if (!info || info.groupId === session.groupId || !tab.grouped || tab.closing || tab.fault === 'closed') return;
  tab.grouped = false;
  const note = `The user has taken tab ${tab.id} for themselves. Go on in a new one, with browser_open.`;
  if (session.current === tab) session.interrupt('the user has taken the tab. Go on in a new one, with browser_open.');
  await session.betweenCalls(() => letGo(session, tab, note));
  saveSessions();
}
