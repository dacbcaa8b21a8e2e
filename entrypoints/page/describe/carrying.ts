// What can be dragged, and what can be dropped on.
import { isAppRoot, listensFor } from '../dom/hears.ts';
import { classOf, cursorOf } from '../dom/pass.ts';
import { parentOf } from '../dom/tree.ts';
import { isPort } from './diagram.ts';

const DRAG_CLASS = /(^|[\s_-])(draggable|drag-?handle|sortable-handle)($|\s)/i;
const DROP_CLASS = /(^|[\s_-])(droppable|drop-?(zone|area|target)|ui-sortable)($|\s)/i;

/** The cursor is inherited, so only the element where it starts counts. */
export function startsCursor(element: Element, cursor: RegExp): boolean {
  if (!cursor.test(cursorOf(element))) return false;
  const parent = parentOf(element);
  return !parent || cursorOf(parent) !== cursorOf(element);
}

export function isDraggable(element: Element): boolean {
  return (
    element.matches('[draggable=true], [aria-roledescription=draggable], [aria-roledescription=sortable]') ||
    isPort(element) ||
    startsCursor(element, /^(grab|move|all-scroll|(col|row|ew|ns)-resize)$/) ||
    (DRAG_CLASS.test(classOf(element)) &&
      !/(no|not|non)-drag/.test(classOf(element)) &&
      !element.querySelector('button, input')) ||
    (listensFor(element, 'touches') &&
      !isAppRoot(element) &&
      element.childElementCount < 3 &&
      !listensFor(element, 'wheel'))
  );
}

export function takesDrops(element: Element): boolean {
  if (DROP_CLASS.test(classOf(element))) return true;
  if (listensFor(element, 'drops')) return !isAppRoot(element);
  return element.matches(
    '[data-rbd-droppable-id], [data-rfd-droppable-id], [aria-dropeffect]:not([aria-dropeffect=none])',
  );
}
