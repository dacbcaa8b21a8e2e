// What the page script answers for a table.
import type { Box, Point } from './geometry.ts';
import type { PageFrame } from './page-frame.ts';
import type { Operation } from './steps.ts';
import type { Row } from './table.ts';

export interface PageRow extends Omit<Row, 'number' | 'ambiguous' | 'place'> {
  kind: 'row';
  /** Stands for the element with its present role, label, link and context. */
  key: number;
  /** Stands for all that the row means at this moment. */
  guard: number;
  /** Pixels to the viewport: negative above it, 0 inside. */
  distance: number;
  /** Where it was found uncovered. */
  point?: Point;
  /** The label says too little even when it is unique, as a calendar's day does. */
  needsContext?: boolean;
  /** It is no match of the search, but stands in the row of one. */
  beside?: boolean;
}

/** One line. */
export interface PageText {
  kind: 'text';
  text: string;
}

export interface ScanRequest {
  /** About how many characters of rows the caller can use. */
  budget: number;
  view?: Box;
  find?: string;
  /** A guard. */
  within?: number;
}

/** `key` is set if it has been listed. */
export interface FocusedButton {
  name: string;
  key?: number;
}

/** The focused element's guard, or the frame with the focus. */
export type Focus = { guard: number; button?: FocusedButton } | { frame: PageFrame };

export interface Scan {
  url: string;
  title: string;
  /** In page order. */
  items: (PageRow | PageFrame | PageText)[];
  disabled: string[];
  notes: string[];
  /** Something that is no modal lies over some controls. */
  covered: boolean;
  moreAbove: boolean;
  moreBelow: boolean;
  /** How many controls in the rows of a search's matches were left out. */
  besideLeft: number;
  scrolls: Operation[];
  /** Differs when the page or a region in view has scrolled. */
  scrollMark: string;
  focus: Focus;
  /** Keys whose elements have left the page. */
  goneKeys: number[];
}

export interface TableApi {
  scan(request: ScanRequest): Scan;
  /** Whether a guard's element is still in the page. */
  isPresent(guard: number): boolean;
  /** Whether a person could find this text here, and the frames to look in next. */
  showsText(text: string): { found: boolean; frames: PageFrame[] };
}
