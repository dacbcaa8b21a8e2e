// All that a target means at one moment, and how two such readings differ.
import { fromTo, keepsWords, sameText, withoutTimes } from '../../shared/freshness.ts';
import { quote } from '../../shared/text.ts';
import { type Context, containerOf, contextOf, nearText } from './context.ts';
import { heldText, isSecret, optionLabels, statesOf } from './fields.ts';
import { labelOf } from './naming.ts';
import { perPass } from './pass.ts';
import { declaredRole, isDisabled, takesText } from './roles.ts';
import { closest } from './tree.ts';

/** The part of the context that a number is bound to, which is also the most that a table prints. */
export const CONTEXT_LENGTH = 80;

const CONTEXT_WORDS = 12;

/** Roles that an element is given from outside, so that it keeps them while it declares none. */
const INFERRED_ROLES = new Set(['clickable', 'draggable', 'region', 'text', 'page']);

const FIELDS = 'input:not([type=hidden], [type=button], [type=submit]), select, textarea, [contenteditable]';

interface FieldValue {
  field: WeakRef<Element>;
  value: string;
}

/** What a number stands for. */
export interface Identity {
  role: string;
  label: string;
  link: string;
  context: Context;
}

export interface Meaning extends Identity {
  state: string;
  near: string;
  values: FieldValue[];
  options: string[];
}

const valueOfField = perPass((field: Element): FieldValue => ({ field: new WeakRef(field), value: heldText(field) }));

const valuesIn = perPass((scope: Element): FieldValue[] => {
  if (scope instanceof HTMLFormElement) {
    // A form's own properties can be shadowed by the names of its fields.
    const elements: HTMLFormControlsCollection = Reflect.get(HTMLFormElement.prototype, 'elements', scope);
    return Array.from(elements)
      .filter((field) => field.matches(FIELDS))
      .map(valueOfField);
  }
  // Outside a form, a slider is often a player's position, which moves by itself.
  return Array.from(scope.querySelectorAll(FIELDS))
    .filter((field) => !field.matches('[type=range]'))
    .map(valueOfField);
});

function valuesAround(element: Element): FieldValue[] {
  const form: unknown = Reflect.get(element, 'form');
  const scope =
    form instanceof HTMLFormElement
      ? form
      : (closest(element, (above) => above instanceof HTMLFormElement) ?? containerOf(element));
  if (scope && scope !== document.body) return valuesIn(scope);
  return element.matches(FIELDS) ? [valueOfField(element)] : [];
}

function linkOf(element: Element): string {
  return element instanceof HTMLAnchorElement ? element.href : (element.getAttribute('formaction') ?? '');
}

/** `knownRole` is the role that the element had, or the one inferred for it. */
export function meaningOf(element: Element, knownRole: string): Meaning {
  const role = declaredRole(element) ?? (INFERRED_ROLES.has(knownRole) ? knownRole : 'text');
  if (role === 'page' || role === 'region') {
    const label = role === 'page' ? '' : labelOf(element, role);
    return { role, label, link: '', context: { text: '', firm: false }, state: '', near: '', values: [], options: [] };
  }
  const states = [
    ...statesOf(element),
    isDisabled(element) && 'disabled',
    element.matches('[readonly]') && !takesText(element) && 'read-only',
  ];
  return {
    role,
    label: labelOf(element, role),
    link: linkOf(element),
    context: contextOf(element),
    state: states.filter(Boolean).join(', '),
    near: nearText(element),
    values: valuesAround(element),
    options: element instanceof HTMLSelectElement ? optionLabels(element) : [],
  };
}

export function nameOf({ role, label }: Identity): string {
  return label ? `${role} ${quote(label, 80)}` : `the ${role}`;
}

function sameContext(before: Context, now: Context): boolean {
  if (before.text === now.text || !(before.firm || now.firm)) return true;
  return withoutTimes(before.text).slice(0, CONTEXT_LENGTH) === withoutTimes(now.text).slice(0, CONTEXT_LENGTH);
}

function selfChange(before: Identity, now: Identity): string | undefined {
  if (before.role !== now.role) return `${nameOf(before)} is now ${nameOf(now)}.`;
  if (!sameText(before.label, now.label)) return `the label changed ${fromTo(before.label, now.label)}.`;
  if (before.link !== now.link) return `the link of ${nameOf(before)} changed ${fromTo(before.link, now.link)}.`;
  return undefined;
}

/** Why the number no longer stands for this element, if so. */
export function identityChange(before: Identity, now: Identity): string | undefined {
  const change = selfChange(before, now);
  if (change || sameContext(before.context, now.context)) return change;
  return `the context of ${nameOf(before)} changed ${fromTo(before.context.text, now.context.text)}.`;
}

/** During a drag, what is carried moves about among the neighbours, and may be drawn twice or not at all. */
export function dropTargetChange(before: Identity, now: Identity, carried: string): string | undefined {
  const wordsOf = (text: string): string[] => withoutTimes(text).split(' ');
  const present = new Set([...wordsOf(now.context.text), ...wordsOf(carried)]);
  const kept = wordsOf(before.context.text).every((word, index) => index > CONTEXT_WORDS || present.has(word));
  return kept ? selfChange(before, now) : identityChange(before, now);
}

function valueChange(before: FieldValue[], now: FieldValue[]): string | undefined {
  if (before.length !== now.length) return 'its form has other fields now.';
  const index = now.findIndex(({ value }, place) => value !== before[place]?.value);
  const field = now[index]?.field.deref();
  if (!field) return undefined;
  const name = `the field ${quote(labelOf(field, 'textbox'), 80)}`;
  return isSecret(field)
    ? `${name} changed.`
    : `${name} changed ${fromTo(before[index]?.value ?? '', now[index]?.value ?? '')}.`;
}

/** Why a decision made on `before` no longer holds, if so. */
export function meaningChange(before: Meaning, now: Meaning): string | undefined {
  const identity = identityChange(before, now);
  if (identity) return identity;
  if (before.state !== now.state) return `the state of ${nameOf(before)} changed ${fromTo(before.state, now.state)}.`;
  if (!sameText(before.near, now.near))
    return `the text around ${nameOf(before)} changed ${fromTo(before.near, now.near)}.`;
  return valueChange(before.values, now.values);
}

/** The check at the instant of input, when the pointer or the focus has already arrived and may have added text. */
export function lastMomentChange(before: Meaning, now: Meaning): string | undefined {
  const change = selfChange(before, now);
  if (change) return change;
  const owned = before.context.firm && !before.context.text.endsWith('…');
  if (owned && !keepsWords(before.context.text, now.context.text)) return identityChange(before, now);
  if (keepsWords(before.near, now.near)) return undefined;
  return `the text around ${nameOf(before)} changed ${fromTo(before.near, now.near)}.`;
}
