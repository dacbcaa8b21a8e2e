// Steps that concern the whole tab: history, dialogs and waiting.
import browser from 'webextension-polyfill';
import { isKind } from '../../../shared/errors.ts';
import { MAX_FRAMES, WAIT_LIMIT_MS } from '../../../shared/limits.ts';
import { quote } from '../../../shared/text.ts';
import type { Delivered, Delivery } from './delivery.ts';
import type { Frame } from '../tab/frame.ts';
import { Unreadable } from '../tab/frames.ts';
import { ignoreInterruption } from '../base/interruption.ts';
import { BEGIN_NAVIGATION_MS } from '../methods/open.ts';
import { objectionTo } from '../consent/sites.ts';
import type { Tab } from '../tab/tab.ts';

/** Text can appear with no DOM change, through a style or in a new frame, so a wait looks at least this often. */
const LOOK_EVERY_MS = 250;

const DIALOG_CLOSE_MS = 2000;

/** The top frame, if it can be read now. */
export function readableTop(tab: Tab): Promise<Frame | undefined> {
  return tab.frames
    .top()
    .catch((error) =>
      error instanceof Unreadable || isKind(error, 'refused') ? undefined : ignoreInterruption(error),
    );
}

export async function moveInHistory(tab: Tab, operation: 'BACK' | 'FORWARD' | 'RELOAD'): Promise<Delivery> {
  if (operation === 'RELOAD') {
    tab.loading.hint('navigation', BEGIN_NAVIGATION_MS);
    const { documents } = tab.loading;
    await browser.tabs.reload(tab.id);
    const began = (): unknown =>
      tab.loading.navigation === 'started' || tab.loading.documents > documents || tab.dialog;
    if (!(await tab.session.until(began, BEGIN_NAVIGATION_MS))) {
      const reason =
        'the page did not reload. If it came from a form, the browser asks the user before sending that again.';
      return { kind: 'unknown', reason: `${reason} Use browser_open.` };
    }
    return { kind: 'delivered', settling: { awaits: 'none' } };
  }
  // tabs.goBack skips the pages that had no user gesture, which are many of an agent's.
  tab.debugger.require();
  const { currentIndex, entries } = await tab.debugger.send('Page.getNavigationHistory');
  const index = currentIndex + (operation === 'BACK' ? -1 : 1);
  const entry = entries[index];
  if (!entry || (index === 0 && entry.url === 'about:blank')) {
    return { kind: 'refused', reason: `there is no ${operation === 'BACK' ? 'earlier' : 'later'} page in this tab.` };
  }
  const objection = objectionTo(entry.url, tab.session.options);
  if (objection) throw objection;
  tab.loading.hint('navigation', BEGIN_NAVIGATION_MS);
  tab.debugger.tell('Page.navigateToHistoryEntry', { entryId: entry.id });
  return { kind: 'delivered', settling: { awaits: 'none' } };
}

export async function answerDialog(tab: Tab, accept: boolean, promptText: string | undefined): Promise<Delivery> {
  const { dialog } = tab;
  if (!dialog) return { kind: 'refused', reason: 'no dialog is open.' };
  tab.debugger.require();
  if (accept && dialog.type === 'beforeunload') tab.loading.hint('navigation');
  await tab.debugger.send('Page.handleJavaScriptDialog', { accept, promptText: promptText ?? tab.defaultPrompt });
  await tab.session.until(() => tab.dialog !== dialog, DIALOG_CLOSE_MS);
  return { kind: 'delivered', settling: { awaits: 'none' } };
}

export async function showsText(frame: Frame, text: string): Promise<boolean> {
  const { found, frames } = await frame.call('showsText', text);
  if (found || frames.length === 0) return found;
  const inner = await frame.tab.frames.inside(frame, frames.slice(0, MAX_FRAMES));
  const answers = await Promise.all(inner.map((child) => child && showsText(child, text).catch(() => false)));
  return answers.includes(true);
}

/** Whether the text is anywhere in the tab, where a person could read it. */
export async function tabShowsText(tab: Tab, text: string): Promise<boolean> {
  const top = await readableTop(tab);
  return (top && (await showsText(top, text).catch(ignoreInterruption))) ?? false;
}

export async function wait(tab: Tab, text: string | undefined): Promise<Delivery> {
  const frame = await readableTop(tab);
  frame?.tell('beginStep');
  const waited: Delivered = { kind: 'delivered', settling: { frame, awaits: 'change' } };
  if (!text?.trim()) return waited;

  const deadline = Date.now() + WAIT_LIMIT_MS;
  while (!(await tabShowsText(tab, text))) {
    if (tab.dialog) return { kind: 'stale', reason: `a dialog opened before ${quote(text)} appeared.` };
    if (Date.now() > deadline || tab.fault) {
      return { kind: 'stale', reason: `${quote(text)} did not appear within ${WAIT_LIMIT_MS / 1000} s.` };
    }
    const changed = (await readableTop(tab))?.call('effect', LOOK_EVERY_MS).catch(ignoreInterruption);
    await (changed ?? tab.session.until(() => tab.dialog, LOOK_EVERY_MS));
    tab.session.signal.throwIfAborted();
  }
  // What was pending before the text came is no longer of interest.
  tab.loading.forgetRequests();
  return { ...waited, settling: { frame, awaits: 'none' } };
}
