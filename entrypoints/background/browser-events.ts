// Passes Chrome's events to the tabs that sessions hold. Events of any other tab are dropped unread.
import { onDebuggerEvent } from './debugger-events.ts';
import { adoptPopup } from './new-tabs.ts';
import { restored, saveSessions, tabById } from './sessions.ts';
import type { Tab } from './tab.ts';

/** An event may be what woke the worker, before it knows its sessions again. */
function withTab(id: number | undefined, handle: (tab: Tab) => void): void {
  void restored().then(() => {
    const tab = tabById(id);
    if (tab) handle(tab);
  });
}

interface Navigation {
  tabId: number;
  frameId: number;
  url: string;
}

function inTopFrame<Details extends Navigation>(
  handle: (tab: Tab, details: Details) => void,
): (details: Details) => void {
  return (details) => {
    if (details.frameId === 0) withTab(details.tabId, (tab) => handle(tab, details));
  };
}

function onCommitted(tab: Tab, { frameId, documentId }: Navigation & { documentId: string }): void {
  tab.frames.onCommitted(frameId, documentId);
  if (frameId !== 0) return;
  tab.stuck = false;
  if (tab.fault === 'crashed') tab.fault = undefined;
  tab.loading.navigationEnded({ committed: true });
}

function onError(tab: Tab, { error, url }: Navigation & { error: string }): void {
  const committed = error !== 'net::ERR_ABORTED';
  if (committed) tab.frames.disconnect();
  tab.loading.navigationEnded({ committed, error, url });
}

export function routeBrowserEvents(): void {
  const { webNavigation } = chrome;
  chrome.debugger.onEvent.addListener(({ tabId, sessionId }, method, params) =>
    withTab(tabId, (tab) => onDebuggerEvent(tab, method, params, sessionId)),
  );
  chrome.debugger.onDetach.addListener(({ tabId }) => withTab(tabId, (tab) => tab.debugger.onDetached()));
  chrome.tabs.onRemoved.addListener((tabId) =>
    withTab(tabId, (tab) => {
      tab.session.removeTab(tab);
      saveSessions();
    }),
  );

  webNavigation.onBeforeNavigate.addListener(inTopFrame((tab) => tab.loading.navigationStarted()));
  webNavigation.onCommitted.addListener((details) => withTab(details.tabId, (tab) => onCommitted(tab, details)));
  webNavigation.onErrorOccurred.addListener(inTopFrame(onError));
  for (const sameDocument of [webNavigation.onReferenceFragmentUpdated, webNavigation.onHistoryStateUpdated]) {
    sameDocument.addListener(inTopFrame((tab) => tab.loading.dropHints()));
  }
  webNavigation.onCreatedNavigationTarget.addListener(({ sourceTabId, tabId, url }) =>
    withTab(sourceTabId, (opener) => adoptPopup(opener, tabId, url)),
  );
}
