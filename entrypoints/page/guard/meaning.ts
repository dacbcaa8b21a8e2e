// All that a target means at one moment.
import { quote } from '../../../shared/text.ts';
import { type Context, contextOf, nearText } from '../describe/context.ts';
import { optionLabels, statesOf } from '../describe/fields.ts';
import { labelOf } from '../describe/naming.ts';
import { containerOf, isSmall, ownerOf } from '../describe/owner.ts';
import { isRow } from '../describe/repeats.ts';
import { declaredRole, isDisabled, isField, takesText } from '../describe/roles.ts';
import { boxOf, perPass } from '../dom/pass.ts';
import { textOf } from '../dom/text.ts';
import { allIn, hasSeenShadowRoots, holdsMoreThan, isWithin, matches, shadowRootOf } from '../dom/tree.ts';
import { surfaceOf } from '../layout/surface.ts';
import { type FieldValue, valuesAround } from './form-values.ts';

const MAX_MARK_LENGTH = 200;
const MAX_SOURCE_ELEMENTS = 200;

/** Roles that an element is given from outside, so that it keeps them while it declares none. */
const INFERRED_ROLES = new Set(['clickable', 'draggable', 'region', 'text', 'page', 'canvas', 'image', 'dropzone']);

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
  /** Of what a person sees of it, as `400×300`. Only a step at a point minds it. */
  size: string;
  /** When it was read. */
  at: number;
  /** Its tag and attributes, and those of its row. */
  marks: string;
  /** All the text in its row, shown or not; what the pointer was over, if that is in the row; whether the label is made of parts of it. */
  row?: { source: string; pointer: WeakRef<Element> | undefined; isOwn: boolean };
}

function linkOf(element: Element): string {
  if (element instanceof HTMLAnchorElement || element instanceof HTMLAreaElement) return element.href;
  if (element instanceof SVGAElement) return element.href.baseVal;
  const { type, form } = element as HTMLButtonElement;
  return element.getAttribute('formaction') ?? ((type === 'submit' && form?.getAttribute('action')) || '');
}

/** An application that changes its path has gone to another page, though it may keep the same buttons. */
const routeOf = perPass((_page: Document) => location.pathname + (/^#!?\/[^?]*/.exec(location.hash)?.[0] ?? ''));

export const marksOf = perPass((element: Element | null): string => {
  const names = element?.getAttributeNames().filter((name) => name !== 'style') ?? [];
  return [
    element?.localName,
    ...names.map((name) => `${name}=${element?.getAttribute(name)?.slice(0, MAX_MARK_LENGTH)}`),
  ].join(' ');
});

/** The one element that holds all that a control's label, context and nearby text are read from, if there is one. */
function rowAround(element: Element): Element | undefined {
  const [owner, container] = [ownerOf(element), containerOf(element)];
  if (!owner) return isRow(element) && !(container && isSmall(container)) ? element : (container ?? undefined);
  return container && owner.nodes.length === 1 && isWithin(owner.element, container) ? container : undefined;
}

/** `textContent` does not reach into shadow roots, so a row that may hold one has no source. */
const sourceOf = perPass((row: Element | undefined): string | undefined => {
  if (
    !row ||
    holdsMoreThan(row, MAX_SOURCE_ELEMENTS) ||
    (hasSeenShadowRoots() && [row, ...allIn(row, '*')].some(shadowRootOf))
  ) {
    return undefined;
  }
  return row.textContent ?? '';
});

const pointedAt = perPass((row: Element | undefined): WeakRef<Element> | undefined => {
  const innermost = row && matches(row, ':hover') && (allIn(row, ':hover').at(-1) ?? row);
  return innermost ? new WeakRef(innermost) : undefined;
});

/** `knownRole` is the role that the element had, or the one inferred for it. */
export function meaningOf(element: Element, knownRole: string, hasTwins = true): Meaning {
  const role = declaredRole(element) ?? (INFERRED_ROLES.has(knownRole) ? knownRole : 'text');
  const [route, at] = [routeOf(document), performance.now()];
  const { width, height } = boxOf(surfaceOf(element) ?? element);
  const size = `${Math.round(width)}×${Math.round(height)}`;
  if (role === 'page' || role === 'region') {
    const label = role === 'page' ? '' : labelOf(element, role);
    const context = { text: '', bound: '', firm: false };
    return {
      role,
      label,
      link: '',
      context,
      route,
      state: '',
      near: '',
      values: [],
      options: [],
      at,
      size,
      marks: marksOf(element),
    };
  }
  const row = rowAround(element);
  const source = sourceOf(row);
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
    at,
    size,
    marks: [element, containerOf(element)].map(marksOf).join(' in '),
    row: source
      ? {
          source,
          pointer: pointedAt(row),
          isOwn: !element.ariaLabel && !isField(element) && element.childElementCount > 0,
        }
      : undefined,
  };
}

export function nameOf({ role, label }: Identity): string {
  return label ? `${role} ${quote(label, 80)}` : `the ${role}`;
}
