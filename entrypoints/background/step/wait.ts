// WAIT: until all of a step's conditions hold at once.
import { isKind, TabhandError } from '../../../shared/errors.ts';
import { WAIT_LIMIT_MS } from '../../../shared/limits.ts';
import type { Step, WaitConditions } from '../../../shared/steps.ts';
import { oneLine, quote } from '../../../shared/text.ts';
import { ignoreInterruption, Interruption } from '../base/interruption.ts';
import { FrameWalk } from '../tab/frame-walk.ts';
import type { Frame } from '../tab/frame.ts';
import { Unreadable } from '../tab/frames.ts';
import { runScript } from '../tab/script.ts';
import type { Tab } from '../tab/tab.ts';
import type { Delivery } from './delivery.ts';

/** Text can appear with no DOM change, through a style or in a new frame, so a wait looks at least this often. */
const LOOK_EVERY_MS = 250;
/** An expression's last try gets this long, however little of the wait is left. */
const MIN_SCRIPT_MS = 250;

type Conditions = Partial<WaitConditions> & { text?: string };

/** Throws `bad_request` unless the selector can be used in this frame. */
export async function requireSelector(frame: Frame, selector: string): Promise<void> {
  const fault = await frame.call('selectorFault', selector);
  if (fault) throw new TabhandError('bad_request', `${quote(selector)} ${fault}.`);
}

function showsText(top: Frame, text: string): Promise<boolean> {
  return new FrameWalk().some(top, (frame) => frame.call('showsText', text));
}

async function hasMatch(top: Frame, selector: string, need: 'attached' | 'visible'): Promise<boolean> {
  await requireSelector(top, selector);
  return new FrameWalk().some(top, async (frame) => {
    // A frame whose secret field the selector would probe is passed over.
    if (await frame.call('selectorFault', selector)) return { found: false, frames: [] };
    const match = await frame.call('matchSelector', selector);
    return { found: match[need], frames: match.frames };
  });
}

async function expressionFault(tab: Tab, expression: string, end: number): Promise<string | undefined> {
  const { threw, text } = await runScript(tab, expression, Math.max(MIN_SCRIPT_MS, end - Date.now()));
  // A mistake in the source has no stack, and waiting will not mend it.
  if (threw && /^SyntaxError: .*$/.test(text)) throw new TabhandError('bad_request', `The function is wrong: ${text}`);
  if (threw) return `the function fails (${oneLine(text.split('\n')[0] ?? '', 200)})`;
  return text === 'true' ? undefined : 'the function gives nothing truthy';
}

/** The conditions that do not hold now. */
async function unmetIn(
  tab: Tab,
  { text, textGone, selector, state, expression }: Conditions,
  end: number,
  begun: boolean,
): Promise<string[]> {
  const need = state === 'visible' || state === 'hidden' ? 'visible' : 'attached';
  try {
    const top = await tab.frames.top();
    const faults = [
      selector && (await hasMatch(top, selector, need)) !== (state === need) && `${quote(selector)} is not ${state}`,
      text && !(await showsText(top, text)) && `${quote(text)} has not appeared`,
      textGone && (await showsText(top, textGone)) && `${quote(textGone)} has not gone`,
      expression && (await expressionFault(tab, expression, end)),
    ];
    return faults.filter((fault): fault is string => Boolean(fault));
  } catch (error) {
    tab.scope.turn.check();

    const unreadable = error instanceof Interruption || error instanceof Unreadable || isKind(error, 'browser_error');
    // A sign-in may pass through a site that the session cannot read. Only a wait that begins on one is refused.

    if (!unreadable && !(begun && isKind(error, 'refused'))) throw error;
    return ['no page can be read'];
  }
}

export async function wait(tab: Tab, { text: given, gone, seconds, until }: Step): Promise<Delivery> {
  const { turn } = tab.scope;
  const frame = await tab.frames.readableTop();
  frame?.tell('beginStep');
  const text = given?.trim() ? given : undefined;
  const isOver = (): unknown => tab.dialog ?? tab.fault;
  if (!text && !until) {
    if (seconds) await turn.until(isOver, seconds * 1000);
    return { kind: 'delivered', settling: { frame, awaits: seconds ? 'none' : 'change' } };
  }

  const ms = seconds === undefined ? WAIT_LIMIT_MS : seconds * 1000;
  const end = Date.now() + ms;
  const conditions = { ...until, ...(gone ? { textGone: text } : { text }) };
  const pause = async (left: number): Promise<unknown> => {
    const longest = Math.min(until?.pollMs ?? LOOK_EVERY_MS, left);
    const top = until ? undefined : await tab.frames.readableTop();
    return top ? top.call('effect', longest).catch(ignoreInterruption) : turn.until(isOver, longest);
  };
  let looks = 0;
  const look = (): Promise<string[]> => {
    looks++;
    return unmetIn(tab, conditions, end, frame !== undefined);
  };
  const unmet = await turn.poll(look, (faults) => faults.length === 0 || isOver(), ms, pause);
  if (unmet.length === 0) {
    // Misspelt words are gone at once, which must not pass for the end of what they stood for.
    if (gone && looks === 1) {
      tab.scope.announce({ kind: 'note', text: `${quote(text ?? '')} was not on the page when the wait began.` });
    }
    // What was pending before the conditions held is no longer of interest.
    tab.loading.forgetRequests();
    return { kind: 'delivered', settling: { frame, awaits: 'none' } };
  }
  const subject = quote(text ?? '');
  if (until && isOver()) return { kind: 'refused', reason: new Interruption(tab.fault ?? 'dialog').message };
  if (tab.dialog) return { kind: 'stale', reason: `a dialog opened before ${subject} ${gone ? 'went' : 'appeared'}.` };
  return { kind: 'stale', unmet, reason: `${subject} did not ${gone ? 'go' : 'appear'} within ${ms / 1000} s.` };
}
