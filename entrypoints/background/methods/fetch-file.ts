// Saves a web address as a link in the current page would. Chrome's downloads API can send no referrer, and a link in the
// page itself could lead the page away. So a tab of its own goes to the address, and the answer is judged before Chrome
// acts on it.
import type { Protocol } from 'devtools-protocol';
import { objectionTo } from '../consent/sites.ts';
import { createTab } from '../session/new-tabs.ts';
import { closeTab } from '../session/release.ts';
import type { Session } from '../session/session.ts';
import type { Tab } from '../tab/tab.ts';

type Response = Protocol.Fetch.RequestPausedEvent;

/** For a server to begin its answer. */
const ANSWER_MS = 45_000;

function headerOf({ responseHeaders = [] }: Response, name: string): string {
  return responseHeaders.find((header) => header.name.toLowerCase() === name)?.value ?? '';
}

/** Why the answer is not the file that `url` names, if so. */
function faultOf(response: Response, url: string, session: Session): string | undefined {
  const { request, responseErrorReason, responseStatusCode: status = 0 } = response;
  const objection = objectionTo(request.url, session.options);
  if (objection) return objection.message.replace(/\.$/, '');
  if (responseErrorReason) return `the request failed (${responseErrorReason})`;
  if (status >= 300 || status === 204) return `the site answered with HTTP status ${status}. browser_open shows why`;
  const isPage = /html/i.test(headerOf(response, 'content-type'));
  const isOffered = /^\s*attachment/i.test(headerOf(response, 'content-disposition'));
  const asksForPage = /(\/|\.x?html?)$/i.test(new URL(url).pathname) && !response.redirectedRequestId;
  if (!isPage || isOffered || asksForPage) return undefined;
  return 'the site answered with a web page and not a file, as it does to refuse or to ask for a sign-in. browser_open shows it';
}

function asAttachment(response: Response): Protocol.Fetch.ContinueResponseRequest {
  const { requestId, responseStatusCode: responseCode, responseHeaders = [] } = response;
  const value = `attachment;${headerOf(response, 'content-disposition').replace(/^[^;=]*(;|$)/, '')}`;
  const others = responseHeaders.filter(({ name }) => name.toLowerCase() !== 'content-disposition');
  return { requestId, responseCode, responseHeaders: [...others, { name: 'Content-Disposition', value }] };
}

/** Resolves to why there is no file, or to undefined once Chrome has begun to save it. */
async function request(
  session: Session,
  tab: Tab,
  url: string,
  referrer: string | undefined,
): Promise<string | undefined> {
  let fault: string | undefined;
  tab.onResponse = (response) => {
    const { requestId, responseStatusCode: status = 0 } = response;
    const isRedirect = status >= 300 && status < 400 && headerOf(response, 'location');
    if (isRedirect) return tab.debugger.tell('Fetch.continueRequest', { requestId });
    fault = faultOf(response, url, session);
    if (fault) tab.debugger.tell('Fetch.failRequest', { requestId, errorReason: 'Aborted' });
    else tab.debugger.tell('Fetch.continueResponse', asAttachment(response));
  };
  tab.debugger.require();
  await tab.debugger.send('Network.setBypassServiceWorker', { bypass: true });
  await tab.debugger.send('Fetch.enable', { patterns: [{ resourceType: 'Document', requestStage: 'Response' }] });

  let error: string | undefined;
  void tab.debugger
    .send('Page.navigate', { url, referrer, referrerPolicy: 'strictOriginWhenCrossOrigin', transitionType: 'link' })
    .then(({ errorText = 'no file' }) => errorText, String)
    .then((text) => {
      error = text;
      session.changes.notify();
    });
  if (!(await session.turn.until(() => error, session.turn.patience(ANSWER_MS)))) return 'the site did not answer';
  if (error === 'net::ERR_BLOCKED_BY_CLIENT') return 'it leads to a blocked site';
  return fault ?? (error === 'net::ERR_ABORTED' ? undefined : `the request failed (${error})`);
}

export async function fetchFile(session: Session, url: string): Promise<void> {
  const { current, downloads } = session;
  const page = await current?.shownAddress();
  const referrer = page && !page.objection && /^https?:/.test(page.url) ? page.url : undefined;
  const tab = await createTab(session);
  try {
    const reason = await request(session, tab, url, referrer);
    if (reason) return session.announce({ kind: 'downloadUnfinished', name: url, reason });
    await downloads.watchFor();
    await downloads.finish();
  } finally {
    await closeTab(session, tab);
  }
}
