// What each debugger event means for a tab.
import type { ProtocolMapping } from 'devtools-protocol/types/protocol-mapping.js';
import { oneLine, quote } from '../../../shared/text.ts';
import { hostOf } from '../../../shared/sites.ts';
import { news } from '../base/news.ts';
import { TYPED } from '../tab/debugger.ts';
import { meetDialog } from '../session/dialog-policy.ts';
import type { Session } from '../session/session.ts';
import { saveSessions } from '../session/sessions.ts';
import type { Tab } from '../tab/tab.ts';

type Events = ProtocolMapping.Events;
type Handlers = {
  [E in keyof Events]?: (tab: Tab, event: Events[E][0], sessionId: string | undefined, session: Session) => void;
};

/** A frame's navigation is awaited as a request, and needs a hint only until that has been reported. */
const FRAME_HINT_MS = 50;

/** The debugger's ID of each tab's top frame. */
const topFrames = new WeakMap<Tab, string>();

/** The page or the user meant these to fail. */
const CALLED_OFF = /ERR_ABORTED|ERR_BLOCKED_BY_CLIENT/;

/** A page often says "Saved" before its server has agreed, and says nothing if it does not. */
function noteAnswer(tab: Tab, requestId: string, failure: string | false): void {
  const write = tab.loading.takeWrite(requestId);
  if (!write || !failure) return;
  tab.scope.announce({ kind: 'note', text: `The page's request ${quote(write)} failed (${failure}).` });
}

const handlers: Handlers = {
  'Target.attachedToTarget': (tab, event) => void tab.debugger.addChild(event),
  'Target.detachedFromTarget': (tab, event) => tab.debugger.children.delete(event.sessionId),
  'Inspector.targetCrashed': (tab, _event, sessionId) => sessionId ?? tab.fail('crashed'),

  'Page.javascriptDialogOpening'(tab, { type, message, defaultPrompt, url }, _sessionId, session) {
    tab.defaultPrompt = defaultPrompt;
    const dialog = {
      type,
      message: oneLine(message, 500) || (type === 'beforeunload' ? 'Leave the page? Changes may not be saved.' : ''),
    };
    meetDialog(session, tab, dialog, url);
    if (tab.closing && type !== 'beforeunload') void tab.dismissDialog();
    saveSessions();
  },
  'Page.javascriptDialogClosed'(tab, { result }) {
    if (tab.dialog?.type === 'beforeunload' && !result) tab.loading.navigationEnded({ committed: false });
    tab.dialog = undefined;
  },
  'Page.frameRequestedNavigation'(tab, { frameId, disposition }) {
    // The browser's own event comes a few milliseconds later, and a step could have returned by then.
    if (disposition !== 'currentTab') tab.loading.hint('tab');
    else tab.loading.hint('navigation', frameId === (topFrames.get(tab) ?? frameId) ? undefined : FRAME_HINT_MS);
  },
  'Page.windowOpen': (tab) => tab.loading.hint('tab'),
  'Page.frameNavigated'(tab, { frame }, sessionId) {
    if (frame.parentId || sessionId) return;
    topFrames.set(tab, frame.id);
    tab.loading.documentReplaced(frame.loaderId);
    tab.journal.documentReplaced(frame.loaderId);
  },
  'Page.fileChooserOpened'(tab, { backendNodeId }, sessionId) {
    if (backendNodeId) tab.chooser = { backendNodeId, sessionId };
  },
  'Page.downloadWillBegin': (_tab, { url, suggestedFilename }, _sessionId, session) =>
    session.downloads.expect(url, suggestedFilename),
  'Page.screencastFrame': (tab, event) => tab.screencast.onFrame(event),
  'Input.dragIntercepted': (tab, { data }) => (tab.dragData = data),

  'Fetch.requestPaused': (tab, event) => tab.onResponse?.(event),

  'Network.requestWillBeSent'(tab, event) {
    tab.loading.requestStarted(event);
    tab.journal.requestStarted(event);
  },
  'Network.responseReceived'(tab, { requestId, response, type }) {
    const { status, mimeType, headers } = response;
    noteAnswer(tab, requestId, status >= 400 && `HTTP ${status}`);
    const header = (name: string): string =>
      Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1] ?? '';
    const empty = type !== 'Document' && (status === 204 || header('content-length') === '0');
    if (empty || mimeType === 'text/event-stream') tab.loading.requestEnded(requestId);
    else if (type === 'Fetch' && /no-store/i.test(header('cache-control'))) tab.loading.awaitReading(requestId);
    tab.journal.requestAnswered(requestId, { status });
  },
  'Network.dataReceived': (tab, { requestId }) => tab.loading.dataReceived(requestId),
  'Network.loadingFinished': (tab, { requestId }) => tab.loading.requestEnded(requestId),
  'Network.loadingFailed'(tab, { requestId, errorText }) {
    noteAnswer(tab, requestId, !CALLED_OFF.test(errorText) && errorText);
    tab.loading.requestEnded(requestId);
    tab.journal.requestAnswered(requestId, { error: errorText });
  },

  'Runtime.bindingCalled'(tab, { name }) {
    if (name !== TYPED || tab.usedByUser || tab.debugger.isGivingInput) return;
    tab.usedByUser = true;
    saveSessions();
  },
  'Runtime.executionContextCreated'(tab, { context }, sessionId) {
    tab.journal.contextCreated(context, sessionId);
    if (!context.auxData?.isDefault) return;
    tab.frameHosts.add(hostOf(context.origin));
    news.notify();
  },
  'Runtime.executionContextDestroyed': (tab, { executionContextId }, sessionId) =>
    tab.journal.contextDestroyed(executionContextId, sessionId),
  'Runtime.executionContextsCleared': (tab, _event, sessionId) => {
    tab.journal.contextsCleared(sessionId);
    if (!sessionId) tab.frameHosts.clear();
  },
  'Runtime.consoleAPICalled': (tab, event, sessionId) => tab.journal.logged(event, sessionId),
  'Runtime.exceptionThrown': (tab, { exceptionDetails }, sessionId) => tab.journal.threw(exceptionDetails, sessionId),
};

export function onDebuggerEvent(
  session: Session,
  tab: Tab,
  method: string,
  params: unknown,
  sessionId: string | undefined,
): void {
  const handler = handlers[method as keyof Events];
  if (!handler) return;
  Reflect.apply(handler, undefined, [tab, params, sessionId, session]);
  tab.scope.changes.notify();
}
