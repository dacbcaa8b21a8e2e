// The modal that is open, if there is one.
import { areaOf, hasArea, overlap } from '../../../shared/geometry.ts';
import { boxOf, perPass, styleOf, viewportBox } from '../dom/pass.ts';
import { isDrawn } from './surface.ts';
import { allIn, closest, elementAt, isWithin, matches } from '../dom/tree.ts';

/** A layer over this much of the viewport is a backdrop: scrolling brings nothing out from under it. */
const BACKDROP_SHARE = 0.85;

export function isBackdrop(layer: Element): boolean {
  return areaOf(overlap(boxOf(layer), viewportBox())) >= areaOf(viewportBox()) * BACKDROP_SHARE;
}

function isScreen(element: Element): boolean {
  return /fixed|absolute/.test(styleOf(element).position) && isBackdrop(element);
}

/** Cookie bars and closed drawers say that they are modal too, and leave the page free. */
function isScreened(centre: Element | null): boolean {
  // A page that is inert or takes no pointer leaves only its body or root to be hit.
  return centre === document.body || centre === document.documentElement || closest(centre, isScreen) !== undefined;
}

export const elementAtCentre = perPass((_page: Document) => elementAt(innerWidth / 2, innerHeight / 2));

const modalIn = perPass((page: Document): Element | undefined => {
  const centre = elementAtCentre(page);
  const onTop = closest(centre, (element) => matches(element, 'dialog:modal, [aria-modal="true"]'));
  // Beside a modal dialog the page is inert, so where the centre is free none is open.
  if (onTop || (centre && !isScreened(centre))) return onTop;
  const native = allIn(page, 'dialog[open]:modal').at(-1);
  if (native || !centre) return native;
  const isShown = (element: Element): boolean => isDrawn(element) && hasArea(overlap(boxOf(element), viewportBox()));
  return allIn(page, '[aria-modal="true"]').findLast(isShown);
});

export function openModal(): Element | undefined {
  return modalIn(document);
}

/** The modal or backdrop that lies over the page, unless the element is part of it. */
export function screenOver(element: Element): Element | undefined {
  const screen = openModal() ?? closest(elementAtCentre(document), isScreen);
  return screen && !isWithin(element, screen) ? screen : undefined;
}
