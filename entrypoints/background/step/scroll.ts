// Scrolling: by script, which is exact and needs no free spot, or by the wheel where nothing else will do.
import type { Step } from '../../../shared/steps.ts';
import type { Tab } from '../tab/tab.ts';
import { type Aimed, deliver, delivered, type Delivery } from './delivery.ts';
import { holding } from './held-keys.ts';
import { aimAt, MOVE, sendMouse } from './pointer.ts';

export async function scroll(tab: Tab, { operation, at, keys }: Step, target: Aimed | undefined): Promise<Delivery> {
  const frame = target?.frame ?? (await tab.frames.top());
  const scrolled = await frame.call('scroll', operation, target?.check ?? null, at !== undefined || Boolean(keys));
  if (scrolled.kind !== 'ready') return scrolled;
  const done = delivered(frame, scrolled.label, { settling: { frame, awaits: 'none', afterFrame: true } });
  if (!target || !scrolled.wheel) return done;

  tab.debugger.require();
  const { x: deltaX, y: deltaY } = scrolled.wheel;
  const aimed = await aimAt({ ...target, check: { ...target.check, identityOnly: true } }, 'HOVER', 'wheel');
  if (aimed.kind !== 'ready') return aimed;
  const turn = (modifiers: number): Promise<unknown> =>
    tab.race(sendMouse(tab, aimed.point, [MOVE, { type: 'mouseWheel', deltaX, deltaY, modifiers }]));
  return (await deliver(frame, () => tab.debugger.whileDrawing(() => holding(tab, keys, turn)))) ?? done;
}
