// How a tab leaves its session.
import browser from 'webextension-polyfill';
import type { Tab } from '../tab/tab.ts';
import type { Session } from './session.ts';

/** Chrome gives a page that is stuck in its unload handler about a second. */
const CLOSE_MS = 5000;

export async function releaseTabs(session: Session): Promise<void> {
  await Promise.all(Array.from(session.tabs.values(), (tab) => releaseTab(session, tab)));
}

/** As `closeTab`, where nobody is there to answer: a tab with unsaved changes is left to the user. */
export async function releaseTab(session: Session, tab: Tab): Promise<void> {
  if (await closeTab(session, tab)) return;
  await tab.dismissDialog();
  await letGo(session, tab, `Tab ${tab.id} has unsaved changes, so it stays open for the user.`);
}

/**
 * Closes the tab, or only lets go of it if it is the user's. Returns false if it has unsaved changes: it is then still
 * the session's, and its dialog is open.
 */
export async function closeTab(session: Session, tab: Tab): Promise<boolean> {
  const asks = (): boolean => tab.dialog?.type === 'beforeunload';
  if (!tab.owned) await letGo(session, tab);
  else if (tab.usedByUser) await letGo(session, tab, `The user has worked in tab ${tab.id}, so it stays open.`);
  else if (!asks()) {
    await keepBrowserOpen(session);
    // Behind another dialog, the page would be closed without being asked.
    await tab.dismissDialog();
    tab.closing = true;
    // Chrome never answers if the page is kept.
    browser.tabs.remove(tab.id).catch(() => session.removeTab(tab));
    const ended = await session.changes.until(() => tab.fault === 'closed' || asks(), CLOSE_MS);
    tab.closing = false;
    if (!ended) await letGo(session, tab, `Tab ${tab.id} did not close. Its page may be asking the user.`);
  }
  return tab.fault === 'closed';
}

/** The tab stays open, as an ordinary tab of the user's. `note` tells the agent why. */
export async function letGo(session: Session, tab: Tab, note?: string): Promise<void> {
  await tab.suspend();
  session.removeTab(tab);
  if (note) session.announce({ kind: 'note', text: note });
  await tab.debugger.detach();
  const info = tab.owned ? await chrome.tabs.update(tab.id, { autoDiscardable: true }).catch(() => {}) : undefined;
  if (info && info.groupId === session.groupId) await chrome.tabs.ungroup(tab.id).catch(() => {});
}

/** Tabhand sees no typing while the user has the browser, so a tab that they have in front counts as worked in. */
export async function noteUsersTabs(session: Session): Promise<void> {
  if (session.options.mode !== 'attach') return;
  for (const { id = -1 } of await chrome.tabs.query({ active: true })) {
    const tab = session.tabs.get(id);
    if (tab) tab.usedByUser = true;
  }
}

/** A launched browser would end with its last tab, before the session has had its say. */
async function keepBrowserOpen(session: Session): Promise<void> {
  if (session.options.mode !== 'launch') return;
  const tabs = await browser.tabs.query({});
  if (tabs.every(({ id = -1 }) => session.tabs.has(id))) {
    await browser.tabs.create({ url: 'about:blank', active: false });
  }
}
