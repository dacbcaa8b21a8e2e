// What the service worker asks of the page script in each frame. Both ship in one extension, so types are enough.
import type { PageAlert } from './alerts.ts';
import type { Box, Point } from './geometry.ts';
import type { Clipping } from './hook-work.ts';
import type { PageFrame } from './page-frame.ts';
import type { Focus, Scan, ScanRequest, TableApi } from './page-table.ts';
import type { Ready, TargetCheck } from './page-target.ts';
import type { TypingApi } from './page-typing.ts';
import type { PictureApi } from './pictures.ts';
import type { ReadApi } from './reading.ts';
import type { ScriptInput } from './script-input.ts';
import type { FoundSecret } from './secret-matcher.ts';
import type { Declined, Operation, UploadFile } from './steps.ts';
import type { Inspection } from './uid-methods.ts';

export const PAGE_PORT = 'tabhand-page';

export type Gesture = 'click' | 'dblclick' | 'contextmenu' | 'hover' | 'press' | 'wheel';

/** What became of the input that the page was told to expect. */
export type Receipt =
  | { state: 'none' }
  /** The target got the press, and the gesture has not ended on it. */
  | { state: 'pressed' }
  | { state: 'received' }
  | { state: 'stopped'; reason: string };

/** What the page has made of typed values as their fields were left. */
export interface Rewrites {
  notes: string[];
  /** A field that was typed into still has the focus. */
  watching: boolean;
}

export interface Activity {
  changed: boolean;
  /** More than attributes changed. */
  contentChanged: boolean;
  /** The page has asked the browser for a download. */
  downloading: boolean;
  /** The WebSocket messages that it has sent since the last time. */
  messages: number;
}

/** One line of a snapshot. */
export interface SnapshotNode {
  kind: 'node';
  depth: number;
  role: string;
  name: string;
  /** `true` is printed as the bare name. */
  attributes: Record<string, string | true>;
  /** Missing where the line is only a part of an element: an option of a list, or text between controls. */
  target?: { key: number; guard: number };
}

export interface SnapshotRequest {
  selector?: string;
  /** A guard. */
  within?: number;
  verbose: boolean;
  maxDepth: number;
  maxLines: number;
  maxChars: number;
}

export interface FrameSnapshot {
  items: (SnapshotNode | (PageFrame & { depth: number }))[];
  /** With a selector that matches nothing here: the frames to look in next. */
  lookIn?: PageFrame[];
  /** The page holds more than the caps let through. */
  more: boolean;
  deeper: boolean;
  goneKeys: number[];
}

export interface SelectorMatch {
  attached: boolean;
  visible: boolean;
  frames: PageFrame[];
}

export interface PageApi extends Omit<TableApi, 'scan'>, ReadApi, PictureApi, TypingApi {
  /** Resolves to the content type once the document is parsed, or after `ms`. */
  parsed(ms: number): Promise<string>;
  scan(request: ScanRequest): Promise<Scan>;
  focus(): Focus;

  snapshot(request: SnapshotRequest): FrameSnapshot;
  /** Why this selector cannot be used here, if so. */
  selectorFault(selector: string): string | null;
  matchSelector(selector: string): SelectorMatch;
  /** Null if the element has left the page. */
  inspect(guard: number, option: string): Inspection | null;
  /** For each target, why it no longer means what it did, or null. */
  changes(checks: TargetCheck[]): Promise<(Declined | null)[]>;
  /** A guard for each element as it reads now, or null if its number no longer stands for it. */
  reread(guards: number[]): (number | null)[];
  /** Puts the elements where the debugger finds them: in a global of the page script's own world. */
  lend(guards: number[], name: string): boolean;

  introduce(token: string): void;
  /** The token of each frame, once the expected introductions have arrived. */
  tokensOf(frameKeys: number[], expected: string[]): Promise<(string | null)[]>;
  /** Maps points of a child frame to this one. `cover` names what lies over the frame there. */
  lift(frameKey: number, points: Point[]): { point: Point; cover?: string }[];
  /** Scrolls a point of a child frame into view, and stops any press that lands here instead of there. */
  passThrough(frameKey: number, point: Point, arm: boolean): Promise<Declined | { kind: 'ready'; point: Point }>;
  /** Hides the frames whose tokens are not listed, until called with null. */
  maskFrames(tokens: string[] | null): Promise<void>;

  /** Checks the target, scrolls to it, finds a point that hits it, and expects the gesture there. */
  aim(
    check: TargetCheck,
    operation: Operation,
    gesture: Gesture | null,
  ): Promise<Declined | (Ready & { point: Point; amongFrames: boolean; leavesField: boolean })>;
  /** After the press: where the target is now, if the page has answered the press by moving it. */
  releasePoint(): Point | null;
  /** Scrolls to the target and measures it, with no hit test. */
  locate(guard: number): Promise<Declined | (Ready & { box: Box })>;
  /** After the pointer was moved to the target: whether it came, and has nothing between it and the target. */
  pointerState(): Declined | 'arrived' | 'absent';
  /** The next part of the step's file at this index. */
  addFilePart(index: number, part: UploadFile): void;
  /** Gives the step's files to a file input, or drops them on anything else. */
  upload(check: TargetCheck): Promise<Declined | Ready>;
  /** How the element takes files. */
  uploadWay(guard: number): 'input' | 'drop' | 'chooser';
  /** Scrolls by script or, where only the wheel will do, says how far to turn it. */
  scroll(
    operation: Operation,
    check: TargetCheck | null,
    byWheel: boolean,
  ): Promise<Declined | (Ready & { wheel?: Point })>;
  /** What lies at a point of this frame's viewport: an element's guard, or a frame with the point in its own pixels. */
  targetAt(point: Point): { guard: number } | { frame: PageFrame; point: Point } | null;
  /** Before a drag: checks the destination, and gives the point that it is meant for. `source` is set if it is in this frame. */
  planDrop(check: TargetCheck, source: number | null): Promise<Declined | (Ready & { point: Point })>;
  /** During the drag: where to move next, scrolled into view. Null once the pointer is where it should let go. */
  nextDropPoint(): Promise<Declined | { kind: 'ready'; point: Point } | null>;
  /** Whether it listens for touch, and for no mouse. */
  answersOnlyTouch(guard: number): boolean;
  /** Calls one of the page's own tools with arguments as JSON. */
  callTool(guard: number, input: string): Promise<Declined | (Ready & { answer: string | { failure: string } })>;
  saveLink(url: string): void;
  /** Plays one input event that the debugger could not send. */
  playInput(input: ScriptInput): void;
  /** Whether a box is ticked, in the words of its row. Null for anything else. */
  tickOf(guard: number): string | null;
  /** Ends the expectation of input. */
  disarm(): Receipt;
  takeRewrites(): Rewrites;
  /** Marks the start of a step that has no target here. */
  beginStep(): void;
  /** Waits for the timers, animations and DOM changes that the step started. */
  quiet(options: { ms: number; afterFrame: boolean }): Promise<Activity>;
  /** Waits for the first change of content since the step began. */
  effect(ms: number): Promise<boolean>;
  /** Waits for the longer timers and the answers that input has left to come. Returns whether there were any. */
  lateWork(ms: number, untilChange: boolean): Promise<boolean>;
  setClipboard(clip: Clipping): void;
  /** For a picker or a chooser that the page opens: when it gets the step's files. `never` drops them. */
  offerFiles(when: 'soon' | 'now' | 'never'): void;
}

export interface PageRequest {
  id: number;
  method: keyof PageApi;
  args: unknown[];
}

/** It waits for one file or for several, or was cancelled as none were to come. */
export type Picker = 'single' | 'multiple' | 'cancelled';

/** What the page script says unasked. */
export type PageNews =
  /** Sent before the page's own handlers run, since they may navigate or open a dialog. */
  | { receipt: Receipt }
  /** Sent before any answer that could repeat it. */
  | { secret: FoundSecret }
  | { copied: Clipping; isSecret: boolean }
  /** The page has called `showOpenFilePicker`. */
  | { picker: Picker }
  | { alert: PageAlert }
  /** The page was kept from handing this address to another program. */
  | { appLink: string }
  | { printed: true };

export type PageMessage = { id: number; result?: unknown; error?: string } | PageNews;
