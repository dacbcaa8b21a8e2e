// Steps at a point. A drawing has no meaning to guard, so the pixels that the last picture showed stand in for it.
import type { Point } from '../../../shared/geometry.ts';
import type { Declined } from '../../../shared/steps.ts';
import { compareWithPicture } from '../session/last-picture.ts';
import type { Session } from '../session/session.ts';
import type { Frame } from '../tab/frame.ts';
import type { Tab } from '../tab/tab.ts';
import type { Aimed } from './delivery.ts';
import { aimAt } from './pointer.ts';

type Pair = [x: number, y: number];

const CHANGED: Declined = {
  kind: 'stale',
  reason: 'the page looks different at that point than in the last picture. Take another.',
};

async function targetUnder(frame: Frame, point: Point): Promise<Aimed | Declined> {
  const found = await frame.call('targetAt', point);
  if (!found) return { kind: 'refused', reason: 'that point lies outside the viewport.' };
  const at = { ...point, from: 'frame' } as const;
  if ('guard' in found) {
    return { frame, guard: found.guard, label: '', check: { guard: found.guard, identityOnly: true, at } };
  }
  const [inner] = await frame.tab.frames.inside(frame, [found.frame]);
  if (inner) return targetUnder(inner, found.point);
  return {
    kind: 'refused',
    reason: `that point lies in a frame that is not read (${frame.tab.frames.whyUnread(found.frame)}).`,
  };
}

async function inViewport(session: Session, tab: Tab, point: Point): Promise<Aimed | Declined> {
  const target = await targetUnder(await tab.frames.top(), point);
  if ('kind' in target) return target;
  switch (await compareWithPicture(session, tab, point)) {
    case 'unseen':
      return {
        kind: 'refused',
        reason:
          'a point with no target needs a picture of it from after the last input. Use browser_screenshot, or give a target.',
      };
    case 'scrolled':
      return { kind: 'stale', reason: 'the page has scrolled since the last picture. Take another.' };
    case 'changed':
      return CHANGED;
    case 'same':
      return target;
  }
}

/** The target with the pointer's place in it. With no target, the place is in the viewport. */
export async function atPoint(
  session: Session,
  tab: Tab,
  target: Aimed | undefined,
  [x, y]: Pair,
): Promise<Aimed | Declined> {
  if (!target) return inViewport(session, tab, { x, y });
  const pointed: Aimed = { ...target, check: { ...target.check, at: { x, y, from: 'target' } } };
  const aimed = await aimAt(pointed, 'HOVER', null);
  if (aimed.kind !== 'ready') return aimed;
  return (await compareWithPicture(session, tab, aimed.point)) === 'changed' ? CHANGED : pointed;
}
