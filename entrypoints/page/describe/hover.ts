// Rows that keep some of their controls hidden until the pointer is on them.
import { encloses } from '../../../shared/geometry.ts';
import { hearsClicks, listensFor } from '../dom/hears.ts';
import { boxOf, perPass, styleOf } from '../dom/pass.ts';
import { selectorFor } from '../dom/sheets.ts';
import { sightOf } from '../dom/sight.ts';
import { isRendered } from '../dom/text.ts';
import { allIn, closest, parentOf } from '../dom/tree.ts';
import { tooltipOf } from './evidence.ts';
import { iconName } from './icons.ts';
import { MAX_ROW_HEIGHT } from './owner.ts';
import { isRow } from './repeats.ts';

const BUTTON = 'button, [role=button]';
const CONTROL = `${BUTTON}, a[href], input:not([type=hidden]), select, [onclick], [role=menuitem], [role=checkbox]`;

/** Documentation gives each heading a link to itself. */
const PERMALINK = 'a[href^="#"]:not([href="#"], [href^="#/"], [href^="#!"])';

const MAX_CARD_HEIGHT = 500;

/** Under the pointer nothing is hidden, and the row must stay what it was. */
const partsOnceHidden = new WeakMap<Element, Element[]>();

function isHidden(part: Element): boolean {
  return !isRendered(part) || styleOf(part).visibility !== 'visible' || sightOf(part).unseen;
}

function isAction(part: Element): boolean {
  if (part.matches(PERMALINK)) return false;
  if (part.matches(CONTROL) || part.querySelector(CONTROL) || hearsClicks(part)) return true;
  return Array.from(part.children).some(hearsClicks) || (!part.textContent?.trim() && iconName(part) !== '');
}

const isStyledHost = perPass(
  (element: Element) => selectorFor('hovered') !== '' && element.matches(selectorFor('hovered')),
);

function hiddenParts(host: Element): Element[] {
  if (isStyledHost(host) && boxOf(host).height <= MAX_CARD_HEIGHT) {
    const parts = allIn(host, selectorFor('revealed')).filter(
      (part) => isHidden(part) && isAction(part) && closest(parentOf(part), isStyledHost) === host,
    );
    if (parts.length > 0) return parts;
  }
  // Script, or a sheet that cannot be read, does the same. A tooltip listens too, and shows no controls.
  const scripted = listensFor(host, 'hover') && !tooltipOf(host);
  if (!(scripted || isRow(host)) || boxOf(host).height > MAX_ROW_HEIGHT) return [];
  return allIn(host, scripted ? `${BUTTON}, a[href]` : BUTTON).filter((button) =>
    isRendered(button) ? isHidden(button) && encloses(boxOf(host), boxOf(button)) : scripted,
  );
}

const hiddenNow = perPass((host: Element): Element[] => {
  const parts = host.firstElementChild ? hiddenParts(host) : [];
  if (parts.length === 0 || isHidden(host)) return [];
  partsOnceHidden.set(host, parts);
  return parts;
});

/** The first control that it shows at rest. */
const steadyControlOf = perPass((host: Element): Element | undefined => {
  const parts = partsOnceHidden.get(host) ?? [];
  const isSteady = (control: Element): boolean => !parts.some((part) => part.contains(control)) && isRendered(control);
  return allIn(host, CONTROL).find(isSteady);
});

/** It hides controls, and has none in sight that could say so. */
export function needsHoverRow(element: Element): boolean {
  return (hiddenNow(element).length > 0 || partsOnceHidden.has(element)) && !steadyControlOf(element);
}

const hostAround: (element: Element) => Element | undefined = perPass((element: Element) => {
  if (hiddenNow(element).length > 0) return element;
  const parent = parentOf(element);
  return parent && boxOf(parent).height <= MAX_CARD_HEIGHT ? hostAround(parent) : undefined;
});

/** Of the rows in a thing that hides controls, one says so: the thing's own, or else the first. */
export function hasMoreOnHover(control: Element, hasRow: (element: Element) => unknown): boolean {
  const host = hostAround(control);
  return host === control || (host !== undefined && !hasRow(host) && steadyControlOf(host) === control);
}
