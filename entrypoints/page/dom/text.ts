import { collapsed, shorten } from '../../../shared/text.ts';
import type { Side } from './counters.ts';
import { hasDrawnText, steadyDrawnText } from './drawn.ts';
import { asPower, isRaised } from './marks.ts';
import { boxOf, displayOf, overflowOf, perPass, styleOf } from './pass.ts';
import { ariaLabelOf } from './titles.ts';
import { childrenOf, OPAQUE, SHAPES } from './tree.ts';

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
  if (overflowOf(element) === 'visible') return false;
  const { width, height } = boxOf(element);
  return width <= 1 || height <= 1;
}

function pictureName(element: Element, tag: string): string | null | undefined {
  if (tag === 'img') return element.getAttribute('alt');
  if (tag === 'svg') return element.ariaLabel ?? element.querySelector('title')?.textContent;
  return OPAQUE.has(tag) ? null : ariaLabelOf(element);
}

/**
 * Words, and whether a space stands at each end. To ask a joined string for its last character would copy it, and
 * this way a text's length is the one that it will be printed with.
 */
class Run {
  words = '';
  opens = false;
  closes = false;

  static of(text: string): Run {
    const run = new Run();
    run.words = text.trim();
    run.opens = text.startsWith(' ');
    run.closes = text.endsWith(' ');
    return run;
  }

  add({ words, opens, closes }: Run, isApart = false): this {
    const isSpaced = this.closes || opens || isApart;
    if (this.words === '') this.opens = isSpaced;
    if (words !== '') this.words = this.words === '' ? words : this.words + (isSpaced ? ' ' : '') + words;
    this.closes = words === '' ? isSpaced : closes || isApart;
    return this;
  }

  get text(): string {
    return `${this.opens ? ' ' : ''}${this.words}${this.closes && this.words ? ' ' : ''}`;
  }
}

const NOTHING = new Run();
const SPACE = Run.of(' ');

/** What the DOM says of one element's text. A table reads the same boxes for many rows, and the DOM is slow to ask. */
class Piece {
  readonly element: Element;
  readonly tag: string;
  /** What it has given with nothing skipped, for each choice of options. Each is whole unless longer than its `room`. */
  readonly readings: ({ run: Run; room: number } | undefined)[] = [];
  parts: (Run | Piece)[] | undefined;
  isShown: boolean | undefined;
  isVisible: boolean | undefined;
  isInline: boolean | undefined;
  isMuted: boolean | undefined;

  constructor(element: Element) {
    this.element = element;
    this.tag = element.localName;
  }
}

const pieceOf = perPass((element: Element) => new Piece(element));

const ONLY_BLANKS = /^[ \n\t]+$/;

function partsOf(nodes: readonly Node[]): (Run | Piece)[] {
  const parts: (Run | Piece)[] = [];
  for (const node of nodes) {
    if (node instanceof Element) parts.push(pieceOf(node));
    else if (node instanceof Text) parts.push(ONLY_BLANKS.test(node.data) ? SPACE : Run.of(collapsed(node.data)));
  }
  return parts;
}

const partsIn = (piece: Piece): (Run | Piece)[] => (piece.parts ??= partsOf(childrenOf(piece.element, MAX_PARTS)));

function showsWords(piece: Piece | undefined): boolean {
  return !piece || (piece.isVisible ??= styleOf(piece.element).visibility === 'visible');
}

function readParts(parts: (Run | Piece)[], parent: Piece | undefined, room: number, options: TextOptions): Run {
  const run = new Run();
  for (const part of parts) {
    if (run.words.length > room) break;
    if (part instanceof Piece) addElement(run, part, room - run.words.length, options);
    else if (part.words === '' || options.names || showsWords(parent)) run.add(part);
  }
  return run;
}

function readContent(piece: Piece, room: number, options: TextOptions): Run {
  const { skip, names, alts, marks } = options;
  const index = (names ? 1 : 0) + (alts ? 2 : 0) + (marks === 'all' ? 4 : marks ? 8 : 0);
  const known = skip ? undefined : piece.readings[index];
  if (known && (room <= known.room || known.run.words.length <= known.room)) return known.run;
  let run = readParts(partsIn(piece), piece, room, options);
  if (alts && hasDrawnText(piece.element)) {
    const drawn = (side: Side): Run => Run.of(collapsed(steadyDrawnText(piece.element, side)));
    run = drawn('::before').add(run).add(drawn('::after'));
  }
  const isMarked = marks === 'all' ? run.words || run.opens : marks && FIGURE.test(run.words);
  if (isMarked && styleOf(piece.element).textDecorationLine === 'line-through') run = Run.of(`~~${run.text}~~`);
  if (!skip) piece.readings[index] = { run, room };
  return run;
}

function addElement(run: Run, piece: Piece, room: number, options: TextOptions): Run {
  const { element, tag } = piece;
  const { skip, names, alts } = options;
  // A chart or a map has hundreds of shapes, and none holds words.
  if (!skip && !names && SHAPES.has(tag)) return run;
  if (!(piece.isShown ??= isRendered(element) && !isEditor(element)) || skip?.(element)) return run;
  const name = names ? pictureName(element, tag) : alts && tag === 'img' && element.getAttribute('alt');
  if (name) return run.add(Run.of(collapsed(name)), true);
  if (OPAQUE.has(tag)) return run.add(SPACE);
  const flows = (piece.isInline ??= isInline(element));
  const hasContent =
    (alts || partsIn(piece).length > 0) && (names || flows || !(piece.isMuted ??= isForScreenReaders(element)));
  let own = hasContent ? readContent(piece, room, options) : NOTHING;
  // Alone, `5m` could be metres, and would not be known for a relative time.
  if (tag === 'time' && /(^| )\d+ ?[smhdwy]$/.test(own.text)) own = Run.of(`${own.text} ago`);
  const isPower = options.marks && tag === 'sup' && own.words && isRaised(element);
  return isPower ? run.add(Run.of(`${asPower(own.words)} `)) : run.add(own, !flows);
}

function read(root: Node | readonly Node[], options: TextOptions): Run {
  if (root instanceof Element) {
    const piece = pieceOf(root);
    return OPAQUE.has(piece.tag) ? NOTHING : readContent(piece, options.limit, options);
  }
  const nodes = root instanceof Node ? [root] : root;
  const parent = nodes[0]?.parentElement;
  return readParts(partsOf(nodes), parent ? pieceOf(parent) : undefined, options.limit, options);
}

/** The rendered text inside a node, or of a run of siblings, on one line. What fields and editors hold is left out. */
export function textOf(root: Node | readonly Node[], options: TextOptions): string {
  return shorten(read(root, options).words, options.limit);
}
