// DRAG, for pages that use HTML drag and drop and for those that follow the pointer themselves.
import type { Protocol } from 'devtools-protocol';
import { type Point, pointIn } from '../../../shared/geometry.ts';
import type { Declined } from '../../../shared/steps.ts';
import { ignoreInterruption } from '../base/interruption.ts';
import type { Tab } from '../tab/tab.ts';
import { type Aimed, deliver, delivered, type Delivery } from './delivery.ts';
import { aimAt, MOVE, pointInTab, PRESS, RELEASE, sendMouse } from './pointer.ts';

/** Past the distance at which Chrome and the common libraries take a press for a drag. */
const LIFT_PIXELS = 12;

/** Libraries reorder as the pointer passes, so it must not jump. */
const MOVES = 8;

const REST_MS = 500;

async function moveHeld(tab: Tab, to: Point): Promise<void> {
  const data = tab.dragData as Protocol.Input.DragData | undefined;
  if (!data) {
    await tab.race(sendMouse(tab, to, [{ ...MOVE, button: 'left', buttons: 1 }]));
    return;
  }
  // A frame ignores a drag that has not entered it, and entering again does no harm.
  for (const type of ['dragEnter', 'dragOver'] as const) {
    await tab.race(tab.debugger.send('Input.dispatchDragEvent', { type, ...to, data }));
  }
}

/** A destination, and the place in its box that was free before the drag, as shares of its width and height. */
interface Landing extends Aimed {
  spot: [across: number, down: number];
}

async function landingOn(destination: Aimed): Promise<Landing | Declined> {
  const free = await aimAt(destination, 'HOVER', null);
  if (free.kind !== 'ready') return free;
  const located = await destination.frame.call('locate', destination.guard);
  if (located.kind !== 'ready') return located;
  const { left, top, right, bottom } = located.box;
  const share = (offset: number, size: number): number => (offset >= 0 && offset <= size ? offset / size : 0.5);
  return {
    ...destination,
    spot: [share(free.inFrame.x - left, right - left), share(free.inFrame.y - top, bottom - top)],
  };
}

/** Where that place is now, scrolled into view. What is being dragged may lie over it, so it is not hit-tested again. */
async function pointOf({ frame, guard, spot }: Landing): Promise<Point | undefined> {
  const located = await frame.call('locate', guard);
  const passed = located.kind === 'ready' ? await pointInTab(frame, pointIn(located.box, ...spot), false) : located;
  return passed.kind === 'ready' ? passed.point : undefined;
}

/** Libraries ignore the pointer while they set up a drag or make room for it, so it rests as a hand would. */
async function restOn({ frame }: Aimed): Promise<void> {
  await frame.call('quiet', { ms: REST_MS, afterFrame: true });
}

/** Moves from the press to the destination and lets go. Returns false if the destination went away. */
async function carry(source: Aimed, from: Point, destination: Landing): Promise<boolean> {
  const { tab } = source.frame;
  for (const share of [0.5, 1]) {
    await moveHeld(tab, { x: from.x + LIFT_PIXELS * share, y: from.y + (LIFT_PIXELS * share) / 2 });
  }
  await restOn(source);
  const to = await pointOf(destination);
  if (to) {
    for (let move = 1; move <= MOVES; move++) {
      await moveHeld(tab, {
        x: from.x + ((to.x - from.x) * move) / MOVES,
        y: from.y + ((to.y - from.y) * move) / MOVES,
      });
    }
    await restOn(destination);
    await moveHeld(tab, to);
  }
  const data = tab.dragData as Protocol.Input.DragData | undefined;
  if (data) {
    await tab.race(
      tab.debugger.send('Input.dispatchDragEvent', { type: to ? 'drop' : 'dragCancel', ...(to ?? from), data }),
    );
  } else if (!to) await moveHeld(tab, from);
  await tab.race(sendMouse(tab, to ?? from, [RELEASE]));
  return to !== undefined;
}

export async function drag(source: Aimed, destination: Aimed): Promise<Delivery> {
  const { frame } = source;
  const { tab } = frame;
  tab.debugger.require();
  const landing = await landingOn(destination);
  if ('kind' in landing) return landing;
  const aimed = await aimAt(source, 'DRAG', 'press');
  if (aimed.kind !== 'ready') return aimed;

  tab.dragData = undefined;
  // Left alone, Chrome would hand the drag to the operating system, which the debugger cannot steer.
  await tab.debugger.send('Input.setInterceptDrags', { enabled: true });
  try {
    return await tab.debugger.whileDrawing(async () => {
      const fault = await deliver(frame, () => sendMouse(tab, aimed.point, [MOVE, PRESS]));
      if (fault) {
        await tab.race(sendMouse(tab, { x: -1, y: -1 }, [RELEASE])).catch(ignoreInterruption);
        return fault;
      }
      const dropped = await carry(source, aimed.point, landing).catch(ignoreInterruption);
      if (dropped ?? (tab.dialog || tab.loading.navigation)) return delivered(frame, aimed.label);
      return {
        kind: 'unknown',
        reason: 'the drag began, and its destination changed before the drop. Look at the page.',
      };
    });
  } finally {
    tab.debugger.tell('Input.setInterceptDrags', { enabled: false });
  }
}
