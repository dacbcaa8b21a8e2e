// What the service worker asks of the page script to type, to press keys and to choose.
import type { Ready, TargetCheck } from './page-target.ts';
import type { Declined } from './steps.ts';

export interface Typing {
  text: string;
  secret: boolean;
  /** The text goes in at the caret, and replaces only what is selected. */
  atCaret: boolean;
  /** The step names no target, and so must not move the focus. */
  mustHaveFocus: boolean;
}

/** The page script has given the input itself. */
export type Done = Ready & { way: 'set' };

/** The step takes several moves, which `nextMove` gives. */
export type InMoves = Ready & { way: 'moves' };

export type Move =
  /** With `decides`, it is the click that does what the step is for. */
  | { kind: 'click'; check: TargetCheck; decides: boolean }
  /** For these two, the page script already expects the keys. */
  | { kind: 'type'; plan: TypingPlan; text: string }
  | { kind: 'press'; chord: string; times: number }
  /** Lets the page finish what the page script itself has started. */
  | { kind: 'wait' };

export type TypingPlan = Ready & {
  /**
   * - `insert`: all at once.
   * - `keys`: key by key, for a field that listens to the keyboard. `boxes` is one key a field.
   * - `compose`: as an input method gives it.
   * - `code`: as a paste, to which a code editor adds no indent or bracket.
   * - `blocks`: as a paste, if the editor takes one, which it then splits into blocks.
   * - `terminal`: line by line, with Enter for each line end.
   */
  way: 'insert' | 'keys' | 'boxes' | 'compose' | 'code' | 'blocks' | 'terminal';
  /** A chord to press before the text. */
  first?: string;
  empty: boolean;
  secret: boolean;
  /** Suggestions are likely to follow. */
  suggests: boolean;
};

export interface TypingApi {
  startTyping(check: TargetCheck, typing: Typing): Promise<Declined | Done | InMoves | TypingPlan>;
  /** Why a slider, or a date, time or colour input, would not take this text, if so. */
  checkValue(guard: number, text: string): string | null;
  /** Whether the next key would go to the field. In a code, it focuses that box first. */
  readyForKey(index: number): boolean;
  /** Whether the page left the paste to the browser, which does nothing with it. */
  offerPaste(text: string): boolean;
  /** `mustHaveFocus` is for a key with no target, which must not move the focus. */
  startKey(check: TargetCheck, mustHaveFocus: boolean): Promise<Declined | Ready>;
  select(check: TargetCheck, choice: { place?: number; label?: string }): Promise<Declined | Ready | InMoves>;
  /** The next move, or how the step has ended. `fault` is why the last move was not made. */
  nextMove(fault: Declined | null): Promise<Move | Ready | Declined>;
  selectText(check: TargetCheck, words: string): Promise<Declined | (Ready & { note?: string })>;
  /** After typing or selecting: what the field holds, if that is not what was asked. */
  readBack(): { holds: string } | 'secret' | null;
}
