// Where an element's content can be seen now, and where it could be seen after scrolling.
import { type Box, hasArea, overlap } from '../../../shared/geometry.ts';
import { blendsIn } from './backdrop.ts';
import { hears } from './hears.ts';
import { boxOf, displayOf, overflowOf, perPass, plain, type Rectangle, styleOf, viewportBox } from './pass.ts';
import { lineage, matches, parentOf } from './tree.ts';

export interface Clip {
  view: Box;
  /** What lies outside this is hidden, not merely off-screen. */
  reach: Box;
}

export interface Sight {
  /** Applies to the element itself. */
  own: Clip;
  /** Applies to its children, and to those positioned absolutely, which escape the clips below their anchor. */
  inner: Clip;
  anchored: Clip;
  /** It or something above it is fully transparent, turned away, or clipped to nothing. */
  unseen: boolean;
  inert: boolean;
  scrollsX: boolean;
  scrollsY: boolean;
}

const NOWHERE: Box = { left: 0, top: 0, right: 0, bottom: 0 };

const MIN_OPACITY = 0.05;

let frameView: Box | undefined;

/** In a frame, the part that its parent shows. Undefined means all of it. */
export function limitView(view: Box | undefined): void {
  frameView = view;
}

export const pageClip = perPass((_page: Document): Clip => {
  const leftward = styleOf(document.body ?? document.documentElement).direction === 'rtl';
  const reach = { left: leftward ? -Infinity : -scrollX, top: -scrollY, right: Infinity, bottom: Infinity };
  return { view: frameView ? overlap(frameView, viewportBox()) : viewportBox(), reach };
});

/** The overflow of the root, and of the body unless the root has its own, belongs to the viewport. */
function overflowsViewport(element: Element): boolean {
  const root = document.documentElement;
  return element === root || (element === document.body && styleOf(root).overflow === 'visible');
}

function canScroll(element: Element, overflow: string, excess: number): boolean {
  if (excess < 2) return false;
  // Widgets that draw their own scroll bar hide the overflow and follow the wheel.
  return overflow === 'auto' || overflow === 'scroll' || (overflow === 'hidden' && hears(element, 'wheel'));
}

function isBlanked(style: CSSStyleDeclaration, position: string): boolean {
  if (Number(style.opacity) < MIN_OPACITY || /^(inset\((50|100)%|circle\(0)/.test(style.clipPath)) return true;
  return position !== 'static' && /^rect\((0|1)px,? (0|1)px,? (0|1)px/.test(style.clip);
}

/** The far side of a card that flips. */
function facesAway(element: Element): boolean {
  if (styleOf(element).backfaceVisibility !== 'hidden') return false;
  let turned = new DOMMatrix(styleOf(element).transform);
  for (const above of lineage(parentOf(element))) {
    if (styleOf(above).transformStyle !== 'preserve-3d') break;
    turned = new DOMMatrix(styleOf(above).transform).multiply(turned);
  }
  return turned.m33 < 0;
}

function clipBy(element: Element, own: Clip): Pick<Sight, 'inner' | 'scrollsX' | 'scrollsY'> {
  if (
    overflowOf(element) === 'visible' ||
    /^(inline|contents)$/.test(displayOf(element)) ||
    overflowsViewport(element)
  ) {
    return { inner: own, scrollsX: false, scrollsY: false };
  }
  const style = styleOf(element);
  const { overflowX, overflowY } = style;
  const { left, top, right, bottom } = boxOf(element);
  const across = overflowX === 'visible' ? { left: -Infinity, right: Infinity } : { left, right };
  const down = overflowY === 'visible' ? { top: -Infinity, bottom: Infinity } : { top, bottom };
  const edge = { ...across, ...down };
  const scrollsX = canScroll(element, overflowX, element.scrollWidth - element.clientWidth);
  const scrollsY = canScroll(element, overflowY, element.scrollHeight - element.clientHeight);
  let reach = overlap(own.reach, edge);
  if (!hasArea(reach)) reach = NOWHERE;
  else {
    if (scrollsX) reach = { ...reach, left: -Infinity, right: Infinity };
    if (scrollsY) {
      // A bottom-up box, such as a chat, has its content above it and counts its offset down from 0.
      const above = /reverse/.test(style.flexDirection) ? element.scrollHeight : 0;
      reach = { ...reach, top: top - element.scrollTop - above, bottom: Infinity };
    }
  }
  return { inner: { view: overlap(own.view, edge), reach }, scrollsX, scrollsY };
}

/** A drawer that is parked beside the page lies under the scroll bar. */
function scrollBarWidth(): number {
  return visualViewport?.scale === 1 ? innerWidth - visualViewport.width : 0;
}

/** A transform makes an element the anchor even of what is fixed inside it. */
function anchorOfFixed(element: Element): Element | null {
  return element instanceof HTMLElement && element.offsetParent !== document.body ? element.offsetParent : null;
}

export const sightOf: (element: Element) => Sight = perPass((element: Element): Sight => {
  const style = styleOf(element);
  const { position } = style;
  const onTop = position !== 'static' && matches(element, ':modal, :popover-open');
  const parent = onTop ? null : parentOf(element);
  const above = parent && sightOf(parent);

  let own = (position === 'absolute' ? above?.anchored : above?.inner) ?? pageClip(document);
  if (position === 'fixed') {
    const anchor = onTop ? null : anchorOfFixed(element);
    own = anchor
      ? sightOf(anchor).inner
      : { view: pageClip(document).view, reach: { ...viewportBox(), right: innerWidth - scrollBarWidth() } };
  }
  const { inner, scrollsX, scrollsY } = clipBy(element, own);
  return {
    own,
    inner,
    scrollsX,
    scrollsY,
    anchored: position === 'static' ? (above?.anchored ?? pageClip(document)) : inner,
    unseen: Boolean(above?.unseen) || isBlanked(style, position) || (position !== 'static' && facesAway(element)),
    inert: Boolean(above?.inert) || element.hasAttribute('inert'),
  };
});

/** Whether letters in this style, the element's own or a pseudo-element's, leave a mark. */
export function inks(style: CSSStyleDeclaration, element: Element): boolean {
  if (style.visibility !== 'visible' || parseFloat(style.fontSize) < 2) return false;
  const fill = style.webkitTextFillColor;
  if (/(^rgba\(.*, |\/ )0\)$/.test(fill)) return style.backgroundClip === 'text';
  return !blendsIn(fill, style, element);
}

/** Whether a person could read this element's own text, here or after scrolling. */
export const showsOwnText = perPass((element: Element): boolean => {
  const style = styleOf(element);
  if (sightOf(element).unseen || !inks(style, element)) return false;
  const folded = style.contentVisibility === 'hidden' || (element instanceof HTMLDetailsElement && !element.open);
  return !folded && !style.filter.includes('opacity(0)');
});

const range = document.createRange();

export const textBox = perPass((text: Text): Rectangle => {
  range.selectNodeContents(text);
  return plain(range.getBoundingClientRect());
});
