// How a tab leaves its session.
import browser from 'webextension-polyfill';
import { atMost } from '../base/signal.ts';
import { isPaused } from '../consent/pause.ts';
import type { Tab } from '../tab/tab.ts';
import type { Session } from './session.ts';

/** Chrome gives a page that is stuck in its unload handler about a second. */
const CLOSE_MS = 5000;

export async function releaseTabs(session: Session): Promise<void> {
  await Promise.all(Array.from(session.tabs.values(), (tab) => releaseTab(session, tab)));
}

/** Closes the tab if it is the session's own, and otherwise only lets go of it. */
export async function releaseTab(session: Session, tab: Tab): Promise<void> {
  if (!tab.owned || (await takenByUser(session, tab))) {
    await tab.suspend();
    session.removeTab(tab);
    return tab.debugger.detach();
  }
  // A page may ask whether to leave, and nobody is left to answer.
  const stop = session.changes.watch(() => {
    if (tab.dialog) tab.debugger.tell('Page.handleJavaScriptDialog', { accept: tab.dialog.type === 'beforeunload' });
  });
  await atMost(
    CLOSE_MS,
    browser.tabs.remove(tab.id).catch(() => {}),
  );
  stop();
  session.removeTab(tab);
}

/** The user has dragged it out of the group, or is using it during a pause. */
async function takenByUser(session: Session, tab: Tab): Promise<boolean> {
  const info = tab.grouped ? await chrome.tabs.get(tab.id).catch(() => undefined) : undefined;
  if (!info) return false;
  if (info.groupId !== session.groupId) return true;
  if (!info.active || !isPaused()) return false;
  await chrome.tabs.ungroup(tab.id).catch(() => {});
  return true;
}
