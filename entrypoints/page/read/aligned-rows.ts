// A table made of plain boxes, with no roles: like rows whose parts stand in columns under a row of headings.
import { boxOf, classOf, displayOf, perPass, styleOf } from '../dom/pass.ts';
import { GRID } from '../dom/tables.ts';
import { isRendered } from '../dom/text.ts';
import { lineage } from '../dom/tree.ts';
import { cellsIn, type GridRows, isBold, isHeading, rowsIn } from './grid-rows.ts';
import { asPlaced, type Row } from './rows.ts';

/** The header lies no further than this from the rows, among their wrappers or inside its own. */
const MAX_WRAPPERS = 5;

/** A taller row lays out a page. */
const MAX_ROW_HEIGHT = 240;

/** A taller box that begins in bold is a card. */
const MAX_HEADING_HEIGHT = 80;

const SAMPLE_ROWS = 3;
const SLACK = 3;

const asRow = (element: Element): Row => ({ elements: [element], index: undefined });
const leftsIn = (row: Row): number[] => cellsIn(row).map((cell) => boxOf(cell).left);
const standsUnder = (lefts: number[], above: number[]): boolean =>
  lefts.every((left) => above.some((other) => Math.abs(left - other) <= SLACK));

/** Its parts stand side by side. */
function isRow(element: Element | null): element is Element {
  const [first, second] = [element?.children[0], element?.children[1]];
  if (!element || !first || !second || boxOf(element).height > MAX_ROW_HEIGHT) return false;
  const [a, b] = [boxOf(first), boxOf(second)];
  return a.width > 0 && b.width > 0 && (a.right <= b.left + SLACK || b.right <= a.left + SLACK);
}

const isNamedHeader = (box: Element): boolean => /(^|[\s_-])t?head(er|ing)?s?($|[\s_-])/i.test(classOf(box));

function isTitled(row: Row, below: Row): boolean {
  const isSetApart = isHeading(row) || isNamedHeader(row.elements[0]) || (isBold(row) && !isBold(below));
  return isSetApart && leftsIn(row).length === leftsIn(below).length && standsUnder(leftsIn(below), leftsIn(row));
}

function headerIn(box: Element | null, below: Row): Row[] | undefined {
  for (let depth = 0; box && depth < MAX_WRAPPERS; depth++, box = box.firstElementChild) {
    if (box.matches(GRID)) {
      const rows = rowsIn(box);
      return rows.every(isHeading) && standsUnder(leftsIn(below), rows.flatMap(leftsIn)) ? rows : undefined;
    }
    if (isRow(box) && isTitled(asRow(box), below)) return [asRow(box)];
  }
  return undefined;
}

/** The lines of a CSS grid whose cells are its own children, with no element for a row. */
function linesIn(holder: Element, most = Infinity): Row[] {
  const sign = styleOf(holder).direction === 'rtl' ? -1 : 1;
  const lines: (Row & { cells: Element[] })[] = [];
  for (const cell of holder.children) {
    if (!isRendered(cell)) continue;
    const line = lines.at(-1);
    const before = line?.cells.at(-1);
    if (before && sign * (boxOf(cell).left - boxOf(before).left) > SLACK) line?.cells.push(cell);
    else if (lines.length === most) break;
    else lines.push({ ...asRow(cell), cells: [cell] });
  }
  return lines;
}

function flatHeaderOf(holder: Element): Row | undefined {
  if (!displayOf(holder).endsWith('grid')) return undefined;
  const [first, second] = linesIn(holder, 2);
  if (!first || !second || cellsIn(first).length < 2) return undefined;
  const isLow = cellsIn(first).every((cell) => boxOf(cell).height <= MAX_HEADING_HEIGHT && cell.childElementCount < 3);
  const isNamed = cellsIn(first).every(isNamedHeader) && !cellsIn(second).every(isNamedHeader);
  return isLow && (isNamed || (isBold(first) && !isBold(second))) && !holder.closest(GRID) ? first : undefined;
}

/** The header of the rows that `holder` holds, if they are a table. It may be the first of them. */
export const alignedHeaderOf = perPass((holder: Element): Row[] | undefined => {
  const flat = flatHeaderOf(holder);
  if (flat) return [flat];
  const second = holder.children[1] ?? null;
  if (!isRow(second) || second.localName === 'tr' || second.role === 'row' || holder.closest(GRID)) return undefined;
  const below = asRow(second);
  const sample = Array.from({ length: SAMPLE_ROWS }, (_, n) => holder.children[n + 1] ?? second);
  if (!sample.every((row) => isRow(row) && standsUnder(leftsIn(asRow(row)), leftsIn(below)))) return undefined;
  const own = headerIn(holder.firstElementChild, below);
  if (own || !isRow(holder.firstElementChild)) return own;
  const before = Array.from(lineage(holder))
    .slice(0, MAX_WRAPPERS)
    .map((box) => {
      let sibling = box.previousElementSibling;
      while (sibling && boxOf(sibling).height === 0) sibling = sibling.previousElementSibling;
      return sibling;
    });
  return headerIn(before.find(Boolean) ?? null, below);
});

/** The header is found once, since it may follow the rows late when they are scrolled. */
export function alignedRowsIn(holder: Element): () => GridRows {
  const header = alignedHeaderOf(holder) ?? [];
  if (flatHeaderOf(holder)) return () => ({ header, body: linesIn(holder).slice(1) });
  const isBody = (row: Element): boolean =>
    isRendered(row) && row.textContent?.trim() !== '' && !header.some(({ elements }) => row.contains(elements[0]));
  const withCells = (element: Element): Row =>
    isRow(element) ? asRow(element) : { ...asRow(element), cells: [element] };
  return () => ({ header, body: asPlaced(Array.from(holder.children).filter(isBody)).map(withCells) });
}
