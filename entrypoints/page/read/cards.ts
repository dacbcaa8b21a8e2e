// Repeated cards as rows. A column is a place in the card's structure, so a card that lacks a part shifts no other.
import { GRID } from '../dom/tables.ts';
import { isInline, isRendered } from '../dom/text.ts';
import { childrenOf, closest, matches, OPAQUE } from '../dom/tree.ts';
import { lineUp } from './like-parts.ts';
import { asPlaced, type Cell, type Row, type RowSource, stated } from './rows.ts';

const NOT_CONTENT = 'nav, [role=navigation], [role=menu], [role=menubar], [role=tablist], select, svg, pre';
const BUTTON = 'button, [role=button], input[type=button], input[type=submit]';
const HEADING = 'h1, h2, h3, h4, h5, h6, [role=heading]';

/** A class that says how a part looks, or one that a build made up, names nothing. */
const NO_NAME = /\d|^(text|font|col|cell|flex|grid|item|css|sc|is|has|bg|[a-z]{1,2})(-|$)/;

/** A part that begins with its own name, as in `Price: $3`. */
const LABELLED = /^([^:：\d\n]{1,30})(?::(?=\s|$)|：)\s*/;

const SAMPLE_CARDS = 5;

interface Part {
  /** Its place in the card: the kind of each box on the way, and after a tab which of that kind it is. */
  path: string;
  name: string;
  text: string;
  look?: string;
}

type TextOf = (nodes: Node[], parent: Element) => string;

const kindOf = (element: Element): string => `${element.localName}.${element.classList[0] ?? ''}`;

function elementsIn(parent: Element): Element[] {
  return childrenOf(parent).filter((child): child is Element => child instanceof Element && isRendered(child));
}

function nameOf(element: Element): string {
  const declared = element.getAttribute('itemprop') ?? element.getAttribute('data-field');
  if (declared) return declared;
  const named = Array.from(element.classList, (name) => name.split('__').at(-1) ?? '').find((n) => !NO_NAME.test(n));
  return named ?? (matches(element, HEADING) ? 'title' : '');
}

function partsOf(card: Element, textOf: TextOf): Part[] {
  const parts: Part[] = [];
  let label = '';
  const add = (path: string, name: string, whole: string, element: Element): void => {
    const [isTerm, look] = [element.localName === 'dt', element.classList.value];
    const [lead = '', own = isTerm ? whole : ''] = LABELLED.exec(whole) ?? [];
    const text = isTerm ? '' : whole.slice(lead.length);
    // A title may hold a colon, and is still one value.
    if (name === 'title' && whole) parts.push({ path, name, text: whole, look });
    else if (text) parts.push({ path: label || path, name: label || name, text: whole, look });
    if (whole) label = text ? '' : own;
  };
  const visit = (element: Element, path: string, inherited: string): void => {
    const name = (element !== card && nameOf(element)) || inherited;
    const children = childrenOf(element);
    const inner = elementsIn(element);
    const hasWords = children.some((child) => child instanceof Text && /[\p{L}\p{N}\p{Sc}]/u.test(child.data));
    const isLeaf = OPAQUE.has(element.localName) || inner.length === 0 || (hasWords && inner.every(isInline));
    if (isLeaf) return add(path, name, textOf([element], element), element);
    const seen = new Map<string, number>();
    for (const child of children) {
      const kind = child instanceof Element ? kindOf(child) : 'text';
      seen.set(kind, (seen.get(kind) ?? 0) + 1);
      const place = `${path}>${kind}\t${seen.get(kind)}`;
      if (child instanceof Text) add(place, name, hasWords ? textOf([child], element) : '', element);
      else if (child instanceof Element && inner.includes(child) && !matches(child, `${BUTTON}, img, svg`)) {
        visit(child, place, inner.length === 1 ? name : '');
      }
    }
  };
  visit(card, '', '');
  const link =
    card.closest('a[href]') ?? card.querySelector(`:is(${HEADING}) a[href]`) ?? card.querySelector('a[href]');
  if (link instanceof HTMLAnchorElement && /^https?:/.test(link.href)) {
    parts.push({ path: 'link', name: 'link', text: link.href });
  }
  return parts;
}

export class Cards implements RowSource {
  readonly root: Element;
  readonly total: number | undefined;
  private readonly textOf: TextOf;
  /** In the order in which they stand in a card. */
  private readonly columns: { column: number; path: string; name: string }[] = [];

  constructor(root: Element, textOf: TextOf) {
    this.root = root;
    this.textOf = textOf;
    this.total = stated(cardsIn(root)[0]?.ariaSetSize ?? null);
  }

  rows(): Row[] {
    return asPlaced(cardsIn(this.root)).map((card) => ({ elements: [card], index: stated(card.ariaPosInSet) }));
  }

  cellsOf({ elements: [card] }: Row): Cell[] {
    let before = -1;
    return partsOf(card, this.textOf).map(({ path, name, text, look }) => {
      const known = this.columns.findIndex((column) => column.path === path);
      if (known < 0) this.columns.splice(before + 1, 0, { column: this.columns.length, path, name });
      before = known < 0 ? before + 1 : known;
      return { text, look, column: this.columns[before]?.column, across: 1, down: 1 };
    });
  }

  /** The places of the parts that most of its cards have. */
  commonParts(): string[] {
    const sample = cardsIn(this.root).slice(0, SAMPLE_CARDS);
    const parts = sample.flatMap((card) => partsOf(card, this.textOf)).filter(({ path }) => path !== 'link');
    const byPath = Map.groupBy(parts, ({ path }) => path);
    return Array.from(byPath).flatMap(([path, { length }]) => (length > sample.length / 2 ? path : []));
  }

  /** The cards as a table. A label that all of a column's values begin with becomes its name. */
  tabulate(cards: Cell[][]): { names: string[]; rows: string[][]; isGuess: boolean } {
    let isGuess = false;
    for (const alike of Map.groupBy(this.columns, ({ path }) => path.replace(/\t\d+/g, '')).values()) {
      const numbers = new Set<unknown>(alike.map(({ column }) => column));
      if (numbers.size > 1 && lineUp(cards.map((cells) => cells.filter(({ column }) => numbers.has(column))))) {
        isGuess = true;
      }
    }
    const columns = this.columns.map(({ column, name }) => {
      const texts = cards.map((cells) => cells.find((cell) => cell.column === column)?.text ?? '');
      const [lead = '', label] = LABELLED.exec(texts.find(Boolean) ?? '') ?? [];
      const isLabelled = label && name !== 'title' && texts.every((text) => !text || text.startsWith(lead));
      return isLabelled ? { name: label, texts: texts.map((text) => text.slice(lead.length)) } : { name, texts };
    });
    const filled = columns.filter(({ texts }) => texts.some(Boolean));
    const rows = cards.map((_cells, row) => filled.map(({ texts }) => texts[row] ?? ''));
    return { names: filled.map(({ name }) => name), rows, isGuess };
  }
}

/** The largest set of like elements among these. Stripes and states give rows of one list different classes. */
function mostCommon(elements: Element[]): Element[] {
  const shape = (element: Element): string =>
    `${element.localName} ${element.firstElementChild ? kindOf(element.firstElementChild) : kindOf(element)}`;
  const largest = (by: (element: Element) => string): Element[] =>
    Array.from(Map.groupBy(elements, by).values()).reduce((a, b) => (b.length > a.length ? b : a), []);
  const [byKind, byShape] = [largest(kindOf), largest(shape)];
  const kinds = new Set([...byKind, ...byShape].map(kindOf));
  const overlap = byShape.some((element) => kindOf(element) === kindOf(byKind[0] ?? element));
  const common = new Set(overlap ? elements.filter((element) => kinds.has(kindOf(element))) : byKind);
  const typical = byKind[byKind.length >> 1];
  if (!typical || byKind.length < 2) return [...common];
  return elements.filter((element) => common.has(element) || isVariant(element, typical));
}

/** A featured or sold-out card has a class or tag of its own, and the usual card's class or all of its parts. */
function isVariant(element: Element, typical: Element): boolean {
  const own = Array.from(element.children, kindOf);
  const usual = Array.from(new Set(Array.from(typical.children, kindOf)));
  const shared = usual.filter((kind) => own.includes(kind)).length;
  return element.classList.contains(typical.classList[0] ?? '') ? shared > 0 : shared > 1 && shared === usual.length;
}

/** The cards that `holder` lays out, also where it deals them into rows of several. */
export function cardsIn(holder: Element): Element[] {
  const children = mostCommon(elementsIn(holder).filter((child) => !OPAQUE.has(child.localName)));
  const [first] = children;
  const inner = first ? elementsIn(first) : [];
  const hasParts = (card: Element): boolean => card.querySelector(':scope > * + *, :scope > * > * + *') !== null;
  const isRowOfCards = inner.length > 1 && new Set(inner.map(kindOf)).size === 1 && inner.every(hasParts);
  return isRowOfCards ? children.flatMap(elementsIn) : children;
}

export function mayHoldCards(element: Element): boolean {
  if (element.childElementCount < 2 || !isRendered(element) || element.querySelector(GRID)) return false;
  return !closest(element, (above) => matches(above, `${NOT_CONTENT}, ${GRID}`));
}
