// The row or card that a control belongs to, and the container whose text guards it.
import { shorten } from '../../../shared/text.ts';
import { labelElementsOf } from './naming.ts';
import { boxOf, classOf, perPass } from '../dom/pass.ts';
import { isRow, likeNeighbours, onOneLine, runBeside, twinsBeside } from './repeats.ts';
import { declaredRole } from './roles.ts';
import { mainRowOf } from '../dom/pinned.ts';
import { textOf } from '../dom/text.ts';
import { holdsMoreThan, matches, parentOf } from '../dom/tree.ts';

/** A container with more text than this is a part of the page, not the thing that a control acts on. */
const MAX_CONTAINER_TEXT = 1000;

/** An action bar is guarded by the box around it, if that says no more than a product tile or a question does. */
const MAX_TILE_TEXT = 400;

export const MAX_CONTEXT_TEXT = 200;

/** Cards nest their buttons a few levels deep; a repeating ancestor further up is the page's layout. */
const MAX_CARD_DEPTH = 6;

/** Boxes side by side that are no taller than this are the cells of one row. */
export const MAX_ROW_HEIGHT = 120;

const PANEL = 'form, dialog, [role=form], [role=dialog], [role=alertdialog]';
const GROUP = `${PANEL}, fieldset, section, nav, aside, [role=group], [role=radiogroup], [role=region], [role=toolbar], [role=tabpanel], [role=grid]`;
const SUB_LIST = 'ul, ol, table, [role=group], [role=menu], [role=listbox], [role=tooltip]';
const NEVER_CARD = 'td, th, [role=cell], [role=gridcell], p, span, label, slot';

export interface Owner {
  /** The row or card; or, where a row has no element of its own, the control's cell. */
  element: Element;
  /** All that the row is made of. */
  nodes: Node[];
  /** Its words besides the control's own. */
  words: string;
  /** Something else in the page reads the same, or the page itself calls it a row. */
  certain: boolean;
}

interface Surroundings {
  /** Each list has the innermost first. */
  near: Element[];
  rows: Element[];
  groups: Element[];
}

/** The element itself and what is above it, up to the body or a dialog. */
const outward: (element: Element | null) => Surroundings = perPass((element: Element | null): Surroundings => {
  if (!element || element === document.body) return { near: [], rows: [], groups: [] };
  const isGroup = matches(element, GROUP);
  const isDialog = isGroup && element.localName !== 'form' && matches(element, PANEL);
  const { near, rows, groups } = outward(isDialog ? null : parentOf(element));
  return {
    near: [element, ...near.slice(0, MAX_CARD_DEPTH - 1)],
    rows: isRow(element) ? [element, ...rows] : rows,
    groups: isGroup ? [element, ...groups] : groups,
  };
});

export function surroundings(control: Element): Surroundings {
  return outward(parentOf(control));
}

/** A cut drops a space or half a character before its mark, and what is left must still be too long. */
const PAST_CONTAINER_TEXT = MAX_CONTAINER_TEXT + 3;

export const fullText = perPass((element: Element) =>
  textOf(element, { limit: PAST_CONTAINER_TEXT, alts: true, marks: 'all' }),
);

const plainLength = perPass((element: Element) => textOf(element, { limit: PAST_CONTAINER_TEXT }).length);

/** A tall box mostly says too much even without what its style sheets write, which is the slower part to read. */
function saysAtMost(element: Element, length: number): boolean {
  if (boxOf(element).height > MAX_ROW_HEIGHT * 3 && plainLength(element) > length) return false;
  return fullText(element).length <= length;
}

export const isSmall = perPass((element: Element) => saysAtMost(element, MAX_CONTAINER_TEXT));

const isSubList = perPass((element: Element) => matches(element, SUB_LIST));

interface WordOptions {
  withButtons?: boolean;
  marks?: 'figures';
  skip?: (inner: Element) => boolean;
}

/** The words in these nodes, without buttons, which name actions and often appear on hover, and without nested lists. */
export function wordsAround(control: Element, nodes: Node[], options: WordOptions = {}): string {
  const { withButtons = false } = options;
  const labels: Element[] = labelElementsOf(control);
  const skip = (inner: Element): boolean =>
    inner === control ||
    labels.includes(inner) ||
    options.skip?.(inner) ||
    (!withButtons && declaredRole(inner) === 'button') ||
    (isSubList(inner) && !inner.contains(control));
  return textOf(nodes, { limit: MAX_CONTEXT_TEXT, skip, alts: withButtons, marks: options.marks });
}

/** A button that comes before all of a row's words is its name, as in a file list, and not an action. */
function leadingName(control: Element, row: Element): string {
  const button = row.querySelector('button, [role=button]');
  if (!button || button === control || matches(button, '[aria-expanded], [aria-pressed]')) return '';
  const name = fullText(button);
  return name.length > 2 && fullText(row).startsWith(name) ? name : '';
}

function ownerFrom(control: Element, element: Element, nodes: Node[], certain: boolean): Owner | undefined {
  const words = wordsAround(control, nodes);
  const name = words && isRow(element) ? leadingName(control, element) : '';
  return words
    ? { element, nodes, words: name ? shorten(`${name} ${words}`, MAX_CONTEXT_TEXT) : words, certain }
    : undefined;
}

/** For a flat grid or list: the siblings on the line of `part` or, failing that, those before it. */
function runOwner(control: Element, part: Element, twins: Element[]): Owner | undefined {
  const onLine = (sibling: Element): boolean => !twins.includes(sibling) && onOneLine(sibling, part);
  const before = runBeside(part, 'previousSibling', onLine).reverse();
  // Where all are on one line, what follows a control is the next one's name.
  const after = twins.some((twin) => onOneLine(twin, part)) ? [] : runBeside(part, 'nextSibling', onLine);
  const above = (): Node[] => runBeside(part, 'previousSibling', (sibling) => !twins.includes(sibling)).reverse();
  return (
    ownerFrom(control, part, [...before, part, ...after], true) ?? ownerFrom(control, part, [...above(), part], true)
  );
}

/** The innermost part around the control whose siblings hold its twins. */
function twinOwner(control: Element): Owner | undefined {
  for (const part of [control, ...surroundings(control).near]) {
    const twins = twinsBeside(part, control);
    if (twins.length === 0 || matches(part, 'td, th')) continue;
    const card = part !== control && isSmall(part) ? ownerFrom(control, part, [part], true) : undefined;
    const isCell = boxOf(part).height <= MAX_ROW_HEIGHT && !twins.some((twin) => onOneLine(twin, part));
    const owner = card && !isCell ? card : runOwner(control, part, twins);
    if (owner && (part === control || isSmall(part))) return owner;
  }
  return undefined;
}

export const isCardByName = perPass((element: Element) => /(^|[\s_-])card($|\s)/i.test(classOf(element)));

export function looksLikeCard(element: Element, control: Element): boolean {
  if (isCardByName(element)) return true;
  const alike = likeNeighbours(element).some((other) => holdsMoreThan(other, 0, control.localName));
  return alike && !matches(element, NEVER_CARD);
}

function cardOwner(control: Element): Owner | undefined {
  for (const element of surroundings(control).near) {
    const owner = looksLikeCard(element, control) && isSmall(element) && ownerFrom(control, element, [element], false);
    if (owner) return owner;
  }
  return undefined;
}

function nearestOwner(control: Element): Owner | undefined {
  const [row, outer] = surroundings(control).rows;
  const main = row && mainRowOf(row);
  const joined = main && ownerFrom(control, row, [main, row], true);
  if (joined) return joined;
  const declared = (element: Element | undefined): Owner | undefined =>
    element && (element === row || isSmall(element)) ? ownerFrom(control, element, [element], true) : undefined;
  // A row outranks the cards inside it, which are only its cells. An article may hold real cards.
  return row && matches(row, 'article, [role=article]')
    ? (twinOwner(control) ?? cardOwner(control) ?? declared(row))
    : (declared(row) ?? declared(outer) ?? twinOwner(control) ?? cardOwner(control));
}

const earlierOwners = new WeakMap<Element, Owner>();

/** The nearest row or card that says something besides the control's own label. */
export const ownerOf = perPass((control: Element): Owner | undefined => {
  const [found, earlier] = [nearestOwner(control), earlierOwners.get(control)];
  // A card that was known by its twins is still a card when they have gone.
  const isWider = earlier && (!found || (found.element !== earlier.element && found.element.contains(earlier.element)));
  const stands = isWider && earlier.element.contains(control) && earlier.nodes.every((node) => node.isConnected);
  const owner = (stands && ownerFrom(control, earlier.element, earlier.nodes, earlier.certain)) || found;
  if (owner) earlierOwners.set(control, owner);
  return owner;
});

/** The parent or, if that holds only buttons, the tile around it. */
function wordedParent(control: Element): Element | null {
  const parent = parentOf(control);
  for (const element of surroundings(control).near.slice(0, 3)) {
    if (element.localName === 'main' || !saysAtMost(element, MAX_TILE_TEXT)) break;
    if (wordsAround(control, [element])) return element;
  }
  return parent;
}

/** A cell stands for its whole row, even where there is only one row and so nothing repeats. */
function wholeRow(element: Element | null): Element | null {
  const isCell = element && likeNeighbours(element).some((other) => onOneLine(other, element));
  const row = isCell ? parentOf(element) : null;
  return row && row !== document.body && boxOf(row).height <= MAX_ROW_HEIGHT && isSmall(row) ? row : element;
}

/** Tiles side by side are built alike, and the cells of a row are not. */
function isMereCell(element: Element): boolean {
  const isUnlike = (other: Element): boolean => other.childElementCount !== element.childElementCount;
  return !isCardByName(element) && likeNeighbours(element).every(isUnlike);
}

/** The nearest row, list item, card, form or dialog, or else the parent. */
export const containerOf = perPass((control: Element): Element | null => {
  const { rows, groups } = surroundings(control);
  const found = ownerOf(control);
  const owner = found?.element ?? rows[0];
  const form: unknown = control.hasAttribute('form') && Reflect.get(control, 'form');
  const panel = form instanceof Element ? form : groups.find((group) => matches(group, PANEL));
  // Within a form, repeating blocks are mostly its layout, and what a button sends is the whole form.
  const panelFirst = panel && !(owner && !form && (isRow(owner) || !panel.contains(owner)));
  const chosen = (panelFirst ? [panel, owner] : [owner, panel]).find((element) => element && isSmall(element));
  if (!chosen) return wholeRow(wordedParent(control));
  return chosen === found?.element && !found.certain && isMereCell(chosen) ? wholeRow(chosen) : chosen;
});
