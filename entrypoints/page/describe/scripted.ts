// Controls that only script or style reveals.
import { areaOf, encloses } from '../../../shared/geometry.ts';
import { hearsClicks } from '../dom/hears.ts';
import { boxOf, classOf, cursorOf, perPass, styleOf, viewportBox } from '../dom/pass.ts';
import { ROW } from '../dom/tables.ts';
import { isInline, textOf } from '../dom/text.ts';
import { childrenOf, firstOf, lineage, matches, parentOf } from '../dom/tree.ts';
import { isActionIcon } from './action-icons.ts';
import { isDraggable, startsCursor, takesDrops } from './carrying.ts';
import { isBareChooser } from './chooser.ts';
import { framesDrawing, isInDrawing } from './hidden-input.ts';
import { isMereMark, sampleMarkOf } from './diagram.ts';
import { needsHoverRow } from './hover.ts';
import { isIcon } from './icons.ts';
import { isShell } from './custom-select.ts';
import { labelOf } from './naming.ts';
import { MAX_ROW_HEIGHT } from './owner.ts';
import { isRow, likeNeighbours, repeats } from './repeats.ts';
import { declaredRole, popupIn } from './roles.ts';

export { hearsClicks };

const INNER_CONTROLS = 'a[href], button, input, select, textarea, [contenteditable], [tabindex], [role]';

/** These listen on behalf of what they hold. */
const GROUP_OF_CONTROLS = '[role=toolbar], [role=tablist], [role=menubar]';

/** A listener on more of the viewport than this belongs to an application root or a backdrop. */
const MAX_SHARE_OF_VIEWPORT = 0.5;

const SAMPLED_ITEMS = 10;

const ARROW = /^((caret|arrow|chevron|angle)( down| up)?|down)$/;

/** A select's arrow lies this deep in the box that holds its input. */
const MAX_TRIM_DEPTH = 3;

/** A smaller picture is an icon, and no point in it differs from another. */
const MIN_PICTURE_SIDE = 48;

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

/** An item that the keyboard reaches: by Tab, or by the arrows within its tree, grid or list. */
function isKeyboardItem(element: Element): boolean {
  if (!element.matches('[tabindex], [role=row][aria-expanded]')) return false;
  if (element.role === 'row') {
    const cellsRove = element.querySelector(':scope > [tabindex]') !== null;
    return element.hasAttribute('aria-expanded') || (!cellsRove && !element.querySelector('th, [role=columnheader]'));
  }
  if (element.matches('th, [role=columnheader]')) return !element.querySelector('button, a[href]');
  if (element.matches('[role]:not([role=listitem]), pre, section, h1, h2, h3, h4')) return false;
  const others = likeNeighbours(element).filter((other) => other.hasAttribute('tabindex'));
  const isStop = (item: Element): boolean => item.getAttribute('tabindex') === '0';
  const isItem = isStop(element)
    ? isRow(element) || others.length > 0
    : others.length > 0 && hasStop(parentOf(element));
  return isItem && boxOf(element).height <= MAX_ROW_HEIGHT * 2;
}

const hasStop = perPass((group: Element | null) =>
  Boolean(group?.querySelector(':scope > [tabindex="0"]') ?? group?.matches('[tabindex="0"]')),
);

/** A drawing or a picture in which the point matters. */
function pictureRole(element: Element): 'canvas' | 'image' | undefined {
  const tag = element.localName;
  if (tag !== 'canvas' && tag !== 'img' && tag !== 'svg') return undefined;
  const { width, height } = boxOf(element);
  if (Math.max(width, height) <= MIN_PICTURE_SIDE || styleOf(element).pointerEvents === 'none') return undefined;
  if (tag !== 'canvas') {
    const mark = tag === 'svg' && sampleMarkOf(element);
    const isLive = hearsClicks(element) || startsCursor(element, /pointer|crosshair|zoom/);
    return isLive || (mark && isMereMark(mark) && invitesClicks(mark)) ? 'image' : undefined;
  }
  // Of layers that make one drawing, the top one takes the pointer.
  const next = element.nextElementSibling;
  const isUnder =
    next?.localName === 'canvas' && styleOf(next).pointerEvents !== 'none' && encloses(boxOf(next), boxOf(element));
  return isUnder ? undefined : 'canvas';
}

/** Within a link or a button, only an icon with a listener of its own does something else, as the cross on a tab does. */
export function actsApart(element: Element, outer: Element): boolean {
  return (
    element.localName !== 'img' &&
    isIcon(element) &&
    hearsClicks(element) &&
    !isIcon(outer) &&
    Boolean(outer.textContent?.trim())
  );
}

function invitesClicks(element: Element): boolean {
  return hearsClicks(element) || startsCursor(element, /pointer/) || isNamedIcon(element);
}

/** Its inner controls already have rows. It needs one only as a card or row with words of its own. */
function isMereWrapper(element: Element): boolean {
  if (!childrenOf(element).some((child) => child instanceof Element)) return false;
  if (isShell(element)) return true;
  // A click beside its filter sorts the column.
  if (element.matches('[aria-sort]:not(:has(button, a[href]))')) return false;
  if (element.hasAttribute('aria-expanded') && popupIn(element)) return false;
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
  const sample = firstOf(list.children, SAMPLED_ITEMS);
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

/** The stroke between the parts of a date passes a click on to them. */
function isSeparator(element: Element): boolean {
  return (
    element.ariaHidden === 'true' && !element.firstElementChild && /^\s*[/.:,–-]\s*$/.test(element.textContent ?? '')
  );
}

function takesClicks(element: Element): boolean {
  if (isKeyboardItem(element) || isActionIcon(element)) return true;
  if (!invitesClicks(element) && !isDelegatedItem(element) && !isBareTabStop(element)) return false;
  if (isSeparator(element) || element.matches(GROUP_OF_CONTROLS)) return false;
  const tooLarge =
    cursorOf(element) !== 'pointer' &&
    areaOf(boxOf(element)) > Math.max(areaOf(viewportBox()), 400_000) * MAX_SHARE_OF_VIEWPORT;
  return !tooLarge && !delegates(element) && !isMereWrapper(element);
}

/** A block editor listens for drops around each block, whose own row is the place to drop on. */
function wrapsEditor(zone: Element): boolean {
  return zone.querySelector('[contenteditable=true]') !== null && textOf(zone, { limit: 1 }) === '';
}

/** A grid may repeat a column's handle in every row. The one in the header has the row. */
function isSpareResizer(element: Element): boolean {
  const row = /col(umn)?[-_]*resiz/i.test(classOf(element)) && !element.hasChildNodes() && element.closest(ROW);
  return Boolean(row && !row.querySelector('th, [role=columnheader]'));
}

function roleByBehaviour(element: Element): string | undefined {
  if (element.localName !== 'canvas' && isDraggable(element)) return 'draggable';
  const role = pictureRole(element) ?? (takesClicks(element) ? 'clickable' : undefined);
  return (
    role ?? (takesDrops(element) && !wrapsEditor(element) ? 'dropzone' : needsHoverRow(element) ? 'text' : undefined)
  );
}

/** A select's arrow, and a slider's track and knob, do what the field's own row does. */
function isTrimOfField(element: Element): boolean {
  const wrappers = Array.from(lineage(element)).slice(1, MAX_TRIM_DEPTH + 1);
  if (wrappers.some(isBareChooser) && !hearsClicks(element)) return true;
  if (element.textContent?.trim()) return false;
  if (element.matches('[role=slider] *, :has([role=slider]):not(:has(canvas, button))')) return true;
  if (!isIcon(element) || !ARROW.test(labelOf(element, 'clickable'))) return false;
  return wrappers.some(isShell);
}

/** The role of an element that declares none. */
export function scriptedRole(element: Element): string | undefined {
  if (isBareChooser(element)) return 'clickable';
  const role = roleByBehaviour(element);
  if (
    !role ||
    isMereMark(element) ||
    isTrimOfField(element) ||
    isSpareResizer(element) ||
    isLabelOfField(element) ||
    element === document.body ||
    element === document.documentElement
  ) {
    return undefined;
  }
  // The region that a drawn scroll bar moves has the row.
  if (
    /scroll-?bar[-_]*(thumb|bar|track|vertical|horizontal)?($|\s)/i.test(classOf(element)) &&
    !element.textContent?.trim()
  ) {
    return undefined;
  }
  // An editor or a terminal is one row, that of its input.
  return isInDrawing(element) || framesDrawing(element) ? undefined : role;
}

/** A grid cell that only holds other controls is layout. */
export function isLayoutCell(element: Element, role: string): boolean {
  return role === 'gridcell' && !element.hasAttribute('aria-selected') && isMereWrapper(element);
}
