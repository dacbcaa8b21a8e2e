import type { Ready } from '../../../shared/page-target.ts';
import type { Declined, Operation } from '../../../shared/steps.ts';
import { lineage } from '../dom/tree.ts';
import { elementOf } from '../guard/guards.ts';
import { refused } from '../guard/verify.ts';
import { defaultScrollers, scrollsOf } from '../layout/scrolls.ts';
import { beginStep, noteEffect } from '../settle/activity.ts';
import { reach, ready } from './aim.ts';

/** Less than a whole view, so that a line or a sticky bar's worth stays in sight. */
const SHARE_OF_VIEW = 0.8;

/** Scrolls the target, the nearest box around it that can move that way, or with no target the page. */
export async function scroll(operation: Operation, guard: number | null): Promise<Declined | Ready> {
  let result: Ready = { kind: 'ready', label: '' };
  let candidates = defaultScrollers();
  if (guard !== null && elementOf(guard) !== document.documentElement) {
    const target = await reach({ guard, identityOnly: true }, 'HOVER');
    if (target.kind !== 'target') return target;
    result = ready(target.now);
    candidates = target.now.role === 'region' ? [target.element] : Array.from(lineage(target.element));
  }

  const scroller = candidates.find((element) => scrollsOf(element).includes(operation));
  if (!scroller) {
    const offered = Array.from(new Set(candidates.flatMap(scrollsOf)));
    const subject = guard === null ? 'the page' : 'that region';
    return refused(
      `${subject} cannot ${operation} any further. ${offered.length > 0 ? `It offers ${offered.join(', ')}.` : 'Give a region as the target.'}`,
    );
  }
  const sign = operation === 'SCROLL_UP' || operation === 'SCROLL_LEFT' ? -SHARE_OF_VIEW : SHARE_OF_VIEW;
  const vertical = operation === 'SCROLL_UP' || operation === 'SCROLL_DOWN';
  const distance = vertical
    ? { top: sign * Math.min(scroller.clientHeight, innerHeight) }
    : { left: sign * Math.min(scroller.clientWidth, innerWidth) };
  beginStep();
  scroller.scrollBy({ ...distance, behavior: 'instant' });
  noteEffect();
  return result;
}
