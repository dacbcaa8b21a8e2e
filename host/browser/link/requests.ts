// Pairs requests with their replies, over any pipe: to a bridge, a keeper or Chrome's debugger.
import { unlessAborted, within } from '../waiting.ts';

interface AskOptions {
  limitMs: number;
  signal?: AbortSignal;
  /** For a pipe whose replies are known by their kind. Otherwise requests are numbered. */
  id?: number;
}

export class Requests<Reply> {
  private readonly waiting = new Map<number | undefined, (reply: Reply | undefined) => void>();
  private lastId = 0;

  /** Undefined if `limitMs` pass first. Rejects with the signal's reason. */
  async ask(
    send: (id: number) => void,
    { limitMs, signal, id = ++this.lastId }: AskOptions,
  ): Promise<Reply | undefined> {
    const reply = new Promise<Reply | undefined>((resolve) => this.waiting.set(id, resolve));
    try {
      send(id);
      return await unlessAborted(signal, within(limitMs, reply));
    } finally {
      this.answer(id, undefined);
    }
  }

  /** A reply that nobody waits for any longer is dropped. */
  answer(id: number | undefined, reply: Reply | undefined): void {
    this.waiting.get(id)?.(reply);
    this.waiting.delete(id);
  }

  /** For when the pipe ends. */
  answerAll(reply: Reply | undefined): void {
    for (const id of this.waiting.keys()) this.answer(id, reply);
  }
}
