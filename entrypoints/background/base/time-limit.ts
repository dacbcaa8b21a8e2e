import type { Session } from '../session/session.ts';

/** Runs the work as if the call were cancelled after `ms`. Resolves to whether it ended before that. */
export async function endsWithin(session: Session, ms: number, work: () => Promise<unknown>): Promise<boolean> {
  const { signal } = session;
  const limit = new AbortController();
  const timer = setTimeout(() => {
    limit.abort();
    session.changes.notify();
  }, ms);
  session.signal = AbortSignal.any([signal, limit.signal]);
  try {
    await work();
    return true;
  } catch (error) {
    if (error !== limit.signal.reason) throw error;
    return false;
  } finally {
    clearTimeout(timer);
    session.signal = signal;
  }
}
