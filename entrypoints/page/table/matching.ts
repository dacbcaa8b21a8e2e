// Finds text anywhere in the frame, ignoring case, accents and the markup inside it.
import { meets } from '../../../shared/geometry.ts';
import { CJK, fold, oneLine, unspaced } from '../../../shared/text.ts';
import { boxOf } from '../dom/pass.ts';
import { showsOwnText, sightOf } from '../dom/sight.ts';
import { isEditor, isRendered } from '../dom/text.ts';
import { childCountOf, isWithin, OPAQUE } from '../dom/tree.ts';

/** `count` is there if the matches in a text can be counted. */
export type Matcher = ((text: string) => boolean) & { count?: (text: string) => number };

/** In pixels, and in the children of one box. */
const LONG_PAGE = 5000;
const MAX_LAYOUT_PARTS = 20;

const IS_CJK = new RegExp(CJK, 'u');

/** Many sites put a space between a figure or a Latin word and the Chinese that follows. */
const BEFORE_CJK = new RegExp(`(?<=[a-z\\d])(?=${CJK})`, 'giu');

/** Latin, Greek and Cyrillic letters with accents, dashes, curly quotes, powers, and full-width forms. */
const VARIANT_RANGES = [
  [0xb2, 0x4ff],
  [0x1e00, 0x1fff],
  [0x2010, 0x201d],
  [0x2212, 0x2212],
  [0xff01, 0xff5e],
  [0xffe0, 0xffe6],
] as const;

let variants: { all: string[]; plain: string[] } | undefined;

function listVariants(): NonNullable<typeof variants> {
  const all: string[] = [];
  for (const [first, last] of VARIANT_RANGES) {
    for (let code = first; code <= last; code++) all.push(String.fromCharCode(code));
  }
  // One call folds them all. No character folds to the one that parts them.
  return { all, plain: fold(all.join('一')).split('一') };
}

/** The accented and full-width characters that fold to this plain one. */
function variantsOf(character: string): string {
  const { all, plain } = (variants ??= listVariants());
  let found = '';
  for (let index = -1; (index = plain.indexOf(character, index + 1)) >= 0;) found += all[index];
  return found;
}

const escaped = (character: string): string => character.replace(/[\\\]^-]/, '\\$&');

function spellingsOf(plain: string): string {
  if (plain === ' ') return '\\s*';
  if (IS_CJK.test(plain)) return `${plain}[\\s\\u200b]*`;
  return `[${escaped(plain)}${variantsOf(plain)}][\\u0300-\\u036f\\u00ad\\u200b]*`;
}

/** Folding a whole page costs more than a pattern that takes every spelling. */
export function patternOf(query: string): RegExp {
  const written = unspaced(oneLine(query).normalize('NFC')).replaceAll('...', '…').replace(BEFORE_CJK, ' ');
  const parts = Array.from(written, (character) => {
    const plain = character === ' ' ? character : fold(character).normalize('NFC');
    const spelt = Array.from(plain, spellingsOf).join('');
    // A sign such as … or ℃ folds to others, and must still match itself.
    return new RegExp(`^${spelt}$`, 'iu').test(character) ? spelt : `(?:[${escaped(character)}]|${spelt})`;
  });
  return new RegExp(parts.join(''), 'iu');
}

/** The phrase as it stands and, for when that is nowhere, all of its words in any order. */
export function matchersOf(query: string): Matcher[] {
  const phrase = patternOf(query);
  const words = oneLine(query).split(' ').filter(Boolean).map(patternOf);
  const everywhere = new RegExp(phrase, 'giu');
  const count = (text: string): number => text.match(everywhere)?.length ?? 0;
  const matchers: Matcher[] = [Object.assign((text: string) => phrase.test(text), { count })];
  if (words.length > 1) matchers.push((text) => words.every((word) => word.test(text)));
  return matchers;
}

export function isReadable(element: Element): boolean {
  if (!isRendered(element) || !showsOwnText(element)) return false;
  const box = element.checkVisibility() ? boxOf(element) : boxOf(element.parentElement ?? element);
  return (
    meets(box, sightOf(element).inner.reach) || (box.height === 0 && sightOf(element).inner === sightOf(element).own)
  );
}

/** Matches that cannot be counted may be any number. */
function countIn(node: Node, fits: Matcher): number {
  const text = node.textContent ?? '';
  return fits.count?.(text) ?? (fits(text) ? Infinity : 0);
}

/** It holds most of a long page, whose text is not worth reading once more for each such layer. */
function isWrapperIn(outer: Element, inner: Element): boolean {
  const { height } = boxOf(outer);
  const isLayer = height > LONG_PAGE && childCountOf(outer) <= MAX_LAYOUT_PARTS && inner.firstElementChild !== null;
  return isLayer && boxOf(inner).height > height * 0.8;
}

function ownTextFits(parent: Node, fits: Matcher): boolean {
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    if (node instanceof Text && fits(node.data)) return true;
  }
  return false;
}

/** The smallest wanted elements whose text fits, in document order. */
export function* textMatches(
  fits: Matcher,
  roots: ParentNode[],
  scope: Element,
  isWanted = isReadable,
): Generator<Element> {
  /** `parent` is the element or its shadow root, and holds `most` matches at most. Returns how many it holds. */
  function* search(element: Element, most: number, parent: ParentNode = element): Generator<Element, number> {
    if (element.localName === 'select') yield element;
    if (OPAQUE.has(element.localName) || !isRendered(element)) return 0;
    let inChildren = 0;
    for (let child = isEditor(element) ? null : parent.firstElementChild; child; child = child.nextElementSibling) {
      if (fits.count && isWrapperIn(element, child)) inChildren += yield* search(child, most - inChildren);
      else {
        const inChild = countIn(child, fits);
        if (inChild > 0) yield* search(child, inChild);
        inChildren += inChild;
      }
      if (fits.count && inChildren >= most) return inChildren;
    }
    // The text of a root has its style sheets in it, so words that only the whole holds may be none of the page's.
    const inWhole = inChildren === 0 && parent === element ? countIn(element, fits) : 0;
    if ((inWhole > 0 || ownTextFits(parent, fits)) && isWanted(element)) yield element;
    return inChildren + inWhole;
  }

  const start = scope === document.documentElement ? (document.body ?? scope) : scope;
  for (const root of roots) {
    const [element, parent] = root instanceof ShadowRoot ? [root.host, root] : [start, start];
    const count = countIn(parent, fits);
    if (count > 0 && isWithin(element, scope)) yield* search(element, count, parent);
  }
}
