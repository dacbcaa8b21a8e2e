// Steps that concern the whole tab: history and dialogs.
import browser from 'webextension-polyfill';
import { asksForSecret } from '../../../shared/secret-names.ts';
import type { Step } from '../../../shared/steps.ts';
import { objectionTo } from '../consent/sites.ts';
import type { Secrets } from '../session/secrets.ts';
import { BEGIN_NAVIGATION_MS } from '../tab/loading.ts';
import type { Tab } from '../tab/tab.ts';
import type { Delivery } from './delivery.ts';
import { secretObjection } from './typing.ts';

const DIALOG_CLOSE_MS = 2000;

async function cameFromPost(tab: Tab): Promise<boolean> {
  if (tab.loading.posted !== undefined || !tab.debugger.attached) return tab.loading.posted ?? false;
  const { currentIndex, entries } = await tab.debugger.send('Page.getNavigationHistory');
  const { transitionType, url = '' } = entries[currentIndex] ?? {};
  return transitionType === 'form_submit' && !url.includes('?');
}

export async function moveInHistory(tab: Tab, operation: 'BACK' | 'FORWARD' | 'RELOAD'): Promise<Delivery> {
  if (operation === 'RELOAD') {
    // The browser would ask the user whether to send the form again, and take no input until they had answered.
    if (await cameFromPost(tab)) {
      return {
        kind: 'refused',
        reason:
          'this page is the answer to a form, which a reload would send again. Use browser_open, or BACK to the form.',
      };
    }
    tab.loading.hint('navigation', BEGIN_NAVIGATION_MS);
    const { documents } = tab.loading;
    await browser.tabs.reload(tab.id);
    const began = (): unknown =>
      tab.loading.navigation === 'started' || tab.loading.documents > documents || tab.dialog;
    if (!(await tab.scope.turn.until(began, BEGIN_NAVIGATION_MS))) {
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
  const objection = objectionTo(entry.url, tab.scope.options);
  if (objection) throw objection;
  tab.loading.hint('navigation', BEGIN_NAVIGATION_MS);
  tab.debugger.tell('Page.navigateToHistoryEntry', { entryId: entry.id });
  return { kind: 'delivered', settling: { awaits: 'none' } };
}

export async function answerDialog(
  tab: Tab,
  { operation, text: promptText, secretSites }: Step,
  secrets: Secrets,
): Promise<Delivery> {
  const accept = operation === 'ACCEPT_DIALOG';
  const { dialog } = tab;
  if (!dialog) return { kind: 'refused', reason: 'no dialog is open.' };
  const { url } = tab.signIn ?? (await tab.address());
  const misplaced = secretObjection(secretSites, [url]);
  if (misplaced) return misplaced;
  const secret = accept && promptText !== undefined && (dialog.type === 'sign-in' || asksForSecret(dialog.message));
  if (secret) {
    secrets.add(dialog.type === 'sign-in' ? promptText.slice(promptText.indexOf(':') + 1) : promptText, [url]);
  }
  await tab.answerDialog(accept, promptText);
  await tab.scope.turn.until(() => tab.dialog !== dialog, DIALOG_CLOSE_MS);
  return { kind: 'delivered', secret, settling: { awaits: 'none' } };
}
