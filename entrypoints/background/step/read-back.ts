// What a page has made of a step's input: the text in a field, the tick in a box, a typed value whose field was left.
import type { StepOutcome } from '../../../shared/steps.ts';
import type { Target } from '../session/ledger.ts';
import type { Frame } from '../tab/frame.ts';
import type { Tab } from '../tab/tab.ts';
import type { Delivered } from './delivery.ts';

type Mismatch = Extract<StepOutcome, { kind: 'executed' }>['mismatch'];

/** Frames in which a field that was typed into may still have the focus. */
const typedIn = new WeakSet<Frame>();

export async function mismatchOf(
  { readsBack, settling: { frame } }: Delivered,
  box: Target | undefined,
  checked: boolean | undefined,
): Promise<Mismatch> {
  if (readsBack && frame) {
    const mismatch = await frame.call('readBack').catch(() => frame.tell('disarm'));
    typedIn.add(frame);
    return mismatch ?? undefined;
  }
  // A page can swallow the click on a box, which is then a failed read-back like any field's.
  const holds = checked === undefined ? undefined : await box?.frame.call('tickOf', box.guard).catch(() => undefined);
  return holds && holds !== (checked ? 'checked' : 'not checked') ? { holds } : undefined;
}

/** What the page has changed in typed values since the last step, in words. */
export async function rewritesIn(tab: Tab): Promise<string[]> {
  const asked = tab.frames
    .connected()
    .filter((frame) => typedIn.has(frame))
    .map(async (frame) => {
      const { notes = [], watching = true } = (await frame.call('takeRewrites').catch(() => undefined)) ?? {};
      if (!watching) typedIn.delete(frame);
      return notes;
    });
  return (await Promise.all(asked)).flat();
}
