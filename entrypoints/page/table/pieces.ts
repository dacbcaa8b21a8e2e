// The pieces of text that one node shows. `lines.ts` puts them together.
import { type Box, meets } from '../../../shared/geometry.ts';
import { shorten } from '../../../shared/text.ts';
import { fieldText } from '../describe/field-text.ts';
import { declaredRole } from '../describe/roles.ts';
import { drawnText, hasDrawnText, listMarker } from '../dom/drawn.ts';
import { formulaOf } from '../dom/formulas.ts';
import { isLigature, marked } from '../dom/marks.ts';
import { boxOf, perPass, type Rectangle, styleOf } from '../dom/pass.ts';
import { type Clip, showsOwnText, sightOf, textBox } from '../dom/sight.ts';
import { SHAPES } from '../dom/tree.ts';
import { cellOf } from './cells.ts';
import type { Placed } from './order.ts';

/** More than a screen holds. One text node can be a whole log file. */
const MAX_PIECE = 20_000;

/** A shorter text is taken whole if any of it is in view. */
const LONG_PIECE = 1000;

const MAX_VALUE = 200;

export interface Piece extends Placed {
  kind: 'text';
  /** A newline in it ends a line. */
  text: string;
  /** The element that it stands in. */
  element: Element;
  box: Rectangle;
  /** `marker`: a list's number, which goes with the next words. `value`: what the field `element` holds. */
  is?: 'marker' | 'value';
  /** White space comes before it. */
  spaced?: boolean;
}

const keepsBreaks = perPass((element: Element) => /^(pre|break)/.test(styleOf(element).whiteSpaceCollapse));

/** What has scrolled away is dropped by proportion: whole lines where the text has them, and otherwise characters. */
function partIn(view: Box, text: string, box: Rectangle): string {
  if (box.top >= view.top && box.bottom <= view.bottom) return text.slice(0, MAX_PIECE);
  const shareAbove = (edge: number): number => Math.min(1, Math.max(0, (edge - box.top) / box.height));
  const cut = (length: number): [number, number] => [
    Math.floor(length * shareAbove(view.top)),
    Math.ceil(length * shareAbove(view.bottom)),
  ];
  const lines = text.split('\n');
  if (lines.length > 2) {
    return lines
      .slice(...cut(lines.length))
      .join('\n')
      .slice(0, MAX_PIECE);
  }
  if (text.length <= LONG_PIECE) return text;
  const [start, end] = cut(text.length);
  const part = text.slice(start, Math.min(end, start + MAX_PIECE)).toWellFormed();
  return `${start > 0 ? '…' : ''}${part}${end < text.length ? '…' : ''}`;
}

/** `range` says whether to take what is in view, or all that scrolling could bring there. */
export function pieceOfText(node: Text, parent: Element, range: keyof Clip): Piece | 'space' | undefined {
  const { data } = node;
  const words = data.includes('\n') && !keepsBreaks(parent) ? data.replace(/\s+/g, ' ') : data;
  if (!/[\S\n]/.test(words)) return 'space';
  const box = textBox(node);
  if (words.trim() === '') return { kind: 'text', text: '\n', node, element: parent, box };
  const { [range]: view, reach } = sightOf(parent).inner;
  if (!meets(box, view) || !meets(box, reach) || !showsOwnText(parent)) return undefined;
  // In a table, an icon may be all that its cell says.
  if (isLigature(parent) && !cellOf(parent)) return undefined;
  return { kind: 'text', text: marked(partIn(view, words, box), parent), node, element: parent, box };
}

/** What an element shows that is in no text node: a break, a formula, a field's value, a list's number, a style sheet's words. */
export function piecesOfElement(element: Element, range: keyof Clip): Piece[] {
  if (SHAPES.has(element.localName) && !declaredRole(element)) return [];
  const box = boxOf(element);
  const piece = (text: string, more?: Partial<Piece>): Piece[] =>
    text ? [{ kind: 'text', text, node: element, element, box, ...more }] : [];
  if (element.localName === 'br') return piece('\n');
  const view = sightOf(element).own[range];
  if (!meets(box, view)) return [];
  // In a table, a picture of a tick or a flag may be all that its cell says.
  if (element instanceof HTMLImageElement) {
    return cellOf(element) && element.alt && showsOwnText(element) ? piece(` ${element.alt} `) : [];
  }
  const formula = formulaOf(element);
  if (formula !== undefined) return showsOwnText(element) ? piece(formula) : [];
  const value = fieldText(element);
  if (value !== undefined) {
    return value && showsOwnText(element) ? piece(shorten(value, MAX_VALUE), { is: 'value' }) : [];
  }
  const marker = box.top >= view.top - 10 ? listMarker(element) : '';
  if (!marker && !hasDrawnText(element)) return [];
  const [before, after] = [drawnText(element, '::before'), drawnText(element, '::after')];
  return [
    ...piece(marker && showsOwnText(element) ? `${marker} ` : '', { is: 'marker' }),
    ...piece(before && marked(before, element), before.trim().length < 8 && /\d/.test(before) ? { is: 'marker' } : {}),
    ...piece(after && marked(after, element), { closing: true }),
  ];
}
