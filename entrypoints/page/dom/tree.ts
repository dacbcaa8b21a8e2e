// The flat tree: the page as it is drawn, with shadow roots entered and slots filled.
import { perPass } from './pass.ts';

/** Besides custom elements, only these can hold a shadow root. */
const SHADOW_HOSTS = new Set(
  'article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span'.split(' '),
);

/** Elements whose children are never page text. */
export const OPAQUE = new Set(
  'script style template noscript head input textarea select datalist iframe frame object embed video audio img title desc defs'.split(
    ' ',
  ),
);

/** The elements of a drawing that have a geometry. Reading a tag is quicker than asking for a class. */
export const SHAPES = new Set('path rect circle ellipse line polyline polygon'.split(' '));

/** More children than this are a crowd. */
const CROWD = 1000;

const closedRoots = new WeakMap<Element, ShadowRoot | null>();
const rootListeners = new Set<(root: ShadowRoot) => void>();
const seenRoots = new WeakSet<ShadowRoot>();

let anyRootSeen = false;

export function hasSeenShadowRoots(): boolean {
  return anyRootSeen;
}

export function onShadowRoot(listener: (root: ShadowRoot) => void): void {
  rootListeners.add(listener);
}

export const shadowRootOf = perPass((element: Element): ShadowRoot | null => {
  const name = element.localName;
  if (!SHADOW_HOSTS.has(name) && !name.includes('-')) return null;
  const root = element.shadowRoot ?? closedRootOf(element);
  if (root && !seenRoots.has(root)) {
    seenRoots.add(root);
    anyRootSeen = true;
    for (const listener of rootListeners) listener(root);
  }
  return root;
});

function closedRootOf(element: Element): ShadowRoot | null {
  const custom = element.localName.includes('-');
  const known = closedRoots.get(element);
  // Asking Chrome is slow, so "none" is believed for a built-in element with children: those rarely gain a root later.
  if (known || (known === null && !custom && element.hasChildNodes())) return known;
  const root = element instanceof HTMLElement ? (chrome.dom.openOrClosedShadowRoot(element) ?? null) : null;
  closedRoots.set(element, root);
  return root;
}

function readChildren(element: Element, max: number): Node[] {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : undefined;
  if (assigned?.length) return assigned;
  const children: Node[] = [];
  let child = (shadowRootOf(element) ?? element).firstChild;
  for (; child && children.length < max; child = child.nextSibling) children.push(child);
  return children;
}

const firstChildrenOf = perPass((element: Element) => readChildren(element, CROWD));

export function childrenOf(element: Element, max = Infinity): readonly Node[] {
  const first = firstChildrenOf(element);
  if (first.length === CROWD && max > CROWD) return readChildren(element, max);
  return first.length > max ? first.slice(0, max) : first;
}

/** The elements among `childrenOf`, without listing them where the browser has a list. */
export function childElementsOf(element: Element): ArrayLike<Element> {
  const isFilled = element instanceof HTMLSlotElement && element.assignedNodes().length > 0;
  return isFilled ? element.assignedElements() : (shadowRootOf(element) ?? element).children;
}

/** Chrome counts them anew each time, and every item of a long list may ask. */
export const childCountOf = perPass((parent: ParentNode | null) => parent?.childElementCount ?? 0);

/** Whether it lies in a list so long that a hit test there, which tries each item, takes longer than reading a row. */
export const isInCrowd: (element: Element) => boolean = perPass((element: Element): boolean => {
  const parent = parentOf(element);
  return isCrowd(element) || (parent !== null && isInCrowd(parent));
});

function isCrowd(element: Element): boolean {
  return childCountOf(element) > CROWD || childCountOf(shadowRootOf(element)) > CROWD;
}

export function matches(element: Element, selector: string): boolean {
  return element.matches(selector);
}

/** One of Chrome's lists as an array. Its iterator would take five times as long. */
export function firstOf<Item>(list: { item(index: number): Item | null }, max = Infinity): Item[] {
  const items: Item[] = [];
  for (let item; items.length < max && (item = list.item(items.length));) items.push(item);
  return items;
}

/** It stops counting there. An index in brackets would make Chrome count them all first. */
export function holdsMoreThan(root: Element | Document, count: number, tag = '*'): boolean {
  return root.getElementsByTagName(tag).item(count) !== null;
}

export function allIn<Found extends Element = Element>(root: ParentNode, selector: string): Found[] {
  return firstOf(root.querySelectorAll<Found>(selector));
}

export function contains(outer: Node, inner: Node): boolean {
  return outer.contains(inner);
}

export const parentOf = perPass((node: Node): Element | null => {
  const parent = node.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  if (!(parent instanceof Element)) return null;
  const root = shadowRootOf(parent);
  if (!root) return parent;
  return (node as Element | Text).assignedSlot ?? slotsByNode(root).get(node) ?? parent;
});

/** `assignedSlot` does not tell of a closed root. */
const slotsByNode = perPass((root: ShadowRoot) => {
  const slots = root.mode === 'closed' ? allIn<HTMLSlotElement>(root, 'slot') : [];
  return new Map(slots.flatMap((slot) => slot.assignedNodes().map((node) => [node, slot] as const)));
});

/** The element itself, then each one above it. */
export function* lineage(element: Element | null): Generator<Element> {
  for (let current = element; current; current = parentOf(current)) yield current;
}

export function closest(element: Element | null, test: (candidate: Element) => unknown): Element | undefined {
  for (let candidate = element; candidate; candidate = parentOf(candidate)) if (test(candidate)) return candidate;
  return undefined;
}

export function isWithin(element: Element, ancestor: Element): boolean {
  return ancestor.contains(element) || closest(element, (candidate) => candidate === ancestor) !== undefined;
}

export function focusedElement(): Element {
  let focused = document.activeElement ?? document.documentElement;
  for (let inner; (inner = shadowRootOf(focused)?.activeElement);) focused = inner;
  return focused;
}

export function elementAt(x: number, y: number): Element | null {
  let hit = document.elementFromPoint(x, y);
  for (let inner; hit && (inner = shadowRootOf(hit)?.elementFromPoint(x, y)) && inner !== hit; hit = inner) {
    if (inner.getRootNode() !== shadowRootOf(hit)) break;
  }
  return hit;
}

/** For a search of the whole page, which cannot ask Chrome about every element. */
export function likelyRootOf(element: Element): ShadowRoot | null {
  const name = element.localName;
  const custom = name.includes('-');
  if (!custom && !SHADOW_HOSTS.has(name)) return null;
  const mayHaveOne = custom || element.shadowRoot || !element.hasChildNodes() || closedRoots.get(element);
  return mayHaveOne ? shadowRootOf(element) : null;
}

/** The document and every shadow root in it. Unlike a table, this costs what the page holds. */
export function allRoots(): (Document | ShadowRoot)[] {
  const roots: (Document | ShadowRoot)[] = [document];
  for (const root of roots) {
    // Each element that script is handed costs an object, so the commonest that hold no root are left out.
    for (const element of allIn(root, ':not(a, li, td, code, em, b, i, input, button)')) {
      const inner = likelyRootOf(element);
      if (inner) roots.push(inner);
    }
  }
  return roots;
}
