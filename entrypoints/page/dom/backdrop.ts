// Whether text has the colour of what lies behind it. Where that cannot be told, it counts as visible.
import { type Box, hasArea, meets } from '../../../shared/geometry.ts';
import { boxOf, perPass, pseudoStyles, styleOf } from './pass.ts';
import { childrenOf, matches, parentOf } from './tree.ts';

type Colour = [red: number, green: number, blue: number, alpha: number];

/** Out of 255, in each channel. The faintest grey that pages write in is three times as far from white. */
const MAX_DIFFERENCE = 10;

/** Siblings on each side, and children, among which a picture behind the text is looked for. */
const MAX_NEARBY = 30;

const PICTURE = 'img, svg, video, canvas, iframe, object, embed';
const WHITE: Colour = [255, 255, 255, 1];

const parse = perPass((colour: string): Colour | undefined => {
  const [red = 0, green = 0, blue = 0, alpha = 1] = colour.match(/[\d.]+/g)?.map(Number) ?? [];
  return colour.startsWith('rgb') ? [red, green, blue, alpha] : undefined;
});

function over([red, green, blue, alpha]: Colour, below: Colour): Colour {
  const mix = (upper: number, lower: number): number => upper * alpha + lower * (1 - alpha);
  return [mix(red, below[0]), mix(green, below[1]), mix(blue, below[2]), 1];
}

function vanishesOn(colour: Colour, ground: Colour): boolean {
  const difference = Math.max(
    Math.abs(colour[0] - ground[0]),
    Math.abs(colour[1] - ground[1]),
    Math.abs(colour[2] - ground[2]),
  );
  return difference * colour[3] <= MAX_DIFFERENCE;
}

/** The colour that the backgrounds of the element and those above it add up to. */
const groundOf: (element: Element) => Colour | undefined = perPass((element: Element) => {
  const own = parse(styleOf(element).backgroundColor);
  if (!own || own[3] === 1) return own;
  const parent = parentOf(element);
  // A frame shows its parent through, and a dark scheme has a canvas of the browser's choosing.
  const canvas = window === top && !parent && !styleOf(element).colorScheme.includes('dark') ? WHITE : undefined;
  const below = parent ? groundOf(parent) : canvas;
  return below && (own[3] === 0 ? below : over(own, below));
});

function paintsOther(style: CSSStyleDeclaration, ground: Colour): boolean {
  const colour = parse(style.backgroundColor);
  return style.backgroundImage !== 'none' || !colour || !vanishesOn(colour, ground);
}

function paintsAt(element: Element, box: Box, ground: Colour): boolean {
  const own = boxOf(element);
  if (hasArea(own)) {
    if (!meets(own, box)) return false;
    if (matches(element, PICTURE)) return true;
    if ([styleOf(element), ...pseudoStyles(element)].some((style) => paintsOther(style, ground))) return true;
  }
  return childrenOf(element, MAX_NEARBY).some((child) => child instanceof Element && paintsAt(child, box, ground));
}

function siblingsNear(element: Element): Element[] {
  return (['previousElementSibling', 'nextElementSibling'] as const).flatMap((direction) => {
    const near: Element[] = [];
    for (let next = element[direction]; next && near.length < MAX_NEARBY; next = next[direction]) near.push(next);
    return near;
  });
}

/** A picture, a gradient, a blend or another box may lie between the text and the plain background. */
function mayStandOut(element: Element, ground: Colour): boolean {
  const box = boxOf(element);
  if (childrenOf(element, MAX_NEARBY).some((child) => child instanceof Element && paintsAt(child, box, ground))) {
    return true;
  }
  for (let above: Element | null = element; above; above = parentOf(above)) {
    const style = styleOf(above);
    if (style.backgroundImage !== 'none' || style.mixBlendMode !== 'normal' || style.filter !== 'none') return true;
    if (style.boxShadow.includes('inset') || pseudoStyles(above).some((each) => paintsOther(each, ground))) return true;
    if (parse(style.backgroundColor)?.[3] === 1) {
      // The page's own background fills the window. Text may have left any other box.
      return parentOf(above) !== null && above !== document.body && !meets(boxOf(above), box);
    }
    if (siblingsNear(above).some((sibling) => paintsAt(sibling, box, ground))) return true;
  }
  return false;
}

/** `style` is the element's own, or that of one of its pseudo-elements, and `fill` the colour of its letters. */
export function blendsIn(fill: string, style: CSSStyleDeclaration, element: Element): boolean {
  const [ink, ground] = [parse(fill), groundOf(element)];
  if (!ink || !ground || !vanishesOn(ink, ground)) return false;
  if (element instanceof SVGElement || matches(element, PICTURE)) return false;
  return style.textShadow === 'none' && parseFloat(style.webkitTextStrokeWidth) === 0 && !mayStandOut(element, ground);
}
