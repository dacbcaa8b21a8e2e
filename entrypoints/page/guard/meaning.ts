// All that a target means at one moment, and how two such readings differ.
import { fromTo, keepsWords, sameLabel, sameText, withoutTimes } from '../../../shared/freshness.ts';
import { quote } from '../../../shared/text.ts';
import { type Context, contextOf, nearText } from '../describe/context.ts';
import { optionLabels, statesOf } from '../describe/fields.ts';
import { type FieldValue, valueChange, valuesAround } from './form-values.ts';
import { labelOf } from '../describe/naming.ts';
import { perPass } from '../dom/pass.ts';
import { declaredRole, isDisabled, takesText } from '../describe/roles.ts';
import { textOf } from '../dom/text.ts';
import { matches } from '../dom/tree.ts';

const CONTEXT_WORDS = 12;

/** Roles that an element is given from outside, so that it keeps them while it declares none. */
const INFERRED_ROLES = new Set(['clickable', 'draggable', 'region', 'text', 'page']);

/** What a number stands for. */
export interface Identity {
  role: string;
  label: string;
  link: string;
  context: Context;
}

export interface Meaning extends Identity {
  route: string;
  state: string;
  near: string;
  values: FieldValue[];
  options: string[];
}

function linkOf(element: Element): string {
  if (element instanceof HTMLAnchorElement || element instanceof HTMLAreaElement) return element.href;
  if (element instanceof SVGAElement) return element.href.baseVal;
  const { type, form } = element as HTMLButtonElement;
  return element.getAttribute('formaction') ?? ((type === 'submit' && form?.getAttribute('action')) || '');
}

/** An application that changes its path has gone to another page, though it may keep the same buttons. */
const routeOf = perPass((_page: Document) => location.pathname + (/^#!?\/[^?]*/.exec(location.hash)?.[0] ?? ''));

/** `knownRole` is the role that the element had, or the one inferred for it. */
export function meaningOf(element: Element, knownRole: string, hasTwins = true): Meaning {
  const role = declaredRole(element) ?? (INFERRED_ROLES.has(knownRole) ? knownRole : 'text');
  const route = routeOf(document);
  if (role === 'page' || role === 'region') {
    const label = role === 'page' ? '' : labelOf(element, role);
    const context = { text: '', bound: '', firm: false };
    return { role, label, link: '', context, route, state: '', near: '', values: [], options: [] };
  }
  const highlighted = element.hasAttribute('aria-activedescendant') && element.ariaActiveDescendantElement;
  const states = [
    ...statesOf(element),
    highlighted && `on ${textOf(highlighted, { limit: 80 })}`,
    isDisabled(element) && 'disabled',
    matches(element, '[readonly]') && !takesText(element) && 'read-only',
  ];
  return {
    role,
    label: labelOf(element, role),
    link: linkOf(element),
    context: contextOf(element, hasTwins),
    route,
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
  if (before.bound === undefined || now.bound === undefined) return true;
  return !(before.firm || now.firm) || sameText(before.bound, now.bound);
}

function selfChange(before: Identity, now: Identity): string | undefined {
  if (before.role !== now.role) return `${nameOf(before)} is now ${nameOf(now)}.`;
  if (!sameLabel(before.label, now.label)) return `the label changed ${fromTo(before.label, now.label)}.`;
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

/** Why a decision made on `before` no longer holds, if so. */
export function meaningChange(before: Meaning, now: Meaning): string | undefined {
  const identity = identityChange(before, now);
  if (identity) return identity;
  if (before.state !== now.state) return `the state of ${nameOf(before)} changed ${fromTo(before.state, now.state)}.`;
  if (!sameText(before.near, now.near)) {
    return `the text around ${nameOf(before)} changed ${fromTo(before.near, now.near)}.`;
  }
  return valueChange(before.values, now.values);
}

/** The check at the instant of input, when the pointer or the focus has already arrived and may have added text. */
export function lastMomentChange(before: Meaning, now: Meaning): string | undefined {
  const change = selfChange(before, now);
  if (change) return change;
  const owned = before.context.firm && !before.context.text.endsWith('…');
  if (owned && !keepsWords(before.context.bound ?? '', now.context.bound ?? '')) return identityChange(before, now);
  if (keepsWords(before.near, now.near)) return undefined;
  return `the text around ${nameOf(before)} changed ${fromTo(before.near, now.near)}.`;
}
