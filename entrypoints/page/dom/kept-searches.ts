// Searches of the whole document that every table needs, and that would cost what the page holds. They ask only about
// tags and attributes, and no change to those escapes an observer.
import { allIn } from './tree.ts';

/** After more changes than this, searching again is quicker than looking at each. */
const MAX_CHANGES = 100;

const foundBySelector = new Map<string, Set<Element>>();

const observer = new MutationObserver(forgetOutdated);

function mayAddMatch({ type, target, addedNodes }: MutationRecord, selector: string, found: Set<Element>): boolean {
  if (type === 'attributes') return target instanceof Element && target.matches(selector) && !found.has(target);
  return Array.from(addedNodes).some(
    (node) => node instanceof Element && (node.matches(selector) || node.querySelector(selector)),
  );
}

function forgetOutdated(changes: MutationRecord[]): void {
  for (const [selector, found] of foundBySelector) {
    const isOutdated = changes.length > MAX_CHANGES || changes.some((change) => mayAddMatch(change, selector, found));
    if (isOutdated) foundBySelector.delete(selector);
  }
  if (foundBySelector.size === 0) forgetSearches();
}

/** Also stops watching, so that a page which the agent has left pays nothing. */
export function forgetSearches(): void {
  foundBySelector.clear();
  observer.disconnect();
}

/** As `allIn`, for a selector that tests nothing but an element's own tag and attributes. */
export function keptSearch<Found extends Element = Element>(root: Document | ShadowRoot, selector: string): Found[] {
  if (root !== document) return allIn(root, selector);
  forgetOutdated(observer.takeRecords());
  if (foundBySelector.size === 0) observer.observe(document, { subtree: true, childList: true, attributes: true });
  const kept = foundBySelector.get(selector);
  const found = kept
    ? Array.from(kept).filter((element) => document.contains(element) && element.matches(selector))
    : allIn(document, selector);
  foundBySelector.set(selector, new Set(found));
  return found as Found[];
}
