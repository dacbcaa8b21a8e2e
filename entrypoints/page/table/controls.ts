// Decides whether an element gets a row, and describes the ones that do.
import { distanceTo, encloses, hasArea, meets, type Point } from '../../../shared/geometry.ts';
import type { PageRow } from '../../../shared/page-table.ts';
import type { Operation } from '../../../shared/steps.ts';
import { oneLine } from '../../../shared/text.ts';
import { canChoose, statesOf, valueOf } from '../describe/fields.ts';
import { labelOf } from '../describe/naming.ts';
import { declaredRole, isField, isInput, isSetField, takesText } from '../describe/roles.ts';
import { hearsClicks, isLayoutCell, scriptedRole } from '../describe/scripted.ts';
import { isSecret } from '../describe/secrecy.ts';
import { boxOf, perPass } from '../dom/pass.ts';
import { pageClip, sightOf } from '../dom/sight.ts';
import { isEditor, textOf } from '../dom/text.ts';
import { parentOf } from '../dom/tree.ts';
import { remember } from '../guard/guards.ts';
import { meaningOf } from '../guard/meaning.ts';
import { hitTest } from '../layout/hit-test.ts';
import { scrollsOf } from '../layout/scrolls.ts';
import { surfaceOf } from '../layout/surface.ts';

const MAX_VALUE_LENGTH = 200;

/** A smaller scrolling box is a rounding error of the layout. */
const MIN_REGION_SIDE = 24;

export interface Control {
  element: Element;
  role: string;
  label: string;
  /** 0 in view. */
  distance: number;
  point?: Point;
  /** Set if it is in view and something lies over it. */
  cover?: Element | null;
}

/** The nearest element above that has a row, or is the label of one. */
export const controlAbove: (element: Element) => Element | undefined = perPass((element: Element) => {
  const parent = parentOf(element);
  if (!parent) return undefined;
  const role = roleOf(parent);
  const isLabel = parent instanceof HTMLLabelElement && parent.control !== null;
  return (role && role !== 'region') || isLabel ? parent : controlAbove(parent);
});

function isRegion(element: Element): boolean {
  const { scrollsX, scrollsY } = sightOf(element);
  return (scrollsX || scrollsY) && Math.min(element.clientWidth, element.clientHeight) >= MIN_REGION_SIDE;
}

function isInOneAction(element: Element): boolean {
  const outer = controlAbove(element);
  return outer !== undefined && (/^(button|link)$/.test(roleOf(outer) ?? '') || isEditor(outer));
}

/** It only repeats the control around it: the link that fills a tab, or a styled span in an option. */
function repeatsOuter(element: Element, role: string, outer: Element): boolean {
  const outerRole = roleOf(outer);
  if (!outerRole) return !declaredRole(element);
  if (isField(element)) return false;
  if (!declaredRole(element) && !hearsClicks(element) && outerRole !== 'clickable') return true;
  const label = labelOf(element, role);
  return label === labelOf(outer, outerRole) || (label === '' && !declaredRole(element));
}

/** The role of the element's row, if it gets one. */
export const roleOf: (element: Element) => string | undefined = perPass((element: Element) => {
  // Most elements are the words and icons in links and buttons, and nothing that they listen for matters.
  const role = declaredRole(element) ?? (isInOneAction(element) ? undefined : scriptedRole(element));
  if (role === 'clickable' && isRegion(element)) return 'region';
  if (role && !isLayoutCell(element, role)) {
    const outer = controlAbove(element);
    if (!outer || !repeatsOuter(element, role, outer)) return role;
  }
  return isRegion(element) ? 'region' : undefined;
});

/** Where a control stands. Undefined if nobody could see or reach it. */
export function place(element: Element, role: string): Control | undefined {
  const surface = surfaceOf(element);
  if (!surface || sightOf(surface).inert) return undefined;
  const control = { element, role, label: labelOf(element, role), distance: 0 };
  const box = boxOf(surface);
  const { view } = sightOf(surface).own;
  if (meets(box, view)) {
    const hit = hitTest(element, surface, role);
    if (hit.point || encloses(view, box) || box.height > view.bottom - view.top) return { ...control, ...hit };
  }
  return { ...control, distance: distanceTo(hasArea(view) ? view : pageClip(document).view, box) };
}

export function operationsOf(element: Element, role: string): Operation[] {
  if (role === 'region') return scrollsOf(element);
  if (role === 'draggable') return ['DRAG', 'CLICK'];
  if (element instanceof HTMLSelectElement) return ['SELECT'];
  if (isInput(element, 'file')) return ['UPLOAD'];
  if (isSetField(element) && takesText(element)) return ['TYPE_TEXT'];
  if (takesText(element)) return ['TYPE_TEXT', 'CLICK'];
  if (element instanceof HTMLMediaElement) return ['PRESS_KEY'];
  if (role === 'slider' || role === 'spinbutton') return ['PRESS_KEY', 'CLICK'];
  return element.getAttribute('draggable') === 'true' ? ['CLICK', 'DRAG'] : ['CLICK'];
}

export interface RowOptions {
  /** Its label is empty or not unique, so its context is what the model goes by. */
  ambiguous: boolean;
  maxOptions: number;
  optionFits?: (label: string) => boolean;
}

function choicesOf(
  select: HTMLSelectElement,
  labels: string[],
  { maxOptions, optionFits }: RowOptions,
): Pick<PageRow, 'options' | 'moreOptions'> {
  const open = Array.from(select.options, (option, index) => ({
    option,
    place: index + 1,
    label: labels[index] ?? '',
  })).filter(({ option }) => canChoose(option) && (select.multiple || !option.selected));
  const fitting = optionFits ? open.filter(({ label }) => optionFits(label)) : [];
  const options = (fitting.length > 0 ? fitting : open)
    .slice(0, maxOptions)
    .map(({ place, label }) => ({ place, label }));
  return { options, moreOptions: open.length - options.length };
}

function shownValue({ element, role, label }: Control): string {
  // A region without a name is known by the words that it starts with.
  if (role === 'region') return label ? '' : textOf(element, { limit: 40 });
  return isSecret(element) ? '' : oneLine(valueOf(element).slice(0, MAX_VALUE_LENGTH * 4), MAX_VALUE_LENGTH);
}

export function rowOf(control: Control, options: RowOptions): PageRow {
  const { element, role, label, distance, point } = control;
  const meaning = meaningOf(element, role, options.ambiguous);
  meaning.context.firm ||= options.ambiguous;
  return {
    kind: 'row',
    ...remember(element, meaning),
    role,
    label,
    context: meaning.context.text,
    value: shownValue(control) || undefined,
    states: statesOf(element),
    operations: operationsOf(element, role),
    ...(element instanceof HTMLSelectElement && choicesOf(element, meaning.options, options)),
    distance,
    point,
  };
}
