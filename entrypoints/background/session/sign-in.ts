// HTTP sign-in, as a dialog that the agent answers. Chrome's own prompt is out of the debugger's reach.
import { TabhandError } from '../../../shared/errors.ts';
import { oneLine } from '../../../shared/text.ts';
import { objectionTo } from '../consent/sites.ts';
import type { Tab } from '../tab/tab.ts';
import type { Session } from './session.ts';

type Challenge = chrome.webRequest.OnAuthRequiredDetails;
type Answer = (response: chrome.webRequest.BlockingResponse) => void;

/** An empty answer leaves the challenge to Chrome's prompt, and so to the user. */
export function meetChallenge(session: Session, tab: Tab, { url, realm, isProxy }: Challenge, answer: Answer): void {
  if (isProxy || session.objection() || !(tab.owned || session.stepping)) return answer({});
  // A page may ask several times at once, and the answer to the first serves for its next request.
  // A tab that only fetches a file has no table to show the dialog in.
  if (tab.onResponse || tab.dialog || objectionTo(url, session.options)) return answer({ cancel: true });

  const { origin } = new URL(url);
  tab.dialog = { type: 'sign-in', message: oneLine(realm ?? '', 500) || origin };
  tab.signIn = {
    url,
    answer(text) {
      const colon = text?.indexOf(':');
      if (colon === -1) throw new TabhandError('refused', 'a sign-in takes user:password in text.');
      tab.dialog = tab.signIn = undefined;
      session.changes.notify();
      if (text === undefined || colon === undefined) return answer({ cancel: true });
      answer({ authCredentials: { username: text.slice(0, colon), password: text.slice(colon + 1) } });
    },
  };
  session.announce({
    kind: 'note',
    text: `${origin} asks for a sign-in. Accept the dialog with user:password as its text.`,
  });
  session.changes.notify();
}
