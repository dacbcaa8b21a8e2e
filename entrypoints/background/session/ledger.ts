// A session's numbers and observations: what each number stands for, and how it was shown when.
import type { Declined } from '../../../shared/steps.ts';
import type { Dialog, Row } from '../../../shared/table.ts';
import type { Frame } from '../tab/frame.ts';

/** Unspent observations that are remembered. A caller that only looks would otherwise pile them up. */
const MAX_UNSPENT = 100;

export interface Target {
  frame: Frame;
  guard: number;
  label: string;
  role?: string;
}

/** What an observation showed besides rows, for the steps that name no target. */
export interface Scene {
  url?: string;
  focus?: Target;
  dialog?: Dialog;
}

/** What is kept of a table to compare the next one with. */
export interface View {
  /** The tab and its document. */
  page: string;
  url: string;
  scrollMark: string;
  text: string;
  rows: Row[];
}

interface Entry {
  frame: Frame;
  label: string;
  role: string;
  /** Each guard, with the first observation that showed it. Oldest first. */
  shown: { observation: number; guard: number }[];
}

export class Ledger {
  lastNumber: number;
  lastObservation: number;
  private spentUpTo: number;
  private readonly entries = new Map<number, Entry>();
  private readonly numbersByFrame = new Map<Frame, Map<number, number>>();
  private readonly scenes = new Map<number, Scene>();

  constructor(lastNumber: number, lastObservation: number) {
    this.lastNumber = lastNumber;
    this.lastObservation = lastObservation;
    this.spentUpTo = lastObservation;
  }

  newObservation(scene: Scene): number {
    this.scenes.set(++this.lastObservation, scene);
    this.spendUpTo(this.lastObservation - MAX_UNSPENT);
    for (const [frame, numbers] of this.numbersByFrame) {
      if (frame.alive) continue;
      this.forget(frame, Array.from(numbers.keys()));
      this.numbersByFrame.delete(frame);
    }
    return this.lastObservation;
  }

  sceneOf(observation: number): Scene {
    return this.scenes.get(observation) ?? {};
  }

  /** Input was delivered, so nothing decided so far may run. */
  spend(): void {
    this.spendUpTo(this.lastObservation);
  }

  objectionTo(observation: number): Declined | undefined {
    if (observation > this.lastObservation || observation < 1) {
      return { kind: 'refused', reason: `there is no observation ${observation}. Use the one in the table below.` };
    }
    if (observation > this.spentUpTo) return undefined;
    return {
      kind: 'stale',
      reason: `observation ${observation} is spent, as a step has run since. Decide again on the table below.`,
    };
  }

  /** Records that the latest observation shows this row, and returns its number. */
  show(frame: Frame, row: { key: number; guard: number; label: string; role: string }): number {
    const numbers = this.numbersByFrame.get(frame) ?? new Map<number, number>();
    const number = numbers.get(row.key) ?? ++this.lastNumber;
    this.numbersByFrame.set(frame, numbers.set(row.key, number));

    const entry = this.entries.get(number) ?? { frame, label: row.label || row.role, role: row.role, shown: [] };
    this.entries.set(number, entry);
    if (entry.shown.at(-1)?.guard !== row.guard) {
      entry.shown.push({ observation: this.lastObservation, guard: row.guard });
    }
    while ((entry.shown[1]?.observation ?? Infinity) <= this.spentUpTo) entry.shown.shift();
    return number;
  }

  numberOf(frame: Frame, key: number | undefined): number | undefined {
    return this.numbersByFrame.get(frame)?.get(key ?? 0);
  }

  forget(frame: Frame, keys: number[]): void {
    const numbers = this.numbersByFrame.get(frame);
    for (const key of keys) {
      this.entries.delete(numbers?.get(key) ?? 0);
      numbers?.delete(key);
    }
  }

  /** The number as it was last shown up to that observation. */
  targetOf(number: number, observation = this.lastObservation): Target | Declined {
    const entry = this.entries.get(number);
    if (number >= 1 && number <= this.lastNumber && !entry?.frame.alive) {
      return { kind: 'stale', reason: `number ${number} belonged to a page or an element that has gone.` };
    }
    const guard = entry?.shown.findLast((shown) => shown.observation <= observation)?.guard;
    if (entry && guard !== undefined) return { frame: entry.frame, guard, label: entry.label, role: entry.role };
    return {
      kind: 'refused',
      reason: `number ${number} had not been shown by observation ${observation}. Use a number from the table, or browser_page with find.`,
    };
  }

  private spendUpTo(observation: number): void {
    this.spentUpTo = Math.max(this.spentUpTo, observation);
    for (const known of this.scenes.keys()) if (known <= this.spentUpTo) this.scenes.delete(known);
  }
}
