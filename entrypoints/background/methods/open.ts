import browser from 'webextension-polyfill';
import { isKind } from '../../../shared/errors.ts';
import type { Outcome, Params } from '../../../shared/methods.ts';
import { addressOf } from '../../../shared/sites.ts';
import { requireSite } from '../consent/sites.ts';
import { createTab } from '../session/new-tabs.ts';
import { releaseTab } from '../session/release.ts';
import type { Session } from '../session/session.ts';
import { settle } from '../step/settle.ts';
import { withTimeLimit } from '../step/time-limit.ts';
import { wasNeverSent } from '../tab/input.ts';
import { BEGIN_NAVIGATION_MS } from '../tab/loading.ts';
import type { Tab } from '../tab/tab.ts';
import { outcomeOfLooking } from '../table/observe.ts';
import { report } from '../table/report.ts';

/** The current tab, unless it is broken or blocked, or is the user's and may hold their unsaved input. */
async function tabToLoad(session: Session, newTab: boolean): Promise<Tab> {
  const old = session.current;
  const sound = old && !(await old.isStillDiscarded()) && !old.fault && !old.stuck && !old.dialog;
  if (sound && old.owned && !newTab) return session.currentTab();
  const tab = await createTab(session);
  if (!newTab && old?.owned) await releaseTab(session, old);
  return tab;
}

async function load(session: Session, tab: Tab, url: string): Promise<void> {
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
}

export async function open(session: Session, request: Params<'open'>): Promise<Outcome> {
  const { newTab = false, maxChars, brief } = request;
  const url = addressOf(request.url);
  requireSite(url, session.options);
  const tab = await tabToLoad(session, newTab);
  await withTimeLimit(session, request, () => load(session, tab, url));
  if (!brief) return outcomeOfLooking(session, { maxChars });
  if (session.current) requireSite((await session.current.address()).url, session.options);
  return report(session);
}
