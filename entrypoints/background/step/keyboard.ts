// Sending keys, and PRESS_KEY.
import type { Declined, Operation } from '../../../shared/steps.ts';
import type { Frame } from '../tab/frame.ts';
import { sendInput } from '../tab/input.ts';
import { focusIn } from '../table/report.ts';
import { type Aimed, deliver, delivered, type Delivery } from './delivery.ts';
import { chordEvents, type KeyEvent } from './key-chord.ts';
import { coverOfFrame } from './pointer.ts';

export function sendKeys(frame: Frame, events: KeyEvent[] = []): Promise<unknown> {
  const sendKey = (event: KeyEvent): Promise<void> =>
    sendInput(frame, () => frame.tab.debugger.send('Input.dispatchKeyEvent', event), {
      kind: 'key',
      ...event,
      keyCode: event.windowsVirtualKeyCode,
    });
  return Promise.all(events.map(sendKey));
}

/** Why keys may not go to the target's frame, if so. */
export async function objectionToKeys(
  target: Aimed,
  operation: Operation,
  mustHaveFocus: boolean,
): Promise<Declined | undefined> {
  const { frame } = target;
  if (!mustHaveFocus) return coverOfFrame(target, operation);
  // Each frame keeps its own idea of the focus, so only the walk from the top can tell that it left a frame.
  const hasLeft = frame.parent && (await focusIn(await frame.tab.frames.top()))?.frame !== frame;
  return hasLeft ? { kind: 'stale', reason: 'the focus has moved to another frame.' } : undefined;
}

export async function pressKey(target: Aimed, chord: string, mustHaveFocus: boolean): Promise<Delivery> {
  const { frame, check } = target;
  const ready =
    (await objectionToKeys(target, 'PRESS_KEY', mustHaveFocus)) ?? (await frame.call('startKey', check, mustHaveFocus));
  if (ready.kind !== 'ready') return ready;
  return (
    (await deliver(frame, () => sendKeys(frame, chordEvents(chord)))) ??
    delivered(frame, ready.label, { byScript: frame.tookScriptInput })
  );
}
