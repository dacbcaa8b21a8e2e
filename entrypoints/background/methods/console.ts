import { windows1252fromString } from '@exodus/bytes/single-byte.js';
import type { Protocol } from 'devtools-protocol';
import { TabhandError } from '../../../shared/errors.ts';
import type { RequestRecord, ResponseBody } from '../../../shared/journal.ts';
import type { Params, Result } from '../../../shared/methods.ts';
import { oneLine, shorten } from '../../../shared/text.ts';
import { withoutCredentials } from '../../../shared/tokens-in-text.ts';
import { objectionTo, requireSite } from '../consent/sites.ts';
import type { Session } from '../session/session.ts';
import type { Tab } from '../tab/tab.ts';

const MAX_BODY_CHARS = 12_000;

/** Secrets are looked for in this much more than is shown, so that the cut leaves no half of one. */
const SEARCHED_CHARS = MAX_BODY_CHARS * 2;

/**
 * Undefined unless it is text. Chrome gives the types that it does not know, such as NDJSON, as bytes; and text with no
 * charset, such as an event stream, as Windows-1252, where the page's own request read it as UTF-8.
 */
function textOf({ body, base64Encoded }: Protocol.Network.GetResponseBodyResponse): string | undefined {
  try {
    const bytes = base64Encoded
      ? Uint8Array.from(atob(body), (byte) => byte.charCodeAt(0))
      : windows1252fromString(body);
    return bytes.includes(0) ? undefined : new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return base64Encoded ? undefined : body;
  }
}

async function responseTo(
  number: number,
  tab: Tab,
  session: Session,
): Promise<{ requests: RequestRecord[]; body: ResponseBody }> {
  const entry = tab.journal.request(number);
  if (!entry) throw new TabhandError('refused', `this tab has no request #${number}. List them with network: true.`);
  const { requestId, record, page } = entry;
  // A page can ask another site for what it may not read itself.
  for (const url of [page, record.url]) requireSite(url, session.options);
  tab.debugger.require();
  // Only the process of the frame that asked has the body.
  const asked = [undefined, ...tab.debugger.children].map((sessionId) =>
    tab.debugger.send('Network.getResponseBody', { requestId }, sessionId),
  );
  const answer = await tab.race(Promise.any(asked).catch(() => undefined));
  const body = answer && textOf(answer);
  if (body === undefined) return { requests: [record], body: { kind: answer ? 'binary' : 'missing' } };
  const text = session.secrets.scrub(withoutCredentials(body.slice(0, SEARCHED_CHARS)));
  const cut = text.length > MAX_BODY_CHARS || body.length > SEARCHED_CHARS;
  return { requests: [record], body: { kind: 'text', text: shorten(text, MAX_BODY_CHARS), cut } };
}

export async function consoleOf(
  session: Session,
  { tab: id, span = 'new', request }: Params<'console'>,
): Promise<Result<'console'>> {
  const tab = id === undefined ? await session.currentTab() : session.tabs.get(id);
  if (!tab) throw new TabhandError('refused', 'that tab has been closed.');
  const { url } = await tab.address();
  requireSite(url, session.options);
  if (request !== undefined) {
    return { url: oneLine(url, 300), messages: [], ...(await responseTo(request, tab, session)) };
  }
  const allowed = (page: string): boolean => !objectionTo(page, session.options);
  return {
    url: oneLine(url, 300),
    ...(span === 'new' ? tab.journal.drain(allowed) : tab.journal.list(allowed, span === 'tab')),
  };
}
