// The states that a person sees on a control.
import type { RowState } from '../../../shared/table.ts';
import { boxOf, classOf, styleOf } from '../dom/pass.ts';
import { selectorFor } from '../dom/sheets.ts';
import { isRendered } from '../dom/text.ts';
import { childCountOf } from '../dom/tree.ts';
import { declaredRole, isField, isInput } from './roles.ts';

const TICKS: Record<string, RowState> = { true: 'checked', false: 'not checked', mixed: 'partly checked' };

const ARIA_STATES: [string, RowState, RowState][] = [
  ['aria-selected', 'selected', 'not selected'],
  ['aria-expanded', 'expanded', 'collapsed'],
  ['aria-pressed', 'pressed', 'not pressed'],
];

const CLASS_STATE = /(?:^|[-_]|^is)(selected|checked|active|current)(?:__\w+)?$/i;

/** In a menu, and in an animation, `active` marks where the pointer is or what is moving. */
const NO_STATE =
  /(^|[-_])(un|not|non?|de|in|has)[-_]|(option|menu|enter|leave|appear|exit).*active|(text|fill|stroke|bg|border)-current/i;

/** The browser draws the box, or a style rule draws its tick. */
function showsItsTick(box: HTMLInputElement): boolean {
  const isSeen = isRendered(box) && boxOf(box).width > 2 && Number(styleOf(box).opacity) > 0;
  if (isSeen && styleOf(box).appearance !== 'none') return true;
  return selectorFor('ticked') !== '' && box.matches(selectorFor('ticked'));
}

function tickOfBox(box: HTMLInputElement): RowState {
  return box.indeterminate ? 'partly checked' : box.checked ? 'checked' : 'not checked';
}

/** Form libraries hide a tick box, and draw it anew as the next element, with no role and no label to tie the two. */
export function hiddenTickOf(drawing: Element): HTMLInputElement | undefined {
  const box = drawing.previousElementSibling;
  if (!box || !isInput(box, 'checkbox', 'radio') || isRendered(box) || declaredRole(drawing)) return undefined;
  return /check|radio|switch|toggle/i.test(classOf(drawing)) ? box : undefined;
}

/** Where ARIA and an input disagree, the one that is drawn holds. */
function tickOf(element: Element): RowState | undefined {
  const said = TICKS[element.getAttribute('aria-checked') ?? ''];
  const box = isInput(element, 'checkbox', 'radio') ? element : hiddenTickOf(element);
  if (!said) return box && tickOfBox(box);
  const inner =
    box ?? (element.matches('[role=checkbox], [role=switch], [role=radio]') && element.querySelector('input'));
  const differs = inner && isInput(inner, 'checkbox', 'radio') && tickOfBox(inner) !== said;
  return differs && showsItsTick(inner) ? tickOfBox(inner) : said;
}

/** What its tag and its ARIA attributes say. */
export function declaredStates(element: Element): RowState[] {
  const tick = tickOf(element);
  const states = tick ? [tick] : [];
  if (element.localName === 'summary') {
    states.push(element.parentElement?.hasAttribute('open') ? 'expanded' : 'collapsed');
  }
  for (const [attribute, yes, no] of ARIA_STATES) {
    const value = element.getAttribute(attribute);
    if (value === 'true' || value === 'false') states.push(value === 'true' ? yes : no);
    else if (value === 'mixed') states.push('partly checked');
  }
  return states;
}

function classState(element: Element | null): RowState | undefined {
  if (!element || !/selected|checked|active|current/i.test(classOf(element))) return undefined;
  const words = Array.from(element.classList, (name) => !NO_STATE.test(name) && CLASS_STATE.exec(name)?.[1]);
  const states = words.map((word) => word && word.toLowerCase());
  return (['checked', 'selected', 'current', 'active'] as const).find((state) => states.includes(state));
}

/** A list marks the item around its link, and an item marks the box that it starts with. */
function markOf(element: Element): RowState | undefined {
  const { parentElement: parent, firstElementChild: box } = element;
  const around = childCountOf(parent) === 1 || parent?.localName === 'li' ? parent : null;
  const inner = classState(box) === 'checked' && !box?.querySelector('input') ? 'checked' : undefined;
  return classState(element) ?? (around?.firstElementChild === element ? classState(around) : undefined) ?? inner;
}

/** What else marks it out: its place, a sort order, or a choice that only a class shows. */
export function markedStates(element: Element, declared: RowState[]): RowState[] {
  if (isField(element)) return [];
  const states: RowState[] = [];
  const sort = element.closest('[aria-sort]')?.ariaSort;
  if (sort === 'ascending' || sort === 'descending') states.push(`sorted ${sort}`);
  if (!/^(false|)$/.test(element.ariaCurrent ?? '')) states.push('current');
  const isSaid = states.length > 0 || declared.some((state) => state !== 'expanded' && state !== 'collapsed');
  const mark = isSaid ? undefined : markOf(element);
  return mark && !(mark === 'active' && declared.length > 0) ? [mark] : states;
}
