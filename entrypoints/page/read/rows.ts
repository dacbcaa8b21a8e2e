// What tables, grids and repeated cards have in common: rows that are drawn now, and their cells.
import { boxOf, styleOf } from '../dom/pass.ts';

export interface Row {
  /** A grid with pinned columns may draw one row as several elements. */
  elements: [Element, ...Element[]];
  /** Its place among all the rows, where the page says so. */
  index: number | undefined;
  /** Its cells, where they are not simply those in its elements. */
  cells?: Element[];
}

export interface Cell {
  text: string;
  /** From 0, where it is not simply the next that is free. */
  column?: number;
  across: number;
  down: number;
  /** The classes of a card's part. */
  look?: string;
}

export interface RowSource {
  root: Element;
  /** How many rows the page says that there are, those of the header left out. */
  total: number | undefined;
  /** In the order in which they are seen. */
  rows(): Row[];
  cellsOf(row: Row): Cell[];
}

export function topOf({ elements }: Row): number {
  return boxOf(elements[0]).top;
}

export function bottomOf({ elements }: Row): number {
  return boxOf(elements[0]).bottom;
}

/** A list that recycles its items places each by itself, and leaves them out of order in the document. */
export function asPlaced<T extends Node>(items: readonly T[]): T[] {
  const isPlaced = (item: Node): item is T & Element =>
    item instanceof Element && styleOf(item).position === 'absolute';
  if (!items.every(isPlaced)) return [...items];
  return items.toSorted((a, b) => boxOf(a).top - boxOf(b).top || boxOf(a).left - boxOf(b).left);
}

/** A canvas keeps such elements for screen readers. They have no boxes. */
export function isFallback(element: Element): boolean {
  return element.parentElement?.closest('canvas') instanceof Element;
}

/** A count or place that an ARIA attribute gives. -1 means that it is not known. */
export function stated(value: string | null): number | undefined {
  return Number(value) > 0 ? Number(value) : undefined;
}

/** Puts each row's cells in their columns. A cell that spans several is in each of them. */
export class Spans {
  private readonly above: ({ cell: Cell; rowsLeft: number } | undefined)[] = [];

  place(cells: Cell[]): (Cell | undefined)[] {
    const placed = this.above.map((span) => (span && span.rowsLeft-- > 0 ? span.cell : undefined));
    let column = 0;
    for (const cell of cells) {
      while (placed[column]) column++;
      column = cell.column ?? column;
      for (const end = column + cell.across; column < end; column++) {
        placed[column] = cell;
        this.above[column] = { cell, rowsLeft: cell.down - 1 };
      }
    }
    return placed;
  }
}

/** JSON needs a name for each column, and no two alike. */
export function distinctNames(names: string[]): string[] {
  const taken = new Set<string>();
  return names.map((given, column) => {
    const plain = given || `Column ${column + 1}`;
    let name = plain;
    for (let copy = 2; taken.has(name); copy++) name = `${plain} (${copy})`;
    taken.add(name);
    return name;
  });
}

/** The page has replaced what was still to be read. */
export class Replaced extends Error {}

export function requireInPage(node: Node): void {
  if (!node.isConnected) throw new Replaced();
}
