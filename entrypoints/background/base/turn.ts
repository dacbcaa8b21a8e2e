// One call's turn in its session. All that can end a call early is here, and every wait in a call goes through it.
import { TabhandError } from '../../../shared/errors.ts';
import type { Signal } from './signal.ts';

/** The user stepped in while a call was running. */
export class CutOff extends TabhandError {
  constructor(reason: string) {
    super('refused', reason);
  }
}

export class Turn {
  private readonly changes: Signal;
  private readonly interruption = new AbortController();
  private signal: AbortSignal;
  private deadline: number | undefined;

  /** `changes` is notified whenever something that the call may wait for has changed. */
  constructor(changes: Signal, cancelled?: AbortSignal) {
    this.changes = changes;
    this.signal = AbortSignal.any([this.interruption.signal, ...(cancelled ? [cancelled] : [])]);
    this.signal.addEventListener('abort', () => changes.notify());
  }

  get cutOff(): CutOff | undefined {
    return this.interruption.signal.reason;
  }

  cut(reason: string): void {
    this.interruption.abort(new CutOff(reason));
    this.changes.notify();
  }

  /** Throws if the call has been cancelled or cut off, or is past its deadline. */
  check(): void {
    this.signal.throwIfAborted();
  }

  /** How long to wait for a server. A caller's own deadline takes the place of the usual limit. */
  patience(usualMs: number): number {
    return this.deadline === undefined ? usualMs : Math.max(0, this.deadline - Date.now()) + usualMs;
  }

  /** Resolves to whether the condition came to hold within `ms`. */
  async until(holds: () => unknown, ms: number): Promise<boolean> {
    const held = await this.changes.until(() => this.signal.aborted || holds(), ms);
    this.check();
    return held;
  }

  /** For what no event announces: looks until `isDone` or for `ms`, with `pause` between looks. Returns the last look. */
  async poll<T>(
    look: () => Promise<T>,
    isDone: (seen: T) => unknown,
    ms: number,
    pause: (leftMs: number) => Promise<unknown>,
  ): Promise<T> {
    const end = Date.now() + ms;
    for (;;) {
      const seen = await look();
      if (isDone(seen) || Date.now() >= end) return seen;
      await pause(end - Date.now());
      this.check();
    }
  }

  /** Runs the work as if the call were cancelled after `ms`. Resolves to whether it ended before that. */
  async endsWithin(ms: number | undefined, work: () => Promise<unknown>): Promise<boolean> {
    if (ms === undefined) return work().then(() => true);
    const { signal, deadline } = this;
    const limit = AbortSignal.timeout(ms);
    this.signal = AbortSignal.any([signal, limit]);
    this.deadline = Date.now() + ms;
    limit.addEventListener('abort', () => this.changes.notify());
    try {
      await work();
      return true;
    } catch (error) {
      if (!limit.aborted || error !== limit.reason) throw error;
      return false;
    } finally {
      Object.assign(this, { signal, deadline });
    }
  }
}
