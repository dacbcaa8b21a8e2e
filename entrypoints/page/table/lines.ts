// Writes each block as a line of text, followed by its rows. What a row says already is not said again.
import type { PageRow, Scan } from '../../../shared/page-table.ts';
import { hasLetterOrDigit, oneLine } from '../../../shared/text.ts';
import { isField } from '../describe/roles.ts';
import { type Clip, sightOf } from '../dom/sight.ts';
import { closest, isWithin } from '../dom/tree.ts';
import { type Block, blocksOf, boxAround, isInHeading, type Part } from './blocks.ts';
import { cellOf, columnsOf, isHeaderCell } from './cells.ts';
import type { Piece } from './pieces.ts';

/** Pixels of margin that read as a space, and as the gap between two columns. */
const WORD_GAP = 2;
const COLUMN_GAP = 24;

/** Not only the dots, bars and arrows that stand between controls. */
const SAYS_SOMETHING = /[^\s\p{P}|<>›»×]/u;

/** What is printed of a control: its row, or its name among the disabled. */
export type Printed = Pick<PageRow, 'role' | 'label' | 'value'>;

/** `sentence`: a row repeats it, but a sentence would not be whole without it. `row`: it belongs to the row alone. */
type Standing = 'text' | 'sentence' | 'row';

const squeezed = (text: string): string => text.replace(/\s+/g, '').replace(/[:：*]+$/, '');

function joined(pieces: Piece[], inCell = false): string {
  const parts = pieces.map(({ text, is, spaced, element, box }, index) => {
    const last = pieces[index - 1];
    if (is === 'value') return inCell || text.startsWith('[') ? ` ${text} ` : ` ${JSON.stringify(oneLine(text))} `;
    if (!last) return text;
    const gap = box.left - last.box.right;
    if (boxAround(element) === boxAround(last.element)) return spaced || gap >= WORD_GAP ? ` ${text}` : text;
    return gap >= COLUMN_GAP && !inCell && last.is === undefined ? ` | ${text}` : ` ${text}`;
  });
  return oneLine(parts.join('').replace(/~~(\s*)~~/g, '$1'));
}

class Writer {
  private readonly printed: Map<Element, Printed>;
  private readonly range: keyof Clip;

  constructor(printed: Map<Element, Printed>, range: keyof Clip) {
    this.printed = printed;
    this.range = range;
  }

  /** `beside` are the rows in and next to the block, whose labels or values may be words that stand near them. */
  lineOf(block: Block, beside: Printed[]): string {
    const { pieces } = block;
    const standings = new Map(pieces.map((piece) => [piece, this.standingOf(piece, beside)]));
    const isNews = pieces.some((piece) => standings.get(piece) === 'text' && SAYS_SOMETHING.test(piece.text));
    if (pieces[0] && cellOf(pieces[0].element)) return this.cellsLine(block, standings, isNews);
    if (!isNews) return '';
    const isKept = (piece: Piece): boolean => standings.get(piece) !== 'row';
    // A field that begins a sentence is a part of it. A button or a tick there is not.
    const begins = (piece: Piece): boolean => isKept(piece) || this.namesField(piece);
    const kept = pieces.slice(pieces.findIndex(begins), pieces.findLastIndex(isKept) + 1);
    return `${kept.some(({ element }) => isInHeading(element)) ? '# ' : ''}${joined(kept)}`;
  }

  private namesField({ element, is, text }: Piece): boolean {
    return is === 'value' ? !text.startsWith('[') : element.closest('label') !== null;
  }

  private cellsLine({ element: row, pieces, rows }: Block, standings: Map<Piece, Standing>, isNews: boolean): string {
    const byCell = Map.groupBy(pieces, ({ element }) => cellOf(element)?.cell);
    const columns = columnsOf(row, sightOf(row).own[this.range]);
    const isHeader = columns.length > 1 && columns.slice(1).every((cell) => !cell || isHeaderCell(cell));
    const holdsRow = (cell?: Element): boolean =>
      cell !== undefined && rows.some(({ element }) => isWithin(element, cell));
    const isActions = (cell?: Element): boolean =>
      holdsRow(cell) && (byCell.get(cell) ?? []).every((piece) => standings.get(piece) === 'row' && !piece.is);
    while (!isHeader && isActions(columns.at(-1))) columns.pop();
    // A label runs its cells together, and so hides which one is empty.
    const hasGap = columns.slice(1).some((cell) => cell && !byCell.has(cell) && !holdsRow(cell));
    if (!isNews && !isHeader && !hasGap) return '';
    const cells = columns.map((cell) => joined(byCell.get(cell) ?? [], true).replaceAll('|', '\\|'));
    return cells.some(Boolean) ? oneLine(cells.join(' | ')) : '';
  }

  private standingOf(piece: Piece, beside: Printed[]): Standing {
    const words = squeezed(piece.text);
    const controlAt = (above: Element): Element => (above instanceof HTMLLabelElement && above.control) || above;
    const holder = closest(piece.element, (above) => this.printed.has(controlAt(above)));
    const own = holder && this.printed.get(controlAt(holder));
    if (own) {
      const isValue = piece.is === 'value' && holder === piece.element;
      const isSign = words.length <= 2 && !hasLetterOrDigit(words) && own.role === 'button';
      if (isValue || isSign || squeezed(`${own.label} ${own.value ?? ''}`).includes(words)) {
        return own.role === 'link' || own.role === 'text' ? 'sentence' : 'row';
      }
    }
    // As text, the words of a button that cannot be used would promise one that can.
    if (sightOf(piece.element).inert && piece.element.closest('button')) return 'row';
    const isNamed = beside.some(({ label, value = '' }) => squeezed(label) === words || squeezed(value) === words);
    return isNamed && piece.is !== 'value' && !isInHeading(piece.element) ? 'sentence' : 'text';
  }
}

/** `parts` are in page order. `others` are the controls that have no row, and whose labels are no text either. */
export function linesAndRows(
  parts: Part[],
  others: (Printed & { element: Element })[],
  range: keyof Clip,
): Scan['items'] {
  const printed = new Map<Element, Printed>();
  // Nothing but the text tells what a disabled field holds.
  for (const other of others) if (!isField(other.element)) printed.set(other.element, other);
  for (const part of parts) if (part.kind === 'row' && part.row.role !== 'region') printed.set(part.element, part.row);
  const writer = new Writer(printed, range);
  const blocks = blocksOf(parts);
  const rowsAt = (index: number): PageRow[] => {
    const block = blocks[index];
    return block && 'rows' in block ? block.rows.map(({ row }) => row) : [];
  };
  return blocks.flatMap((block, index): Scan['items'] => {
    if (!('rows' in block)) return [block];
    const rows = rowsAt(index);
    const beside = [...rowsAt(index - 1).slice(-1), ...rows, ...rowsAt(index + 1).slice(0, 1)];
    const text = writer.lineOf(
      block,
      beside.filter(({ role }) => role !== 'region'),
    );
    return text ? [{ kind: 'text', text }, ...rows] : rows;
  });
}
