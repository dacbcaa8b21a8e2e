// Passes Chrome's events to the tabs that sessions hold. Of any other tab, only its coming is noted.
import { isAppLink } from '../../../shared/hook-work.ts';
import { news } from '../base/news.ts';
import { isPaused, predatesResume } from '../consent/pause.ts';
import { pause } from '../session/controls.ts';
import { downloadList } from '../session/downloads.ts';
import { adoptPopup, noteDiscarded, noteLoading, noteRegrouped } from '../session/new-tabs.ts';
import { freeUsersTab, noteFailedFrame, noteUsersNewTab, raiseFences } from '../session/fences.ts';
import { noteUsersTabs } from '../session/release.ts';
import type { Session } from '../session/session.ts';
import { heldTab, restored, saveSessions } from '../session/sessions.ts';
import { withdrawOffer } from '../session/sharing.ts';
import { meetChallenge } from '../session/sign-in.ts';
import { onWindowRaised } from '../tab/focus.ts';
import type { Tab } from '../tab/tab.ts';
import { onDebuggerEvent } from './debugger-events.ts';

/**
 * A PDF, or another extension's frame, detaches the debugger as it starts to load. By now it has loaded, and Chrome
 * takes the debugger back beside the one and refuses it beside the other. Every later call tries again.
 */
const REATTACH_MS = 1000;

/** An event may be what woke the worker, before it knows its sessions again. */
function withTab(id: number | undefined, handle: (tab: Tab, session: Session) => void): void {
  void restored().then(() => {
    const held = heldTab(id);
    if (held) handle(held.tab, held.session);
  });
}

interface Navigation {
  tabId: number;
  frameId: number;
  url: string;
}

function inTopFrame<Details extends Navigation>(
  handle: (tab: Tab, details: Details, session: Session) => void,
): (details: Details) => void {
  return (details) => {
    if (details.frameId === 0) withTab(details.tabId, (tab, session) => handle(tab, details, session));
  };
}

function onNavigating(tab: Tab, { url }: Navigation, session: Session): void {
  noteLoading(session, tab, url);
  tab.signIn?.answer(undefined);
  tab.loading.navigationStarted();
}

function onCommitted(
  session: Session,
  tab: Tab,
  { frameId, documentId, url }: Navigation & { documentId: string },
): void {
  tab.frames.onCommitted(frameId, documentId);
  if (frameId !== 0) return;
  tab.stuck = false;
  if (!session.objection()) tab.usedByUser = false;
  if (tab.fault === 'crashed') tab.fault = undefined;
  if (tab.owned && !session.objection()) tab.frames.connectEarly({ frameId, documentId, url });
  tab.loading.navigationEnded({ committed: true });
}

function onError(tab: Tab, { error, url }: Navigation & { error: string }): void {
  const committed = error !== 'net::ERR_ABORTED';
  if (committed) tab.frames.disconnect();
  tab.loading.navigationEnded({ committed, error, url });
}

/** The hook cannot hold back a frame's address or a server's redirect. A user who has the browser answers for themselves. */
function onAppLink(tab: Tab, session: Session): void {
  if (session.objection()) return;
  tab.prompted = true;
  const text =
    'Chrome may be asking whether to open another program, which hinders input. browser_open takes a fresh tab.';
  session.announce({ kind: 'note', text });
}

function onDebuggerMessage(
  session: Session,
  tab: Tab,
  method: string,
  params: object | undefined,
  sessionId: string | undefined,
): void {
  if (isPaused()) {
    // The debugger stays through a pause only for as long as a dialog is open.
    if (method !== 'Page.javascriptDialogClosed') return;
    void tab.debugger.detach();
  }
  const logged = method === 'Runtime.consoleAPICalled' || method === 'Runtime.exceptionThrown';
  const { timestamp } = (params ?? {}) as { timestamp: number };
  if (logged && (session.hold || timestamp < session.handedBackAt || predatesResume(timestamp))) return;
  if (session.hold && method.startsWith('Network.')) return;
  // In their own browser, what the user downloads stays where they expect it.
  if (session.hold && method === 'Page.downloadWillBegin' && session.options.mode === 'attach') return;
  onDebuggerEvent(session, tab, method, params, sessionId);
}

function onDetached(tab: Tab, reason: string): void {
  tab.debugger.onDetached();
  // Chrome would allow an attach straight after Cancel, so honouring it is up to Tabhand.
  if (reason === 'canceled_by_user') pause();
  else setTimeout(() => tab.debugger.attach(), REATTACH_MS);
}

function onTabChanged(session: Session, tab: Tab, { discarded, groupId }: chrome.tabs.OnUpdatedInfo): void {
  if (discarded && !tab.discarded) noteDiscarded(session, tab);
  if (groupId !== undefined) void noteRegrouped(session, tab);
  news.notify();
}

function onNewTab({ sourceTabId, tabId, url }: chrome.webNavigation.WebNavigationSourceCallbackDetails): void {
  void restored().then(() => {
    const opener = heldTab(sourceTabId);
    if (opener) adoptPopup(opener.session, opener.tab, tabId, url);
    if (!opener?.tab.owned && !heldTab(tabId)) noteUsersNewTab(tabId);
  });
}

function offerSignIn(): void {
  chrome.webRequest.onAuthRequired.addListener(
    (challenge, answer = () => {}) => {
      void restored().then(() => {
        const held = heldTab(challenge.tabId);
        if (held) meetChallenge(held.session, held.tab, challenge, answer);
        else answer({});
      });
      return undefined;
    },
    { urls: ['<all_urls>'], types: ['main_frame', 'sub_frame', 'xmlhttprequest'] },
    ['asyncBlocking'],
  );
}

function keepFencesUp(): void {
  void restored().then(() => news.watch(raiseFences));
  chrome.tabs.onCreated.addListener(() => news.notify());
  chrome.webNavigation.onCreatedNavigationTarget.addListener(onNewTab);
  chrome.webNavigation.onCommitted.addListener(({ tabId }) => void freeUsersTab(tabId));
  chrome.webNavigation.onErrorOccurred.addListener(({ tabId, frameId, url, error }) => {
    void freeUsersTab(tabId, error);
    if (frameId !== 0) withTab(tabId, (_tab, session) => noteFailedFrame(session, url));
  });
}

/** Listeners are added here, once. One that is added when it is needed can reach Chrome after the event has passed. */
export function routeBrowserEvents(): void {
  const { downloads, webNavigation } = chrome;
  for (const event of [downloads.onCreated, downloads.onChanged, downloads.onErased]) {
    event.addListener(() => downloadList.notify());
  }
  chrome.windows.onFocusChanged.addListener(onWindowRaised);
  chrome.debugger.onEvent.addListener(({ tabId, sessionId }, method, params) =>
    withTab(tabId, (tab, session) => onDebuggerMessage(session, tab, method, params, sessionId)),
  );
  chrome.debugger.onDetach.addListener(({ tabId }, reason) => withTab(tabId, (tab) => onDetached(tab, reason)));
  chrome.tabs.onActivated.addListener(({ tabId }) =>
    withTab(tabId, (_tab, session) => session.objection() && void noteUsersTabs(session)),
  );
  chrome.tabs.onUpdated.addListener((tabId, changes) =>
    withTab(tabId, (tab, session) => onTabChanged(session, tab, changes)),
  );
  chrome.tabs.onReplaced.addListener((newId, oldId) =>
    withTab(oldId, (tab, session) => noteDiscarded(session, tab, newId)),
  );
  chrome.tabs.onRemoved.addListener((tabId) => void restored().then(() => withdrawOffer(tabId)));
  chrome.tabs.onRemoved.addListener((tabId) =>
    withTab(tabId, (tab, session) => {
      session.removeTab(tab);
      saveSessions();
    }),
  );

  webNavigation.onBeforeNavigate.addListener(inTopFrame(onNavigating));
  webNavigation.onCommitted.addListener((details) =>
    withTab(details.tabId, (tab, session) => onCommitted(session, tab, details)),
  );
  webNavigation.onErrorOccurred.addListener(({ tabId, url }) => isAppLink(url) && withTab(tabId, onAppLink));
  webNavigation.onErrorOccurred.addListener(inTopFrame(onError));
  for (const sameDocument of [webNavigation.onReferenceFragmentUpdated, webNavigation.onHistoryStateUpdated]) {
    sameDocument.addListener(inTopFrame((tab) => tab.loading.dropHints()));
  }
  keepFencesUp();
  offerSignIn();
}
