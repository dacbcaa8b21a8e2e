// Brings a checked target into view and finds where the pointer reaches it.
import { type Box, encloses, meets, type Point } from '../../../shared/geometry.ts';
import type { Gesture } from '../../../shared/page-api.ts';
import type { Ready, TargetCheck } from '../../../shared/page-target.ts';
import { offers } from '../../../shared/offers.ts';
import type { Declined, Operation } from '../../../shared/steps.ts';
import { isDisabled, isField } from '../describe/roles.ts';
import { boxOf } from '../dom/pass.ts';
import { sightOf } from '../dom/sight.ts';
import { focusedElement } from '../dom/tree.ts';
import { nextFrame } from '../dom/waits.ts';
import { identityChange } from '../guard/changes.ts';
import { changeAroundFrame } from '../guard/frame-guard.ts';
import { type Identity, nameOf } from '../guard/meaning.ts';
import { expectPointer } from '../guard/press.ts';
import { changeSince, refused, stale, type Target, verify } from '../guard/verify.ts';
import { expectNoPointer } from '../guard/veto.ts';
import { frameByKey, lift, toOurPixels } from '../layout/frames.ts';
import { coverName } from '../layout/hit-test.ts';
import { surfaceOf } from '../layout/surface.ts';
import { beginStep } from '../settle/activity.ts';
import { operationsOf } from '../table/controls.ts';
import { bringClear, bringIntoView } from './bring.ts';
import { noteLift } from './lift.ts';
import { placeOn } from './place.ts';

/** These need a control that offers them. The other operations work on any row. */
const NEEDS_OFFER: Operation[] = ['TYPE_TEXT', 'INSERT_TEXT', 'SELECT'];

/** Into view, and then out from under a bar. */
const MAX_SCROLLS = 2;

export type Reached = Target & { point: Point };

export function ready({ label, role }: Identity): Ready {
  return { kind: 'ready', label: label || role };
}

function notOnOffer({ element, now }: Target, operation: Operation): Declined {
  const offered = operationsOf(element, now.role).join(', ') || 'nothing';
  return refused(`${nameOf(now)} does not take ${operation}. It offers ${offered}.`);
}

/** Checks the guard and the offer, and hit-tests the target, scrolling if that may help. */
export async function reach(check: TargetCheck, operation: Operation, scrolls = 0): Promise<Reached | Declined> {
  const target = verify(check);
  if (target.kind !== 'target') return target;
  const { element, now } = target;
  if (now.role !== 'text' && operation !== 'HOVER' && isDisabled(element)) {
    return stale(`${nameOf(now)} is disabled.`, 'disabled');
  }
  if (NEEDS_OFFER.includes(operation) && !offers(operationsOf(element, now.role), operation)) {
    return notOnOffer(target, operation);
  }

  const surface = surfaceOf(element);
  if (!surface) return stale(`${nameOf(now)} is hidden now.`, 'unreachable');
  if (sightOf(surface).inert) {
    return stale(`${nameOf(now)} is inert, behind ${coverName(null, element)}.`, 'unreachable');
  }
  const place = placeOn(target, surface, check, operation === 'HOVER' ? 'region' : now.role);
  if ('kind' in place) return place;
  const { point, cover, bring } = place;
  if (point) return { ...target, point };

  const reason =
    cover || meets(boxOf(surface), sightOf(surface).own.view)
      ? `is covered by ${coverName(cover, element)}`
      : 'cannot be scrolled into view';
  const moved =
    (scrolls === 0 && (await bring())) || (scrolls < MAX_SCROLLS && !check.at && (await bringClear(surface, cover)));
  if (!moved) return stale(`${nameOf(now)} ${reason}.`, 'unreachable');
  // The scroll may load pictures and text around the target, but must take nothing away.
  const scrolled = await reach({ ...check, identityOnly: true }, operation, scrolls + 1);
  const isChecked = scrolled.kind === 'target' && operation !== 'HOVER';
  return (isChecked && changeSince({ ...scrolled, now })) || scrolled;
}

export async function aim(
  check: TargetCheck,
  operation: Operation,
  gesture: Gesture | null,
): Promise<Declined | (Ready & { point: Point; amongFrames: boolean; leavesField: boolean })> {
  const target = await reach(check, operation);
  if (target.kind !== 'target') return target;
  if (gesture === 'press') noteLift(target.element, target.point);
  if (gesture) {
    beginStep();
    expectPointer(target, target.point, gesture, check.at !== undefined);
  }
  const focused = focusedElement();
  const leavesField = focused !== target.element && isField(focused);
  return { ...ready(target.now), point: target.point, amongFrames: window !== top || window.length > 0, leavesField };
}

export async function locate(guard: number): Promise<Declined | (Ready & { box: Box })> {
  const target = verify({ guard }, identityChange);
  if (target.kind !== 'target') return target;
  const surface = surfaceOf(target.element);
  if (!surface) return stale(`${nameOf(target.now)} is hidden now.`);
  if (!encloses(sightOf(surface).own.view, boxOf(surface))) await bringIntoView(surface);
  const { left, top, right, bottom } = boxOf(surface);
  return { ...ready(target.now), box: { left, top, right, bottom } };
}

export async function passThrough(
  key: number,
  inner: Point,
  arm: boolean,
): Promise<Declined | { kind: 'ready'; point: Point }> {
  const frame = frameByKey(key);
  if (!frame) return stale("the target's frame is no longer in the page.");
  const change = arm && changeAroundFrame(frame);
  if (change) return stale(change);
  if (lift(key, [inner])[0]?.cover) {
    await bringIntoView(frame);
    // In a frame taller than the viewport, its centre may still be far from the point.
    const { y } = toOurPixels(frame, inner);
    if (y < 0 || y > innerHeight) scrollBy({ top: y - innerHeight / 2, behavior: 'instant' });
    // Chrome routes input to a frame by what it last drew.
    await nextFrame().then(nextFrame);
  }
  const [{ point, cover } = { point: inner }] = lift(key, [inner]);
  if (cover) return stale(`the target's frame is covered by ${cover}.`, 'unreachable');
  if (arm) expectNoPointer();
  return { kind: 'ready', point };
}
