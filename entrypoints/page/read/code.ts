// Code on a page: where it is, and its text with every line and indent.
import { displayOf, perPass, styleOf } from '../dom/pass.ts';
import { isRendered } from '../dom/text.ts';
import { childrenOf, OPAQUE } from '../dom/tree.ts';

const MONOSPACE = /mono|courier|consol|menlo/i;

/** Rows that must be lines of code for their table to be a listing. */
const SAMPLE_ROWS = 5;

export const keepsSpaces = perPass((element: Element) => {
  return /^(preserve|break-spaces)$/.test(styleOf(element).getPropertyValue('white-space-collapse'));
});

function isSetAsCode(element: Element | null | undefined): boolean {
  return Boolean(element && keepsSpaces(element) && MONOSPACE.test(styleOf(element).fontFamily));
}

function isBlock(element: Element): boolean {
  return !/^(inline|contents|table-cell)/.test(displayOf(element));
}

/** Line numbers and buttons, which a page keeps out of what is copied. */
function isGutter(element: Element): boolean {
  if (element.localName === 'button') return true;
  return styleOf(element).userSelect === 'none' && /^\s*\d[\d\s]*$/.test(element.textContent ?? '');
}

export function isCodeBlock(element: Element): boolean {
  if (element.localName === 'pre') return true;
  return isBlock(element) && isSetAsCode(element) && !element.querySelector('table, input, textarea, iframe');
}

/** `reads` says whether a person can see that text. */
export function codeIn(block: Element, reads: (text: Text, parent: Element) => boolean): string {
  let code = '';
  let open = false;
  const write = (text: string): void => {
    code += text;
    if (text) open = !text.endsWith('\n');
  };
  const add = (parent: Element): void => {
    for (const node of childrenOf(parent)) {
      if (node instanceof Text) {
        const isBlank = node.data.trim() === '';
        const text = keepsSpaces(parent) ? node.data : node.data.replace(/[ \t\n]+/g, open || !isBlank ? ' ' : '');
        if (isBlank || reads(node, parent)) write(text);
      } else if (!(node instanceof Element) || OPAQUE.has(node.localName) || !isRendered(node) || isGutter(node)) {
        continue;
      } else if (node.localName === 'br') write('\n');
      else if (isBlock(node) && !/flex|grid/.test(displayOf(parent))) addLine(node);
      else if (isBlock(node) && styleOf(parent).flexDirection === 'column') addLine(node);
      else if (displayOf(parent) === 'grid' && parent.localName === 'code') addLine(node);
      else add(node);
    }
  };
  const addLine = (line: Element): void => {
    if (open) write('\n');
    const before = code.length;
    add(line);
    if (open || (code.length === before && line.clientHeight > 0)) write('\n');
  };
  add(block);
  return code.replaceAll('\u00a0', ' ').replace(/\n$/, '');
}

/** Code hosts draw a file as a table: cells of line numbers, and then the line. */
export function isListing(table: Element): table is HTMLTableElement {
  if (!(table instanceof HTMLTableElement) || table.rows.length === 0 || table.querySelector('th')) return false;
  const rows = Array.from({ length: Math.min(table.rows.length, SAMPLE_ROWS) }, (_, row) => table.rows[row]);
  return rows.every((row) => {
    const cells = Array.from(row?.cells ?? []);
    const line = cells.pop();
    const isCode = isSetAsCode(line) || isSetAsCode(line?.firstElementChild);
    return isCode && cells.every((cell) => /^[\d\s]*$/.test(cell.textContent ?? ''));
  });
}
