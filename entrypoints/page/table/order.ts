// Puts what a walk or a search has found into page order.
import { parentOf } from '../dom/tree.ts';

export interface Placed {
  node: Node;
  /** It comes after all that the node holds, and not before. */
  closing?: boolean;
}

/** Looks outwards from one of them. `compareDocumentPosition` would go through a long list once for each pair. */
function inSiblingOrder(nodes: Set<Node>): Node[] {
  const [start] = nodes;
  if (!start) return [];
  const [earlier, later]: [Node[], Node[]] = [[], [start]];
  let [before, after] = [start.previousSibling, start.nextSibling];
  while ((before || after) && earlier.length + later.length < nodes.size) {
    if (before && nodes.has(before)) earlier.push(before);
    if (after && nodes.has(after)) later.push(after);
    [before, after] = [before?.previousSibling ?? null, after?.nextSibling ?? null];
  }
  // What a slot or a shadow root does not show has other siblings, and goes last.
  return Array.from(new Set([...earlier.reverse(), ...later, ...nodes]));
}

export function inPageOrder<Item>(items: Item[], placeOf: (item: Item) => Placed): Item[] {
  const itemsAt = Map.groupBy(items, (item) => placeOf(item).node);
  const branches = new Map<Node | null, Set<Node>>();
  for (let node of itemsAt.keys()) {
    for (;;) {
      const parent = parentOf(node);
      const known = branches.get(parent);
      branches.set(parent, (known ?? new Set<Node>()).add(node));
      if (known || !parent) break;
      node = parent;
    }
  }

  const ordered: Item[] = [];
  function visit(node: Node | null): void {
    const own = (node && itemsAt.get(node)) ?? [];
    const children = branches.get(node);
    for (const item of own) if (!placeOf(item).closing) ordered.push(item);
    if (children) for (const child of children.size > 1 ? inSiblingOrder(children) : children) visit(child);
    for (const item of own) if (placeOf(item).closing) ordered.push(item);
  }
  visit(null);
  return ordered;
}
