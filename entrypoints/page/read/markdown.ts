// What a person can read in this frame, as Markdown. It is written as it is asked for, and can pause at any element.
import { meets } from '../../../shared/geometry.ts';
import type { ReadItem } from '../../../shared/reading.ts';
import { CODE_EDITOR, statedValue } from '../describe/editor-value.ts';
import { fieldText } from '../describe/field-text.ts';
import { isSecret } from '../describe/secrecy.ts';
import { drawnText, listMarker } from '../dom/drawn.ts';
import { isLigature, marked } from '../dom/marks.ts';
import { boxOf, displayOf, perPass, styleOf } from '../dom/pass.ts';
import { mainPartOf } from '../dom/pinned.ts';
import { showsOwnText, sightOf, textBox } from '../dom/sight.ts';
import { bodyTableOf } from '../dom/tables.ts';
import { GRID } from '../dom/tables.ts';
import { isInline, isRendered } from '../dom/text.ts';
import { allIn, childrenOf, lineage, matches, OPAQUE, parentOf } from '../dom/tree.ts';
import { describeFrame, isFrame } from '../layout/frames.ts';
import { isReadable, type Matcher } from '../table/matching.ts';
import { alignedHeaderOf } from './aligned-rows.ts';
import { codeIn, isCodeBlock, isListing, keepsSpaces } from './code.ts';
import { Grid } from './grid.ts';
import { Lines } from './lines.ts';
import { markdownTable } from './markdown-table.ts';
import { missingColumnsNote, partialNote, partialNoteIn, veiledNote } from './partial.ts';
import { asPlaced, requireInPage } from './rows.ts';

const EMPHASIS: Record<string, string> = { strong: '**', b: '**', em: '_', code: '`' };

const HEADING = 'h1, h2, h3, h4, h5, h6, [role=heading]';

/** A line of text with the padding of a field or a row around it. */
const MAX_LINE_HEIGHT = 56;

/** The box around a tick and its label is no taller than this. */
const MAX_TICK_ROW = 240;

/** Text is handed over in pieces of about this length. */
const PIECE_CHARS = 500;

/** How far from its cell a text may lie and still be the cell's. Pages hide text by moving it much further. */
const CELL_REACH = 2000;

/** Writing a node. It yields the work that lies inside it, so that no depth of nesting slows a pause. */
type Work = Generator<Work | ReadItem | undefined, void>;

/** A table that holds tables, headings, frames or code lays out the page, and Markdown could not hold it in cells. */
export const isLayout = perPass((table: Element): boolean => {
  if (matches(table, '[role=table], [role=grid], [role=treegrid]')) return false;
  if (matches(table, 'table[role]')) return true;
  const parts = allIn(table, 'table, h1, h2, h3, iframe, pre');
  return parts.some(
    (part) => isRendered(part) && (part.localName !== 'pre' || part.textContent?.trim().includes('\n')),
  );
});

/** A tick and its label, or a name and its price, are often boxes in a row. */
function isOneLine(element: Element): boolean {
  const isRow = /flex|grid/.test(displayOf(element)) && styleOf(element).flexDirection.startsWith('row');
  return (
    (isRow || element.localName === 'label') &&
    boxOf(element).height <= MAX_LINE_HEIGHT &&
    element.scrollHeight <= MAX_LINE_HEIGHT
  );
}

/** The address of a link within the site is given from its root, which saves most of its length. */
function addressOf(link: HTMLAnchorElement): string | undefined {
  if (!/^(https?|mailto):/.test(link.href) || link.getAttribute('href') === '#') return undefined;
  const samePage = link.hash && link.href.startsWith(`${location.href.split('#')[0]}#`);
  if (samePage) return link.textContent?.trim().length === 1 ? undefined : link.hash;
  return link.origin === location.origin && window === top ? link.href.slice(location.origin.length) : link.href;
}

class Writer {
  readonly lines = new Lines();
  /** The test of the rows that are wanted of a table. */
  rowFits: Matcher | undefined;
  /** Above 0 within boxes that stand side by side on one line. */
  private inLine = 0;
  /** The cell or card whose text is wanted, on one line. */
  private readonly cell: Element | undefined;
  /** Only the words are wanted, and no Markdown. */
  private readonly isPlain: boolean;

  constructor(cell?: Element, isPlain = false) {
    this.cell = cell;
    this.isPlain = isPlain;
    if (cell) this.lines.flat++;
  }

  *items(nodes: Node[], parent?: Element): Generator<ReadItem> {
    const stack = [this.nodes(nodes, parent)];
    for (let work; (work = stack.at(-1));) {
      const { done, value } = work.next();
      if (done) stack.pop();
      else if (value && 'next' in value) stack.push(value);
      else if (value) {
        const text = value.kind === 'frame' ? this.lines.finish() : '';
        if (text) yield { kind: 'text', text };
        yield value;
      }
      if (this.lines.length > PIECE_CHARS) yield { kind: 'text', text: this.lines.take() };
    }
    const text = this.lines.finish();
    if (text) yield { kind: 'text', text };
  }

  private *nodes(nodes: Node[], parent?: Element): Work {
    for (const node of nodes) {
      requireInPage(node);
      if (node instanceof Text) this.text(node, parent ?? parentOf(node));
      else if (node instanceof Element && isRendered(node)) yield this.element(node);
    }
  }

  /** A grid clips the cells that it will scroll into view itself, so in a cell only the cell's own bounds count. */
  private readonly reads = (text: Text, parent: Element): boolean => {
    if (!showsOwnText(parent)) return false;
    if (!this.cell) return meets(textBox(text), sightOf(parent).inner.reach);
    // Measuring text is a tenth of an export's time, and only an indent can move it out of its own block.
    const isInPlace = displayOf(parent) !== 'contents' && styleOf(parent).textIndent === '0px';
    if (parent === this.cell && isInPlace) return true;
    const [box, cell] = [textBox(text), boxOf(this.cell)];
    return box.height > 0 && box.right > cell.left - CELL_REACH && box.bottom > cell.top - CELL_REACH;
  };

  private text(node: Text, parent: Element | null): void {
    if (!parent || (node.data.trim() !== '' && !this.reads(node, parent)) || isLigature(parent)) return;
    const words = marked(node.data, parent);
    if (!keepsSpaces(parent) && styleOf(parent).whiteSpace !== 'pre-line') this.lines.words(words);
    else if (this.isPlain) this.unflattened(() => this.lines.verbatim(words));
    else this.lines.verbatim(words);
  }

  /** A cell of CSV or JSON can hold the lines that its writer made. */
  private unflattened(write: () => void): void {
    this.lines.flat--;
    write();
    this.lines.flat++;
  }

  private *element(element: Element): Work {
    const { lines, cell } = this;
    const tag = element.localName;
    const field = fieldText(element);
    if (field !== undefined) this.field(element, field);
    else if (isFrame(element)) yield describeFrame(element);
    else if (element instanceof HTMLImageElement) {
      if (element.alt && boxOf(element).width > 1 && showsOwnText(element)) lines.words(` ${element.alt} `);
    } else if (OPAQUE.has(tag) || isSecret(element)) return;
    else if (tag === 'br') {
      if (this.isPlain) this.unflattened(() => lines.break(1));
      else lines.break(1);
    } else if (cell) yield this.container(element);
    else if (tag === 'canvas') yield this.table(element.querySelector(GRID), element);
    else if (matches(element, CODE_EDITOR)) yield this.editor(element);
    else if (isListing(element)) {
      for (const row of Array.from(element.rows)) {
        yield void lines.code(codeIn(row.lastElementChild ?? row, this.reads));
      }
      lines.writeListing();
    } else if (matches(element, GRID) && !isLayout(element)) yield this.table(element, element);
    else if (isCodeBlock(element)) {
      lines.code(codeIn(element, this.reads));
      if (tag === 'pre' && element.textContent?.includes('\n')) lines.writeListing();
    } else if (alignedHeaderOf(element) && !isLayout(element)) yield this.table(element, element);
    else yield this.container(element);
  }

  private field(element: Element, text: string): void {
    // A tick is often drawn by what lies around its hidden input.
    const around = matches(element, '[type=checkbox], [type=radio]') ? Array.from(lineage(element)).slice(1, 4) : [];
    const shows = isReadable(element) || around.some((box) => isReadable(box) && boxOf(box).height <= MAX_TICK_ROW);
    if (!shows || text === '') return;
    if (element.localName !== 'textarea' || this.cell) return this.lines.words(` ${text} `);
    this.lines.writeListing();
    this.lines.code(text);
    this.lines.writeListing();
  }

  private *editor(editor: Element): Work {
    if (!isReadable(editor) || allIn(editor, 'textarea, [role=textbox]').some(isSecret)) return;
    const value = statedValue(editor);
    const drawn = allIn(editor, '.view-line, .cm-line, .CodeMirror-line, .ace_line');
    drawn.sort((a, b) => boxOf(a).top - boxOf(b).top);
    this.lines.writeListing();
    this.lines.code(value ?? drawn.map((line) => codeIn(line, this.reads)).join('\n'));
    this.lines.writeListing();
    if (value === undefined) {
      yield { kind: 'note', text: 'An editor shows only its lines in view. Read within its number for all of them.' };
    }
  }

  private *table(root: Element | null, shown: Element): Work {
    if (!root || !isReadable(shown) || mainPartOf(root) || (root instanceof HTMLTableElement && bodyTableOf(root))) {
      return;
    }
    const grid = new Grid(root, (cell) => textIn(new Writer(cell), [cell]));
    if (grid.drawn.length === 0 && !grid.hasHeader) return yield this.container(shown);
    for (const text of [partialNote(grid.drawn, grid.total), missingColumnsNote(grid)]) {
      if (text) yield { kind: 'note', text };
    }
    if (root instanceof HTMLTableElement && root.caption) yield this.nodes([root.caption]);
    yield markdownTable(grid, this.lines, this.rowFits);
  }

  private *container(element: Element): Work {
    const { cell, lines } = this;
    const isCollapsed = cell && styleOf(element).overflow !== 'visible' && displayOf(element) !== 'inline';
    if (isCollapsed && Math.min(boxOf(element).width, boxOf(element).height) <= 1) return;
    const note = !cell && (partialNoteIn(element) ?? veiledNote(element));
    if (note) yield { kind: 'note', text: note };

    const isRaised = element.localName === 'sup';
    const isBox = displayOf(element).startsWith('inline') || matches(element, '[role$=cell], [role=columnheader]');
    const isItem = matches(element, 'li, [role=listitem]') || listMarker(element) !== '';
    const isBeside = this.inLine > 0 && !matches(element, HEADING);
    const inLine = Number(!cell && isOneLine(element));
    const separate = (): void => {
      if (isInline(element) && !isItem) return;
      if ((isBox || isBeside) && !isItem) lines.words(isRaised ? '' : ' ');
      else lines.break(isItem ? 1 : 2);
    };
    separate();
    const close = this.open(element, isItem);
    lines.words(drawnText(element, '::before'));
    this.inLine += inLine;
    yield* this.nodes(asPlaced(childrenOf(element)), element);
    this.inLine -= inLine;
    lines.words(drawnText(element, '::after'));
    close?.();
    separate();
  }

  /** Begins the Markdown that the element stands for. Returns the function that ends it. */
  private open(element: Element, isItem: boolean): (() => void) | undefined {
    const { lines } = this;
    const tag = element.localName;
    const inOneLine = (close: () => void): (() => void) => {
      lines.flat++;
      return () => (close(), void lines.flat--);
    };
    const number = listMarker(element);
    if (lines.flat > 0 && number) lines.words(`${number} `);
    if (this.isPlain) return undefined;
    const address = element instanceof HTMLAnchorElement && addressOf(element);
    if (address) return inOneLine(lines.mark('[', `](${address})`));
    const emphasis = Object.hasOwn(EMPHASIS, tag) && EMPHASIS[tag];
    if (emphasis) return lines.mark(emphasis, emphasis);
    if (lines.flat > 0) return undefined;
    if (isItem) return lines.indent(`${number || '-'} `, ' '.repeat((number || '-').length + 1));
    if (tag === 'blockquote') return lines.indent('> ', '> ');
    if (tag === 'hr') lines.words('* * *');
    if (!matches(element, HEADING)) return undefined;
    const level = Math.min(Number(element.ariaLevel ?? tag.slice(1)) || 2, 6);
    return inOneLine(lines.mark(`${'#'.repeat(Math.max(level, 1))} `, ''));
  }
}

function textIn(writer: Writer, nodes: Node[]): string {
  let text = '';
  for (const item of writer.items(nodes)) if (item.kind === 'text') text += item.text;
  return text.trim();
}

/** The words of these nodes of a cell or card, as they are meant, with no Markdown. */
export function plainText(nodes: Node[], cell: Element): string {
  return textIn(new Writer(cell, true), nodes);
}

export function markdownItems(nodes: Node[], rowFits?: Matcher): Generator<ReadItem> {
  return Object.assign(new Writer(), { rowFits }).items(nodes);
}
