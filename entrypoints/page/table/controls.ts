// Decides whether an element gets a row, and describes the ones that do.
import { distanceTo, encloses, hasArea, meets, type Point } from '../../../shared/geometry.ts';
import type { PageRow } from '../../../shared/page-table.ts';
import { oneLine } from '../../../shared/text.ts';
import { canChoose, rangeOf, statesOf, valueOf } from '../describe/fields.ts';
import { isActionIcon } from '../describe/action-icons.ts';
import { columnHeading } from '../describe/beside.ts';
import { monthOf } from '../describe/calendar.ts';
import { contextOf, namesInRow, standsInLayout, wordsNear } from '../describe/context.ts';
import { isNodePart } from '../describe/diagram.ts';
import { nameInMarkup } from '../describe/evidence.ts';
import { drawnBoxOf } from '../describe/hidden-input.ts';
import { hasMoreOnHover } from '../describe/hover.ts';
import { isArea, labelOf, namesOf } from '../describe/naming.ts';
import { containerOf, MAX_CONTEXT_TEXT, ownerOf } from '../describe/owner.ts';
import { declaredRole, isDisabled, isField, popupIn } from '../describe/roles.ts';
import { actsApart, isLayoutCell, scriptedRole } from '../describe/scripted.ts';
import { isSecret } from '../describe/secrecy.ts';
import { hearsClicks } from '../dom/hears.ts';
import { boxOf, overflowOf, perPass, readAhead, styleOf } from '../dom/pass.ts';
import { pageClip, sightOf } from '../dom/sight.ts';
import { isEditor, textOf } from '../dom/text.ts';
import { childCountOf, focusedElement, isWithin, parentOf } from '../dom/tree.ts';
import { remember } from '../guard/guards.ts';
import { valuesAround } from '../guard/form-values.ts';
import { marksOf, meaningOf } from '../guard/meaning.ts';
import { hitTest } from '../layout/hit-test.ts';
import { followsWheel } from '../layout/scrolls.ts';
import { surfaceOf } from '../layout/surface.ts';
import { clearPointOf } from './crowds.ts';
import { operationsOf } from './operations.ts';

export { operationsOf };

const MAX_VALUE_LENGTH = 200;

/** A smaller scrolling box is a rounding error of the layout. */
const MIN_REGION_SIDE = 24;

/** Rows in which an icon is an action of its own. In a menu or an option it is a picture. */
const HOLDS_ICONS = new Set(['treeitem', 'gridcell', 'tab', 'draggable']);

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
  // A drawing is a place, and what is drawn in it has rows of its own.
  return (role && !isArea(role) && role !== 'image') || isLabel ? parent : controlAbove(parent);
});

function isRegion(element: Element): boolean {
  // A list that stands in the page takes SELECT, whether or not it scrolls.
  if (element.role === 'listbox' && element.matches('[tabindex="0"]:is([aria-label], [aria-labelledby])')) return true;
  if (overflowOf(element) === 'visible') return false;
  const { scrollsX, scrollsY } = sightOf(element);
  return (
    (scrollsX || scrollsY || followsWheel(element)) &&
    Math.min(element.clientWidth, element.clientHeight) >= MIN_REGION_SIDE
  );
}

function isInOneAction(element: Element): boolean {
  const outer = controlAbove(element);
  if (!outer) return false;
  return isEditor(outer) || (/^(button|link)$/.test(roleOf(outer) ?? '') && !actsApart(element, outer));
}

/** It only repeats the control around it: the link that fills a tab, or a styled span in an option. */
function repeatsOuter(element: Element, role: string, outer: Element): boolean {
  const outerRole = roleOf(outer);
  if (!outerRole) return !declaredRole(element);
  if (isField(element)) return false;
  if (role === 'canvas' || role === 'dropzone' || isNodePart(element)) return false;
  // The icon on the button of a menu only opens the menu.
  const popup = popupIn(outer);
  if (popup && !isWithin(element, popup) && !declaredRole(element) && !hearsClicks(element)) return true;
  const isItsFace = childCountOf(outer) === 1 && parentOf(element) === outer && !outer.textContent?.trim();
  if (isItsFace && outerRole === 'clickable' && !declaredRole(element) && !hearsClicks(element)) return true;
  const isEvent = role === 'draggable' && outerRole === 'gridcell';
  const isOwnAction =
    isEvent || declaredRole(element) || hearsClicks(element) || (HOLDS_ICONS.has(outerRole) && isActionIcon(element));
  if (!isOwnAction && outerRole !== 'clickable' && outerRole !== 'text') return true;
  const label = labelOf(element, role);
  // A part that is named only by a guess from its place, such as its column, is no other action.
  const isNameless = label === '' || label === columnHeading(element);
  return label === labelOf(outer, outerRole) || (isNameless && !declaredRole(element));
}

/** The role of the element's row, if it gets one. */
export const roleOf: (element: Element) => string | undefined = perPass((element: Element) => {
  // Most elements are the words and icons in links and buttons, and nothing that they listen for matters.
  const role = declaredRole(element) ?? (isInOneAction(element) ? undefined : scriptedRole(element));
  if ((role === 'clickable' || role === 'dropzone') && isRegion(element)) return 'region';
  if (role && !isLayoutCell(element, role)) {
    const outer = controlAbove(element);
    if (!outer || !repeatsOuter(element, role, outer)) return role;
  }
  return isRegion(element) ? 'region' : undefined;
});

/** Where a control stands. Undefined if nobody could see or reach it. `withAllInView`: the whole view is being read. */
export function place(element: Element, role: string, withAllInView = false): Control | undefined {
  const surface = surfaceOf(element);
  if (!surface || sightOf(surface).inert) return undefined;
  const control = { element, role, label: labelOf(element, role), distance: 0 };
  const box = boxOf(surface);
  const { view } = sightOf(surface).own;
  if (meets(box, view)) {
    const point = withAllInView && surface === element ? clearPointOf(element) : undefined;
    const hit = point ? { point } : hitTest(element, surface, role);
    if (hit.point || encloses(view, box) || box.height > view.bottom - view.top) return { ...control, ...hit };
  }
  return { ...control, distance: distanceTo(hasArea(view) ? view : pageClip(document).view, box) };
}

/** For a table of the whole view. */
export const placeInView = perPass((element: Element): Control | undefined => {
  const role = roleOf(element);
  return role ? place(element, role, true) : undefined;
});

/** Whether a placed control gets a row, is named as disabled, or lies under something. */
export function standingOf({ element, role, cover }: Control): 'free' | 'disabled' | 'covered' {
  if (cover === undefined) return role !== 'text' && isDisabled(element) ? 'disabled' : 'free';
  // Style sheets disable a control by letting the pointer through to what is around it.
  const fallsThrough = cover !== null && isWithin(element, cover) && role !== 'text';
  // Behind a modal, the whole page may do that.
  const shunsPointer =
    styleOf(element).pointerEvents === 'none' && styleOf(document.body ?? element).pointerEvents !== 'none';
  return fallsThrough && (shunsPointer || isDisabled(element)) ? 'disabled' : 'covered';
}

export interface RowOptions {
  /** The controls of the table that have its label, itself among them. */
  twins?: Control[];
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

const addressesAmong = perPass((twins: Control[]): URL[] => {
  const links = twins.flatMap(({ element }) => (element instanceof HTMLAnchorElement ? element.href : []));
  return Array.from(new Set(links)).flatMap((link) => (/^(https?|mailto|tel):/.test(link) && URL.parse(link)) || []);
});

const pathOf = ({ origin, host, pathname }: URL): string => (origin === location.origin ? pathname : host + pathname);

const pathsAmong = perPass((twins: Control[]) => Map.groupBy(addressesAmong(twins), pathOf));

/** As much of a link's address as tells it from its twins'. */
function tellingAddress(link: HTMLAnchorElement, twins: Control[]): string {
  const address = addressesAmong(twins).length > 1 && URL.parse(link.href);
  const alike = address && pathsAmong(twins).get(pathOf(address));
  if (!alike) return '';
  if (alike.length === 1) return pathOf(address);
  const rest = address.search + address.hash;
  return address.pathname === location.pathname && address.origin === location.origin && rest
    ? rest
    : pathOf(address) + rest;
}

function shownValue({ element, role, label }: Control, twins: Control[]): string {
  // An area without a name is known by the words that it starts with.
  if (isArea(role)) return label ? '' : textOf(element, { limit: 40 });
  if (role === 'canvas' || role === 'image') {
    const size = `${Math.round(boxOf(element).width)}×${Math.round(boxOf(element).height)}`;
    return element.querySelector('table, [role=grid]') ? `${size}, a table: use browser_read` : size;
  }
  if (role === 'link' && element instanceof HTMLAnchorElement) {
    return oneLine(tellingAddress(element, twins), MAX_VALUE_LENGTH);
  }
  // An editor's hidden input holds a scrap of its text at most.
  const isScrap = drawnBoxOf(element) !== undefined && element.localName !== 'input';
  return isScrap || isSecret(element) ? '' : oneLine(valueOf(element).slice(0, MAX_VALUE_LENGTH * 4), MAX_VALUE_LENGTH);
}

const byContext = perPass((twins: Control[]) => Map.groupBy(twins, ({ element }) => contextOf(element, true).text));

/** Where twins share a context, such as two panels with one heading: what else tells this one from them. */
function tellingContext(control: Control, twins: Control[], text: string, around: string): string {
  const { element, role, label } = control;
  const rival = byContext(twins)
    .get(text)
    ?.find((twin) => twin.element !== element && twin.role === role);
  if (!rival || (element instanceof HTMLAnchorElement && !text && tellingAddress(element, twins))) return text;
  if (around !== wordsNear(rival.element, true)) return standsInLayout(element) ? text : around;
  const [names, rivals] = [namesInRow(element)?.text, namesInRow(rival.element)?.text];
  if (names && names !== rivals) return names.includes(text) ? names : oneLine(`${text} ${names}`, MAX_CONTEXT_TEXT);
  const shown = textOf(element, { limit: 40, alts: true });
  return shown && !label.startsWith(shown.replace(/…$/, '')) && !isField(element) ? shown : text;
}

/** The role that it has when nothing but its listeners is known of it. */
function plainRole({ element, role }: Control): string {
  if (element.role === 'row') return 'gridcell';
  if (role === 'draggable' && element.getAttribute('draggable') === 'true') return role;
  const isRefined =
    /^(canvas|image|draggable|region)$/.test(role) || (role === 'slider' && !element.matches('input, [role]'));
  return isRefined &&
    (role !== 'draggable' || !/^(grab|move)$/.test(styleOf(element).cursor)) &&
    (role !== 'region' || followsWheel(element))
    ? 'clickable'
    : role;
}

export function readRowsAhead(controls: Control[]): void {
  const elements = controls.filter(({ role }) => role !== 'region').map(({ element }) => element);
  readAhead(elements, ownerOf, containerOf, monthOf, statesOf, valuesAround, marksOf, (element) =>
    hasMoreOnHover(element, roleOf),
  );
}

export function rowOf(control: Control, options: RowOptions): PageRow {
  const { element, role, label, distance, point } = control;
  const { twins = [control] } = options;
  const { given } = namesOf(element, role);
  const isVague = isNodePart(element) || (given === '' && label !== '' && label === nameInMarkup(element));
  const ambiguous = label === '' || twins.length > 1 || isVague;
  const meaning = meaningOf(element, role, ambiguous);
  meaning.context.firm ||= ambiguous;

  const { text } = meaning.context;
  const around = role === 'region' ? text : wordsNear(element, ambiguous || given !== label);
  const context = twins.length > 1 ? tellingContext(control, twins, text, around) : text;
  const value = shownValue(control, twins);
  const former = plainRole(control);
  const states = statesOf(element);
  if (hasMoreOnHover(element, roleOf)) states.push('more on hover');
  if (element === focused(document)) states.push('focused');
  const { key, guard } = remember(element, meaning);
  const row: PageRow = {
    kind: 'row',
    key,
    guard,
    role,
    label,
    context,
    needsContext:
      (given === '' && label !== '' && label === columnHeading(element)) ||
      (monthOf(element) !== '' && !(role === 'gridcell' && /\d{4}/.test(label))) ||
      isVague ||
      undefined,
    alias: {
      role: former === role ? undefined : former,
      label: given === label ? undefined : given,
      context: around === context ? undefined : around,
    },
    value: (isArea(role) && value === context ? '' : value) || undefined,
    range: rangeOf(element),
    states,
    operations: operationsOf(element, role),
    distance,
    point,
  };
  return element instanceof HTMLSelectElement ? { ...row, ...choicesOf(element, meaning.options, options) } : row;
}

const focused = perPass((_page: Document) => focusedElement());
