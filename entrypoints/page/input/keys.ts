// The focus, and the page's half of PRESS_KEY.
import type { Ready, TargetCheck } from '../../../shared/page-target.ts';
import type { Declined } from '../../../shared/steps.ts';
import { declaredRole } from '../describe/roles.ts';
import { forgetPass } from '../dom/pass.ts';
import { closest, focusedElement, isWithin } from '../dom/tree.ts';
import { focusChange } from '../guard/focus.ts';
import { meaningOf, nameOf } from '../guard/meaning.ts';
import { refused, stale, type Target, verify } from '../guard/verify.ts';
import { disarm, expectKeys } from '../guard/veto.ts';
import { beginStep } from '../settle/activity.ts';
import { reach, ready } from './aim.ts';

/** Gives the focus, and returns the target as it reads afterwards: focusing often swaps hints and placeholders. */
export function giveFocus(target: Target): Target | Declined {
  const { element, now } = target;
  (element as HTMLElement).focus({ preventScroll: true });
  forgetPass();
  if (!isWithin(focusedElement(), element)) {
    return stale(`${nameOf(now)} did not take the focus. Click it, and use what appears.`);
  }
  return { ...target, now: meaningOf(element, now.role, now.context.bound !== undefined) };
}

/** Each frame has an element that would have the focus, whether or not the frame does. */
export function hasFocus(element: Element): boolean {
  return document.hasFocus() && isWithin(focusedElement(), element);
}

function takesFocus(element: Element): boolean {
  const { tabIndex, isContentEditable } = element as HTMLElement;
  return element.hasAttribute('tabindex') || tabIndex >= 0 || isContentEditable;
}

/** The target of a step that names none, if it still has the focus. */
export function verifyFocus(check: TargetCheck): Target | Declined {
  const checked = verify(check);
  const change = checked.kind === 'target' && focusChange(checked);
  return change ? stale(change) : checked;
}

export async function startKey(check: TargetCheck, mustHaveFocus: boolean): Promise<Ready | Declined> {
  const checked = mustHaveFocus ? verifyFocus(check) : await reach(check, 'PRESS_KEY');
  if (checked.kind !== 'target') return checked;
  const { element, now } = checked;
  // An option or a cell often leaves the focus with the widget around it, whose keys act on its current item.
  const focusable = closest(element, takesFocus);
  const isCurrent = element.ariaSelected === 'true' || focusable?.ariaActiveDescendantElement === element;
  if (!mustHaveFocus && focusable !== element && declaredRole(element) && !isCurrent) {
    return refused(`${nameOf(now)} takes keys only once it is the current item. Click it first.`);
  }
  beginStep();
  const target = mustHaveFocus ? checked : giveFocus({ ...checked, element: focusable ?? element });
  if (target.kind !== 'target') return target;
  expectKeys(target, () => [target.element], disarm);
  return now.role === 'page' ? { kind: 'ready', label: '' } : ready(now);
}
