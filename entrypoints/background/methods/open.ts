import browser from 'webextension-polyfill';
import { isKind, TabhandError } from '../../../shared/errors.ts';
import type { Params } from '../../../shared/methods.ts';
import type { Outcome } from '../../../shared/outcome.ts';
import { addressOf } from '../../../shared/sites.ts';
import { requireSite } from '../consent/sites.ts';
import { createTab, switchTo } from '../session/new-tabs.ts';
import { releaseTab } from '../session/release.ts';
import type { Session } from '../session/session.ts';
import { finishPending, settle } from '../step/settle.ts';
import { withTimeLimit } from '../step/time-limit.ts';
import { wasNeverSent } from '../tab/input.ts';
import { BEGIN_NAVIGATION_MS } from '../tab/loading.ts';
import type { Tab } from '../tab/tab.ts';
import { outcomeOfLooking } from '../table/observe.ts';
import { report } from '../table/report.ts';

/** For a server to begin its answer. */
const ANSWER_MS = 30_000;

/** How often a page is left again, if it got a navigation of its own in first. */
const MAX_ATTEMPTS = 3;

const LET_PAGE_MOVE = `dispatchEvent(new Event('tabhand-may-move'))`;

/** A page that refreshes itself would cancel a navigation that is slower than that. The browser's own fires no such event. */
const KEEP_PAGE_STILL = `{
  const stay = (event) => event.destination.sameDocument || event.preventDefault();
  navigation.addEventListener('navigate', stay);
  for (const end of ['pagehide', 'tabhand-may-move']) {
    addEventListener(end, () => navigation.removeEventListener('navigate', stay), { once: true });
  }
}`;

/** The current tab, unless it is broken or blocked, or is the user's and may hold their unsaved input. */
async function tabToLoad(session: Session, newTab: boolean): Promise<Tab> {
  const old = !newTab && session.current?.owned ? session.current : undefined;
  // The page asks again, for the new address.
  if (old?.dialog?.type === 'beforeunload') await old.dismissDialog();
  const sound = old && !(await old.isStillDiscarded()) && !old.fault && !old.stuck && !old.prompted && !old.dialog;
  if (sound) await finishPending(old);
  if (sound && !old.dialog && session.current === old) return session.currentTab();
  const tab = await createTab(session);
  await switchTo(session, tab);
  if (old && old.fault !== 'closed') await releaseTab(session, old);
  return tab;
}

/** Resolves once Chrome has a page for it, or has given it up. */
async function navigate(tab: Tab, url: string): Promise<'aborted' | 'ended'> {
  tab.debugger.tell('Runtime.evaluate', { expression: KEEP_PAGE_STILL, silent: true });
  try {
    const { errorText, isDownload } = await tab.debugger.send('Page.navigate', { url, transitionType: 'typed' });
    return errorText === 'net::ERR_ABORTED' && !isDownload ? 'aborted' : 'ended';
  } catch (error) {
    if (wasNeverSent(error) || isKind(error, 'refused')) await browser.tabs.update(tab.id, { url }).catch(() => {});
    return 'ended';
  } finally {
    tab.debugger.tell('Runtime.evaluate', { expression: LET_PAGE_MOVE, silent: true });
  }
}

/** Returns false if the old page's own navigation took the place of this one. */
async function attemptLoad(session: Session, tab: Tab, url: string): Promise<boolean> {
  const { turn, changes, downloads } = session;
  const { documents } = tab.loading;
  let answer: 'aborted' | 'ended' | undefined;
  tab.loading.beginStep();
  tab.loading.hint('navigation', BEGIN_NAVIGATION_MS);
  // Not awaited: the answer waits for any dialog.
  void navigate(tab, url).then((ending) => {
    answer = ending;
    changes.notify();
  });
  const answered = await turn.until(() => answer ?? tab.dialog ?? tab.fault, turn.patience(ANSWER_MS));
  const stillLoading = !answered || (await settle(session, { awaits: 'none' }));
  if (answer === 'aborted' && tab.loading.documents > documents) return false;
  if (stillLoading) session.announce({ kind: 'stillLoading' });
  await downloads.finish();
  return true;
}

async function load(session: Session, tab: Tab, url: string): Promise<void> {
  session.ledger.spend();
  session.downloads.beginStep();
  try {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) if (await attemptLoad(session, tab, url)) return;
    throw new TabhandError('refused', 'the current page keeps loading itself again. Open the address in a new tab.');
  } finally {
    tab.loading.endStep();
  }
}

export async function open(session: Session, request: Params<'open'>): Promise<Outcome> {
  const { newTab = false, viewport, maxChars, brief } = request;
  const url = addressOf(request.url);
  requireSite(url, session.options);
  if (viewport) {
    session.given = { ...session.given, viewport };
    for (const tab of session.tabs.values()) tab.debugger.applyViewport();
  }
  const tab = await tabToLoad(session, newTab);
  await withTimeLimit(session, request, () => load(session, tab, url));
  if (!brief) return outcomeOfLooking(session, { maxChars });
  if (session.current) requireSite((await session.current.address()).url, session.options);
  return report(session);
}
