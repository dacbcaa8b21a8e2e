// Waits until several conditions hold at once.
import { isKind, TabhandError } from '../../../shared/errors.ts';
import { MAX_FRAMES } from '../../../shared/limits.ts';
import type { Outcome, Params } from '../../../shared/methods.ts';
import { oneLine, quote } from '../../../shared/text.ts';
import { callOf } from './call-function.ts';
import { evaluate } from '../methods/evaluate.ts';
import type { Frame } from '../tab/frame.ts';
import { Unreadable } from '../tab/frames.ts';
import { Interruption } from '../base/interruption.ts';
import { showsText } from '../step/page-moves.ts';
import { report } from '../table/report.ts';
import type { Session } from '../session/session.ts';
import { requireSelector } from './snapshot.ts';
import type { Tab } from '../tab/tab.ts';
import { uidsOf } from './uids.ts';

/** A function's last try gets this long, however little of the wait is left. */
const MIN_SCRIPT_MS = 250;

type Wait = Params<'waitFor'>;

async function hasMatch(frame: Frame, selector: string, need: 'attached' | 'visible'): Promise<boolean> {
  await requireSelector(frame, selector);
  const match = await frame.call('matchSelector', selector);
  if (match[need] || match.frames.length === 0) return match[need];
  const inner = await frame.tab.frames.inside(frame, match.frames.slice(0, MAX_FRAMES));
  const answers = await Promise.all(inner.map((child) => child && hasMatch(child, selector, need).catch(() => false)));
  return answers.includes(true);
}

async function functionFault(session: Session, source: string, deadline: number): Promise<string | undefined> {
  const expression = `(async () => Boolean(await (${callOf(source)})()))()`;
  const timeoutMs = Math.max(MIN_SCRIPT_MS, deadline - Date.now());
  const { threw, text } = await evaluate(session, { expression, timeoutMs });
  // A mistake in the source has no stack, and waiting will not mend it.
  if (threw && /^SyntaxError: .*$/.test(text)) throw new TabhandError('bad_request', `The function is wrong: ${text}`);
  if (threw) return `the function fails (${oneLine(text.split('\n')[0] ?? '', 200)})`;
  return text === 'true' ? undefined : 'the function gives nothing truthy';
}

/** The conditions that do not hold now. */
async function unmet(tab: Tab, { text, textGone, selector, state, source }: Wait, deadline: number): Promise<string[]> {
  const top = await tab.frames.top();
  const need = state === 'visible' || state === 'hidden' ? 'visible' : 'attached';
  const faults = [
    selector && (await hasMatch(top, selector, need)) !== (state === need) && `${quote(selector)} is not ${state}`,
    text && !(await showsText(top, text)) && `${quote(text)} has not appeared`,
    textGone && (await showsText(top, textGone)) && `${quote(textGone)} has not gone`,
    source && (await functionFault(tab.session, source, deadline)),
  ];
  return faults.filter((fault): fault is string => Boolean(fault));
}

async function poll(tab: Tab, wait: Wait): Promise<void> {
  const deadline = Date.now() + wait.timeoutMs;
  for (;;) {
    const faults = await unmet(tab, wait, deadline).catch((error) => {
      const between = error instanceof Interruption && error.by === 'navigated';
      if (between || error instanceof Unreadable || isKind(error, 'browser_error')) return ['no page can be read'];
      throw error;
    });
    if (faults.length === 0) return;
    const left = deadline - Date.now();
    if (left <= 0) {
      const advice = 'Take a snapshot to see the page, or give a longer timeout.';
      throw new TabhandError(
        'timeout',
        `The wait timed out after ${wait.timeoutMs} ms: ${faults.join('; ')}. ${advice}`,
      );
    }
    await tab.session.until(() => tab.dialog ?? tab.fault, Math.min(wait.pollMs, left));
  }
}

export async function waitFor(session: Session, wait: Wait): Promise<Outcome> {
  const tab = await session.currentTab();
  const uids = uidsOf(session);
  try {
    // After an action, a wait is for that action's late effects, which may have come before the wait began.
    await uids.across(tab, () => poll(tab, wait), uids.acted);
  } catch (error) {
    if (error instanceof Interruption) return report(session, [{ kind: 'refused', reason: error.message }]);
    if (error instanceof Error && 'kind' in error) error.message = session.secrets.scrub(error.message);
    throw error;
  }
  return report(session);
}
