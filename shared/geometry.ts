/** In CSS pixels of one frame's viewport. */
export interface Point {
  x: number;
  y: number;
}
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function overlap(a: Box, b: Box): Box {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

/** More than a pixel each way: pages hide things for screen readers in a box of one pixel. */
export function hasArea(box: Box): boolean {
  return box.right - box.left > 1 && box.bottom - box.top > 1;
}

export function meets(a: Box, b: Box): boolean {
  return (
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1
  );
}

export function encloses(outer: Box, inner: Box): boolean {
  return (
    inner.left >= outer.left - 1 &&
    inner.top >= outer.top - 1 &&
    inner.right <= outer.right + 1 &&
    inner.bottom <= outer.bottom + 1
  );
}

export function areaOf(box: Box): number {
  return hasArea(box) ? (box.right - box.left) * (box.bottom - box.top) : 0;
}

/** The point at these fractions of the width and height. */
export function pointIn(box: Box, across = 0.5, down = 0.5): Point {
  return { x: box.left + (box.right - box.left) * across, y: box.top + (box.bottom - box.top) * down };
}

/** How far a box that is out of view is from it: negative above, and never 0. */
export function distanceTo(view: Box, box: Box): number {
  const sideways = Math.max(0, view.left - box.right, box.left - view.right);
  if (box.bottom <= view.top + 1) return Math.min(-1, box.bottom - view.top - sideways);
  return Math.max(1, Math.max(0, box.top - view.bottom) + sideways);
}

export function cornersOf(box: Box): Point[] {
  return [pointIn(box, 0, 0), pointIn(box, 1, 0), pointIn(box, 0, 1), pointIn(box, 1, 1)];
}

export function boxAround(points: Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}
