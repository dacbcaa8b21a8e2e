import { EventEmitter } from 'node:events';

export type WaitEnding = 'finished' | 'child message' | 'user message' | 'timeout' | 'unloaded' | 'cancelled';

export interface TaskEnding {
  /** DSH's word: completed, aborted, error, max-tokens or refusal. */
  stopReason: string;
  closing: string;
  /** What failed, if DSH said. */
  error?: string;
}

/** Whether the subagent is at work, as DSH's events tell it, and the waits for that to change. */
export class TaskState {
  /** The latest task that was handed over. */
  instruction: string | undefined;
  /** Set while it works. */
  startedAt: number | undefined;
  ending: TaskEnding | undefined;
  readonly #events = new EventEmitter<{ wake: [WaitEnding] }>();

  get working(): boolean {
    return this.startedAt !== undefined;
  }

  /** The conversation is inside a wait, so its next model call is already due. */
  get awaited(): boolean {
    return this.#events.listenerCount('wake') > 0;
  }

  /** Such as `3m 5s`. */
  elapsed(): string {
    const seconds = Math.round((Date.now() - (this.startedAt ?? Date.now())) / 1000);
    return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m ${seconds % 60}s`;
  }

  begin(): void {
    this.startedAt ??= Date.now();
  }

  finish(ending: TaskEnding): void {
    this.startedAt = undefined;
    this.ending = ending;
    this.wake('finished');
  }

  wake(why: WaitEnding): void {
    this.#events.emit('wake', why);
  }

  wait(signal: AbortSignal, timeoutMs?: number): Promise<WaitEnding> {
    if (signal.aborted) return Promise.resolve('cancelled');
    if (!this.working) return Promise.resolve('finished');
    return new Promise((resolve) => {
      const end = (why: WaitEnding): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', cancel);
        this.#events.off('wake', end);
        resolve(why);
      };
      const cancel = (): void => end('cancelled');
      const timer = timeoutMs === undefined ? undefined : setTimeout(end, timeoutMs, 'timeout');
      signal.addEventListener('abort', cancel);
      this.#events.on('wake', end);
    });
  }

  /** Waits through messages, until the work is over or nobody wants its result. */
  async settled(signal: AbortSignal): Promise<void> {
    let why: WaitEnding;
    do why = await this.wait(signal);
    while (why === 'child message' || why === 'user message');
  }
}
