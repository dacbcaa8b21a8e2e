// HTTP sign-in, as a dialog that the agent answers. Chrome's own prompt is out of the debugger's reach.
import { TabhandError } from '../../../shared/errors.ts';
import { oneLine } from '../../../shared/text.ts';
import { objectionTo } from '../consent/sites.ts';
import type { Tab } from '../tab/tab.ts';
import { isSeenInPanel } from './hold.ts';
import type { Session } from './session.ts';

type Challenge = chrome.webRequest.OnAuthRequiredDetails;

/** An empty answer leaves the challenge to Chrome's prompt, and so to the user. */
type Answer = (response: chrome.webRequest.BlockingResponse) => void;

function credentialsIn(text: string): chrome.webRequest.AuthCredentials {
  const colon = text.indexOf(':');
  if (colon < 0) throw new TabhandError('refused', 'a sign-in takes user:password as its text.');
  return { username: text.slice(0, colon), password: text.slice(colon + 1) };
}

export function meetChallenge(session: Session, tab: Tab, { url, realm, isProxy }: Challenge, answer: Answer): void {
  const forPanel = session.state === 'held' && isSeenInPanel(tab);
  const forAgent = !session.objection() && (tab.owned || session.stepping);
  if (isProxy || !(forPanel || forAgent)) return answer({});
  // One dialog at a time. A tab that only fetches a file has no table to show it in.
  if (tab.dialog || tab.onResponse || (forAgent && objectionTo(url, session.options))) return answer({ cancel: true });

  const end: Answer = (response) => {
    tab.dialog = tab.signIn = undefined;
    session.changes.notify();
    answer(response);
  };
  const { origin } = new URL(url);
  tab.dialog = { type: 'sign-in', message: oneLine(realm ?? '', 500) || origin };
  tab.signIn = {
    url,
    answer: (text) => end(text === undefined ? { cancel: true } : { authCredentials: credentialsIn(text) }),
    leaveToUser: () => end({}),
  };
  const text = `${origin} asks for a sign-in. Accept the dialog with user:password as its text.`;
  if (forAgent) session.announce({ kind: 'note', text });
  session.changes.notify();
}
