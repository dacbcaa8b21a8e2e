// What the service worker asks of the page script to type, to press keys and to choose.
import type { Ready, TargetCheck } from './page-target.ts';
import type { Declined } from './steps.ts';

export type TypingPlan = Ready & {
  /** `set` has already happened; `boxes` is one key a field; `keys` is for fields that listen to the keyboard. */
  way: 'set' | 'insert' | 'editor' | 'keys' | 'boxes';
  empty: boolean;
  secret: boolean;
  /** Suggestions are likely to follow. */
  suggests: boolean;
};

export interface TypingApi {
  startTyping(check: TargetCheck, text: string, secret: boolean): Promise<Declined | TypingPlan>;
  /** Why a date, time, colour or range input would not take this text, if so. */
  checkValue(guard: number, text: string): string | null;
  /** Whether the next key would go to the field. In a code, it focuses that box first. */
  readyForKey(index: number): boolean;
  /** `mustHaveFocus` is for a key with no target, which must not move the focus. */
  startKey(check: TargetCheck, mustHaveFocus: boolean): Promise<Declined | Ready>;
  select(check: TargetCheck, choice: { place?: number; label?: string }): Promise<Declined | Ready>;
  /** After typing or selecting: what the field holds, if that is not what was asked. */
  readBack(): { holds: string } | 'secret' | null;
}
