// Words, signs and numbers that are on the screen and not in the DOM.
import { countersAt, numeral, ordinalOf, type Side } from './counters.ts';
import { displayOf, perPass, styleOf } from './pass.ts';
import { inks, sightOf } from './sight.ts';
import { matches, OPAQUE } from './tree.ts';

/** The parts of a computed `content`, in which `attr()` is a string already. After a slash comes text for screen readers. */
const CONTENT_PART = /"((?:[^"\\]|\\.)*)"|(counters?|[\w-]+)\(((?:"(?:[^"\\]|\\.)*"|[^)])*)\)|\/.*/g;

/** Such fonts draw a picture for a letter or a word. */
const ICON_FONT = /icon|awesome|symbols|glyph/i;

function unescaped(text: string): string {
  return text.replace(
    /\\(?:([\da-f]{1,6}) ?|(.))/gi,
    (_all, code, plain) => plain ?? String.fromCodePoint(parseInt(code, 16)),
  );
}

function counterText(element: Element, side: Side, kind: string, parameters: string): string {
  const [, name = '', separator = '', style] = /^([^,]+)(?:, "(.*)")?(?:, (.+))?$/.exec(parameters) ?? [];
  const values = countersAt(element, side, name).map((value) => numeral(value, style));
  return kind === 'counters' ? values.join(unescaped(separator)) : (values.at(-1) ?? '');
}

function wordsOf(content: string, element: Element, side?: Side): string {
  const parts = Array.from(content.matchAll(CONTENT_PART), ([, text, kind, parameters = '']) =>
    side && kind?.startsWith('counter') ? counterText(element, side, kind, parameters) : unescaped(text ?? ''),
  );
  return parts.join('').replace(/\p{Co}/gu, '');
}

interface Drawn {
  content: string;
  style: CSSStyleDeclaration;
}

function drawnAt(element: Element, side: Side): Drawn | undefined {
  const style = getComputedStyle(element, side);
  const { content } = style;
  if (content === 'none' || content === 'normal' || !/[^\s\p{Co}"]/u.test(content)) return undefined;
  const shows = style.display !== 'none' && Number(style.opacity) > 0 && inks(style, element);
  return shows && !ICON_FONT.test(style.fontFamily) && !sightOf(element).unseen ? { content, style } : undefined;
}

const drawnOf = perPass((element: Element): Record<Side, Drawn | undefined> | undefined => {
  if (OPAQUE.has(element.localName) || element instanceof SVGElement) return undefined;
  const before = drawnAt(element, '::before');
  const after = drawnAt(element, '::after');
  return (before ?? after) && { '::before': before, '::after': after };
});

export const hasDrawnText = (element: Element): boolean => drawnOf(element) !== undefined;

/** Words in a box of their own, or with a margin, stand apart from their neighbours. */
function inPlace(words: string, style: CSSStyleDeclaration): string {
  if (words.trim() === '') return '';
  const touches = style.display === 'inline' && style.margin === '0px' && style.padding === '0px';
  return touches ? words : ` ${words} `;
}

/** What a style sheet writes before or after the element's content. */
export function drawnText(element: Element, side: Side): string {
  const drawn = drawnOf(element)?.[side];
  return drawn ? inPlace(wordsOf(drawn.content, element, side), drawn.style) : '';
}

/** Elements whose floating words were there without the pointer or the focus: a ribbon, and no tooltip. */
const ribboned = new WeakSet<Element>();

/** The same for a guard, without what comes and goes for no reason of the element's own: counters and tooltips. */
export function steadyDrawnText(element: Element, side: Side): string {
  const drawn = drawnOf(element)?.[side];
  if (!drawn) return '';
  if (/absolute|fixed/.test(drawn.style.position)) {
    if (drawn.style.opacity === '1' && !matches(element, ':hover, :focus-within')) ribboned.add(element);
    if (!ribboned.has(element)) return '';
  }
  return inPlace(wordsOf(drawn.content, element), drawn.style);
}

/** The number that a list shows before this item, such as `7.` or `iv.`. A bullet gives nothing. */
export function listMarker(element: Element): string {
  if (displayOf(element) !== 'list-item') return '';
  const { listStyleType } = styleOf(element);
  if (!numeral(1, listStyleType)) return '';
  const { content } = getComputedStyle(element, '::marker');
  if (content !== 'normal') return wordsOf(content, element, '::before').trim();
  const ordinal = ordinalOf(element);
  return ordinal === undefined ? '' : `${numeral(ordinal, listStyleType)}.`;
}
