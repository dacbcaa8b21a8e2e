// In a very long list Chrome's hit test tries every item. There a table asks it only about controls that something
// in view may lie over. A step always asks.
import { type Box, hasArea, meets, overlap, type Point, pointIn } from '../../../shared/geometry.ts';
import { boxOf, perPass, pseudoStyles, styleOf } from '../dom/pass.ts';
import { pageClip, sightOf } from '../dom/sight.ts';
import { closest, isInCrowd, isWithin } from '../dom/tree.ts';
import { elementAtCentre, openModal } from '../layout/modal.ts';
import { boxesOf } from '../layout/surface.ts';
import { Walk } from './walk.ts';

/** A box that may take the pointer from any control but those that `element` holds or lies in. */
interface Area {
  box: Box;
  element?: Element;
}

/** No call measures a pseudo-element, so one that is positioned is taken to fill its anchor. */
function pseudoAreas(element: Element): Area[] {
  const { view } = pageClip(document);
  return pseudoStyles(element).flatMap(({ position }) => {
    if (position !== 'absolute' && position !== 'fixed') return [];
    const anchor = position === 'absolute' && closest(element, (above) => styleOf(above).position !== 'static');
    return { box: anchor ? boxOf(anchor) : view };
  });
}

const areasInView = perPass((page: Document): Area[] => {
  const areas: Area[] = [];
  const note = (element: Element): boolean => areas.push({ box: boxOf(element), element }, ...pseudoAreas(element)) > 0;
  new Walk({ element: note, text() {} }).inView(page.documentElement);
  return areas;
});

/** Chrome goes through a crowd in view even for a point beside it. */
function isNearCrowd(control: Element): boolean {
  return isInCrowd(control) || isInCrowd(elementAtCentre(document) ?? control);
}

/** The middle of a plain control in or near a crowd, if nothing else has a box there. */
export function clearPointOf(control: Element): Point | undefined {
  if (!isNearCrowd(control) || openModal() || styleOf(control).pointerEvents === 'none') return undefined;
  const [whole, second] = boxesOf(control, control);
  const box = whole && overlap(whole, sightOf(control).own.view);
  if (!box || second || !hasArea(box)) return undefined;
  const intrudes = ({ box: other, element }: Area): boolean =>
    meets(other, box) && !(element && (isWithin(control, element) || isWithin(element, control)));
  return areasInView(document).some(intrudes) ? undefined : pointIn(box);
}
