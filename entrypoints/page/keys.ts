// The focus, and the page's half of PRESS_KEY.
import type { Declined, Ready, TargetCheck } from '../../shared/page-api.ts';
import { beginStep } from './activity.ts';
import { reach, ready } from './aim.ts';
import { stale, type Target, verify } from './guards.ts';
import { meaningOf, nameOf } from './meaning.ts';
import { forgetPass } from './pass.ts';
import { focusedElement, isWithin, lineage } from './tree.ts';
import { disarm, expectKeys } from './veto.ts';

/** Gives the focus, and returns the target as it reads afterwards: focusing often swaps hints and placeholders. */
export function giveFocus(target: Target): Target | Declined {
  const { element, now } = target;
  (element as HTMLElement).focus({ preventScroll: true });
  forgetPass();
  if (!isWithin(focusedElement(), element))
    return stale(`${nameOf(now)} did not take the focus. Click it, and use what appears.`);
  return { ...target, now: meaningOf(element, now.role) };
}

export async function startKey(check: TargetCheck, mustHaveFocus: boolean): Promise<Ready | Declined> {
  const checked = mustHaveFocus ? verify(check) : await reach(check, 'PRESS_KEY');
  if (checked.kind !== 'target') return checked;
  const { element, now } = checked;
  if (mustHaveFocus && focusedElement() !== element) {
    const focused = meaningOf(focusedElement(), focusedElement() === document.body ? 'page' : 'clickable');
    return stale(`the focus moved from ${nameOf(now)} to ${nameOf(focused)}.`);
  }
  beginStep();
  // An option or a cell often leaves the focus with the widget around it.
  const focusable = Array.from(lineage(element)).find(
    (above) =>
      above.hasAttribute('tabindex') ||
      (above as HTMLElement).tabIndex >= 0 ||
      (above as HTMLElement).isContentEditable,
  );
  const target = mustHaveFocus ? checked : giveFocus({ ...checked, element: focusable ?? element });
  if (target.kind !== 'target') return target;
  expectKeys(target, () => [target.element], disarm);
  return now.role === 'page' ? { kind: 'ready', label: '' } : ready(now);
}
