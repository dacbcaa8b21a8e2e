// A field as a part of the text around it.
import { matches } from '../dom/tree.ts';
import { heldText, statesOf, valueOf } from './fields.ts';
import { declaredRole, isField } from './roles.ts';
import { isSecret } from './secrecy.ts';

const TICKS = { checked: '[x]', 'not checked': '[ ]', 'partly checked': '[-]' } as const;

/** The value, choice or tick that the element shows. Undefined if it is no field, or shows them as text of its own. */
export function fieldText(element: Element): string | undefined {
  const role = declaredRole(element);
  if (!role) return undefined;
  if (isSecret(element)) return heldText(element) ? '(filled)' : '';
  const isNative = matches(element, 'input, select, textarea');
  if (!isNative && element.textContent?.trim()) return undefined;
  if (/^(checkbox|radio|switch)$/.test(role)) {
    const states: string[] = statesOf(element);
    return Object.entries(TICKS).find(([state]) => states.includes(state))?.[1];
  }
  // A custom select's choice is drawn beside its input, and is read there.
  if (isNative) return isField(element) ? heldText(element) : undefined;
  return role === 'slider' || role === 'spinbutton' ? valueOf(element) : undefined;
}
