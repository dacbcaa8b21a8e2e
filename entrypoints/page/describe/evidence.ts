// What names a control whose markup gives it no label, or a poor one.
import { oneLine } from '../../../shared/text.ts';
import { isLigature } from '../dom/marks.ts';
import { perPass, styleOf } from '../dom/pass.ts';
import { textOf } from '../dom/text.ts';
import { titleOf } from '../dom/titles.ts';
import { allIn, childCountOf, childrenOf } from '../dom/tree.ts';
import { captionOf, columnHeading } from './beside.ts';
import { isDraggable } from './carrying.ts';
import { shapeName } from './diagram.ts';
import { iconName, isIcon, looseIconName } from './icons.ts';
import { isRow } from './repeats.ts';
import { declaredRole, isField } from './roles.ts';
import { hiddenTickOf } from './states.ts';
import { swatchName } from './swatch.ts';

const TOOLTIPS = [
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

/** A placeholder that would fit any field. */
const EMPTY_HINT =
  /^((please )?(enter|input|select|choose|type)( here| text| a value)?|请(输入|选择|填写)(内容)?)[.…]*$/i;

/** The parts of a control that are looked at for text of size zero. */
const MAX_PARTS = 4;

export function tooltipOf(element: Element): string {
  const wrapper = childCountOf(element.parentElement) === 1 ? element.parentElement : null;
  const written = [element, wrapper].flatMap((part) =>
    part ? [titleOf(part), ...TOOLTIPS.map((name) => part.getAttribute(name))] : [],
  );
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

function isTickBox(element: Element): boolean {
  return /^(checkbox|radio|switch)$/.test(declaredRole(element) ?? '') || hiddenTickOf(element) !== undefined;
}

/** In a list's row, the words beside a tick box are the row's own, and so its context. */
function isRowTick(tick: Element): boolean {
  const row = tick.closest('li, tr, [role=row], [role=treeitem], [role=option], [role=listitem]');
  return row !== null && isRow(row) && !tick.closest('[role=radiogroup]');
}

/** For a field with no label of its own. `hint` is what else it has, such as a placeholder. */
export function fieldGuess(field: Element, hint: string): string {
  const isTick = isTickBox(field);
  const column = hint ? '' : columnHeading(field);
  const caption = column || (isTick && isRowTick(field)) ? undefined : captionOf(field, isTick);
  if (hint) return caption && (caption.declared || EMPTY_HINT.test(hint)) ? caption.words : hint;
  return column || caption?.words || tooltipOf(field) || (isTick ? swatchName(field) : nameInMarkup(field));
}

const WORDS = /^[_-]*[a-z]{3,}([_-]+[a-z]+|[A-Z][a-z]+)*$/;

const asWords = (name: string): string => oneLine(name.replace(/[_-]+|(?<=[a-z])(?=[A-Z])/g, ' ')).toLowerCase();

/** What the form calls a field, if that is made of words. In a list, its row says more. */
export function nameInMarkup(field: Element): string {
  const name = field.getAttribute('name') ?? '';
  return WORDS.test(name) && !field.closest('li, tr, [role=row]') ? asWords(name) : '';
}

/** For a control that shows no words. */
export function pictureGuess(element: Element): string {
  return (
    tooltipOf(element) ||
    shapeName(element) ||
    (isTickBox(element) || isField(element) ? swatchName(element) || fieldGuess(element, '') : '') ||
    looseIconName(element) ||
    swatchName(element) ||
    columnHeading(element) ||
    commandOf(element)
  );
}

const COMMANDS = ['data-command', 'data-cmd', 'data-action', 'data-tool', 'data-item-name', 'data-name'];

/** What the page's script calls a toolbar's button. */
function commandOf(button: Element): string {
  const wrapper = childCountOf(button.parentElement) === 1 ? button.parentElement : null;
  const names = [button, wrapper].flatMap((part) => COMMANDS.map((name) => part?.getAttribute(name) ?? ''));
  return asWords(names.find((name) => WORDS.test(name)) ?? '');
}

const hasSizelessText = perPass(
  (element: Element) =>
    childrenOf(element).some((node) => node instanceof Text && node.data.trim()) && styleOf(element).fontSize === '0px',
);

/** Where some of its words have no size: what a person sees in their place, if anything. */
export function shownInstead(element: Element, limit: number): string {
  if (element.childElementCount > MAX_PARTS) return '';
  const sizeless = hasSizelessText(element);
  if (!sizeless && !childrenOf(element).some((part) => part instanceof Element && hasSizelessText(part))) return '';
  const shown = textOf(sizeless ? Array.from(element.children) : element, {
    limit,
    names: true,
    skip: hasSizelessText,
  });
  return shown || tooltipOf(element) || iconName(element) || looseIconName(element);
}

/** Its words without those that are drawn as icons, or the icon's name where it has no others. */
export function withoutLigatures(element: Element, given: string, limit: number): string {
  if (!/(^| )[a-z][a-z_\d]+/.test(given) || element.childElementCount > MAX_PARTS) return given;
  if (![element, ...allIn(element, 'i, span, mat-icon')].some(isLigature)) return given;
  const words = isLigature(element) ? '' : textOf(element, { limit, names: true, skip: isLigature });
  return words || tooltipOf(element) || given.replaceAll('_', ' ');
}

/** The words that a place to drop on starts with, unless they are those of something that was dropped there. */
export function leadingWords(zone: Element): string {
  for (const child of childrenOf(zone, MAX_PARTS * 2)) {
    if (child instanceof Text && child.data.trim()) return child.data;
    if (!(child instanceof Element) || !textOf([child], { limit: 1 })) continue;
    return isDraggable(child) || isRow(child) || declaredRole(child) ? '' : leadingWords(child);
  }
  return '';
}

/** An item is its words, without its buttons and the caret that turns when it opens. */
export function wordsOfItem(item: Element, limit: number, isSubList: (inner: Element) => boolean): string {
  const isAction = (inner: Element): boolean =>
    declaredRole(inner) === 'button' && !item.textContent?.trim().startsWith(inner.textContent?.trim() || ' ');
  return oneLine(
    textOf(item, { limit, names: true, skip: (inner) => isSubList(inner) || isIcon(inner) || isAction(inner) }),
  );
}
