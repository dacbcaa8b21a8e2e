import { collapsed, shorten } from '../../../shared/text.ts';
import { steadyDrawnText } from './drawn.ts';
import { asPower, isRaised } from './marks.ts';
import { boxOf, displayOf, overflowOf, perPass, styleOf } from './pass.ts';
import { ariaLabelOf } from './titles.ts';
import { childrenOf, OPAQUE } from './tree.ts';

export interface TextOptions {
  /** Reading stops soon after this many characters. */
  limit: number;
  skip?: (element: Element) => boolean;
  /** Count pictures and labelled icons by their names, and text for screen readers, as a control's label does. */
  names?: boolean;
  /** Count pictures by their alternative text, and the words that a style sheet writes, as a guard does. */
  alts?: boolean;
  /**
   * Mark powers and what is struck out, so that a price which stops holding is another text.
   * With `figures`, struck words stay plain: a task that has been ticked off is the same task.
   */
  marks?: 'all' | 'figures';
}

/** Run together, `$19` and a raised `99` would be another price. */
const STANDS_APART = new Set(['br', 'li', 'sup']);

const FIGURE = /^\s*\S{0,3}\s?\d[\d.,\s]*\S{0,4}\s*$/;

/** More children than any reading's limit has room for. A list may have a hundred thousand. */
const MAX_PARTS = 1000;

export const isInline = perPass((element: Element): boolean => {
  const display = displayOf(element);
  return (display === 'inline' && !STANDS_APART.has(element.localName)) || /^(contents|ruby)/.test(display);
});

export const isRendered = perPass((element: Element) => element.checkVisibility() || displayOf(element) === 'contents');

export const isEditor = perPass((element: Element): boolean => {
  const declared = element.hasAttribute('contenteditable') || element.localName === 'body';
  return declared && element instanceof HTMLElement && element.isContentEditable;
});

/** Such text names a control well. Around one it is noise: announcements come and go with the focus. */
function isForScreenReaders(element: Element): boolean {
  if (isInline(element) || overflowOf(element) === 'visible') return false;
  const { width, height } = boxOf(element);
  return width <= 1 || height <= 1;
}

function pictureName(element: Element): string | null | undefined {
  if (element instanceof HTMLImageElement) return element.alt;
  if (element instanceof SVGSVGElement) return element.ariaLabel ?? element.querySelector('title')?.textContent;
  return OPAQUE.has(element.localName) ? null : ariaLabelOf(element);
}

type Part = string | Piece;

/** A text that is whole unless it is longer than `room`. */
interface Reading {
  text: string;
  room: number;
}

/** What the DOM says of one element's text. A table reads the same boxes for many rows, and the DOM is slow to ask. */
class Piece {
  readonly element: Element;
  readonly tag: string;
  readonly isShape: boolean;
  /** What it has given with nothing skipped, for each choice of options. */
  readonly readings: (Reading | undefined)[] = [];
  private knownParts: Part[] | undefined;
  private knownShown: boolean | undefined;
  private knownVisible: boolean | undefined;

  constructor(element: Element) {
    this.element = element;
    this.tag = element.localName;
    this.isShape = element instanceof SVGGeometryElement;
  }

  get isShown(): boolean {
    return (this.knownShown ??= isRendered(this.element) && !isEditor(this.element));
  }

  get parts(): Part[] {
    return (this.knownParts ??= partsOf(childrenOf(this.element, MAX_PARTS)));
  }

  get visible(): boolean {
    return (this.knownVisible ??= styleOf(this.element).visibility === 'visible');
  }
}

const pieceOf = perPass((element: Element) => new Piece(element));
const isMuted = perPass(isForScreenReaders);

function partsOf(nodes: Node[]): Part[] {
  const parts: Part[] = [];
  for (const node of nodes) {
    if (node instanceof Text) parts.push(collapsed(node.data));
    else if (node instanceof Element) parts.push(pieceOf(node));
  }
  return parts;
}

/** With one space at most between them, so that a text's length is the one that it will be printed with. */
function joined(before: string, after: string): string {
  return after.startsWith(' ') && before.endsWith(' ') ? before + after.slice(1) : before + after;
}

function readParts(parts: Part[], parent: Piece | undefined, room: number, options: TextOptions): string {
  let text = '';
  for (const part of parts) {
    if (text.length > room) break;
    // One more, for a space that the join may drop.
    if (typeof part !== 'string') text = joined(text, readElement(part, room - text.length + 1, options));
    else if (part === ' ' || options.names || parent?.visible !== false) text = joined(text, part);
  }
  return text;
}

function readContent(piece: Piece, room: number, options: TextOptions): string {
  const index =
    (options.names ? 1 : 0) + (options.alts ? 2 : 0) + (options.marks === 'all' ? 4 : options.marks ? 8 : 0);
  const known = options.skip ? undefined : piece.readings[index];
  if (known && (room <= known.room || known.text.length <= known.room)) return known.text;
  let text = readParts(piece.parts, piece, room, options);
  if (options.alts) {
    const [before, after] = [steadyDrawnText(piece.element, '::before'), steadyDrawnText(piece.element, '::after')];
    if (before || after) text = joined(joined(collapsed(before), text), collapsed(after));
  }
  const isMarked = options.marks === 'all' ? text : options.marks && FIGURE.test(text);
  if (isMarked && styleOf(piece.element).textDecorationLine === 'line-through') text = `~~${text}~~`;
  if (!options.skip) piece.readings[index] = { text, room };
  return text;
}

function readElement(piece: Piece, room: number, options: TextOptions): string {
  const { element, tag } = piece;
  const { skip, names, alts } = options;
  // A chart or a map has hundreds of shapes, and none holds words.
  if (!skip && !names && piece.isShape) return '';
  if (!piece.isShown || skip?.(element)) return '';
  const name = names ? pictureName(element) : alts && tag === 'img' && element.getAttribute('alt');
  if (name) return collapsed(` ${name} `);
  if (OPAQUE.has(tag)) return ' ';
  const hasContent = (alts || piece.parts.length > 0) && (names || !isMuted(element));
  let text = hasContent ? readContent(piece, room, options) : '';
  // Alone, `5m` could be metres, and would not be known for a relative time.
  if (tag === 'time' && /(^| )\d+ ?[smhdwy]$/.test(text)) text += ' ago';
  if (options.marks && tag === 'sup' && text.trim() && isRaised(element)) return `${asPower(text.trim())} `;
  return isInline(element) ? text : joined(joined(' ', text), ' ');
}

function read(root: Node | Node[], options: TextOptions): string {
  // A space at each end is trimmed.
  const room = options.limit + 2;
  if (root instanceof Element) return OPAQUE.has(root.localName) ? '' : readContent(pieceOf(root), room, options);
  const nodes = Array.isArray(root) ? root : [root];
  const parent = nodes[0]?.parentElement;
  return readParts(partsOf(nodes), parent ? pieceOf(parent) : undefined, room, options);
}

/** The rendered text inside a node, or of a run of siblings, on one line. What fields and editors hold is left out. */
export function textOf(root: Node | Node[], options: TextOptions): string {
  return shorten(read(root, options).trim(), options.limit);
}
