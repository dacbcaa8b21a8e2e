// Gathers pieces of text, and the rows among them, into blocks: a heading, paragraph, list item, line or table row.
import type { PageFrame } from '../../../shared/page-frame.ts';
import type { PageRow } from '../../../shared/page-table.ts';
import { boxOf, displayOf, perPass } from '../dom/pass.ts';
import { matches, parentOf } from '../dom/tree.ts';
import { cellOf } from './cells.ts';
import type { Piece } from './pieces.ts';

/** A box no taller than this holds one line of text. */
const LINE_HEIGHT = 48;

/** Boxes side by side are read as one line if they part no higher above them than this. */
const MAX_KINSHIP = 3;

export type Part = Piece | { kind: 'row'; element: Element; row: PageRow } | { kind: 'frame'; frame: PageFrame };

export interface Block {
  /** The element whose text it is; the last one, where several stand on one line. */
  element: Element;
  pieces: Piece[];
  rows: { element: Element; row: PageRow }[];
}

const isWords = (node: Node | null): boolean => node instanceof Text && node.data.trim() !== '';

/** The nearest box that does not flow within a line. */
export const boxAround: (element: Element) => Element = perPass((element: Element) => {
  const parent = parentOf(element);
  return parent && /^(inline|contents|ruby.*|math)$/.test(displayOf(element)) ? boxAround(parent) : element;
});

/** A badge or a button flows with the words around it, and so do its parts, and a link among the words of a flex box. */
function flowsIn(parent: Element, element: Element): boolean {
  if (/^(inline|contents|ruby|math)/.test(displayOf(element))) return true;
  const around = displayOf(parent);
  if (around.startsWith('inline-')) return boxOf(parent).height <= LINE_HEIGHT;
  const amongWords = around === 'flex' && (isWords(element.previousSibling) || isWords(element.nextSibling));
  return amongWords && boxOf(parent).height <= LINE_HEIGHT;
}

const blockOf: (element: Element) => Element = perPass((element: Element) => {
  const parent = parentOf(element);
  // What stands between the cells of a row, such as a handle, does not end its line.
  const before = element.previousElementSibling;
  const row = cellOf(element)?.row ?? (before && !element.hasChildNodes() ? cellOf(before)?.row : undefined);
  return row ?? (parent && flowsIn(parent, element) ? blockOf(parent) : element);
});

export const isInHeading: (element: Element) => boolean = perPass((element: Element): boolean => {
  const parent = parentOf(element);
  return matches(element, 'h1, h2, h3, h4, h5, h6, [role=heading]') || (parent !== null && isInHeading(parent));
});

function kinOf(element: Element | null, levels = MAX_KINSHIP): Element[] {
  return element && levels >= 0 ? [element, ...kinOf(parentOf(element), levels - 1)] : [];
}

/** A name and its price in two boxes of a flex row are one line to the eye. */
function goesOnWith({ pieces, rows }: Block, next: Piece): boolean {
  const [first, last] = [pieces[0], pieces.at(-1)];
  if (!first || !last || rows.length > 0 || last.box.bottom - first.box.top > LINE_HEIGHT) return false;
  const isBeside = next.box.left >= last.box.right - 1 && Math.abs(next.box.top - last.box.top) < last.box.height / 2;
  if (!isBeside || [last, next].some(({ element }) => cellOf(element) || isInHeading(element))) return false;
  const kin = kinOf(blockOf(last.element));
  return kinOf(blockOf(next.element)).some((above) => above !== document.body && kin.includes(above));
}

export function blocksOf(parts: Part[]): (Block | PageFrame)[] {
  const blocks: (Block | PageFrame)[] = [];
  let open: Block | undefined;

  function blockFor(part: Exclude<Part, { kind: 'frame' }>): Block {
    const element = blockOf(part.element);
    const follows =
      open?.pieces.length === 1 && open.pieces[0]?.is === 'marker' && kinOf(element).includes(open.element);
    if (open && (open.element === element || follows || (part.kind === 'text' && goesOnWith(open, part)))) {
      return Object.assign(open, { element });
    }
    open = { element, pieces: [], rows: [] };
    blocks.push(open);
    return open;
  }

  for (const part of parts) {
    if (part.kind === 'frame') {
      blocks.push(part.frame);
      open = undefined;
    } else if (part.kind === 'row') blockFor(part).rows.push(part);
    else if (part.is === 'value' || !part.text.includes('\n') || cellOf(part.element)) blockFor(part).pieces.push(part);
    else {
      for (const [index, text] of part.text.split('\n').entries()) {
        if (index > 0) open = undefined;
        if (text) blockFor(part).pieces.push({ ...part, text });
      }
    }
  }
  return blocks;
}
