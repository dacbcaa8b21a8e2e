// A box with much in it is a panel. Its whole text says nothing of one control, and changes for other reasons.
import { boxOf, perPass } from '../dom/pass.ts';
import { isInline } from '../dom/text.ts';
import { MAX_ROW_HEIGHT, type Owner, surroundings, wordsAround } from './owner.ts';
import { isRow } from './repeats.ts';

/** About what a table prints of a context. */
const MAX_CARD_WORDS = 80;

/** An item has a few actions. */
const MAX_ITEM_CONTROLS = 8;

const HEADING = 'h1, h2, h3, h4, h5, h6, [role=heading], legend, caption, figcaption, summary';
const TITLE = '[class*=title i], [class*=heading i], [class*=header i]';

const headingsIn = perPass((box: Element): Element[] => {
  const within = (selector: string): Element[] => (box.matches(selector) ? [box] : [...box.querySelectorAll(selector)]);
  const headings = within(HEADING);
  return headings.length > 0 ? headings : Array.from(box.querySelectorAll(TITLE)).slice(0, 1);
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
  while (first && !isInline(first) && !shortWords(control, [first])) first = first.firstElementChild;
  return first ? shortWords(control, [first]) : '';
}

/** What stands for the words of a control's owner: they themselves, unless the owner is a panel. */
export function tellingWords(control: Element, { element, nodes, words, certain }: Owner): string {
  const isLine = isRow(element) && boxOf(element).height <= MAX_ROW_HEIGHT && !element.matches('article');
  if (words.length <= MAX_CARD_WORDS || isLine) return words;
  const headings = nodes.flatMap((node) => (node instanceof Element ? headingsIn(node) : []));
  // A card is known by its first heading. In a mere stretch of the page, the last one before the control counts.
  const heading = certain ? headings[0] : (headings.findLast((each) => precedes(each, control)) ?? headings[0]);
  const title = heading && wordsAround(control, [heading]);
  if (title) return title;
  // A comment or a message is known by its words, however many.
  if (certain && !isCrowded(element)) return words;
  return nearestCaption(control, element) || (isCrowded(element) ? '' : words);
}
