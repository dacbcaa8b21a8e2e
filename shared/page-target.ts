// How the service worker names a target to the page script, and what it hears when that is fit for input.
import type { Point } from './geometry.ts';

export interface TargetCheck {
  guard: number;
  /** A later step of a list: only what the number stands for is compared. */
  identityOnly?: boolean;
  /** Digits that were seen changing again and again are ignored. */
  live?: boolean;
  /** Where the pointer is to go, from the corner of the target or of its frame's viewport. The target must have kept its size. */
  at?: Point & { from: 'target' | 'frame' };
  /** The option of a list box that the pointer is to go to, counted from 1. */
  option?: number;
}

export interface Ready {
  kind: 'ready';
  label: string;
}
