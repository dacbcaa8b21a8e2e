// How a tab comes to belong to a session.
import browser from 'webextension-polyfill';
import { oneLine } from '../../shared/text.ts';
import type { Session } from './session.ts';
import { saveSessions, tabById } from './sessions.ts';
import type { Tab } from './tab.ts';

/** A launched browser starts with one blank tab, whose process is already warm. */
async function spareTabId(session: Session): Promise<number | undefined> {
  if (session.options.mode !== 'launch') return undefined;
  const tabs = await browser.tabs.query({});
  return tabs.find(({ id, url, pendingUrl }) => (url || pendingUrl) === 'about:blank' && !tabById(id))?.id;
}

/** A blank tab with the debugger attached, so that nothing of its first page is missed. */
export async function createTab(session: Session): Promise<Tab> {
  const active = session.options.mode === 'launch';
  const id = (await spareTabId(session)) ?? (await browser.tabs.create({ url: 'about:blank', active })).id;
  const tab = session.addTab(id ?? -1, true);
  session.select(tab);
  saveSessions();
  await tab.debugger.attach();
  tab.debugger.skipCatchUp();
  return tab;
}

/** A page of the session opened a tab. */
export function adoptPopup(opener: Tab, id: number, url: string): void {
  const { session } = opener;
  // Between steps, what opens from a shared tab is the user's own doing.
  if (!opener.owned && !session.stepping) return;
  const tab = session.addTab(id, true);
  tab.openerId = opener.id;
  tab.loading.beginStep();
  tab.loading.hint('navigation', url === 'about:blank' || url === '' ? 100 : undefined);
  session.announce({ kind: 'newTab', tab: id, url: oneLine(url, 300), followed: session.stepping });
  if (session.stepping) session.select(tab);
  opener.loading.dropHints();
  saveSessions();
  void tab.debugger.attach();
}
