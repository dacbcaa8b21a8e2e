// Visits what is in view, in document order, and then what is out of view, nearest first, for as long as it is wanted.
import { type Box, distanceTo, encloses, hasArea, meets } from '../../../shared/geometry.ts';
import { boxOf, type Rectangle } from '../dom/pass.ts';
import { pageClip, sightOf } from '../dom/sight.ts';
import { isRendered } from '../dom/text.ts';
import { childElementsOf, childrenOf, holdsMoreThan, lineage, OPAQUE, parentOf, shadowRootOf } from '../dom/tree.ts';
import { floatingElements, floatingIn } from '../layout/floating.ts';

/** With more children than this, the ones in view are found by bisection. */
const WIDE = 200;
const ORDER_SAMPLES = 24;

/** A page with fewer elements is walked whole, which is cheaper than searching it for floating parts. */
const SMALL_PAGE = 400;

/** The same with its shadow roots. It is more, since what floats in a root is harder to find. */
const SMALL_WITH_ROOTS = 1000;

const SMALL_BOX = 150;
const SMALL_BOX_ELEMENTS = 30;

export interface Visitor {
  /** Returns whether to go on into its children. One that `isAway` lies out of view. */
  element(element: Element, isAway: boolean): boolean;
  text(text: Text, parent: Element): void;
}

/** A subtree that was left for later. With `direction`, the siblings that way are too. */
interface Postponed {
  element: Element;
  distance: number;
  direction?: { siblings: ArrayLike<Element>; index: number; step: 1 | -1 };
}

export class Walk {
  private readonly view: Box = pageClip(document).view;
  /** Farthest first. */
  private readonly postponed: Postponed[] = [];
  /** The children to enter wherever their boxes lie, by parent. */
  private readonly routes = new Map<Element, Set<Element>>();
  private readonly visitor: Visitor;
  private readonly prunes: boolean;

  constructor(visitor: Visitor) {
    this.visitor = visitor;
    this.prunes = !isSmallPage();
    if (this.prunes) this.routeToAll(floatingElements(document));
  }

  inView(root: Element): void {
    this.enter(root, 0);
  }

  /** Visits the nearest subtree that is left. Returns false when there is none. */
  further(): boolean {
    const next = this.postponed.pop();
    if (!next) return false;
    if (next.direction) {
      const { siblings, index, step } = next.direction;
      this.postponeRun(siblings, index + step, step, next.distance);
    }
    if (isRendered(next.element) && !this.isRouted(next.element)) this.enter(next.element, Math.abs(next.distance));
    return true;
  }

  /** The subtrees that were never visited. */
  left(): readonly Postponed[] {
    return this.postponed;
  }

  private routeToAll(floating: Element[]): void {
    for (const element of floating) {
      if (!isRendered(element) || !meets(boxOf(element), this.view)) continue;
      for (const step of lineage(element)) {
        const parent = parentOf(step);
        if (parent) this.routes.set(parent, (this.routes.get(parent) ?? new Set<Element>()).add(step));
      }
    }
  }

  /** No search of the document enters a shadow root. A small host in view hides nothing from the walk. */
  private routeInto(host: Element): void {
    const root = shadowRootOf(host);
    if (root && (boxOf(host).height > SMALL_BOX || !meets(boxOf(host), this.view))) this.routeToAll(floatingIn(root));
  }

  private isRouted(element: Element): boolean {
    return this.routes.get(parentOf(element) ?? element)?.has(element) ?? false;
  }

  private postpone(item: Postponed): void {
    const index = bisect(
      this.postponed.length,
      (place) => Math.abs(this.postponed[place]?.distance ?? 0) <= Math.abs(item.distance),
    );
    this.postponed.splice(index, 0, item);
  }

  /** `distance` holds for a sibling that has no box. */
  private postponeRun(siblings: ArrayLike<Element>, index: number, step: 1 | -1, distance: number): void {
    const element = siblings[index];
    if (!element) return;
    const own = hasArea(boxOf(element)) ? distanceTo(this.view, boxOf(element)) : distance;
    this.postpone({ element, distance: own, direction: { siblings, index, step } });
  }

  /** `radius` is how far from the view this visit reaches. A box that `isNear` is small enough to be visited whole. */
  private enter(element: Element, radius: number, isNear = false, inAway = false): void {
    const isAway = (isNear && inAway) || (radius > 0 && hasArea(boxOf(element)) && !meets(boxOf(element), this.view));
    if (!this.visitor.element(element, isAway) || OPAQUE.has(element.localName)) return;
    const whole =
      !this.prunes || (showsOwnChildren(element) && (isNear || isSmallBox(element) || this.isPicture(element)));
    for (const child of (whole ? undefined : this.nearChildren(element)) ?? childrenOf(element)) {
      if (child instanceof Text) {
        if (!isAway) this.visitor.text(child, element);
      } else if (child instanceof Element && isRendered(child)) {
        if (!whole && radius === 0) this.routeInto(child);
        const distance = whole || this.routes.get(element)?.has(child) ? 0 : this.distanceOf(child, element);
        if (Math.abs(distance) <= radius) this.enter(child, radius, whole, isAway);
        else this.postpone({ element: child, distance });
      }
    }
  }

  /** A drawing that is all in view. Its shapes are slow to measure. */
  private isPicture(element: Element): boolean {
    if (!(element instanceof SVGSVGElement) || !encloses(this.view, boxOf(element))) return false;
    return !holdsMoreThan(element, SMALL_PAGE);
  }

  private distanceOf(child: Element, parent: Element): number {
    const box = boxOf(child);
    const { view } = sightOf(parent).inner;
    // An empty box says nothing of where its children are, and one above the view may overflow into it.
    if (!hasArea(box) || meets(box, view)) return 0;
    if (box.top < view.top && box.top + child.scrollHeight > view.top + 1) return 0;
    return meets(box, this.view) && meets(box, sightOf(child).own.view)
      ? 0
      : distanceTo(hasArea(view) ? view : this.view, box);
  }

  /** For a long run of children from top to bottom: those in view. The runs before and after are postponed. */
  private nearChildren(parent: Element): Node[] | undefined {
    const children = childElementsOf(parent);
    const count = children.length;
    if (count <= WIDE) return undefined;
    const boxAt = (index: number): Rectangle | undefined => nextBox(children[index]);
    const tops = Array.from(
      { length: ORDER_SAMPLES },
      (_, sample) => boxAt(Math.floor((sample * count) / ORDER_SAMPLES))?.top,
    );
    if (!tops.every((top, sample) => top !== undefined && top >= (tops[sample - 1] ?? -Infinity))) return undefined;

    const first = Math.max(0, bisect(count, (index) => (boxAt(index)?.bottom ?? Infinity) > this.view.top) - 1);
    const end = Math.min(count, bisect(count, (index) => (boxAt(index)?.top ?? Infinity) >= this.view.bottom) + 1);
    const distanceAt = (index: number): number => distanceTo(this.view, boxAt(index) ?? boxOf(parent));
    this.postponeRun(children, first - 1, -1, distanceAt(first - 1));
    this.postponeRun(children, end, 1, distanceAt(end));
    // A heading that sticks, or a layer over the list, is mostly its first or its last child.
    this.routeToAll([children[0], children[count - 1]].filter((child) => child !== undefined));
    const near = nodesBetween(parent, children[first - 1], children[end]);
    return Array.from(new Set([...near, ...(this.routes.get(parent) ?? [])]));
  }
}

function isSmallPage(): boolean {
  if (holdsMoreThan(document, SMALL_PAGE)) return false;
  const roots: Node[] = [document];
  let count = 0;
  for (const root of roots) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
    while (walker.nextNode()) {
      if (++count > SMALL_WITH_ROOTS) return false;
      const inner = shadowRootOf(walker.currentNode as Element);
      if (inner) roots.push(inner);
    }
  }
  return true;
}

/** Measuring each part of it would cost more than it could save. */
function isSmallBox(element: Element): boolean {
  if (!element.firstElementChild) return true;
  const { height } = boxOf(element);
  return height > 0 && height <= SMALL_BOX && !holdsMoreThan(element, SMALL_BOX_ELEMENTS);
}

/** A host or a slot shows others, and any number of them. */
function showsOwnChildren(element: Element): boolean {
  return !shadowRootOf(element) && element.localName !== 'slot';
}

/** Without `before` from the first child, and without `after` to the last. */
function nodesBetween(parent: Element, before: Element | undefined, after: Element | undefined): Node[] {
  if (parent instanceof HTMLSlotElement) {
    const all = childrenOf(parent);
    return all.slice(before ? all.indexOf(before) + 1 : 0, after && all.indexOf(after));
  }
  const nodes: Node[] = [];
  let node = before ? before.nextSibling : (shadowRootOf(parent) ?? parent).firstChild;
  for (; node && node !== after; node = node.nextSibling) nodes.push(node);
  return nodes;
}

/** The box of this element or, if it is hidden, of one soon after it. */
function nextBox(start: Element | undefined): Rectangle | undefined {
  let element = start ?? null;
  for (let tries = 0; element && tries < 20; tries++, element = element.nextElementSibling) {
    if (boxOf(element).height > 0) return boxOf(element);
  }
  return undefined;
}

/** The first index below `count` that passes a test which all later ones pass too, or `count`. */
function bisect(count: number, passes: (index: number) => boolean): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
