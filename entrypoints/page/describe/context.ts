// The short text that tells a control from its twins, and the longer text that guards it.
import { oneLine } from '../../../shared/text.ts';
import { groupName, labelElementsOf, labelOf } from './naming.ts';
import {
  containerOf,
  fullText,
  isSmall,
  MAX_CONTEXT_TEXT,
  type Owner,
  ownerOf,
  surroundings,
  wordsAround,
} from './owner.ts';
import { monthOf } from './calendar.ts';
import { codeEditorOf } from './editor-value.ts';
import { drawnBoxOf, isTerminal } from './hidden-input.ts';
import { isLayout, tellingWords } from './panel.ts';
import { perPass } from '../dom/pass.ts';
import { holdsTwin, isRow, twinsBeside } from './repeats.ts';
import { declaredRole, isField, isTextField } from './roles.ts';
import { isSecret } from './secrecy.ts';
import { textOf } from '../dom/text.ts';
import { allIn, parentOf } from '../dom/tree.ts';

const NEIGHBOUR_TEXT = 200;

export interface Context {
  text: string;
  /** What a number is bound to: the text as it would read without our own typing. Unset if it was not worked out. */
  bound?: string;
  /** It comes from a row or card, so the control is another one when it changes. */
  firm: boolean;
}

const typedOver = new WeakMap<Element, { before: string; typed: string }>();

function untypedValue(field: HTMLInputElement | HTMLTextAreaElement): string {
  const edit = typedOver.get(field);
  return edit?.typed === field.value ? edit.before : field.value;
}

/** A row that is known by a field's value is still the same row once a step has typed there. */
export function noteTyping(field: Element, typed: string): void {
  if (isTextField(field)) typedOver.set(field, { before: untypedValue(field), typed });
}

/** For a row with no plain words: its pictures, the values of its fields, or its buttons. */
export function namesInRow(control: Element): Context | undefined {
  const { rows, near } = surroundings(control);
  const row = rows[0] ?? near.findLast((part, depth) => depth < 2 && twinsBeside(part, control).length > 0);
  if (!row || (row.childElementCount === 1 && parentOf(control) === row) || !isSmall(row)) return undefined;
  const fields = allIn(row, 'input, textarea')
    .filter(isTextField)
    .filter((field) => field !== control && field.checkVisibility() && !isSecret(field));
  const names = fields.some(untypedValue) ? '' : wordsAround(control, [row], { withButtons: true });
  const joined = (values: string[]): string => oneLine([...values, names].join(' '), MAX_CONTEXT_TEXT);
  const text = joined(fields.map(({ value }) => value));
  return text ? { text, bound: joined(fields.map(untypedValue)), firm: true } : undefined;
}

/** Where a table's row holds twins, their columns tell them apart. */
function columnName(control: Element): string {
  const cell = surroundings(control).near.find((part) => part instanceof HTMLTableCellElement);
  if (!cell || ![cell.previousElementSibling, cell.nextElementSibling].some((next) => holdsTwin(next, control))) {
    return '';
  }
  const head = cell.closest('table')?.rows[0]?.cells[cell.cellIndex];
  return head && head !== cell && !holdsTwin(head, control) ? textOf(head, { limit: 60 }) : '';
}

/** A control in a column's header is about that column, and not about the row of headers. */
function headerAround(control: Element): string {
  const cell = parentOf(control)?.closest('thead th, th[scope=col], [role=columnheader]');
  return cell ? wordsAround(control, [cell]).replace(/\s*[▲▼↑↓]/g, '') : '';
}

/** With `whole`, all the words of the control's owner, be it a panel. */
function wordsOfOwner(control: Element, forTwins: boolean, whole: boolean): Context {
  const heading = whole ? '' : headerAround(control);
  if (heading) return { text: heading, bound: heading, firm: true };
  const owner = ownerOf(control);
  const twinColumn = columnName(control);
  const named = !owner?.certain && !twinColumn && namesInRow(control);
  if (named) return named;
  const tell = (holder: Owner | undefined): string =>
    holder ? (whole ? holder.words : tellingWords(control, holder)) : '';
  const column = !whole && twinColumn === labelOf(control, declaredRole(control) ?? 'clickable') ? '' : twinColumn;
  const isInner = owner && surroundings(control).rows[0] === owner.element;
  // A row of nothing but twins says less than the column does.
  const words = twinColumn && !isInner ? twinColumn : [column, tell(owner)].filter(Boolean).join(': ');
  // Around a field, a card is mostly its hint and its error message, which change as it is filled in.
  const firm = Boolean(twinColumn) || (owner !== undefined && (isRow(owner.element) || !isField(control)));
  const text = words || groupNameAround(control) || (forTwins ? tell(nearestHolder(control)) : '');
  return words || forTwins ? { text, bound: text, firm } : { text, firm };
}

/** Outside a row or card, context only tells twins apart, and without `forTwins` it is not looked for. */
export function contextOf(control: Element, forTwins: boolean): Context {
  const month = monthOf(control);
  if (month) return { text: month, bound: month, firm: true };
  return forTwins ? { ...contextAmongTwins(control) } : wordsOfOwner(control, false, false);
}

const contextAmongTwins = perPass((control: Element) => wordsOfOwner(control, true, false));

/** All the words around a control. A name may use any of them, and a button that has lost its twins is still found. */
export function wordsNear(control: Element, forTwins: boolean): string {
  const isLone = !forTwins && !ownerOf(control) && !isField(control) && control.localName !== 'a';
  return (isLone && nearestHolder(control)?.words) || wordsOfOwner(control, forTwins, true).text;
}

/** All that is around it is a part of the page's layout, whose words are about other things. */
export function standsInLayout(control: Element): boolean {
  const holder = ownerOf(control) ?? nearestHolder(control);
  return holder !== undefined && isLayout(holder);
}

function groupNameAround(control: Element): string {
  const unlabelledField = isField(control) && labelElementsOf(control).length === 0 && !control.ariaLabel;
  return unlabelledField ? '' : (surroundings(control).groups.map(groupName).find(Boolean) ?? '');
}

const nearestHolder = perPass((control: Element): Owner | undefined => {
  const { near } = surroundings(control);
  for (const element of near.length < 3 && document.body ? [...near, document.body] : near) {
    if (!isSmall(element)) break;
    const words = wordsAround(control, [element]);
    if (words) return { element, nodes: [element], words, certain: false };
  }
  return undefined;
});

/** The text that must stay the same for the control to mean the same. */
export function nearText(control: Element): string {
  // The lines and numbers that an editor draws are its value, and move with its caret.
  const drawing = isField(control) && (codeEditorOf(control) ?? (isTerminal(control) && drawnBoxOf(control)));
  if (drawing) return neighbourText(drawing);
  const container = containerOf(control);
  if (!container) return '';
  const owner = ownerOf(control);
  if (owner?.element === container && owner.nodes.length > 1) {
    return textOf(owner.nodes, { limit: 1000, alts: true, marks: 'all' });
  }
  if (!isSmall(container)) return neighbourText(control);
  // In a row too long to be compared whole, the cells beside the control's own still count.
  const [row] = surroundings(control).rows;
  return row && parentOf(container) === row
    ? `${fullText(container)} ${neighbourText(container)}`
    : fullText(container);
}

function neighbourText(element: Element): string {
  const nearest = (direction: 'previousSibling' | 'nextSibling'): string => {
    let looked = 0;
    for (let node = element[direction]; node && looked++ < 4; node = node[direction]) {
      const text = textOf(node, { limit: NEIGHBOUR_TEXT });
      if (text) return text;
    }
    return '';
  };
  return `${nearest('previousSibling')} ${nearest('nextSibling')}`.trim();
}
