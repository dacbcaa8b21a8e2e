// What a control belongs to: the short text that tells it from its twins, and the longer text that guards it.
import { groupName, labelElementsOf } from './naming.ts';
import { perPass } from './pass.ts';
import { declaredRole, isField } from './roles.ts';
import { textOf } from './text.ts';
import { lineage, parentOf } from './tree.ts';

/** A container with more text than this is a part of the page, not the thing that a control acts on. */
const MAX_CONTAINER_TEXT = 1000;
const NEIGHBOUR_TEXT = 200;
const MAX_CONTEXT_TEXT = 200;

/** Cards nest their buttons a few levels deep; a repeating ancestor further up is the page's layout. */
const MAX_CARD_DEPTH = 6;

const ROW = 'tr, li, article, [role=row], [role=listitem], [role=article], [role=treeitem], [role=option]';
const PANEL = 'form, dialog, [role=form], [role=dialog], [role=alertdialog]';
const GROUP = `${PANEL}, fieldset, section, nav, aside, [role=group], [role=radiogroup], [role=region], [role=toolbar], [role=tabpanel], [role=grid]`;
const SUB_LIST = 'ul, ol, table, [role=group], [role=menu], [role=listbox], [role=tooltip]';

export interface Context {
  text: string;
  /** It comes from a row or card, so the control is another one when it changes. */
  firm: boolean;
}

export const isRow = perPass((element: Element) => element.matches(ROW));

/** It has a neighbour of the same tag and leading class, as the items of any list do. */
export const repeats = perPass((element: Element): boolean =>
  [element.previousElementSibling, element.nextElementSibling].some(
    (other) => other?.localName === element.localName && other.classList[0] === element.classList[0],
  ),
);

const isCard = perPass((element: Element): boolean => {
  if (element.matches('td, th, [role=cell], [role=gridcell], p, span, label, slot')) return false;
  return repeats(element) || /(^|[\s_-])card($|\s)/i.test(element.getAttribute('class') ?? '');
});

export const fullText = perPass((element: Element) => textOf(element, { limit: MAX_CONTAINER_TEXT + 1 }));
const isSmall = (element: Element): boolean => fullText(element).length <= MAX_CONTAINER_TEXT;

/** A container's words without its buttons, which name actions and often appear on hover, and without nested lists. */
function wordsAround(control: Element, container: Element): string {
  const labels: Element[] = labelElementsOf(control);
  const skip = (inner: Element): boolean =>
    inner === control ||
    labels.includes(inner) ||
    declaredRole(inner) === 'button' ||
    (inner.matches(SUB_LIST) && !inner.contains(control));
  return textOf(container, { limit: MAX_CONTEXT_TEXT, skip });
}

const surroundings = perPass((control: Element) => {
  const rows: Element[] = [];
  const cards: Element[] = [];
  const groups: Element[] = [];
  let depth = 0;
  for (const ancestor of lineage(parentOf(control))) {
    if (ancestor === document.body) break;
    if (isRow(ancestor)) rows.push(ancestor);
    else if (depth < MAX_CARD_DEPTH && isCard(ancestor)) cards.push(ancestor);
    if (ancestor.matches(GROUP)) groups.push(ancestor);
    depth++;
    if (ancestor.matches(PANEL) && !ancestor.matches('form')) break;
  }
  return { rows, cards, groups };
});

/** The nearest row or card that says something besides the control's own label. */
const ownerOf = perPass((control: Element): { element: Element; words: string } | undefined => {
  const { rows, cards } = surroundings(control);
  const [row] = rows;
  // A row outranks the cards inside it, which are only its cells. An article may hold real cards.
  const candidates = row?.matches('article, [role=article]') ? [...cards, row] : [...rows.slice(0, 2), ...cards];
  for (const element of candidates) {
    const words = wordsAround(control, element);
    if (words && (element === row || isSmall(element))) return { element, words };
  }
  return undefined;
});

export function contextOf(control: Element): Context {
  const owner = ownerOf(control);
  // Around a field, a card is mostly its hint and its error message, which change as it is filled in.
  if (owner) return { text: owner.words, firm: isRow(owner.element) || !isField(control) };
  return { text: groupNameAround(control) || nearestWords(control), firm: false };
}

function groupNameAround(control: Element): string {
  const unlabelledField = isField(control) && labelElementsOf(control).length === 0 && !control.ariaLabel;
  return unlabelledField ? '' : (surroundings(control).groups.map(groupName).find(Boolean) ?? '');
}

function nearestWords(control: Element): string {
  let depth = 0;
  for (const ancestor of lineage(parentOf(control))) {
    if (++depth > MAX_CARD_DEPTH || !isSmall(ancestor)) break;
    const words = wordsAround(control, ancestor);
    if (words) return words;
  }
  return '';
}

/** The nearest row, list item, card, form or dialog, or else the parent. */
export const containerOf = perPass((control: Element): Element | null => {
  const { rows, groups } = surroundings(control);
  const owner = ownerOf(control)?.element ?? rows[0];
  const panel = groups.find((group) => group.matches(PANEL));
  // Within a form, repeating blocks are mostly its layout, and what a button sends is the whole form.
  const panelFirst = panel && !(owner && (isRow(owner) || !panel.contains(owner)));
  const candidates = panelFirst ? [panel, owner] : [owner, panel];
  return candidates.find((element) => element && isSmall(element)) ?? parentOf(control);
});

/** The text that must stay the same for the control to mean the same. */
export function nearText(control: Element): string {
  const container = containerOf(control);
  if (!container) return '';
  if (isSmall(container)) return fullText(container);
  return `${neighbourText(control, 'previousSibling')} ${neighbourText(control, 'nextSibling')}`.trim();
}

function neighbourText(control: Element, direction: 'previousSibling' | 'nextSibling'): string {
  let looked = 0;
  for (let node = control[direction]; node && looked++ < 4; node = node[direction]) {
    const text = textOf(node, { limit: NEIGHBOUR_TEXT });
    if (text) return text;
  }
  return '';
}
