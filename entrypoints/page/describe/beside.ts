// Words that name a control by where they stand: beside it, or at the head of its column.
import { boxOf, classOf, perPass } from '../dom/pass.ts';
import { headerTableOf } from '../dom/tables.ts';
import { isRendered, textOf } from '../dom/text.ts';
import { allIn, lineage } from '../dom/tree.ts';
import { shellsOf } from './custom-select.ts';
import { isRow } from './repeats.ts';

const FIELD =
  'input:not([type=hidden]), select, textarea, [contenteditable], [role=switch], [role=checkbox], [role=radio], [role=slider], [role=combobox]';
const NO_CAPTION = `${FIELD}, button, [role=button], [aria-haspopup], h1, h2, h3, legend, table, [role=alert]`;
const HEADER = 'th:not([scope=row]), [role=columnheader]';
const CELL = 'td, [role=cell], [role=gridcell]';

/** Longer words are a sentence about the field. */
const MAX_CAPTION = 50;

/** Form libraries wrap a field this many times before its label is beside it. */
const MAX_WRAPPERS = 7;

/** A wrapper that is taller than the field by more than this holds other things. */
const MAX_SPARE_HEIGHT = 60;

export interface Caption {
  words: string;
  /** The page calls it a label, so it outranks a placeholder. */
  declared: boolean;
}

function holds(element: Element, selector: string): boolean {
  return element.matches(selector) || element.querySelector(selector) !== null;
}

function captionBeside(part: Element, direction: 'previousSibling' | 'nextSibling'): Caption | undefined {
  let looked = 0;
  for (let node = part[direction]; node && looked++ < 5; node = node[direction]) {
    const element = node instanceof Element ? node : undefined;
    if (element && (boxOf(element).height > MAX_SPARE_HEIGHT * 3 || holds(element, NO_CAPTION))) return undefined;
    const label = element instanceof HTMLLabelElement ? element : element?.querySelector('label');
    if (label?.control?.matches('input, select, textarea') || element?.matches('a[href]')) return undefined;
    const words = textOf([node], { limit: MAX_CAPTION + 1 });
    if (words.length > MAX_CAPTION) return undefined;
    if (!/\p{L}/u.test(words)) continue;
    const named = element !== undefined && (element.matches('th, dt') || /label(?![a-z])/i.test(classOf(element)));
    return { words, declared: Boolean(label) || named || /[:：]$/.test(words) };
  }
  return undefined;
}

/** The words before a field or after a tick box, at any depth of its wrappers. */
export function captionOf(field: Element, isTick: boolean): Caption | undefined {
  // A custom select draws its choice beside its input.
  const shells = field.matches('input[role=combobox]') ? [field, ...shellsOf(field).slice(0, -1)] : [];
  let plain: Caption | undefined;
  let depth = 0;
  for (const part of lineage(field)) {
    const isTall = boxOf(part).height > Math.max(boxOf(field).height, 24) + MAX_SPARE_HEIGHT;
    if (depth++ > MAX_WRAPPERS || isTall || isRow(part) || part.matches('body, form, fieldset')) break;
    // A custom select may stand in for a native one, which it hides.
    const fields = allIn(part, 'input:not([type=hidden]), select, textarea');
    if (fields.filter((each) => each.localName !== 'select' || isRendered(each)).length > 1) break;
    const [before, after] = [captionBeside(part, 'previousSibling'), captionBeside(part, 'nextSibling')];
    // Between two boxes, words belong to the first, unless the line starts with words.
    const leads = before && (!after || part.parentElement?.firstChild?.textContent?.trim());
    const floats = depth === 1 && !before && after?.declared && !/[:：]$/.test(after.words);
    const caption = (isTick && !leads) || floats ? after : before;
    if (caption?.declared) return caption;
    if (!shells.includes(part)) plain ??= caption;
  }
  return plain;
}

const headersOf = perPass((table: Element): Element[] => {
  const headed = (table instanceof HTMLTableElement && headerTableOf(table)) || table;
  const first = (headed instanceof HTMLTableElement ? headed.rows[0] : headed)?.querySelector(HEADER);
  // A row that starts with a heading and goes on with cells is named by it, and names no column.
  if (!first || (first.parentElement?.lastElementChild?.matches('td:not(:empty)') && !first.closest('thead'))) {
    return [];
  }
  return Array.from((first.closest('thead, [role=rowgroup]') ?? first.parentElement)?.querySelectorAll(HEADER) ?? []);
});

/** By place, not by index: cells may span, and a grid draws only some of its columns. */
export const columnHeading = perPass((control: Element): string => {
  const cell = control.closest(CELL);
  const table = cell?.closest('table, [role=table], [role=grid], [role=treegrid]');
  if (!cell || !table) return '';
  const middle = (boxOf(cell).left + boxOf(cell).right) / 2;
  const header = headersOf(table).findLast((each) => boxOf(each).left <= middle && middle < boxOf(each).right);
  return header ? textOf(header, { limit: 60 }) : '';
});
