// Controls that only script or style reveals.
import { areaOf } from '../../../shared/geometry.ts';
import { hears } from '../dom/hears.ts';
import { boxOf, perPass, styleOf, viewportBox } from '../dom/pass.ts';
import { isInline, textOf } from '../dom/text.ts';
import { childElementsOf, childrenOf, matches, parentOf } from '../dom/tree.ts';
import { isShell } from './custom-select.ts';
import { MAX_ROW_HEIGHT } from './owner.ts';
import { isRow, repeats } from './repeats.ts';
import { declaredRole } from './roles.ts';

const CLICK_ATTRIBUTES = '[onclick], [ondblclick], [onmousedown], [onmouseup], [onpointerdown], [onpointerup]';
const INNER_CONTROLS = 'a[href], button, input, select, textarea, [contenteditable], [tabindex], [role]';

/** A listener on more of the viewport than this belongs to an application root or a backdrop. */
const MAX_SHARE_OF_VIEWPORT = 0.5;

const SAMPLED_ITEMS = 10;

export const hearsClicks = perPass(
  (element: Element) => matches(element, CLICK_ATTRIBUTES) || hears(element, 'clicks'),
);

const cursorOf = perPass((element: Element) => styleOf(element).cursor);

/** The cursor is inherited, so only the element where it starts counts. */
function startsCursor(element: Element, cursor: RegExp): boolean {
  if (!cursor.test(cursorOf(element))) return false;
  const parent = parentOf(element);
  return !parent || cursorOf(parent) !== cursorOf(element);
}

/** A list that listens on behalf of its items. */
const delegates = perPass((element: Element): boolean => {
  const first = element.firstElementChild;
  if (
    !first ||
    !(hearsClicks(element) || (element.localName === 'tbody' && hearsClicks(element.parentElement ?? element)))
  ) {
    return false;
  }
  if (matches(element, 'ul, ol, table, tbody')) return true;
  return (
    !isRow(element) &&
    cursorOf(element) !== 'pointer' &&
    element.childElementCount > 2 &&
    repeats(first) &&
    !isInline(first)
  );
});

/** In a clickable card, an icon with a name of its own is another action, even if its listener is further up. */
export function isNamedIcon(element: Element): boolean {
  const named =
    cursorOf(element) === 'pointer' && matches(element, ':is([title], [aria-label], [data-action]):not(img)');
  return named && (element.textContent ?? '').trim().length <= 2;
}

/** A menu that opens by style alone, on the focus, has no listener. Longer text takes the focus only to be read out. */
function isBareTabStop(element: Element): boolean {
  return (
    matches(element, ':is(div, span, a, label)[tabindex="0"]:not([role])') &&
    /^.{1,30}$/.test((element.textContent ?? '').trim()) &&
    !element.querySelector(INNER_CONTROLS)
  );
}

function invitesClicks(element: Element): boolean {
  return hearsClicks(element) || startsCursor(element, /pointer/) || isNamedIcon(element);
}

/** Its inner controls already have rows. It needs one only as a card or row with words of its own. */
function isMereWrapper(element: Element): boolean {
  if (!childrenOf(element).some((child) => child instanceof Element)) return false;
  if (isShell(element)) return true;
  // A taller box with controls in it is a panel, which listens on their behalf.
  const isItem = isRow(element) || (repeats(element) && boxOf(element).height <= MAX_ROW_HEIGHT);
  const mayBeCard = cursorOf(element) === 'pointer' || isItem;
  if (!mayBeCard && element.querySelector('a[href], button')?.checkVisibility()) return true;

  let holdsControls = false;
  const skip = (inner: Element): boolean => {
    const control = declaredRole(inner) !== undefined || invitesClicks(inner);
    holdsControls ||= control;
    return control;
  };
  const ownText = textOf(element, { limit: 200, skip });
  return holdsControls && (ownText === '' || !mayBeCard);
}

/** Its field has the row. */
function isLabelOfField(element: Element): boolean {
  if (!(element instanceof HTMLLabelElement)) return false;
  const root = element.getRootNode() as ParentNode;
  return element.control !== null || root.querySelector(`[aria-labelledby~="${CSS.escape(element.id)}"]`) !== null;
}

/** In a list of links the listener is for them, and an item without one is a heading. */
const holdsPlainItems = perPass((list: Element): boolean => {
  const sample = Array.from({ length: SAMPLED_ITEMS }, (_, index) => childElementsOf(list)[index] ?? []).flat();
  return sample.filter((item) => item.querySelector(INNER_CONTROLS)).length * 2 <= sample.length;
});

/** A row of a calendar or a seat plan, whose cells are what is chosen. */
const isRowOfChoices = perPass((row: Element): boolean => {
  const cells = row instanceof HTMLTableRowElement ? Array.from(row.cells) : [];
  return cells.length > 2 && cells.every((cell) => (cell.textContent ?? '').trim().length <= 3);
});

function isDelegatedItem(element: Element): boolean {
  const parent = parentOf(element);
  const isChoice = element.localName === 'td' && parent !== null && element.hasChildNodes();
  const list = isChoice ? parent.parentElement : parent;
  if (!list || !delegates(list) || !holdsPlainItems(list) || element.querySelector(INNER_CONTROLS)) return false;
  return isChoice ? isRowOfChoices(parent) : !matches(element, 'thead, tbody, tfoot') && !isRowOfChoices(element);
}

function isDraggable(element: Element): boolean {
  return element.getAttribute('draggable') === 'true' || startsCursor(element, /^(grab|move)$/);
}

/** `clickable` or `draggable`, for an element that declares no role. */
export function scriptedRole(element: Element): string | undefined {
  const draggable = isDraggable(element);
  if (!draggable && !invitesClicks(element) && !isDelegatedItem(element) && !isBareTabStop(element)) return undefined;
  if (isLabelOfField(element) || element === document.body || element === document.documentElement) return undefined;
  if (draggable) return 'draggable';
  const tooLarge =
    cursorOf(element) !== 'pointer' &&
    areaOf(boxOf(element)) > Math.max(areaOf(viewportBox()), 400_000) * MAX_SHARE_OF_VIEWPORT;
  return tooLarge || delegates(element) || isMereWrapper(element) ? undefined : 'clickable';
}

/** A grid cell that only holds other controls is layout. */
export function isLayoutCell(element: Element, role: string): boolean {
  return role === 'gridcell' && !element.hasAttribute('aria-selected') && isMereWrapper(element);
}
