import type { Box } from './geometry.ts';

/** A frame as the page script of its parent sees it. */
export interface PageFrame {
  kind: 'frame';
  key: number;
  /** What the frame's own page script introduced itself with. */
  token?: string;
  name: string;
  address: string;
  /** The part that is in view, in the frame's own pixels. */
  view: Box;
  distance: number;
}
