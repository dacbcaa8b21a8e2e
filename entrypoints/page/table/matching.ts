// Finds text anywhere in the frame, ignoring case, accents and the markup inside it.
import { meets } from '../../../shared/geometry.ts';
import { CJK, fold, oneLine, unspaced } from '../../../shared/text.ts';
import { boxOf } from '../dom/pass.ts';
import { showsOwnText, sightOf } from '../dom/sight.ts';
import { isEditor, isRendered } from '../dom/text.ts';
import { isWithin, OPAQUE } from '../dom/tree.ts';

export type Matcher = (text: string) => boolean;

const IS_CJK = new RegExp(CJK, 'u');

/** Latin, Greek and Cyrillic letters with accents, curly quotes, and full-width forms. */
const VARIANT_RANGES = [
  [0xc0, 0x4ff],
  [0x1e00, 0x1fff],
  [0x2018, 0x201d],
  [0xff01, 0xff5e],
] as const;

/** A box with more elements than this is searched part by part, without first being searched whole. */
const LARGE_BOX = 300;

let variants: Map<string, string> | undefined;

function listVariants(): Map<string, string> {
  const all = VARIANT_RANGES.flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, offset) => String.fromCharCode(first + offset)),
  );
  const listed = new Map<string, string>();
  // One call folds them all. No character folds to the one that parts them.
  for (const [index, plain] of fold(all.join('一')).split('一').entries()) {
    if (plain.length === 1 && plain !== all[index]) listed.set(plain, (listed.get(plain) ?? '') + all[index]);
  }
  return listed;
}

/** The accented and full-width characters that fold to this plain one. */
function variantsOf(character: string): string {
  return (variants ??= listVariants()).get(character) ?? '';
}

/** Folding a whole page costs more than a pattern that takes every spelling. */
export function patternOf(query: string): RegExp {
  const parts = Array.from(unspaced(fold(query).normalize('NFC')), (character) => {
    if (character === ' ') return '\\s*';
    if (IS_CJK.test(character)) return `${character}[\\s\\u200b]*`;
    return `[${character.replace(/[\\\]^-]/, '\\$&')}${variantsOf(character)}][\\u0300-\\u036f\\u00ad\\u200b]*`;
  });
  return new RegExp(parts.join(''), 'iu');
}

/** The phrase as it stands and, for when that is nowhere, all of its words in any order. */
export function matchersOf(query: string): Matcher[] {
  const phrase = patternOf(query);
  const words = oneLine(query).split(' ').filter(Boolean).map(patternOf);
  const matchers: Matcher[] = [(text) => phrase.test(text)];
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

function isLarge(element: Element): boolean {
  if (!element.firstElementChild || element.querySelectorAll('*').length <= LARGE_BOX) return false;
  return !OPAQUE.has(element.localName) && !isEditor(element);
}

/** The smallest wanted elements whose text fits, in document order. */
export function* textMatches(
  fits: Matcher,
  roots: ParentNode[],
  scope: Element,
  isWanted = isReadable,
): Generator<Element> {
  const start = scope === document.documentElement ? (document.body ?? scope) : scope;
  let quick = true;

  /** Returns whether the element holds a match. An `untested` one is not yet known to. */
  function* search(element: Element, untested = false): Generator<Element, boolean> {
    if (element.localName === 'select') yield element;
    if (OPAQUE.has(element.localName) || !isRendered(element)) return !untested;
    const mayHoldLarge = untested || element === start;
    let inChild = false;
    for (let child = isEditor(element) ? null : element.firstElementChild; child; child = child.nextElementSibling) {
      // Testing every box around a match would read the whole page once for each of its levels.
      const skips = quick && mayHoldLarge && isLarge(child);
      if (skips || fits(child.textContent ?? '')) inChild = (yield* search(child, skips)) || inChild;
    }
    const isOwn = ownTextFits(element) || (!inChild && !untested && !(quick && element === start));
    if (isOwn && isWanted(element)) yield element;
    return inChild || isOwn;
  }

  function ownTextFits(parent: ParentNode): boolean {
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      if (node instanceof Text && fits(node.data)) return true;
    }
    return false;
  }

  for (const root of roots) {
    if (root instanceof ShadowRoot) {
      if (!isWithin(root.host, scope)) continue;
      if (ownTextFits(root) && isWanted(root.host)) yield root.host;
      for (const child of root.children) if (fits(child.textContent ?? '')) yield* search(child);
    } else if (fits(start.textContent ?? '') && !(yield* search(start))) {
      // The words run across the parts of a large box.
      quick = false;
      yield* search(start);
    }
  }
}
