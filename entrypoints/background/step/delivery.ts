// Sends input that the page script expects, and learns from it what became of the input.
import { messageOf } from '../../../shared/errors.ts';
import type { Receipt } from '../../../shared/page-api.ts';
import type { Ready, TargetCheck } from '../../../shared/page-target.ts';
import type { Declined, StepOutcome } from '../../../shared/steps.ts';
import { Interruption } from '../base/interruption.ts';
import type { Target } from '../session/ledger.ts';
import type { Frame } from '../tab/frame.ts';
import type { Settling } from './settle.ts';

/** The receipt and the debugger's answer travel separately, and either may come first. */
const RECEIPT_MS = 500;

/** A target with the way to check it. */
export interface Aimed extends Target {
  check: TargetCheck;
}

/** Input that reached its target, with what is left to do for it. */
export interface Delivered {
  kind: 'delivered';
  label?: string;
  settling: Settling;
  readsBack?: boolean;
  byScript?: boolean;
  secret?: boolean;
}

export type Delivery = Delivered | Exclude<StepOutcome, { kind: 'executed' }>;

export function delivered(frame: Frame, label: string, more: Partial<Delivered> = {}): Delivered {
  return { kind: 'delivered', label, settling: { frame, awaits: 'change' }, ...more };
}

function unknown(why: string): Delivery {
  return { kind: 'unknown', reason: `${why} Look at the page before you repeat the step.` };
}

const isFinal = ({ state }: Receipt): boolean => state === 'received' || state === 'stopped';

/** Runs `send` once, never again. Resolves to undefined if the target received the input, and otherwise to why not. */
export async function deliver(frame: Frame, send: () => Promise<unknown>): Promise<Delivery | undefined> {
  const { tab, lineage } = frame;
  const { turn, changes } = tab.scope;
  let failure: unknown;
  try {
    turn.check();
    for (const each of lineage) each.receipt = { state: 'none' };
    frame.tookScriptInput = false;
    await tab.race(send()).catch((error) => (failure = error));
    await changes.until(() => lineage.some(({ receipt }) => isFinal(receipt)) || !frame.alive, RECEIPT_MS);
  } finally {
    // Typing stays watched until its read-back; all else has disarmed itself on success.
    for (const each of lineage) if (each.receipt.state !== 'received') each.tell('disarm');
  }

  const stopped = lineage.map(({ receipt }) => receipt).find((receipt) => receipt.state === 'stopped');
  if (stopped) return { kind: 'stale', reason: stopped.reason };
  // A receipt is sent before the page's own handlers run. A button may close its own tab, but only once it is clicked.
  const cutShort = tab.fault === 'crashed' || (tab.fault === 'closed' && frame.receipt.state !== 'received');
  if (failure && cutShort) return unknown(`the input was sent, and then: ${messageOf(failure)}`);
  if (frame.receipt.state === 'received') return undefined;
  if (frame.receipt.state === 'pressed') {
    const answeredPress = tab.dialog || !frame.alive || tab.loading.navigation;
    return answeredPress ? undefined : unknown('the target got the press, but moved or changed before the release.');
  }
  if (failure) return unknown(`the input was sent, and then: ${messageOf(failure)}`);
  return unknown(
    "the input was sent, and the target did not report it. A prompt of Chrome's own, as for a passkey, " +
      'blocks all input until the user answers it or the page is opened in a new tab.',
  );
}

/** For input that the page script gives itself, within one call. */
export async function deliverInPage<R extends Ready>(
  target: Target,
  call: () => Promise<R | Declined>,
): Promise<R | Delivery> {
  const { frame, label } = target;
  frame.receipt = { state: 'none' };
  try {
    return await call();
  } catch (error) {
    if (!(error instanceof Interruption)) throw error;
    const received = await frame.tab.scope.changes.until(() => isFinal(frame.receipt), frame.alive ? RECEIPT_MS : 0);
    return received ? delivered(frame, label, { readsBack: true }) : unknown(error.message);
  }
}
