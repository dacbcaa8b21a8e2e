// The list that a combobox opens, and the options in it.
import { hasArea } from '../../../shared/geometry.ts';
import { hasLetterOrDigit, oneLine } from '../../../shared/text.ts';
import { faceOf } from '../describe/chooser.ts';
import { isDisabled } from '../describe/roles.ts';
import { hearsClicks } from '../dom/hears.ts';
import { boxOf, classOf, cursorOf, styleOf } from '../dom/pass.ts';
import { sightOf, textBox } from '../dom/sight.ts';
import { isRendered, textOf } from '../dom/text.ts';
import { allIn, allRoots, childrenOf, closest, isWithin, lineage, matches, parentOf } from '../dom/tree.ts';
import { nextFrame } from '../dom/waits.ts';
import { surfaceOf } from '../layout/surface.ts';

const LIST =
  '[role=listbox], [role=tree], [role=menu], [class*=dropdown], [class*=popper], [class*=options], [class*=-menu], ul, dl';
const ITEM = '[role=option], [role=treeitem], [role^=menuitem]';
const COLUMN = '[role=menu], ul[class*=cascader], [class$=cascader-submenu]';

/** A popup lies no further than this from its field. */
const MAX_GAP = 32;

const LINE_HEIGHT = 32;

/** A wider gap is no space between words. */
const MAX_SPACE = 7;

export interface Option {
  element: Element;
  label: string;
  /** Its label, and then its leading words and its other names. */
  names: string[];
  /** Its column in a cascader, or its indent in a tree. Greater is deeper. */
  depth: number;
  /** `closed` and `open` are for one that has options under it. */
  branch?: 'closed' | 'open';
  disabled: boolean;
}

const isElement = (node: Node): node is Element => node instanceof Element;

function isShown(element: Element): boolean {
  const isDrawn = isRendered(element) && styleOf(element).visibility === 'visible';
  return isDrawn && hasArea(boxOf(element)) && !sightOf(element).unseen;
}

/** The floating box that holds a list and not its field. */
function layerOf(list: Element, box: Element): Element | undefined {
  const apart = Array.from(lineage(list)).filter((element) => !isWithin(box, element));
  return apart.findLast((element) => /fixed|absolute/.test(styleOf(element).position) && isShown(element));
}

function touches(layer: Element, face: Element): boolean {
  const [one, other] = [boxOf(layer), boxOf(face)];
  const gap = Math.max(one.top - other.bottom, other.top - one.bottom);
  return gap <= MAX_GAP && one.left < other.right && other.left < one.right;
}

/** Every floating list that is in sight. */
export function floatingLists(box: Element): Element[] {
  const lists = allRoots().flatMap((root) => allIn(root, LIST).filter(isRendered));
  return [...new Set(lists.flatMap((list) => layerOf(list, box) ?? []))];
}

/** The chooser's list, if it is open. One that it does not name must be new: `others` were there before the click. */
export function popupOf(box: Element, others?: Element[]): Element | undefined {
  if (box.role === 'listbox') return box;
  const root = box.getRootNode() as Document | ShadowRoot;
  const ids = `${box.getAttribute('aria-controls') ?? ''} ${box.getAttribute('aria-owns') ?? ''}`.split(' ');
  for (const named of ids.flatMap((id) => root.getElementById(id) ?? []).filter(isRendered)) {
    // A virtual list names a hidden stand-in, and a cascader its first column.
    const popup = layerOf(named, box) ?? (isShown(named) ? named : undefined);
    if (popup) return popup;
  }
  const fresh = others ? floatingLists(box).filter((layer) => !others.includes(layer)) : [];
  return fresh.find((layer) => touches(layer, faceOf(box))) ?? fresh.find((layer) => layer.querySelector(ITEM));
}

export function isOpen(popup: Element | undefined): popup is Element {
  return popup !== undefined && popup.isConnected && isShown(popup);
}

/** The elements under `root` that pass the test, in the order drawn. */
export function within(root: Element, test: (element: Element) => unknown): Element[] {
  return childrenOf(root)
    .filter(isElement)
    .filter(isRendered)
    .flatMap((child) => [...(test(child) ? [child] : []), ...within(child, test)]);
}

/** A node of a tree, by its role or, where the library gives none, by its class. */
export function isNode(item: Element): boolean {
  return item.role ? item.role === 'treeitem' : /tree[-_]+(node|item)($|\s)/.test(classOf(item));
}

function itemsIn(popup: Element): Element[] {
  const isInSight = (item: Element): boolean =>
    isShown(item) && !closest(item, (above) => above.clientHeight === 0 && styleOf(above).overflowY === 'hidden');
  const declared = within(popup, (element) => matches(element, ITEM)).filter(isInSight);
  // A node of a tree may draw its own line as an option.
  const outer = declared.filter((item) => item.role !== 'option' || !item.closest('[role=treeitem]'));
  if (outer.length > 0) return outer;
  const nodes = within(popup, isNode).filter(isInSight);
  if (nodes.length > 0) return nodes;
  const takesPointer = (element: Element | null): boolean =>
    /pointer|not-allowed/.test(element ? cursorOf(element) : '');
  const isItem = (element: Element): boolean =>
    matches(element, 'li, dd')
      ? takesPointer(element) || hearsClicks(element)
      : takesPointer(element) && !takesPointer(parentOf(element));
  const items = within(popup, isItem).filter(isInSight);
  // The cursor may start on a part of a line, or on the list around it.
  const lines = items.filter((item) => matches(item, 'li, dd'));
  return items.filter(
    (item) => lines.includes(item) || !lines.some((line) => line.contains(item) || item.contains(line)),
  );
}

/** Whether this part is on the item's own line, and not in an item under it. */
function isOwnPart(part: Element, item: Element): boolean {
  return !isNode(item) || closest(part, isNode) === item;
}

/** What opens a node of a tree. */
export function caretOf(item: Element): Element | undefined {
  const isCaret = (part: Element): boolean =>
    /switcher|(expand|folder)[-_]?icon|expander|toggle|caret|arrow|chevron|twist/i.test(classOf(part)) &&
    !/noop|leaf|hide/.test(classOf(part));
  return within(item, isCaret).find((part) => isOwnPart(part, item) && isShown(part));
}

function branchOf(item: Element): Option['branch'] {
  if (item.ariaExpanded === 'true') return 'open';
  if (item.role === 'treeitem') return item.ariaExpanded === 'false' || caretOf(item) ? 'closed' : undefined;
  if (!item.role && (isNode(item) || /cascader/.test(classOf(item)))) {
    const caret = caretOf(item);
    const isOpened = isNode(item) && /[-_](open|expanded)($|\s)/.test(`${classOf(item)} ${classOf(caret ?? item)}`);
    if (caret) return isOpened ? 'open' : 'closed';
  }
  return /true|menu/.test(item.ariaHasPopup ?? '') || /expand/.test(classOf(item)) ? 'closed' : undefined;
}

function depthOf(item: Element, words: Element, popup: Element): number {
  if (isNode(item)) return Number(item.ariaLevel ?? Math.abs(boxOf(words).left - boxOf(popup).left) / 8);
  const columns = item.role ? '[role=menu]' : COLUMN;
  const column = item.closest(columns);
  return column ? allIn(popup, columns).indexOf(column) : 0;
}

/** From the first that holds a word. */
function textsIn(item: Element): Text[] {
  const collect = (parent: Element): Text[] =>
    childrenOf(parent).flatMap((node) => {
      if (node instanceof Text) return node.data.trim() || node.data === ' ' ? [node] : [];
      return isElement(node) && isRendered(node) && node.role !== 'group' ? collect(node) : [];
    });
  const texts = collect(item);
  return texts.slice(
    Math.max(
      0,
      texts.findIndex(({ data }) => hasLetterOrDigit(data)),
    ),
  );
}

/** The name that stands apart from a description. A search marks a part of it, so tags do not show where it ends. */
function leadingWords(texts: Text[]): string {
  const end = texts.findIndex((text, index) => {
    const previous = texts[index - 1];
    const [before, box] = [textBox(previous ?? text), textBox(text)];
    return box.top >= before.bottom - 2 || box.left - before.right > MAX_SPACE;
  });
  return end > 0 ? oneLine(texts.slice(0, end).reduce((words, { data }) => words + data, '')) : '';
}

export function optionsIn(popup: Element): Option[] {
  return itemsIn(popup).flatMap((element) => {
    const skip = (inner: Element): boolean => matches(inner, '[role=group], [role=menu], [role=treeitem]');
    const label = textOf(element, { limit: 300, skip }) || oneLine(element.ariaLabel ?? '');
    const texts = textsIn(element);
    const names = [label, leadingWords(texts), element.ariaLabel, element.getAttribute('title')];
    const option = {
      element,
      label,
      names: names.filter((name): name is string => Boolean(name)),
      depth: depthOf(element, texts[0]?.parentElement ?? element, popup),
      branch: branchOf(element),
      disabled: isDisabled(element) || /(^|[-_ ])disabled/.test(classOf(element)),
    };
    return label ? [option] : [];
  });
}

/** The box that scrolls these options. A virtual list hides its overflow, and follows `scrollTop` all the same. */
export function scrollerOf(option: Element, popup: Element): Element | undefined {
  const scrolls = (box: Element): boolean =>
    box.scrollHeight > box.clientHeight + 4 && box.clientHeight > 0 && styleOf(box).overflowY !== 'visible';
  const scroller = closest(parentOf(option), scrolls);
  return scroller && isWithin(scroller, popup) ? scroller : undefined;
}

/** Scrolls its list, and nothing else, until the option is in sight. Returns whether it had to. */
export async function bringOption({ element }: Option, popup: Element): Promise<boolean> {
  const scroller = scrollerOf(element, popup);
  if (!scroller) return false;
  const [{ top, height }, view] = [boxOf(element), boxOf(scroller)];
  // A node of a tree is as tall as all that lies under it.
  if (top >= view.top && top + Math.min(height, LINE_HEIGHT) <= view.bottom) return false;
  scroller.scrollBy({ top: top - view.top - view.height / 3, behavior: 'instant' });
  await nextFrame().then(nextFrame);
  return true;
}

const TICK = 'input:is([type=checkbox], [type=radio]), [role=checkbox], [role=radio], span[class*=checkbox]';

export function tickOf({ element }: Option): Element | undefined {
  return within(element, (part) => matches(part, TICK) && !part.querySelector('input')).find(
    (part) => isOwnPart(part, element) && surfaceOf(part),
  );
}

export function isMarked(option: Option): boolean {
  const tick = tickOf(option);
  if (tick) return matches(tick, ':checked, [aria-checked=true], [class*=-checked]');
  const { element } = option;
  return (
    matches(element, '[aria-selected=true], [aria-checked=true]') || /(^|[-_ ])selected($| )/.test(classOf(element))
  );
}
