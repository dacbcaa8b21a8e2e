// What the look of words adds to their meaning: a line through them, or a raised place.
import { displayOf, perPass, styleOf } from './pass.ts';
import { parentOf } from './tree.ts';

/** Raised by custom, and no power. */
const NO_POWER = /^([®™©*†‡°%$€£¥]+|st|nd|rd|th)$/;

/** The line is not inherited, but is drawn through all that flows inside the element. */
const isStruck: (element: Element) => boolean = perPass((element: Element): boolean => {
  if (styleOf(element).textDecorationLine.includes('line-through')) return true;
  const parent = parentOf(element);
  if (!parent || !isStruck(parent)) return false;
  const { float, position } = styleOf(element);
  return !displayOf(element).startsWith('inline-') && float === 'none' && !/absolute|fixed/.test(position);
});

export const isRaised: (element: Element) => boolean = perPass((element: Element): boolean => {
  if (!displayOf(element).startsWith('inline')) return false;
  if (element.localName === 'sup' || styleOf(element).verticalAlign === 'super') return true;
  const parent = parentOf(element);
  return parent !== null && isRaised(parent);
});

/** An icon font draws these letters as one picture. */
export function isLigature(part: Element): boolean {
  const isName = !part.firstElementChild && /^[a-z][a-z_\d]+$/.test(part.textContent?.trim() ?? '');
  return isName && /^"?(Material|Google) ?(Icons|Symbols)/i.test(styleOf(part).fontFamily);
}

export function asPower(words: string): string {
  if (NO_POWER.test(words)) return words;
  return /^[-−+]?\w+$|^[[(]|^.$/.test(words) ? `^${words}` : `^(${words})`;
}

/** Words that stand directly in `parent`, as they are meant: `~~$80~~`, `^2`, `^(n+1)`, `漢(かん)`. */
export function marked(words: string, parent: Element): string {
  if (displayOf(parent) === 'ruby-text') return `(${words.trim()})`;
  const [struck, raised] = [isStruck(parent), isRaised(parent)];
  if (!struck && !raised) return words;
  return words.replace(/\S(?:.*\S)?/g, (line) => {
    const placed = raised ? asPower(line) : line;
    return struck ? `~~${placed}~~` : placed;
  });
}
