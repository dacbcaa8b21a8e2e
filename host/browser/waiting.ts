/** What `work` resolves to, or undefined once `limitMs` have passed. */
export function within<T>(limitMs: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, limitMs, undefined);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Stops waiting when the signal aborts, and rejects with its reason. The work itself goes on. */
export function unlessAborted<T>(signal: AbortSignal | undefined, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort, { once: true });
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}

/** Tries at once, and again after each `pause`, until there is a result. Undefined once `limitMs` have passed. */
export async function poll<T>(
  attempt: () => T | undefined | Promise<T | undefined>,
  { limitMs, pause }: { limitMs: number; pause: () => Promise<unknown> },
): Promise<T | undefined> {
  for (const deadline = Date.now() + limitMs; ; await pause()) {
    const result = await attempt();
    if (result !== undefined || Date.now() >= deadline) return result;
  }
}

/** Does `work` up to three times, for as long as it fails in a way that `mayPass`. The last failure is thrown. */
export async function retry<T>(work: () => Promise<T>, mayPass: (error: unknown) => boolean): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (attempt === 3 || !mayPass(error)) throw error;
    }
  }
}
