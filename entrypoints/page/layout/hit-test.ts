// Finds a point at which the pointer would reach a control, or what is in the way.
import { areaOf, type Box, hasArea, overlap, type Point, pointIn } from '../../../shared/geometry.ts';
import { hasLetterOrDigit, quote } from '../../../shared/text.ts';
import { shellsOf } from '../describe/custom-select.ts';
import { groupName, isArea, labelElementsOf, labelOf } from '../describe/naming.ts';
import { declaredRole, isField } from '../describe/roles.ts';
import { isActionIcon } from '../describe/action-icons.ts';
import { drawnBoxOf } from '../describe/hidden-input.ts';
import { hearsClicks } from '../dom/hears.ts';
import { isNamedIcon } from '../describe/scripted.ts';
import { boxOf, styleOf } from '../dom/pass.ts';
import { sightOf, textBox } from '../dom/sight.ts';
import { textOf } from '../dom/text.ts';
import { closest, elementAt, isWithin, lineage } from '../dom/tree.ts';
import { openModal } from './modal.ts';
import { boxesOf } from './surface.ts';

/** Fractions of a box: its centre, then places that a badge, an inner button or a bar's edge may leave free. */
const SPOTS = [
  [0.5, 0.5],
  [0.25, 0.5],
  [0.75, 0.5],
  [0.5, 0.15],
  [0.5, 0.85],
  [0.04, 0.1],
  [0.96, 0.9],
  [0.96, 0.1],
  [0.04, 0.9],
] as const;

/** A link that wraps has one box a line, and the first few are enough. */
const MAX_BOXES = 3;

const ITEMS = new Set(['treeitem', 'option', 'menuitem', 'tab', 'clickable']);

export type Hit = { point: Point; cover?: undefined } | { point?: undefined; cover: Element | null };

/** The choice that a custom select draws over its input, or a placeholder drawn over a text field. */
function isDecorationOf(field: Element, hit: Element): boolean {
  if (!isField(field) || (declaredRole(field) !== 'combobox' && styleOf(hit).cursor !== 'text')) return false;
  const shell = shellsOf(field).find((wrapper) => isWithin(hit, wrapper));
  // A part with a listener of its own, such as the cross on a tag, does something else.
  const listener = closest(hit, (part) => part === shell || declaredRole(part) || hearsClicks(part));
  return shell !== undefined && listener === shell && boxOf(hit).height <= boxOf(shell).height + 2;
}

/** Charts and grids lay a clear box over their canvas, to hear the pointer for it. */
function isLayerOf(canvas: Element, hit: Element): boolean {
  if (canvas.localName !== 'canvas' || hit.textContent?.trim()) return false;
  const frame = closest(canvas, (above) => isWithin(hit, above));
  return frame !== undefined && frame !== document.body && areaOf(boxOf(frame)) <= areaOf(boxOf(canvas)) * 1.2;
}

/**
 * `direct` if a press on `hit` is a press on `target`. `shared` if a script-only part inside it hears the press first.
 * `other` if the press is another control's, even one inside the target.
 */
export function relationOf(hit: Element, target: Element): 'direct' | 'shared' | 'other' {
  const labels: Element[] = labelElementsOf(target);
  const drawing = drawnBoxOf(target);
  let relation: 'direct' | 'shared' = 'direct';
  for (const element of lineage(hit)) {
    if (element === target || labels.includes(element)) return relation;
    if (element === drawing) return 'direct';
    const role = declaredRole(element);
    if (role && (!isWithin(element, target) || !isSameControl(element, role, target))) return 'other';
    if (role || hearsClicks(element) || (!declaredRole(target) && isNamedIcon(element)) || isActionIcon(element)) {
      relation = 'shared';
    }
  }
  return isDecorationOf(target, hit) || isLayerOf(target, hit) ? 'direct' : 'other';
}

/** Such as a tab that holds only a link, or a combo box around its input. */
function isSameControl(inner: Element, role: string, target: Element): boolean {
  if (isField(target) || role === 'gridcell') return true;
  return labelOf(inner, role) === labelOf(target, declaredRole(target) ?? 'clickable');
}

/** A region is scrolled and never pressed, so any part of it will do. */
function regionRelation(hit: Element, region: Element, surface: Element): 'direct' | 'other' {
  return isWithin(hit, region) || (drawnBoxOf(region) && isWithin(hit, surface)) ? 'direct' : 'other';
}

/** A node of a drawing is the shape under its words. The other shapes of its group may be mere ornament. */
const isNode = (item: Element): boolean => item.localName === 'g';

/** An item may be wider than the part of it that acts: a tree's indent, or the rest of a menu's line, hears nothing. */
function pointOnWords(item: Element, view: Box): Point | undefined {
  const walker = document.createTreeWalker(item, NodeFilter.SHOW_TEXT);
  let words = walker.nextNode() as Text | null;
  while (words && !hasLetterOrDigit(words.data)) words = walker.nextNode() as Text | null;
  const holder = words?.parentElement;
  if (!words || !holder || holder === item) return undefined;
  // The words of a part that does something else, such as a tag in a mail's row, are not the item's.
  const actor = closest(holder, (part) => part === item || declaredRole(part) || hearsClicks(part)) ?? item;
  const role = declaredRole(item) ?? 'clickable';
  const isItsOwn = actor === item ? role === 'treeitem' || isNode(item) : labelOf(actor, role) === labelOf(item, role);
  const box = isItsOwn && overlap(textBox(words), view);
  if (!box || !hasArea(box)) return undefined;
  const point = pointIn(box);
  const hit = elementAt(point.x, point.y);
  return hit && isWithin(hit, actor) && relationOf(hit, item) !== 'other' ? point : undefined;
}

export function hitTest(target: Element, surface: Element, role: string): Hit {
  const relate = isArea(role) ? (hit: Element) => regionRelation(hit, target, surface) : relationOf;
  const { view } = sightOf(surface).own;
  const onWords =
    (ITEMS.has(role) || isNode(target)) && target.firstElementChild ? pointOnWords(target, view) : undefined;
  if (onWords) return { point: onWords };
  let cover: Element | null = null;
  let shared: Point | undefined;
  for (const box of boxesOf(target, surface)
    .map((line) => overlap(line, view))
    .filter(hasArea)
    .slice(0, MAX_BOXES)) {
    for (const [across, down] of SPOTS) {
      const point = pointIn(box, across, down);
      const hit = elementAt(point.x, point.y);
      const relation = hit ? relate(hit, target) : 'other';
      if (relation === 'direct') return { point };
      if (relation === 'shared') shared ??= point;
      else cover ??= hit;
      if (hit && relation === 'other' && hidesAll(hit, target, box)) break;
    }
  }
  return shared ? { point: shared } : { cover };
}

function hidesAll(hit: Element, target: Element, box: Box): boolean {
  const { left, top, right, bottom } = boxOf(hit);
  const around = left <= box.left && top <= box.top && right >= box.right && bottom >= box.bottom;
  return around && !isWithin(target, hit) && !isWithin(hit, target) && !declaredRole(hit);
}

/** The whole banner, bar or backdrop that `hit` is part of, if it floats over `target`. */
export function layerOver(hit: Element, target: Element): Element | undefined {
  const apart = Array.from(lineage(hit)).filter((element) => !isWithin(target, element));
  return apart.findLast((element) => /fixed|absolute|sticky/.test(styleOf(element).position));
}

export function layerName(layer: Element): string {
  const name = groupName(layer) || textOf(layer, { limit: 80 });
  return name ? quote(name, 80) : `an element with no text (${layer.localName})`;
}

export function coverName(hit: Element | null, target: Element): string {
  const modal = openModal();
  if (modal && !isWithin(target, modal)) return `the modal ${layerName(modal)}`;
  if (!hit || isWithin(target, hit)) return 'something that takes the pointer from it';
  return layerName(layerOver(hit, target) ?? hit);
}
