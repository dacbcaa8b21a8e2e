// Runs the agent's own script in the page, with targets as its arguments.
import type { Protocol } from 'devtools-protocol';
import { messageOf, TabhandError } from '../../../shared/errors.ts';
import type { Result } from '../../../shared/methods.ts';
import { Interruption } from '../base/interruption.ts';
import { atMost } from '../base/signal.ts';
import { requireSite } from '../consent/sites.ts';
import type { Tab } from '../tab/tab.ts';
import type { Frame } from './frame.ts';

type Target = { frame: Frame; guard: number };

const objectGroup = 'tabhand-arguments';

/** More than any caller shows, and far below what a message can hold. */
const MAX_RESULT = 1_000_000;

const SCRIPT_OPTIONS = { awaitPromise: true, returnByValue: true, userGesture: true };

/** The debugger's handles of these elements in the page's own world, where the page's script has its globals. */
async function handlesOf(tab: Tab, targets: Target[]): Promise<{ objectIds: string[]; sessionId?: string }> {
  const name = `lent-${crypto.randomUUID()}`;
  const guards = targets.map(({ guard }) => guard);
  const lent = await targets[0]?.frame.call('lend', guards, name);

  // No API says which script context is a frame's, so each of the page script's is asked.
  const asked = tab.journal.contextsOf(location.origin).map(async ({ contextId, sessionId }) => {
    const take = async (index: number): Promise<string> => {
      const expression = `globalThis['${name}'][${index}]`;
      const found = await tab.debugger.send(
        'Runtime.evaluate',
        { expression, contextId, objectGroup, silent: true },
        sessionId,
      );
      const { node } = await tab.debugger.send('DOM.describeNode', { objectId: found.result.objectId }, sessionId);
      const { backendNodeId } = node;
      const { object } = await tab.debugger.send('DOM.resolveNode', { backendNodeId, objectGroup }, sessionId);
      return object.objectId ?? '';
    };
    const objectIds = await Promise.all(guards.map((_guard, index) => take(index)));
    tab.debugger.tell('Runtime.evaluate', { expression: `delete globalThis['${name}']`, contextId }, sessionId);
    return { objectIds, sessionId };
  });
  const handles = await tab.race(Promise.any(asked).catch(() => undefined));
  if (lent && handles) return handles;
  throw new TabhandError('refused', 'the elements could not be handed to the script. Reload, and take a new snapshot.');
}

async function resultOfScript(
  tab: Tab,
  running: Promise<Protocol.Runtime.EvaluateResponse>,
  timeoutMs: number,
): Promise<Result<'evaluate'>> {
  try {
    const answer = await tab.race(atMost(timeoutMs, running), timeoutMs);
    if (!answer) return { threw: true, unfinished: true, text: `it did not finish within ${timeoutMs} ms.` };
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
      unfinished: error instanceof Interruption,
      text: error instanceof Interruption ? `it started, and then ${error.message}` : messageOf(error),
    };
  }
}

/** With `targets`, the expression is a function, and is called with their elements in their frame. */
export async function runScript(
  tab: Tab,
  expression: string,
  timeoutMs: number,
  targets: Target[] = [],
): Promise<Result<'evaluate'>> {
  requireSite((await tab.address()).url, tab.scope.options);
  // A script must not click through the browser's warning about a certificate.
  if (tab.loading.error) {
    throw new TabhandError('refused', `the page failed to load (${tab.loading.error}). Use RELOAD or browser_open.`);
  }
  tab.debugger.require();
  if (tab.dialog) throw new Interruption('dialog');
  if (targets.length === 0) {
    return resultOfScript(
      tab,
      tab.debugger.send('Runtime.evaluate', { ...SCRIPT_OPTIONS, expression, timeout: timeoutMs }),
      timeoutMs,
    );
  }
  const { objectIds, sessionId } = await handlesOf(tab, targets);
  const call = {
    ...SCRIPT_OPTIONS,
    functionDeclaration: expression,
    objectId: objectIds[0],
    arguments: objectIds.map((objectId) => ({ objectId })),
  };
  const result = await resultOfScript(tab, tab.debugger.send('Runtime.callFunctionOn', call, sessionId), timeoutMs);
  tab.debugger.tell('Runtime.releaseObjectGroup', { objectGroup }, sessionId);
  return result;
}
