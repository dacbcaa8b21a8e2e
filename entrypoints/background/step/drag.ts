// DRAG, for pages that use HTML drag and drop, for those that follow the pointer themselves, and for those made for touch.
import type { Protocol } from 'devtools-protocol';
import type { Point } from '../../../shared/geometry.ts';
import { ignoreInterruption } from '../base/interruption.ts';
import type { Tab } from '../tab/tab.ts';
import { type Aimed, deliver, delivered, type Delivery } from './delivery.ts';
import { holding } from './held-keys.ts';
import { aimAt, type MouseInput, MOVE, pointInTab, PRESS, RELEASE, sendMouse } from './pointer.ts';

/** Past the distance at which Chrome and the common libraries take a press for a drag. */
const LIFT_PIXELS = 12;
/** Libraries reorder as the pointer passes, so it must not jump. */
const MOVES = 8;
const REST_MS = 500;
/** Some libraries look at the pointer on a timer of their own (SortableJS every 50 ms), which no event announces. */
const POLL_MS = 80;

/** What holds the thing that is dragged. Its points are the tab's. */
interface Hand {
  press(at: Point): Promise<unknown>;
  move(to: Point): Promise<unknown>;
  release(at: Point): Promise<unknown>;
  /** Lets go, where the drag began, so that nothing is dropped. */
  cancel(at: Point): Promise<unknown>;
}

function mouse(tab: Tab, modifiers: number): Hand {
  const send = (at: Point, ...events: MouseInput[]): Promise<unknown> =>
    tab.race(
      sendMouse(
        tab,
        at,
        events.map((event) => ({ ...event, modifiers })),
      ),
    );
  /** Resolves to whether an HTML drag is under way, which takes events of its own. */
  const sendDrag = async (at: Point, ...types: Protocol.Input.DispatchDragEventRequest['type'][]): Promise<boolean> => {
    const data = tab.dragData;
    if (data) {
      for (const type of types) {
        await tab.race(
          tab.debugger.send('Input.dispatchDragEvent', {
            type,
            ...at,
            data: data as Protocol.Input.DragData,
            modifiers,
          }),
        );
      }
    }
    return data !== undefined;
  };
  const held: MouseInput = { ...MOVE, button: 'left', buttons: 1 };
  return {
    press: (at) => send(at, MOVE, PRESS),
    // A frame ignores a drag that has not entered it, and entering again does no harm.
    move: async (to) => (await sendDrag(to, 'dragEnter', 'dragOver')) || send(to, held),
    release: (at) => sendDrag(at, 'drop').then(() => send(at, RELEASE)),
    cancel: async (at) => ((await sendDrag(at, 'dragCancel')) ? send(at, RELEASE) : send(at, held, RELEASE)),
  };
}

function finger(tab: Tab, modifiers: number): Hand {
  const send = (type: Protocol.Input.DispatchTouchEventRequest['type'], ...touchPoints: Point[]): Promise<unknown> =>
    tab.race(tab.debugger.send('Input.dispatchTouchEvent', { type, touchPoints, modifiers }));
  return {
    press: (at) => send('touchStart', at),
    move: (to) => send('touchMove', to),
    release: () => send('touchEnd'),
    cancel: () => send('touchCancel'),
  };
}

/** Libraries ignore the pointer while they set up a drag or make room for it, so it rests as a hand would. */
async function restOn({ frame }: Aimed): Promise<void> {
  await frame.call('quiet', { ms: REST_MS, afterFrame: true });
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Moves from the press to the destination and lets go. Returns false if the destination went away. */
async function carry(hand: Hand, source: Aimed, from: Point, destination: Aimed, towards: Point): Promise<boolean> {
  // Straight at the destination, so that a line that is being drawn has no hook at its start.
  const lift = Math.min(1, LIFT_PIXELS / (Math.hypot(towards.x - from.x, towards.y - from.y) || 1));
  let at = between(from, towards, lift);
  for (const step of [between(from, at, 0.5), at]) await hand.move(step);
  await restOn(source);

  for (let leg = 0; ; leg++) {
    const next = await destination.frame.call('nextDropPoint');
    if (!next) break;
    const passed = next.kind === 'ready' ? await pointInTab(destination.frame, next.point, false) : next;
    if (passed.kind !== 'ready') return hand.cancel(from).then(() => false);
    const moves = leg === 0 ? MOVES : 1;
    for (let move = 1; move <= moves; move++) {
      await hand.move(between(at, passed.point, move / moves));
      // A list that is passed while its items still slide loses track of them.
      await restOn(destination);
    }
    at = passed.point;
    // The second move is for a library that was still making room during the first.
    await hand.move(at);
    await destination.frame.call('effect', POLL_MS);
    await restOn(destination);
  }
  await hand.release(at);
  return true;
}

export async function drag(source: Aimed, destination: Aimed, keys: string | undefined): Promise<Delivery> {
  const { frame } = source;
  const { tab } = frame;
  tab.debugger.require();
  const planned = await destination.frame.call(
    'planDrop',
    destination.check,
    destination.frame === frame ? source.guard : null,
  );
  const landing = planned.kind === 'ready' ? await pointInTab(destination.frame, planned.point, false) : planned;
  if (landing.kind !== 'ready') return landing;
  const byTouch = await frame.call('answersOnlyTouch', source.guard);
  const aimed = await aimAt(source, 'DRAG', 'press');
  if (aimed.kind !== 'ready') return aimed;

  const run = async (modifiers: number): Promise<Delivery> => {
    const hand = (byTouch ? finger : mouse)(tab, modifiers);
    const fault = await deliver(frame, () => hand.press(aimed.point));
    if (fault) {
      await hand.cancel({ x: -1, y: -1 }).catch(ignoreInterruption);
      return fault;
    }
    const dropped = await carry(hand, source, aimed.point, destination, landing.point).catch(ignoreInterruption);
    if (dropped ?? (tab.dialog || tab.loading.navigation)) return delivered(frame, aimed.label);
    return {
      kind: 'unknown',
      reason: 'the drag began, and its destination changed before the drop. Look at the page.',
    };
  };
  tab.dragData = undefined;
  // Left alone, Chrome would hand the drag to the operating system, which the debugger cannot steer.
  await tab.debugger.send('Input.setInterceptDrags', { enabled: true });
  try {
    return await tab.debugger.whileDrawing(() => holding(tab, keys, run));
  } finally {
    tab.debugger.tell('Input.setInterceptDrags', { enabled: false });
  }
}
