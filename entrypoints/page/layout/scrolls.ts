// Which ways the page and its regions can scroll.
import type { Operation } from '../../../shared/steps.ts';
import { elementAtCentre, openModal } from './modal.ts';
import { isAppRoot, listensFor } from '../dom/hears.ts';
import { boxOf, styleOf } from '../dom/pass.ts';
import { sightOf } from '../dom/sight.ts';
import { firstOf, lineage } from '../dom/tree.ts';

function pageScroller(): Element {
  return document.scrollingElement ?? document.documentElement;
}

function axesOf(element: Element): { scrollsX: boolean; scrollsY: boolean } {
  if (element !== pageScroller()) return sightOf(element);
  const root = styleOf(document.documentElement);
  const { overflowX, overflowY } = root.overflow === 'visible' && document.body ? styleOf(document.body) : root;
  return { scrollsX: !/hidden|clip/.test(overflowX), scrollsY: !/hidden|clip/.test(overflowY) };
}

/** Offsets run from 0 down to minus the excess in right-to-left and bottom-up boxes. */
function room(offset: number, excess: number, reversed: boolean): [back: boolean, forward: boolean] {
  const travelled = reversed || offset < 0 ? excess + offset : offset;
  return [travelled >= 1, excess - travelled >= 2];
}

export function scrollsOf(element: Element): Operation[] {
  const { scrollsX, scrollsY } = axesOf(element);
  const { direction, flexDirection } = styleOf(element === pageScroller() ? (document.body ?? element) : element);
  const [up, down] = scrollsY
    ? room(
        element.scrollTop,
        element.scrollHeight - element.clientHeight,
        element !== pageScroller() && flexDirection === 'column-reverse',
      )
    : [];
  const [left, right] = scrollsX
    ? room(element.scrollLeft, element.scrollWidth - element.clientWidth, direction === 'rtl')
    : [];
  const offers = { SCROLL_DOWN: down, SCROLL_UP: up, SCROLL_RIGHT: right, SCROLL_LEFT: left };
  return (Object.keys(offers) as (keyof typeof offers)[]).filter((operation) => offers[operation]);
}

/** A list that moves its content by script, so that nothing says how far it can go. */
export function followsWheel(element: Element): boolean {
  if (!listensFor(element, 'wheel') || isAppRoot(element) || element.matches('body, html')) return false;
  const { scrollsX, scrollsY } = sightOf(element);
  if (scrollsX || scrollsY || !/hidden|clip/.test(styleOf(element).overflowY)) return false;
  if (element.matches('ul, ol, [role=list], [role=listbox], [role=log], [role=tree], [role=grid]')) return true;
  let list = element;
  while (list.childElementCount === 1) list = list.firstElementChild as Element;
  const [first, second] = firstOf(list.children, 2);
  return first !== undefined && second !== undefined && boxOf(second).top >= boxOf(first).bottom - 1;
}

/** What a scroll with no target may move: the page, then the panels at its centre. Under a modal, only those. */
export function defaultScrollers(): Element[] {
  const panels = Array.from(lineage(elementAtCentre(document))).filter((element) => element !== pageScroller());
  return openModal() ? panels : [pageScroller(), ...panels];
}

export function pageScrolls(): Operation[] {
  return Array.from(new Set(defaultScrollers().flatMap(scrollsOf)));
}
