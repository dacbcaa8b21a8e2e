// Calls the agent's own function in the page, with elements of a snapshot as its arguments.
import { TabhandError } from '../../../shared/errors.ts';
import type { Params, Result } from '../../../shared/methods.ts';
import { evaluate, resultOfScript, SCRIPT_OPTIONS, tabForScript } from '../methods/evaluate.ts';
import { report } from '../table/report.ts';
import type { Session } from '../session/session.ts';
import type { Tab } from '../tab/tab.ts';
import { type Resolved, uidsOf } from './uids.ts';

const objectGroup = 'tabhand-arguments';

/** The source of a function that calls `source`, or gives its value if it is only an expression. */
export function callOf(source: string): string {
  const given = source.trim().replace(/;+$/, '');
  return `async (...args) => ((given) => (typeof given === 'function' ? given(...args) : given))((${given}\n))`;
}

/** The debugger's handles of these elements in the page's own world, where the page's script has its globals. */
async function handlesOf(tab: Tab, targets: Resolved[]): Promise<{ objectIds: string[]; sessionId?: string }> {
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

async function run(tab: Tab, targets: Resolved[], source: string, timeoutMs: number): Promise<Result<'evaluate'>> {
  const asJson = `async (...args) => JSON.stringify(await (${callOf(source)})(...args), null, 2)`;
  if (targets.length === 0) return evaluate(tab.session, { expression: `(${asJson})()`, timeoutMs });
  const { objectIds, sessionId } = await handlesOf(tab, targets);
  const call = {
    ...SCRIPT_OPTIONS,
    functionDeclaration: asJson,
    objectId: objectIds[0],
    arguments: objectIds.map((objectId) => ({ objectId })),
  };
  const result = await resultOfScript(tab, tab.debugger.send('Runtime.callFunctionOn', call, sessionId), timeoutMs);
  tab.debugger.tell('Runtime.releaseObjectGroup', { objectGroup }, sessionId);
  return result;
}

export async function callFunction(session: Session, params: Params<'callFunction'>): Promise<Result<'callFunction'>> {
  const tab = await tabForScript(session);
  const uids = uidsOf(session);
  const targets: Resolved[] = [];
  for (const uid of params.uids) targets.push(await uids.resolve(uid, tab));
  if (new Set(targets.map(({ frame }) => frame)).size > 1) {
    throw new TabhandError('bad_request', 'The uids in args are in different frames. Call the function once a frame.');
  }
  // A script may well click a control that it is given. Text is given to be read, often because it changes.
  for (const { inspection } of targets) {
    if (inspection.isControl && inspection.change) {
      return { ...(await report(session, [inspection.change])), threw: false, text: '' };
    }
  }
  const result = await uids.across(tab, () => run(tab, targets, params.source, params.timeoutMs));
  uids.acted = true;
  return { ...(await report(session)), ...result };
}
