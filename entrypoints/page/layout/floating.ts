// Finds what floats in the viewport although its place in the document is far off, such as a footer's cookie bar.
import { type Point, pointIn } from '../../../shared/geometry.ts';
import { keptSearch } from '../dom/kept-searches.ts';
import { perPass } from '../dom/pass.ts';
import { hasUnreadableSheets, selectorsIn } from '../dom/sheets.ts';
import { pageClip, sightOf } from '../dom/sight.ts';
import { allIn, elementAt, hasSeenShadowRoots, isInCrowd } from '../dom/tree.ts';
import { elementAtCentre } from './modal.ts';

/** Chrome answers these one by one in half the time that it takes for a list of them. */
const ALWAYS = [
  'dialog[open]',
  '[style*="fixed"]',
  '[popover]',
  '[role]:is([role=dialog], [role=alertdialog], [role=listbox], [role=menu])',
];

/** For one that ends in a class or an ID, it passes over whole subtrees. */
const QUICK_SELECTOR = /^[\w .#>-]*[.#][\w-]+$/;

/** Where bars and bubbles sit. A probe finds those that an unreadable style sheet positions. */
const PROBES = [
  [0.5, 0.03],
  [0.5, 0.96],
  [0.04, 0.94],
  [0.96, 0.94],
  [0.96, 0.06],
  [0.04, 0.06],
  [0.1, 0.5],
  [0.9, 0.5],
] as const;

export const floatingIn = perPass((root: Document | ShadowRoot): Element[] => {
  const { quick = [], slow = [] } = Object.groupBy(selectorsIn(root, 'fixed'), (selector) =>
    QUICK_SELECTOR.test(selector) ? 'quick' : 'slow',
  );
  const styled = [...quick, ...(slow.length > 0 ? [`:is(${slow.join(', ')})`] : [])];
  return [
    ...ALWAYS.flatMap((selector) => keptSearch(root, selector)),
    ...styled.flatMap((selector) => allIn(root, selector)),
  ];
});

function probePoints(centre: Element | null): Point[] {
  // Over a crowd each probe takes milliseconds. If the sheets have told what is fixed, what sticks to its ends is left.
  if (centre && isInCrowd(centre) && !hasUnreadableSheets() && !hasSeenShadowRoots()) {
    return PROBES.slice(0, 2).map(([across, down]) => pointIn(sightOf(centre).inner.view, across, down));
  }
  return PROBES.map(([across, down]) => pointIn(pageClip(document).view, across, down));
}

export const floatingElements = perPass((page: Document): Element[] => {
  const centre = elementAtCentre(page);
  const probed = [centre, ...probePoints(centre).map(({ x, y }) => elementAt(x, y))];
  return [...floatingIn(page), ...probed.filter((hit) => hit !== null)];
});
