import type { Point } from '../../../shared/geometry.ts';
import { WORK_EVENTS } from '../../../shared/hook-work.ts';
import type { PageApi } from '../../../shared/page-api.ts';
import type { Ready, TargetCheck } from '../../../shared/page-target.ts';
import type { Operation } from '../../../shared/steps.ts';
import { listensFor } from '../dom/hears.ts';
import { lineage } from '../dom/tree.ts';
import { elementOf } from '../guard/guards.ts';
import { refused } from '../guard/verify.ts';
import { defaultScrollers, scrollsOf } from '../layout/scrolls.ts';
import { beginStep, noteEffect } from '../settle/activity.ts';
import { reach, ready } from './aim.ts';

/** Less than a whole view, so that a line or a sticky bar's worth stays in sight. */
const SHARE_OF_VIEW = 0.8;

function distanceIn(box: Element, operation: Operation): Point {
  const share = operation === 'SCROLL_UP' || operation === 'SCROLL_LEFT' ? -SHARE_OF_VIEW : SHARE_OF_VIEW;
  return operation === 'SCROLL_UP' || operation === 'SCROLL_DOWN'
    ? { x: 0, y: share * Math.min(box.clientHeight || innerHeight, innerHeight) }
    : { x: share * Math.min(box.clientWidth || innerWidth, innerWidth), y: 0 };
}

/** Scrolls the target, the nearest box around it that can move that way, or with no target the page. */
export async function scroll(
  operation: Operation,
  check: TargetCheck | null,
  byWheel: boolean,
): ReturnType<PageApi['scroll']> {
  let result: Ready = { kind: 'ready', label: '' };
  let candidates = defaultScrollers();
  if (check && (byWheel || elementOf(check.guard) !== document.documentElement)) {
    const target = await reach({ ...check, identityOnly: true }, 'HOVER');
    if (target.kind !== 'target') return target;
    const { element, now } = target;
    result = ready(target.now);
    candidates = now.role === 'region' ? [element] : Array.from(lineage(element));
    // The nearest box that answers at all decides.
    const answering = candidates.find((box) => scrollsOf(box).length > 0 || listensFor(box, 'wheel'));
    if (byWheel || (answering && scrollsOf(answering).length === 0)) {
      return { ...result, wheel: distanceIn(answering ?? element, operation) };
    }
  }

  const scroller = candidates.find((element) => scrollsOf(element).includes(operation));
  if (!scroller) {
    const offered = Array.from(new Set(candidates.flatMap(scrollsOf)));
    const subject = check === null ? 'the page' : 'that region';
    return refused(
      `${subject} cannot ${operation} any further. ${offered.length > 0 ? `It offers ${offered.join(', ')}.` : 'Give a region as the target.'}`,
    );
  }
  const { x: left, y: top } = distanceIn(scroller, operation);
  beginStep();
  dispatchEvent(new Event(WORK_EVENTS.scrolling));
  scroller.scrollBy({ left, top, behavior: 'instant' });
  noteEffect();
  return result;
}
