// Who answers a dialog: the agent, or a rule that the native toolset has set.
import type { Params, Result } from '../../../shared/methods.ts';
import type { Dialog } from '../../../shared/table.ts';
import { quote } from '../../../shared/text.ts';
import type { DialogRule } from '../../../shared/uid-methods.ts';
import type { Session } from './session.ts';
import { objectionTo } from '../consent/sites.ts';
import type { Tab } from '../tab/tab.ts';

/** A page can open dialogs without end, and one result tells only of the first few. */
const MAX_NOTES = 5;

const rules = new WeakMap<Session, DialogRule & { notes: number }>();

export async function prepare(session: Session, { dialogs }: Params<'prepare'>): Promise<Result<'prepare'>> {
  rules.set(session, { ...dialogs, notes: 0 });
  await session.currentTab();
  return { observation: session.ledger.lastObservation };
}

/** No rule answers for the user: in their tab between steps, on a site that is not allowed, or once they have paused. */
function isUsers(session: Session, { owned }: Tab, url: string): boolean {
  return !(owned || session.stepping) || Boolean(session.objection() ?? objectionTo(url, session.options));
}

export function meetDialog(session: Session, tab: Tab, dialog: Dialog, url: string): void {
  const { loading } = tab;
  const rule = rules.get(session);
  if (!rule || tab.closing || isUsers(session, tab, url)) {
    tab.dialog = dialog;
    return;
  }

  const answer = (accept: boolean, why: string): void => {
    tab.debugger.tell('Page.handleJavaScriptDialog', { accept, promptText: tab.defaultPrompt });
    if (dialog.type === 'beforeunload' && accept) loading.hint('navigation');
    else if (dialog.type === 'beforeunload') loading.navigationEnded({ committed: false });
    const text = `The ${dialog.type} dialog ${quote(dialog.message)} was ${accept ? 'accepted' : 'dismissed'}, as ${why}.`;
    if (rule.notes++ < MAX_NOTES) session.announce({ kind: 'note', text });
  };
  // The tab never counts as blocked, so the step that opened the dialog runs on to its end.
  if (rule.policy !== 'manual') return answer(rule.policy === 'auto-accept', `dialogPolicy is ${rule.policy}`);
  tab.dialog = dialog;
  if (rule.timeoutMs === 0) return;
  setTimeout(() => {
    if (tab.dialog === dialog && !session.objection()) {
      answer(false, `it had no answer within ${rule.timeoutMs} ms (dialogTimeoutMs)`);
    }
  }, rule.timeoutMs);
}
