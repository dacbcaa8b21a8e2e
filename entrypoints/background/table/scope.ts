// The element that `within` names.
import { TabhandError } from '../../../shared/errors.ts';
import type { Target } from '../session/ledger.ts';
import type { Session } from '../session/session.ts';
import type { Tab } from '../tab/tab.ts';

/** Throws `refused` if the number is not usable in this tab, or its element has gone since the last table. */
export async function scopeFor(session: Session, tab: Tab, within: number | undefined): Promise<Target | undefined> {
  if (within === undefined) return undefined;
  const target = session.requireTarget(within, tab);
  if (await target.frame.call('isPresent', target.guard)) return target;
  throw new TabhandError('refused', `number ${within} has left the page. Use browser_page for the present numbers.`);
}
