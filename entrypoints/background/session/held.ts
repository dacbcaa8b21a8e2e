/*
 * Targets that were decided on together, and are carried across the session's own steps: those of a list, or all
 * that the native toolset's snapshots have shown.
 *
 * This is the one rule for what a later step may ignore. Before a request, each target is compared in full with its
 * last reading. Once input has been delivered, those that were unchanged are read again after each step, as long as
 * they keep their identity. So what the page changed by itself is never taken for a step's doing.
 */
import type { TargetCheck } from '../../../shared/page-target.ts';
import type { Declined } from '../../../shared/steps.ts';
import type { Frame } from '../tab/frame.ts';
import type { Tab } from '../tab/tab.ts';
import type { Scene, Target, View } from './ledger.ts';

/** Each request reads this many of the latest targets twice. Older ones keep the reading that they have. */
const MAX_CARRIED = 2000;

export interface HeldTarget extends Target {
  /** How the step that it is held for checks it. */
  leeway?: Omit<TargetCheck, 'guard'>;
}

/** What each frame answers for its own targets. Where a frame does not answer, its targets are left out. */
async function askFrames<T>(
  all: HeldTarget[],
  ask: (frame: Frame, group: HeldTarget[]) => Promise<T[]>,
): Promise<Map<HeldTarget, T>> {
  const groups = Array.from(
    Map.groupBy(all, ({ frame }) => frame),
    async ([frame, group]) => {
      const answers = await ask(frame, group).catch((): T[] => []);
      return answers.map((answer, index) => [group[index], answer] as [HeldTarget, T]);
    },
  );
  return new Map((await Promise.all(groups)).flat());
}

export class Held {
  /** Input has been delivered since the targets were shown, and its effects may still be coming. */
  delivered = false;
  /** By number, the least recently shown first. */
  readonly targets = new Map<number, HeldTarget>();
  /** Those that may have changed only through the steps that have run since they were compared. */
  private unchanged = new Set<HeldTarget>();
  private stepped = false;

  hold(number: number, target: HeldTarget): void {
    this.targets.delete(number);
    this.targets.set(number, target);
  }

  /** Returns what has changed, by target. With `acceptAll`, whatever has is taken for a late effect of the last input. */
  async compare(tab: Tab, acceptAll = false): Promise<Map<HeldTarget, Declined | null>> {
    // A dialog puts off the new reading until it has been answered.
    if (tab.dialog) return new Map();
    await this.readAgain(tab);
    const all = Array.from(this.targets.values())
      .filter(({ frame }) => frame.alive && frame.tab === tab)
      .slice(-MAX_CARRIED);
    const changes = acceptAll
      ? new Map(all.map((target) => [target, null]))
      : await askFrames(all, (frame, group) =>
          frame.call(
            'changes',
            group.map(({ guard, leeway }) => ({ guard, ...leeway })),
          ),
        );
    this.unchanged = new Set(all.filter((target) => changes.get(target) === null));
    return changes;
  }

  noteStep(deliveredInput: boolean): void {
    this.delivered ||= deliveredInput;
    this.stepped = this.delivered;
  }

  /** Straight after a step, to read a target again and compare it with that is to compare its identity alone. */
  isReadAgain(target: HeldTarget): boolean {
    return this.stepped && this.unchanged.has(target);
  }

  /** Call when the request's steps have ended, if a later one is to use the targets. */
  async readAgain(tab: Tab): Promise<void> {
    if (!this.stepped || tab.dialog) return;
    this.stepped = false;
    const readings = await askFrames(Array.from(this.unchanged), (frame, group) =>
      frame.call(
        'reread',
        group.map(({ guard }) => guard),
      ),
    );
    for (const [target, guard] of readings) target.guard = guard ?? target.guard;
  }
}

/** A list of steps, which may come in several requests. */
export interface List {
  held: Held;
  /** What its observation showed besides rows. */
  scene: Scene;
  /** Higher numbers were given out after it was decided on. */
  lastNumber: number;
  /** The page that its next step is meant for. */
  place: { tab: Tab; documents: number };
  /** The table before its first step. */
  view: View | undefined;
  /** How many requests and WebSocket messages its steps have sent. */
  sent: number;
}
