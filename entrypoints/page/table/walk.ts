// Visits what is in view, in document order, and then what is out of view, nearest first, for as long as it is wanted.
import { type Box, distanceTo, hasArea, meets } from '../../../shared/geometry.ts';
import { boxOf, type Rectangle } from '../dom/pass.ts';
import { pageClip, sightOf } from '../dom/sight.ts';
import { isRendered } from '../dom/text.ts';
import { childrenOf, lineage, OPAQUE, parentOf } from '../dom/tree.ts';
import { floatingElements } from '../layout/floating.ts';

/** With more children than this, the ones in view are found by bisection. */
const WIDE = 200;
const ORDER_SAMPLES = 24;

/** A page with fewer elements is walked whole, which is cheaper than searching it for floating parts. */
const SMALL_PAGE = 400;

const SMALL_BOX = 150;
const SMALL_BOX_ELEMENTS = 30;

export interface Visitor {
  /** Returns whether to go on into its children. */
  element(element: Element): boolean;
  text(text: Text, parent: Element): void;
}

/** A subtree that was left for later. With `direction`, the siblings that way are too. */
interface Postponed {
  element: Element;
  distance: number;
  direction?: 'nextElementSibling' | 'previousElementSibling';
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
    this.prunes = document.getElementsByTagName('*')[SMALL_PAGE] !== undefined;
    if (this.prunes) for (const element of floatingElements(this.view)) this.routeTo(element);
  }

  inView(root: Element): void {
    this.enter(root, 0);
  }

  /** Visits the nearest subtree that is left. Returns false when there is none. */
  further(): boolean {
    const next = this.postponed.pop();
    if (!next) return false;
    const sibling = next.direction && next.element[next.direction];
    if (sibling) {
      const box = boxOf(sibling);
      const distance = hasArea(box) ? distanceTo(this.view, box) : next.distance;
      this.postpone({ element: sibling, distance, direction: next.direction });
    }
    if (isRendered(next.element) && !this.isRouted(next.element)) this.enter(next.element, Math.abs(next.distance));
    return true;
  }

  /** The subtrees that were never visited. */
  left(): readonly Postponed[] {
    return this.postponed;
  }

  private routeTo(element: Element): void {
    if (!isRendered(element) || !meets(boxOf(element), this.view)) return;
    for (const step of lineage(element)) {
      const parent = parentOf(step);
      if (parent) this.routes.set(parent, (this.routes.get(parent) ?? new Set<Element>()).add(step));
    }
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

  /** `radius` is how far from the view this visit reaches. A box that `isNear` is small enough to be visited whole. */
  private enter(element: Element, radius: number, isNear = !this.prunes): void {
    if (!this.visitor.element(element) || OPAQUE.has(element.localName)) return;
    const routed = this.routes.get(element);
    const whole = isNear || this.isSmall(element);
    for (const child of (whole ? undefined : this.nearChildren(element)) ?? childrenOf(element)) {
      if (child instanceof Text) this.visitor.text(child, element);
      else if (child instanceof Element && isRendered(child)) {
        const distance = whole || routed?.has(child) ? 0 : this.distanceOf(child, element);
        if (Math.abs(distance) <= radius) this.enter(child, radius, whole);
        else this.postpone({ element: child, distance });
      }
    }
  }

  /** Measuring each part of it would cost more than it could save. */
  private isSmall(element: Element): boolean {
    const { height } = boxOf(element);
    return height > 0 && height <= SMALL_BOX && element.getElementsByTagName('*')[SMALL_BOX_ELEMENTS] === undefined;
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
    const { children } = parent;
    if (!children[WIDE] || parent.shadowRoot) return undefined;
    const count = children.length;
    const boxAt = (index: number): Rectangle | undefined => nextBox(children[index]);
    const tops = Array.from(
      { length: ORDER_SAMPLES },
      (_, sample) => boxAt(Math.floor((sample * count) / ORDER_SAMPLES))?.top,
    );
    if (!tops.every((top, sample) => top !== undefined && top >= (tops[sample - 1] ?? -Infinity))) return undefined;

    const first = Math.max(0, bisect(count, (index) => (boxAt(index)?.bottom ?? Infinity) > this.view.top) - 1);
    const end = Math.min(count, bisect(count, (index) => (boxAt(index)?.top ?? Infinity) >= this.view.bottom) + 1);
    const [before, after] = [children[first - 1], children[end]];
    if (before) {
      this.postpone({
        element: before,
        distance: distanceTo(this.view, boxAt(first - 1) ?? boxOf(before)),
        direction: 'previousElementSibling',
      });
    }
    if (after) {
      this.postpone({
        element: after,
        distance: distanceTo(this.view, boxAt(end) ?? boxOf(after)),
        direction: 'nextElementSibling',
      });
    }

    const near = new Set<Node>();
    for (let node = before ? before.nextSibling : parent.firstChild; node && node !== after; node = node.nextSibling) {
      near.add(node);
    }
    for (const routed of this.routes.get(parent) ?? []) near.add(routed);
    return Array.from(near);
  }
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
