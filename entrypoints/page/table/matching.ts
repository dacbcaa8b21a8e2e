// Finds text anywhere in the frame, ignoring case, accents and the markup inside it.
import { meets } from '../../../shared/geometry.ts';
import { CJK, fold, oneLine, unspaced } from '../../../shared/text.ts';
import { boxOf } from '../dom/pass.ts';
import { showsOwnText, sightOf } from '../dom/sight.ts';
import { isEditor, isRendered } from '../dom/text.ts';
import { isWithin, OPAQUE } from '../dom/tree.ts';

/** `phrase` is set if a match is one stretch of text. */
export type Matcher = ((text: string) => boolean) & { phrase?: RegExp };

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

/** Past these, XPath is no quicker than reading each box. */
const MAX_OCCURRENCES = 300;
const MAX_SPELLINGS = 4;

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
  const matchers: Matcher[] = [Object.assign((text: string) => phrase.test(text), { phrase })];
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

/**
 * By parent, the nodes that lead to each occurrence of the phrase. XPath finds them without making an object for every
 * node on the way. Undefined if one of them runs across markup.
 */
function routesTo(phrase: RegExp, start: Element, text: string): Map<Node, Set<Node>> | undefined {
  const everywhere = new RegExp(phrase, 'giu');
  const occurrences = text.match(everywhere) ?? [];
  const tests = Array.from(new Set(occurrences), (spelling) => `contains(., "${spelling}")`);
  const isPlain = occurrences.length <= MAX_OCCURRENCES && !occurrences.some((spelling) => spelling.includes('"'));
  if (!isPlain || tests.length > MAX_SPELLINGS) return undefined;
  const holders = document.evaluate(`descendant::text()[${tests.join(' or ')}]`, start);
  const routes = new Map<Node, Set<Node>>();
  let found = 0;
  for (let holder; (holder = holders.iterateNext());) {
    found += holder.nodeValue?.match(everywhere)?.length ?? 0;
    for (let node = holder; node !== start && node.parentNode; node = node.parentNode) {
      routes.set(node.parentNode, (routes.get(node.parentNode) ?? new Set<Node>()).add(node));
    }
  }
  return found === occurrences.length ? routes : undefined;
}

function* childrenThatFit(parent: Node, fits: Matcher): Generator<Node> {
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    if (node.nodeType !== Node.COMMENT_NODE && fits(node.textContent ?? '')) yield node;
  }
}

/** The smallest wanted elements whose text fits, in document order. */
export function* textMatches(
  fits: Matcher,
  roots: ParentNode[],
  scope: Element,
  isWanted = isReadable,
): Generator<Element> {
  let routes: Map<Node, Set<Node>> | undefined;

  /** `parent` is the element or its shadow root, and its text fits. */
  function* search(element: Element, parent: Node = element): Generator<Element> {
    if (element.localName === 'select') yield element;
    if (OPAQUE.has(element.localName) || !isRendered(element)) return;
    let [inOwnText, inChild] = [false, false];
    for (const node of isEditor(element) ? [] : (routes?.get(parent) ?? childrenThatFit(parent, fits))) {
      if (node instanceof Element) {
        inChild = true;
        yield* search(node);
      } else inOwnText = true;
    }
    // The text of a root has its style sheets in it, so words that only the whole holds may be none of the page's.
    if ((inOwnText || (!inChild && parent === element)) && isWanted(element)) yield element;
  }

  for (const root of roots) {
    if (root instanceof ShadowRoot) {
      if (fits(root.textContent ?? '') && isWithin(root.host, scope)) yield* search(root.host, root);
      continue;
    }
    const start = scope === document.documentElement ? (document.body ?? scope) : scope;
    const text = start.textContent ?? '';
    if (!fits(text)) continue;
    routes = fits.phrase && start.getRootNode() === document ? routesTo(fits.phrase, start, text) : undefined;
    yield* search(start);
  }
}
