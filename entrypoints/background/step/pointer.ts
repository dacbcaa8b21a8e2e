// Clicks and hovering.
import type { Point } from '../../../shared/geometry.ts';
import type { Gesture } from '../../../shared/page-api.ts';
import type { Ready } from '../../../shared/page-target.ts';
import type { Declined, Operation } from '../../../shared/steps.ts';
import type { CommandParams } from '../tab/debugger.ts';
import type { Frame } from '../tab/frame.ts';
import { sendInput } from '../tab/input.ts';
import type { Tab } from '../tab/tab.ts';
import { type Aimed, deliver, delivered, type Delivery } from './delivery.ts';
import { holding } from './held-keys.ts';

export type MouseInput = Omit<CommandParams<'Input.dispatchMouseEvent'>, 'x' | 'y'>;

interface Aim extends Ready {
  /** In the tab's pixels. */
  point: Point;
  inFrame: Point;
  amongFrames: boolean;
  leavesField: boolean;
}

/** Each move waits for a drawing of the page. */
const MAX_APPROACHES = 10;

export const MOVE: MouseInput = { type: 'mouseMoved' };
export const PRESS: MouseInput = { type: 'mousePressed', button: 'left', buttons: 1, clickCount: 1, force: 0.5 };
export const RELEASE: MouseInput = { type: 'mouseReleased', button: 'left', buttons: 0, clickCount: 1 };

const GESTURES = {
  CLICK: { gesture: 'click', events: [MOVE, PRESS, RELEASE] },
  DOUBLE_CLICK: {
    gesture: 'dblclick',
    events: [MOVE, PRESS, RELEASE, { ...PRESS, clickCount: 2 }, { ...RELEASE, clickCount: 2 }],
  },
  RIGHT_CLICK: {
    gesture: 'contextmenu',
    events: [MOVE, { ...PRESS, button: 'right', buttons: 2 }, { ...RELEASE, button: 'right' }],
  },
  HOVER: { gesture: 'hover', events: [MOVE] },
} satisfies Partial<Record<Operation, { gesture: Gesture; events: MouseInput[] }>>;

/** Sends the events without waiting between them: a move that is awaited alone waits for the next frame. */
export function sendMouse(tab: Tab, point: Point, events: MouseInput[]): Promise<unknown> {
  return Promise.all(events.map((event) => tab.debugger.send('Input.dispatchMouseEvent', { ...event, ...point })));
}

/** Takes a point of a frame up to the tab's own pixels, hit-testing it in every frame on the way. */
export async function pointInTab(
  frame: Frame,
  start: Point,
  arm: boolean,
): Promise<Declined | { kind: 'ready'; point: Point }> {
  let point = start;
  for (let above = frame.parent; above; above = above.frame.parent) {
    const passed = await above.frame.call('passThrough', above.key, point, arm);
    if (passed.kind !== 'ready') {
      for (const each of frame.lineage) each.tell('disarm');
      return passed;
    }
    point = passed.point;
  }
  return { kind: 'ready', point };
}

export async function aimAt(
  { frame, check }: Aimed,
  operation: Operation,
  gesture: Gesture | null,
): Promise<Declined | Aim> {
  const aimed = await frame.call('aim', check, operation, gesture);
  if (aimed.kind !== 'ready') return aimed;
  const passed = await pointInTab(frame, aimed.point, gesture !== null && gesture !== 'hover' && gesture !== 'wheel');
  return passed.kind === 'ready' ? { ...aimed, point: passed.point, inFrame: aimed.point } : passed;
}

/** For input that needs no pointer: refuses a target whose frame is covered, as a person could not reach it either. */
export async function coverOfFrame(target: Aimed, operation: Operation): Promise<Declined | undefined> {
  if (!target.frame.parent) return undefined;
  const aimed = await aimAt(target, operation, null);
  return aimed.kind === 'ready' ? undefined : aimed;
}

/**
 * Chrome picks the frame for an event by what it last drew, and a frame that the pointer brings up has no veto.
 * So among frames, the press waits until the target has seen the pointer and is still free.
 */
async function approach(frame: Frame, to: Point): Promise<Declined | undefined> {
  const { tab } = frame;
  for (let tries = 0; tries < MAX_APPROACHES && tab.debugger.attached; tries++) {
    await tab.race(sendMouse(tab, to, [MOVE]).catch(() => {}));
    const state = await frame.call('pointerState');
    if (state === 'arrived') break;
    if (state === 'absent') continue;
    for (const each of frame.lineage) each.tell('disarm');
    return state;
  }
  return undefined;
}

export async function point(target: Aimed, operation: keyof typeof GESTURES, keys?: string): Promise<Delivery> {
  const { frame } = target;
  const { tab } = frame;
  const { gesture } = GESTURES[operation];
  const aimed = await aimAt(target, operation, gesture);
  if (aimed.kind !== 'ready') return aimed;

  const wary = aimed.amongFrames && operation !== 'HOVER';
  const obstacle = wary && (await tab.debugger.whileDrawing(() => approach(frame, aimed.point)));
  if (obstacle) return obstacle;

  const sendAt = (place: Pick<Aim, 'point' | 'inFrame'>, some: MouseInput[]): Promise<unknown> =>
    Promise.all(
      some.map((event) =>
        sendInput(frame, () => sendMouse(tab, place.point, [event]), { kind: 'mouse', ...event, ...place.inFrame }),
      ),
    );
  const play = async (modifiers: number): Promise<unknown> => {
    const events = GESTURES[operation].events.map((event) => ({ ...event, modifiers }));
    if (operation !== 'CLICK' || !aimed.leavesField) return sendAt(aimed, events);
    // Leaving a field often adds a message under it, which moves the button from under the pointer.
    await sendAt(aimed, events.slice(0, -1));
    const moved = await frame.call('releasePoint').catch(() => null);
    const lifted = moved && (await pointInTab(frame, moved, false).catch(() => undefined));
    return sendAt(
      moved && lifted?.kind === 'ready' ? { point: lifted.point, inFrame: moved } : aimed,
      events.slice(-1),
    );
  };
  const send = (): Promise<unknown> => holding(tab, keys, (modifiers) => tab.race(play(modifiers)));
  const fault = await deliver(frame, operation === 'HOVER' ? () => tab.debugger.whileDrawing(send) : send);
  return fault ?? delivered(frame, aimed.label, { byScript: frame.tookScriptInput });
}
