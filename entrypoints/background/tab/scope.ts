import type { PageEvent } from '../../../shared/outcome.ts';
import type { SessionOptions } from '../../../shared/session.ts';
import type { Signal } from '../base/signal.ts';
import type { Turn } from '../base/turn.ts';

/** All that a tab knows of the session that holds it. */
export interface Scope {
  /** What may be read. */
  readonly options: SessionOptions;
  /** Notified of every change in the session's tabs. */
  readonly changes: Signal;
  /** The running call's. Between calls, one that never ends. */
  readonly turn: Turn;
  /** Takes what a secret field holds, with the addresses that may repeat it. */
  readonly secrets: { found(value: string, urls: string[]): void };
  /** Tells the agent, with its next result. */
  announce(event: PageEvent): void;
}
