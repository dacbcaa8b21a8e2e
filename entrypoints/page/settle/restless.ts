// What changes by itself: nodes that a step need not wait for, and the figures in them.
import { figuresIn } from '../../../shared/freshness.ts';
import { holdsMoreThan, isWithin } from '../dom/tree.ts';

/** A node is at rest again once it has missed this many of its own beats. */
const MISSED_BEATS = 3;
const SLACK_MS = 500;
/** Changes that are further apart are separate events. */
const MAX_BEAT_MS = 30_000;
/** Figures are followed in small nodes only, and in so many of them. */
const MAX_ELEMENTS = 50;
const MAX_COUNTERS = 200;

const beats = new WeakMap<Node, { at: number; gap?: number }>();
/** How often each figure of a node has changed. The least recently changed node comes first. */
const counters = new Map<Node, { figures: string[]; changes: number[] }>();

export function isRestless(node: Node): boolean {
  const { at = 0, gap } = beats.get(node) ?? {};
  return gap !== undefined && performance.now() - at < gap * MISSED_BEATS + SLACK_MS;
}

/** For a change that no step caused. */
export function noteBeat(node: Node): void {
  const [at, last] = [performance.now(), beats.get(node)];
  const gap = last && at - last.at < MAX_BEAT_MS ? at - last.at : undefined;
  // A page that draws in bursts keeps the beat of its bursts.
  beats.set(node, { at, gap: gap === undefined ? undefined : Math.max(gap, (last?.gap ?? 0) * 0.9) });
}

export function countFigures(node: Node): void {
  if (node instanceof Element && holdsMoreThan(node, MAX_ELEMENTS)) return;
  const [figures, last] = [figuresIn(node.textContent ?? ''), counters.get(node)];
  counters.delete(node);
  if (figures.length === 0) return;
  const known = last?.figures.length === figures.length ? last : undefined;
  // At the first change that is seen, only a lone figure is sure to be the one that changed.
  const changes = figures.map((figure, place) =>
    known ? (known.changes[place] ?? 0) + Number(figure !== known.figures[place]) : Number(figures.length === 1),
  );
  counters.set(node, { figures, changes });
  if (counters.size > MAX_COUNTERS) counters.delete(counters.keys().next().value as Node);
}

/** The present values of the figures in these parts of the page that have changed again and again. */
export function liveFigures(parts: Node[]): string[] {
  return Array.from(counters).flatMap(([node, { figures, changes }]) => {
    if (!node.isConnected) counters.delete(node);
    const holder = node instanceof Element ? node : node.parentElement;
    const holds = (part: Node): boolean =>
      part === node ||
      (holder !== null && part instanceof Element && (isWithin(holder, part) || isWithin(part, holder)));
    return node.isConnected && parts.some(holds) ? figures.filter((_figure, place) => (changes[place] ?? 0) >= 2) : [];
  });
}
