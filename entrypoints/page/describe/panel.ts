// A box with much in it is a panel. Its whole text says nothing of one control, and changes for other reasons.
import { boxOf, perPass, styleOf } from '../dom/pass.ts';
import { isInline } from '../dom/text.ts';
import { allIn, childCountOf } from '../dom/tree.ts';
import { holdsChart, isChart } from './diagram.ts';
import {
  fullText,
  isCardByName,
  looksLikeCard,
  MAX_ROW_HEIGHT,
  type Owner,
  surroundings,
  wordsAround,
} from './owner.ts';
import { isAlike, isRow, likeNeighbours, onOneLine, repeats } from './repeats.ts';

/** About what a table prints of a context. */
const MAX_CARD_WORDS = 80;

/** An item has a few actions. */
const MAX_ITEM_CONTROLS = 8;

/** A box that stands alone and is taller than this is a part of the layout. */
const MAX_BOX_HEIGHT = 400;

/** Fewer links side by side may be the name and the actions of one thing. */
const MIN_BAR_LENGTH = 4;

/** The arrow of a select or a cross is no context. */
const SAYS_SOMETHING = /[\p{L}\p{N}\p{Emoji_Presentation}]/u;

const HEADING = 'h1, h2, h3, h4, h5, h6, [role=heading], legend, caption, figcaption, summary';
const TITLE = '[class*=title i], [class*=heading i], [class*=header i]';

/** A header with several links in it is a toolbar. */
const isCaptionOnly = (title: Element): boolean => title.querySelectorAll('a[href], button').length < 3;

const headingsIn = perPass((box: Element): Element[] => {
  const within = (selector: string): Element[] => (box.matches(selector) ? [box] : allIn(box, selector));
  const headings = within(HEADING);
  return headings.length > 0 ? headings : allIn(box, TITLE).slice(0, 1).filter(isCaptionOnly);
});

const isCrowded = perPass(
  (box: Element) => box.querySelectorAll('button, input, select, textarea').length > MAX_ITEM_CONTROLS,
);

function precedes(part: Node, control: Element): boolean {
  return (part.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING) !== 0;
}

function shortWords(control: Element, nodes: Node[]): string {
  const words = wordsAround(control, nodes);
  return words.length <= MAX_CARD_WORDS ? words : '';
}

/** The words on the control's own line or, failing that, the caption that the panel starts with. */
function nearestCaption(control: Element, panel: Element): string {
  for (const part of surroundings(control).near) {
    if (part === panel || boxOf(part).height > MAX_ROW_HEIGHT) break;
    const words = shortWords(control, [part]);
    if (words) return words;
  }
  let first = panel.firstElementChild;
  const isCaption = (part: Element): boolean =>
    boxOf(part).height <= MAX_ROW_HEIGHT && (isInline(part) || shortWords(control, [part]) !== '');
  while (first && !isCaption(first)) first = first.firstElementChild;
  // A form may start with the label of its first field.
  return first && !first.matches('label[for]') ? shortWords(control, [first]) : '';
}

/** An item stays one when its neighbours have gone. */
const items = new WeakSet<Element>();

function isItem({ element, nodes }: Owner): boolean {
  const isLow = boxOf(element).height <= MAX_BOX_HEIGHT;
  // The panes of an application stand side by side too, but are known by their ids, or placed by script.
  const isTile = element.classList.length > 0 && styleOf(element).position !== 'absolute';
  const isOneOfMany =
    (isLow && nodes.filter((node) => node.textContent?.trim()).length > 1) || (repeats(element) && (isLow || isTile));
  if (isOneOfMany || isRow(element) || isCardByName(element)) items.add(element);
  return items.has(element);
}

/** A column or a pane of the page. However few its words are today, they are not about one control. */
export function isLayout(owner: Owner): boolean {
  return !isItem(owner) && boxOf(owner.element).height > MAX_BOX_HEIGHT;
}

/** The line of a list in the panel, where the control stands on one. */
function lineWords(control: Element, panel: Element): string {
  for (const part of surroundings(control).near) {
    if (part === panel || boxOf(part).height > MAX_ROW_HEIGHT) break;
    if (looksLikeCard(part, control) && !likeNeighbours(part).some((other) => onOneLine(other, part))) items.add(part);
    const words = items.has(part) && shortWords(control, [part]);
    if (words) return words;
  }
  return '';
}

/** One entry of a menu or a bar of links. The other entries do not say which one it is. */
function isEntry(control: Element, owner: Owner): boolean {
  if (control.matches('[role=menuitem], [role=tab], [role=option]')) return true;
  if (!control.textContent?.trim() || !repeats(control) || control.localName === 'button') return false;
  const isLongRun = childCountOf(control.parentElement) >= MIN_BAR_LENGTH;
  return isLongRun && (control.classList.length > 0 || !isItem(owner));
}

/** A link that leads nowhere is a button. */
const ACTION_LINK = 'a:is(:not([href]), [href="#"], [href^="javascript:" i])';

/** The owner's words as they are meant: with their marks, and without a chart's scales or a row's other actions. */
function meantWords(control: Element, { element, nodes, words }: Owner): string {
  const cell = element.localName === 'tr' && control.matches(ACTION_LINK) ? element.lastElementChild : null;
  const hasActions = cell?.contains(control) && cell.querySelectorAll(ACTION_LINK).length > 1;
  const hasMarks = /\d/.test(words) && boxOf(element).height <= MAX_BOX_HEIGHT && /~~|\^/.test(fullText(element));
  if (!hasActions && !hasMarks && !holdsChart(element)) return words;
  const skip = (inner: Element): boolean =>
    isChart(inner)
      ? !inner.contains(control)
      : Boolean(hasActions && inner.matches(ACTION_LINK) && cell?.contains(inner));
  return wordsAround(control, nodes, { skip, marks: 'figures' }) || words;
}

/** What stands for the words of a control's owner: they themselves, unless the owner is a panel. */
export function tellingWords(control: Element, owner: Owner): string {
  const { element, nodes, certain } = owner;
  const isLine = isRow(element) && boxOf(element).height <= MAX_ROW_HEIGHT && !element.matches('article');
  // A header is known by its own words, and not by those of the other columns.
  if (control.matches('thead th, [role=columnheader]')) return '';
  if (isLine) return meantWords(control, owner);
  const line = isItem(owner) ? '' : lineWords(control, element);
  if (line) return line;
  const isPeer = (other: Element): boolean => other.parentNode === control.parentNode && isAlike(other, control);
  const words = isEntry(control, owner) ? wordsAround(control, nodes, { skip: isPeer }) : meantWords(control, owner);
  // In a row of nothing but links, one of them is its name.
  const isRowOfLinks = isItem(owner) && !control.role && childCountOf(control.parentElement) <= MAX_ITEM_CONTROLS;
  if (!SAYS_SOMETHING.test(words)) return isRowOfLinks ? owner.words : '';
  if (words.length <= MAX_CARD_WORDS && !isLayout(owner)) return words;
  const headings = nodes.flatMap((node) => (node instanceof Element ? headingsIn(node) : []));
  // A card is known by its first heading. In a mere stretch of the page, the last one before the control counts.
  const above = headings.findLast((each) => precedes(each, control));
  const heading = isLayout(owner) ? above : certain ? headings[0] : (above ?? headings[0]);
  const title = heading && wordsAround(control, [heading]);
  if (title) return title;
  // A comment or a message is known by its words, however many.
  const isPanel = isCrowded(element) || isLayout(owner);
  if (certain && !isPanel) return words;
  return nearestCaption(control, element) || (isPanel ? '' : words);
}
