// The numbers that lists and style sheets show. The browser works them out as it draws, and tells no script.
import { displayOf, perPass, styleOf } from './pass.ts';
import { childrenOf, lineage, parentOf } from './tree.ts';

export type Side = '::before' | '::after';

/** Elements that are followed for one counter. Past them its numbers are left out, rather than guessed. */
const MAX_COUNTED = 3000;

const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});

function roman(value: number): string {
  const [letters, worth] = ROMAN.find(([, least]) => value >= least) ?? [];
  return letters && worth ? letters + roman(value - worth) : '';
}

function lettered(value: number): string {
  return value < 1 ? '' : lettered(Math.floor((value - 1) / 26)) + String.fromCharCode(97 + ((value - 1) % 26));
}

/** A number in a `list-style-type`. Bullets give nothing, and other scripts' numerals give digits. */
export function numeral(value: number, style = 'decimal'): string {
  if (/^(none|disc|circle|square|disclosure|")/.test(style)) return '';
  const spell = style.endsWith('roman') ? roman : /(alpha|latin)$/.test(style) ? lettered : String;
  const spelled = (value < 4000 && spell(value)) || String(value);
  if (style === 'decimal-leading-zero') return spelled.padStart(2, '0');
  return style.startsWith('upper') ? spelled.toUpperCase() : spelled;
}

/** Counts a list's items as far as it is asked to, since a list may have a hundred thousand. */
const ordinalsIn = perPass((list: Element) => {
  const isItem = (child: Element): boolean => displayOf(child) === 'list-item';
  const step = list.hasAttribute('reversed') ? -1 : 1;
  const start = parseInt(list.getAttribute('start') ?? '');
  let value = Number.isNaN(start) ? (step > 0 ? 1 : Array.from(list.children).filter(isItem).length) : start;
  let next = list.firstElementChild;
  const known = new Map<Element, number>();
  return (item: Element): number | undefined => {
    for (; next && !known.has(item); next = next.nextElementSibling) {
      if (!isItem(next)) continue;
      const own = parseInt(next.getAttribute('value') ?? '');
      if (!Number.isNaN(own)) value = own;
      known.set(next, value);
      value += step;
    }
    return known.get(item);
  };
});

export function ordinalOf(item: Element): number | undefined {
  return item.parentElement ? ordinalsIn(item.parentElement)(item) : undefined;
}

/** The number after `name` in a computed `counter-reset`, `counter-increment` or `counter-set`. */
function amountIn(declared: string, name: string): number | undefined {
  const words = declared.split(' ');
  return words.includes(name) ? Number(words[words.indexOf(name) + 1]) : undefined;
}

type Readings = Map<Element, Partial<Record<Side, number[]>>>;

function count(scope: Element, name: string): Readings {
  const readings: Readings = new Map();
  /** A counter lasts until the parent of the element that began it ends. */
  const open: { value: number; parent: Element | null }[] = [];

  function apply({ counterReset, counterIncrement, counterSet }: CSSStyleDeclaration, parent: Element | null): void {
    const [reset, step, set] = [counterReset, counterIncrement, counterSet].map((each) => amountIn(each, name));
    if ((reset ?? step ?? set) === undefined) return;
    if (reset !== undefined && open.at(-1)?.parent === parent) open.pop();
    if (reset !== undefined || open.length === 0) open.push({ value: reset ?? 0, parent });
    const counter = open.at(-1);
    if (counter) counter.value = set ?? counter.value + (step ?? 0);
  }

  function visit(element: Element): void {
    if (readings.size > MAX_COUNTED || displayOf(element) === 'none') return;
    const reading: Partial<Record<Side, number[]>> = {};
    const read = (side: Side): void => {
      const style = getComputedStyle(element, side);
      if (style.content !== 'none') apply(style, element);
      if (readings.size <= MAX_COUNTED) reading[side] = open.map(({ value }) => value);
    };
    readings.set(element, reading);
    apply(styleOf(element), parentOf(element));
    read('::before');
    for (const child of childrenOf(element)) if (child instanceof Element) visit(child);
    read('::after');
    while (open.at(-1)?.parent === element) open.pop();
  }

  visit(scope);
  return readings;
}

const countsIn = perPass((_scope: Element) => new Map<string, Readings>());

/** The values of a style sheet's counter at this place, the outermost first. */
export function countersAt(element: Element, side: Side, name: string): number[] {
  if (name === 'list-item') {
    const items = Array.from(lineage(element)).filter((above) => displayOf(above) === 'list-item');
    return items.reverse().flatMap((item) => ordinalOf(item) ?? []);
  }
  const begins = (above: Element): boolean => amountIn(styleOf(above).counterReset, name) !== undefined;
  const scope = Array.from(lineage(element)).findLast(begins) ?? document.documentElement;
  const readings = countsIn(scope).get(name) ?? count(scope, name);
  countsIn(scope).set(name, readings);
  return readings.get(element)?.[side] ?? [];
}
