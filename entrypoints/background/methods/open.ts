import browser from 'webextension-polyfill';
import { isKind } from '../../../shared/errors.ts';
import type { Outcome, Params } from '../../../shared/methods.ts';
import { addressOf } from '../../../shared/sites.ts';
import { wasNeverSent } from '../tab/input.ts';
import { createTab } from '../session/new-tabs.ts';
import { outcomeOfLooking } from '../table/observe.ts';
import type { Session } from '../session/session.ts';
import { settle } from '../step/settle.ts';
import { requireSite } from '../consent/sites.ts';
import type { Tab } from '../tab/tab.ts';

/** For the browser to begin a navigation that it was told to, which first asks the old page whether it may. */
export const BEGIN_NAVIGATION_MS = 5000;

/** The current tab, unless it is broken or blocked, or is the user's and may hold their unsaved input. */
async function tabToLoad(session: Session, newTab: boolean): Promise<Tab> {
  const old = session.current;
  const sound = old && !(await old.isStillDiscarded()) && !old.fault && !old.stuck && !old.dialog;
  if (sound && old.owned && !newTab) return session.currentTab();
  const tab = await createTab(session);
  if (!newTab && old?.owned) await old.release();
  return tab;
}

export async function open(
  session: Session,
  { url: typed, newTab = false, maxChars }: Params<'open'>,
): Promise<Outcome> {
  const url = addressOf(typed);
  requireSite(url, session.options);
  const tab = await tabToLoad(session, newTab);
  session.ledger.spend();
  session.downloads.beginStep();
  tab.loading.beginStep();
  tab.loading.hint('navigation', BEGIN_NAVIGATION_MS);
  // Not awaited: the answer waits for any dialog, and events tell how the navigation goes.
  tab.debugger.send('Page.navigate', { url, transitionType: 'typed' }).catch(async (error) => {
    if (wasNeverSent(error) || isKind(error, 'refused')) await browser.tabs.update(tab.id, { url });
  });

  try {
    if (await settle(session, { awaits: 'none' })) session.announce({ kind: 'stillLoading' });
    await session.downloads.finish();
  } finally {
    tab.loading.endStep();
  }
  return outcomeOfLooking(session, { maxChars });
}
