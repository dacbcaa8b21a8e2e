// The user takes one session over, and hands it back. Unlike a pause, a hold keeps the debugger, for a panel to show the page.
import type { UsersReply } from '../../../shared/panel.ts';
import { quote } from '../../../shared/text.ts';
import { isHeadless } from '../consent/profile.ts';
import { takeAlerts } from '../tab/alerts.ts';
import { restorePickers } from '../tab/drawn-pickers.ts';
import type { Tab } from '../tab/tab.ts';
import { noteUsersTabs } from './release.ts';
import type { Session } from './session.ts';
import { saveSessions } from './sessions.ts';

/** A few sentences. More belongs in the chat. */
const MAX_REPLY_LENGTH = 1000;

const declined = new WeakSet<Session>();

/** The user has this tab before them in a panel, and so sees none of Chrome's own prompts and windows. */
export function isSeenInPanel(tab: Tab): boolean {
  return isHeadless() || tab.screencast.isWatched;
}

/** `ask` is what the agent wants done, if it is the one that hands over. */
export function takeOver(session: Session, ask?: string): void {
  const wasHeld = session.hold !== undefined;
  session.hold = { ask: ask ?? session.hold?.ask };
  saveSessions();
  if (wasHeld) return;
  session.interrupt();
  session.changes.notify();
  void noteUsersTabs(session);
  void session.betweenCalls(() => {
    for (const tab of session.tabs.values()) {
      tab.leavePage();
      tab.loading.forgetRequests();
      if (!isSeenInPanel(tab)) tab.signIn?.leaveToUser();
    }
  });
}

/** The user last handed back saying that they had not done what was asked. */
export function wasDeclined(session: Session): boolean {
  return declined.has(session);
}

export function handBack(session: Session, reply: UsersReply = {}): void {
  if (!session.hold) return;
  if (reply.declined) declined.add(session);
  else declined.delete(session);
  session.askWasAnswered = session.hold.ask !== undefined;
  session.hold = undefined;
  session.handedBackAt = Date.now();
  session.list = undefined;
  session.ledger.spend();
  for (const tab of session.tabs.values()) {
    takeAlerts(tab);
    restorePickers(tab);
  }
  session.announce({ kind: 'note', text: 'The user had the browser for a while, and has handed it back.' });
  if (reply.text) session.announce({ kind: 'note', text: `The user says: ${quote(reply.text, MAX_REPLY_LENGTH)}` });
  session.changes.notify();
  saveSessions();
}
