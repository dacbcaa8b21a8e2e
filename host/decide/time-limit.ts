// The time that one call has for its part of a goal or a replay.

/** Shares of `answerWithin`. Between the two, a step that has begun can end; after them the answer must travel. */
const LAST_START = 0.85;
const ANSWER = 0.95;

/** A day. A timer for much longer would overflow, and fire at once. */
const NO_LIMIT_MS = 86_400_000;

export class TimeLimit {
  readonly #start = performance.now();
  readonly #ms: number;

  /** Without seconds, or with 0, there is no limit. */
  constructor(seconds: number | undefined) {
    this.#ms = Math.min((seconds || Infinity) * 1000, NO_LIMIT_MS);
  }

  /** Nothing more may begin. */
  get spent(): boolean {
    return this.workMs === 0;
  }

  /** How long a wait may last. */
  get workMs(): number {
    return this.#until(LAST_START);
  }

  /** How long until the caller is answered, whatever is under way. */
  get answerMs(): number {
    return this.#until(ANSWER);
  }

  #until(share: number): number {
    return Math.max(0, this.#start + this.#ms * share - performance.now());
  }
}
