// What the native tools ask about the elements of a snapshot.
import { fold } from '../../../shared/text.ts';
import type { Inspection } from '../../../shared/uid-methods.ts';
import { takesOnlyChoices } from '../describe/chooser.ts';
import { statesOf } from '../describe/fields.ts';
import { declaredRole, takesText } from '../describe/roles.ts';
import { hearsClicks } from '../describe/scripted.ts';
import { elementOf } from '../guard/guards.ts';
import { verify } from '../guard/verify.ts';
import { isAmongChosen } from '../input/choose.ts';
import { roleOf } from '../table/controls.ts';

const TICKED_ROLES = /^(checkbox|radio|switch|menuitemcheckbox|menuitemradio)$/;

/** A click on a link to a PDF or a text would show the file, so its address is saved instead. */
function addressOf(element: Element): string | undefined {
  if (element instanceof HTMLImageElement) return element.currentSrc || undefined;
  if (!(element instanceof HTMLAnchorElement) || element.hasAttribute('download') || hearsClicks(element)) {
    return undefined;
  }
  const samePage = element.href.split('#')[0] === location.href.split('#')[0];
  return /^(https?|data):/.test(element.href) && !samePage ? element.href : undefined;
}

function isChosen(list: Element, wanted: string): boolean {
  if (!(list instanceof HTMLSelectElement)) return takesOnlyChoices(list) && isAmongChosen(list, wanted);
  if (!list.multiple) return false;
  return Array.from(list.selectedOptions).some(({ label, value }) => value === wanted || fold(label) === fold(wanted));
}

function takenBy(element: Element, role: string): Inspection['takes'] {
  if (element instanceof HTMLSelectElement) return 'option';
  if (takesOnlyChoices(element)) return takesText(element) ? 'optionOrText' : 'option';
  return TICKED_ROLES.test(role) ? 'tick' : 'text';
}

export function inspect(guard: number, option: string): Inspection | null {
  const element = elementOf(guard);
  if (!element) return null;
  const verdict = verify({ guard, identityOnly: false });
  const role = declaredRole(element) ?? '';
  const states = statesOf(element);
  return {
    change: verdict.kind === 'target' ? undefined : verdict,
    isControl: (roleOf(element) ?? 'region') !== 'region',
    takes: takenBy(element, role),
    checked: states.includes('partly checked') ? 'mixed' : states.includes('checked'),
    radio: role.endsWith('radio'),
    chosen: isChosen(element, option),
    address: addressOf(element),
  };
}

export function lend(guards: number[], name: string): boolean {
  const elements = guards.map(elementOf);
  return !elements.includes(undefined) && Reflect.set(globalThis, name, elements);
}
