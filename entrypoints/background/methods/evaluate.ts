import type { Protocol } from 'devtools-protocol';
import { messageOf, TabhandError } from '../../../shared/errors.ts';
import type { Params, Result } from '../../../shared/methods.ts';
import { Interruption } from '../base/interruption.ts';
import type { Session } from '../session/session.ts';
import { atMost } from '../base/signal.ts';
import { requireSite } from '../consent/sites.ts';
import type { Tab } from '../tab/tab.ts';

/** More than any caller shows, and far below what a message can hold. */
const MAX_RESULT = 1_000_000;

export const SCRIPT_OPTIONS = { awaitPromise: true, returnByValue: true, userGesture: true };

/** The current tab, if a script may run in it now. */
export async function tabForScript(session: Session): Promise<Tab> {
  const tab = await session.currentTab();
  requireSite((await tab.address()).url, session.options);
  // A script must not click through the browser's warning about a certificate.
  if (tab.loading.error) {
    throw new TabhandError('refused', `the page failed to load (${tab.loading.error}). Use RELOAD or browser_open.`);
  }
  tab.debugger.require();
  if (tab.dialog) throw new Interruption('dialog');
  return tab;
}

export async function evaluate(
  session: Session,
  { expression, timeoutMs }: Params<'evaluate'>,
): Promise<Result<'evaluate'>> {
  const tab = await tabForScript(session);
  const running = tab.debugger.send('Runtime.evaluate', { ...SCRIPT_OPTIONS, expression, timeout: timeoutMs });
  return resultOfScript(tab, running, timeoutMs);
}

export async function resultOfScript(
  tab: Tab,
  running: Promise<Protocol.Runtime.EvaluateResponse>,
  timeoutMs: number,
): Promise<Result<'evaluate'>> {
  try {
    const answer = await tab.race(atMost(timeoutMs, running), timeoutMs);
    if (!answer) return { threw: true, text: `it did not finish within ${timeoutMs} ms.` };
    const { result, exceptionDetails } = answer;
    if (exceptionDetails) {
      return {
        threw: true,
        text:
          exceptionDetails.exception?.description ?? String(exceptionDetails.exception?.value ?? exceptionDetails.text),
      };
    }
    const text =
      typeof result.value === 'string'
        ? result.value
        : (result.unserializableValue ?? JSON.stringify(result.value) ?? 'undefined');
    return { threw: false, text: text.slice(0, MAX_RESULT) };
  } catch (error) {
    return {
      threw: true,
      text: error instanceof Interruption ? `it started, and then ${error.message}` : messageOf(error),
    };
  }
}
