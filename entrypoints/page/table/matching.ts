// Finds text anywhere in the frame, ignoring case, accents and the markup inside it.
import { meets } from '../../../shared/geometry.ts';
import { CJK, fold, oneLine, unspaced } from '../../../shared/text.ts';
import { boxOf } from '../dom/pass.ts';
import { showsOwnText, sightOf } from '../dom/sight.ts';
import { isEditor, isRendered } from '../dom/text.ts';
import { isWithin, OPAQUE } from '../dom/tree.ts';

export type Matcher = (text: string) => boolean;

const IS_CJK = new RegExp(CJK, 'u');

let variants: Map<string, string> | undefined;

/** For each plain character, the accented and full-width ones that fold to it. */
function variantsOf(character: string): string {
  if (!variants) {
    variants = new Map();
    for (const [first, last] of [
      [0xc0, 0x4ff],
      [0x1e00, 0x1fff],
      [0x2018, 0x201d],
      [0xff01, 0xff5e],
    ] as const) {
      for (let code = first; code <= last; code++) {
        const variant = String.fromCharCode(code);
        const plain = fold(variant);
        if (plain.length === 1 && plain !== variant) variants.set(plain, (variants.get(plain) ?? '') + variant);
      }
    }
  }
  return variants.get(character) ?? '';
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

/** The smallest wanted elements whose text fits, in document order. */
export function* textMatches(
  fits: Matcher,
  roots: ParentNode[],
  scope: Element,
  isWanted = isReadable,
): Generator<Element> {
  function* search(element: Element): Generator<Element, boolean> {
    if (!fits(element.textContent ?? '')) return false;
    if (element.localName === 'select') yield element;
    if (OPAQUE.has(element.localName) || !isRendered(element)) return true;
    let inChild = false;
    if (!isEditor(element)) {
      for (let child = element.firstElementChild; child; child = child.nextElementSibling) {
        inChild = (yield* search(child)) || inChild;
      }
    }
    if ((!inChild || ownTextFits(element)) && isWanted(element)) yield element;
    return true;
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
      for (const child of root.children) yield* search(child);
    } else yield* search(scope === document.documentElement ? (document.body ?? scope) : scope);
  }
}
