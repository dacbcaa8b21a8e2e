// What a person sees of a control, which is not always the control's own box.
import { type Box, hasArea, meets, overlap } from '../../../shared/geometry.ts';
import { shellsOf } from '../describe/custom-select.ts';
import { isWire } from '../describe/diagram.ts';
import { drawnBoxOf } from '../describe/hidden-input.ts';
import { labelElementsOf } from '../describe/naming.ts';
import { takesLabel } from '../describe/roles.ts';
import { boxOf, displayOf, perPass, pseudoStyles, type Rectangle, styleOf } from '../dom/pass.ts';
import { sightOf } from '../dom/sight.ts';
import { isRendered } from '../dom/text.ts';
import { allIn, childrenOf, closest, matches, parentOf } from '../dom/tree.ts';

export function isDrawn(element: Element): boolean {
  if (!isRendered(element) || styleOf(element).visibility !== 'visible') return false;
  const { own, unseen } = sightOf(element);
  if (!meets(boxOf(element), own.reach)) return false;
  if (!unseen) return true;
  // A transparent field over a drawing of it is how pages restyle checkboxes, selects and file inputs.
  const parent = parentOf(element);
  // A thin wire is pressed through a wide one that is clear.
  const isClear = (matches(element, 'input, select') || isWire(element)) && Number(styleOf(element).opacity) < 1;
  return isClear && parent !== null && !sightOf(parent).unseen;
}

/** No call measures a pseudo-element, but the style of one that is positioned holds its place in pixels. */
function pseudoBoxes(label: HTMLElement): Box[] {
  const anchor = styleOf(label).position === 'static' ? label.offsetParent : label;
  if (!anchor || !isRendered(label) || styleOf(label).visibility !== 'visible') return [];
  const origin = styleOf(anchor).position === 'static' ? { left: -scrollX, top: -scrollY } : boxOf(anchor);
  return pseudoStyles(label)
    .filter(({ position }) => position === 'absolute')
    .map((style) => {
      const left = origin.left + anchor.clientLeft + parseFloat(style.left) + parseFloat(style.marginLeft);
      const top = origin.top + anchor.clientTop + parseFloat(style.top) + parseFloat(style.marginTop);
      return { left, top, right: left + parseFloat(style.width), bottom: top + parseFloat(style.height) };
    });
}

/** An empty label that draws a hidden input's box has no box itself. */
function surfaceOfLabels(labels: HTMLLabelElement[]): Element | undefined {
  const drawn = labels.find(isDrawn);
  if (drawn) return drawn;
  const empty = labels.find((label) => pseudoBoxes(label).some(hasArea) && !sightOf(label).unseen);
  const holder = empty && closest(empty, (element) => hasArea(boxOf(element)));
  return holder && isDrawn(holder) ? holder : undefined;
}

/** An element with no box of its own shows through a child, its bare text or a pseudo-element. */
function standInFor(element: Element): Element | undefined {
  if (!isRendered(element) || hasArea(boxOf(element))) return undefined;
  const child = childrenOf(element).find((node): node is Element => node instanceof Element && isDrawn(node));
  if (child) return child;
  const anchor = pseudoStyles(element).length > 0 && element instanceof HTMLElement ? element.offsetParent : null;
  const around = displayOf(element) === 'contents' ? parentOf(element) : anchor;
  return around && isDrawn(around) ? around : undefined;
}

function pictureOf(area: HTMLAreaElement): Element | undefined {
  const name = CSS.escape(area.closest('map')?.name ?? '');
  return allIn(document, `img[usemap="#${name}"]`).find(isDrawn);
}

/** The control itself, the label or shell of a hidden input, or what shows of a control with no box. */
export const surfaceOf = perPass((element: Element): Element | undefined => {
  if (element instanceof HTMLAreaElement) return pictureOf(element);
  const drawing = drawnBoxOf(element);
  if (drawing) return isDrawn(drawing) ? drawing : undefined;
  const byLabel = takesLabel(element);
  if (isDrawn(element) && !(byLabel && styleOf(element).pointerEvents === 'none')) return element;
  if (byLabel) return surfaceOfLabels(labelElementsOf(element));
  const isCustomSelect = matches(element, 'input[role=combobox]') && isRendered(element);
  return isCustomSelect ? shellsOf(element).find(isDrawn) : standInFor(element);
});

function around(x: number, y: number, radius: number): Box {
  return { left: x - radius, top: y - radius, right: x + radius, bottom: y + radius };
}

function areaBox({ shape, coords }: HTMLAreaElement, picture: Rectangle): Box {
  const numbers = coords.split(/[\s,]+/).map(Number);
  const [x = 0, y = 0, radius = 0] = numbers;
  if (shape.startsWith('circ')) return around(picture.left + x, picture.top + y, radius);
  if (numbers.length < 4) return picture;
  const xs = numbers.filter((_, index) => index % 2 === 0).map((offset) => picture.left + offset);
  const ys = numbers.filter((_, index) => index % 2 === 1).map((offset) => picture.top + offset);
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** A line or a ring fills little of its box, so a point on its stroke is tried too. */
function strokeBox(shape: SVGGeometryElement): Box {
  const { x, y } = shape
    .getPointAtLength(shape.getTotalLength() / 2)
    .matrixTransform(shape.getScreenCTM() ?? undefined);
  return around(x, y, 1);
}

/** The boxes in which the pointer may reach the control: one a line, for a link that wraps. */
export function boxesOf(control: Element, surface: Element): Box[] {
  if (control instanceof HTMLAreaElement) return [areaBox(control, boxOf(surface))];
  if (surface instanceof SVGGeometryElement) return [boxOf(surface), strokeBox(surface)];
  if (surface !== control && displayOf(control) === 'contents') {
    const range = new Range();
    range.selectNodeContents(control);
    return Array.from(range.getClientRects());
  }
  // The middle of a list box is one of its options, and a press there would choose it.
  const [chosen] = control instanceof HTMLSelectElement && surface === control ? control.selectedOptions : [];
  if (chosen && hasArea(boxOf(chosen))) return [overlap(boxOf(chosen), boxOf(control)), boxOf(control)];
  const labels = surface !== control && takesLabel(control) ? labelElementsOf(control) : [];
  if (labels.length > 0 && !labels.some(isDrawn)) return labels.flatMap(pseudoBoxes);
  // A node of a tree is pressed on its own line, not on its children's.
  const branch =
    matches(control, 'li, [role=treeitem], [role=menuitem]') && control.querySelector('ul, ol, [role=group]');
  const { left, top, right, bottom } = boxOf(surface);
  if (branch && boxOf(branch).top > top && boxOf(branch).top < bottom) {
    return [{ left, top, right, bottom: boxOf(branch).top }];
  }
  const lines = displayOf(surface) === 'inline' ? surface.getClientRects() : [];
  return lines.length > 1 ? Array.from(lines) : [boxOf(surface)];
}
