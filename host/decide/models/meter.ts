import { messageOf, TabhandError } from '../../../shared/errors.ts';
import type { Usage } from './chat-model.ts';

export interface Cost extends Usage {
  calls: number;
  /** Calls made side by side count once. */
  callsInSeries: number;
  /** Time spent waiting for models. */
  modelMs: number;
}

export function noCost(): Cost {
  return { calls: 0, callsInSeries: 0, modelMs: 0, inputTokens: 0, outputTokens: 0 };
}

/** Every model call passes through here, to get its deadline and to be counted. */
export class Meter {
  readonly cost: Cost;
  readonly #finished = new AbortController();
  readonly #signal: AbortSignal;
  readonly #timeoutMs: number;

  constructor(timeoutMs: number, signal?: AbortSignal, cost = noCost()) {
    this.cost = cost;
    this.#timeoutMs = timeoutMs;
    this.#signal = AbortSignal.any([this.#finished.signal, ...(signal ? [signal] : [])]);
  }

  /** Rejects with `cancelled`, or with `refused` for any failure of the model. */
  async call<T extends { usage?: Usage }>(ask: (signal: AbortSignal) => Promise<T>, alongside = false): Promise<T> {
    this.cost.calls++;
    if (!alongside) this.cost.callsInSeries++;
    const overdue = AbortSignal.timeout(this.#timeoutMs);
    try {
      const reply = await ask(AbortSignal.any([this.#signal, overdue]));
      this.cost.inputTokens += reply.usage?.inputTokens ?? 0;
      this.cost.outputTokens += reply.usage?.outputTokens ?? 0;
      return reply;
    } catch (error) {
      if (this.#signal.aborted) throw new TabhandError('cancelled', 'it was cancelled.');
      const late = `it did not answer within ${this.#timeoutMs} ms. Try again, or raise jev.timeoutMs.`;
      throw new TabhandError('refused', `the model failed: ${overdue.aborted ? late : messageOf(error)}`);
    }
  }

  /** Counts the time until `work` settles as model time. */
  async waitFor<T>(work: () => Promise<T>): Promise<T> {
    const start = performance.now();
    try {
      return await work();
    } finally {
      this.cost.modelMs += performance.now() - start;
    }
  }

  /** Drops the calls whose answers nobody will need. */
  finish(): void {
    this.#finished.abort();
  }
}
