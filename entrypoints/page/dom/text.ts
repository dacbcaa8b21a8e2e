import { oneLine } from '../../../shared/text.ts';
import { steadyDrawnText } from './drawn.ts';
import { boxOf, displayOf, perPass, styleOf } from './pass.ts';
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
}

/** Run together, `$19` and a raised `99` would be another price. */
const STANDS_APART = new Set(['br', 'li', 'sup']);

/** More children than any reading's limit has room for. A list may have a hundred thousand. */
const MAX_PARTS = 1000;

export const isInline = perPass((element: Element): boolean => {
  const display = displayOf(element);
  return (display === 'inline' && !STANDS_APART.has(element.localName)) || display === 'contents';
});

export const isRendered = perPass((element: Element) => element.checkVisibility() || displayOf(element) === 'contents');

export const isEditor = perPass((element: Element): boolean => {
  const declared = element.hasAttribute('contenteditable') || element.localName === 'body';
  return declared && element instanceof HTMLElement && element.isContentEditable;
});

/** Such text names a control well. Around one it is noise: announcements come and go with the focus. */
function isForScreenReaders(element: Element): boolean {
  if (isInline(element) || styleOf(element).overflow === 'visible') return false;
  const { width, height } = boxOf(element);
  return width <= 1 || height <= 1;
}

function pictureName(element: Element): string | null | undefined {
  if (element instanceof HTMLImageElement) return element.alt;
  if (element instanceof SVGSVGElement) return element.ariaLabel ?? element.querySelector('title')?.textContent;
  return OPAQUE.has(element.localName) ? null : ariaLabelOf(element);
}

/** What the DOM says of one element's text. A table reads the same boxes for many rows, and the DOM is slow to ask. */
class Piece {
  readonly element: Element;
  readonly tag: string;
  readonly opaque: boolean;
  private readonly known: { parts?: (string | Piece)[]; gap?: string; muted?: boolean; visible?: boolean } = {};

  constructor(element: Element) {
    this.element = element;
    this.tag = element.localName;
    this.opaque = OPAQUE.has(this.tag);
  }

  get parts(): (string | Piece)[] {
    return (this.known.parts ??= partsOf(childrenOf(this.element, MAX_PARTS)));
  }

  get gap(): string {
    return (this.known.gap ??= isInline(this.element) ? '' : ' ');
  }

  get muted(): boolean {
    return (this.known.muted ??= isForScreenReaders(this.element));
  }

  get visible(): boolean {
    return (this.known.visible ??= styleOf(this.element).visibility === 'visible');
  }
}

const pieceOf = perPass((element: Element) => new Piece(element));

function partsOf(nodes: Node[]): (string | Piece)[] {
  const parts: (string | Piece)[] = [];
  for (const node of nodes) {
    if (node instanceof Text) parts.push(node.data.replace(/\s+/g, ' '));
    else if (node instanceof Element) parts.push(pieceOf(node));
  }
  return parts;
}

/** The rendered text inside a node, or of a run of siblings, on one line. What fields and editors hold is left out. */
export function textOf(root: Node | Node[], { limit, skip, names, alts }: TextOptions): string {
  const enough = limit * 1.2 + 20;
  let text = '';
  let spaced = true;

  function write(words: string): void {
    if (words === '' || (words === ' ' && spaced)) return;
    text += words;
    spaced = words.endsWith(' ');
  }

  function addElement(piece: Piece): void {
    const { element, tag } = piece;
    if (!isRendered(element) || skip?.(element) || isEditor(element)) return;
    const name = names ? pictureName(element) : alts && tag === 'img' && element.getAttribute('alt');
    if (name) return write(` ${name} `);
    if (piece.opaque) return write(' ');
    write(piece.gap);
    if ((alts || piece.parts.length > 0) && (names || !piece.muted)) addContent(piece);
    // Alone, `5m` could be metres, and would not be known for a relative time.
    if (tag === 'time' && /(^| )\d+ ?[smhdwy]$/.test(text)) write(' ago');
    write(piece.gap);
  }

  function addContent(piece: Piece): void {
    if (alts) write(steadyDrawnText(piece.element, '::before'));
    addParts(piece.parts, piece);
    if (alts) write(steadyDrawnText(piece.element, '::after'));
  }

  function addParts(parts: (string | Piece)[], parent?: Piece): void {
    for (const part of parts) {
      if (text.length > enough) return;
      if (typeof part !== 'string') addElement(part);
      else if (part === ' ' || names || parent?.visible !== false) write(part);
    }
  }

  if (root instanceof Element) {
    const piece = pieceOf(root);
    if (!piece.opaque) addContent(piece);
  } else {
    const nodes = Array.isArray(root) ? root : [root];
    const parent = nodes[0]?.parentElement;
    addParts(partsOf(nodes), parent ? pieceOf(parent) : undefined);
  }
  return text && oneLine(text, limit);
}
