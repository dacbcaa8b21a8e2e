// The focus, as the target of a key that names none.
import type { Focus } from '../../../shared/page-table.ts';
import { focusedElement } from '../dom/tree.ts';
import { describeFrame, isFrame } from '../layout/frames.ts';
import { layerName } from '../layout/hit-test.ts';
import { screenOver } from '../layout/modal.ts';
import { endStep } from '../settle/activity.ts';
import { keyOf, remember } from './guards.ts';
import { meaningOf, nameOf } from './meaning.ts';
import type { Target } from './verify.ts';

export function focus(): Focus {
  // Every call ends by reading the focus.
  endStep();
  const element = focusedElement();
  const frame = isFrame(element) && describeFrame(element);
  if (frame) return { frame };
  const role = element === document.body || element === document.documentElement ? 'page' : 'clickable';
  const meaning = meaningOf(element, role, false);
  noteScreen(element);
  const button = /^(button|link|menuitem)$/.test(meaning.role)
    ? { name: nameOf(meaning), key: keyOf(element) }
    : undefined;
  return { guard: remember(element, meaning, 'focus').guard, button };
}

/** What lay over the focused element when the focus was last read. */
let screenSeen: WeakRef<Element> | undefined;

function noteScreen(focused: Element): void {
  const screen = screenOver(focused);
  screenSeen = screen && new WeakRef(screen);
}

/** Why a key with no target would not do what it did when the table was read, if so. */
export function focusChange({ element, now }: Target): string | undefined {
  const focused = focusedElement();
  if (focused !== element) {
    return `the focus moved from ${nameOf(now)} to ${nameOf(meaningOf(focused, focused === document.body ? 'page' : 'clickable'))}.`;
  }
  const screen = screenOver(element);
  return screen && screen !== screenSeen?.deref() ? `${nameOf(now)} is covered by ${layerName(screen)}.` : undefined;
}
