// What names a control whose markup gives it no label, or a poor one.
import { oneLine } from '../../../shared/text.ts';
import { perPass, styleOf } from '../dom/pass.ts';
import { textOf } from '../dom/text.ts';
import { captionOf, columnHeading } from './beside.ts';
import { iconName, isIcon, looseIconName } from './icons.ts';
import { isRow } from './repeats.ts';
import { declaredRole, isField } from './roles.ts';
import { swatchName } from './swatch.ts';

const TOOLTIPS = [
  'title',
  'data-tooltip',
  'data-tooltip-content',
  'data-tippy-content',
  'data-tip',
  'data-title',
  'data-bs-title',
  'data-original-title',
  'data-bs-original-title',
  'mattooltip',
];

/** The parts of a control that are looked at for text of size zero. */
const MAX_PARTS = 4;

function tooltipOf(element: Element): string {
  const wrapper = element.parentElement?.childElementCount === 1 ? element.parentElement : null;
  const written = [element, wrapper].flatMap((part) => TOOLTIPS.map((name) => part?.getAttribute(name)));
  // One that comes into the page only under the pointer would rename the control at the moment of input.
  const described = element.matches(':hover, :focus') && !describedAtRest.has(element) ? '' : descriptionOf(element);
  return written.find(Boolean) ?? described;
}

const describedAtRest = new WeakSet<Element>();

function descriptionOf(element: Element): string {
  const id = element.getAttribute('aria-describedby');
  const source = id && (element.getRootNode() as Document).getElementById?.(id);
  if (!source || source.role !== 'tooltip') return '';
  describedAtRest.add(element);
  return source.textContent ?? '';
}

/** In a list's row, the words beside a tick box are the row's own, and so its context. */
function isRowTick(tick: Element): boolean {
  const row = tick.closest('li, tr, [role=row], [role=treeitem], [role=option], [role=listitem]');
  return row !== null && isRow(row) && !tick.closest('[role=radiogroup]');
}

/** For a field with no label of its own. `hint` is what else it has, such as a placeholder. */
export function fieldGuess(field: Element, hint: string): string {
  const isTick = /^(checkbox|radio|switch)$/.test(declaredRole(field) ?? '');
  const column = hint ? '' : columnHeading(field);
  const caption = column || (isTick && isRowTick(field)) ? undefined : captionOf(field, isTick);
  if (hint) return caption?.declared ? caption.words : hint;
  return column || caption?.words || tooltipOf(field) || (isTick ? swatchName(field) : '');
}

/** For a control that shows no words. */
export function pictureGuess(element: Element): string {
  const isTick = /^(checkbox|radio|switch)$/.test(declaredRole(element) ?? '');
  return (
    tooltipOf(element) ||
    (isTick || isField(element) ? swatchName(element) || fieldGuess(element, '') : '') ||
    looseIconName(element) ||
    swatchName(element) ||
    columnHeading(element)
  );
}

const hasSizelessText = perPass(
  (element: Element) =>
    Array.from(element.childNodes).some((node) => node instanceof Text && node.data.trim()) &&
    styleOf(element).fontSize === '0px',
);

/** Where some of its words have no size: what a person sees in their place, if anything. */
export function shownInstead(element: Element, limit: number): string {
  if (element.childElementCount > MAX_PARTS) return '';
  const sizeless = hasSizelessText(element);
  if (!sizeless && !Array.from(element.children).some(hasSizelessText)) return '';
  const shown = textOf(sizeless ? Array.from(element.children) : element, {
    limit,
    names: true,
    skip: hasSizelessText,
  });
  return shown || tooltipOf(element) || iconName(element) || looseIconName(element);
}

/** An item of a tree is its words, without the caret that turns when it opens. */
export function wordsOfItem(item: Element, limit: number, isSubList: (inner: Element) => boolean): string {
  return oneLine(textOf(item, { limit, names: true, skip: (inner) => isSubList(inner) || isIcon(inner) }));
}
