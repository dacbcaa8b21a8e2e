/** Lets code wait for a condition on state that events change. */
export class Signal {
  private readonly waiters = new Set<() => void>();

  /** Call after any change. */
  notify(): void {
    for (const waiter of this.waiters) waiter();
  }

  /** Calls `check` on each change, until the returned function is called. */
  watch(check: () => void): () => void {
    this.waiters.add(check);
    return () => this.waiters.delete(check);
  }

  /** Resolves to whether the condition came to hold within `ms`. */
  until(holds: () => unknown, ms: number): Promise<boolean> {
    if (holds()) return Promise.resolve(true);
    return new Promise((resolve) => {
      const finish = (): void => {
        stop();
        clearTimeout(timer);
        resolve(Boolean(holds()));
      };
      const stop = this.watch(() => holds() && finish());
      const timer = setTimeout(finish, ms);
    });
  }
}

/** The work's result, or undefined if it takes longer than `ms`. */
export function atMost<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ms, undefined);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
