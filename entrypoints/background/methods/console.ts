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
  if (!answer || answer.base64Encoded) return { requests: [record], body: { kind: answer ? 'binary' : 'missing' } };
  const text = session.secrets.scrub(withoutCredentials(answer.body.slice(0, SEARCHED_CHARS)));
  const cut = text.length > MAX_BODY_CHARS || answer.body.length > SEARCHED_CHARS;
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
