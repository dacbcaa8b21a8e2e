import { MAX_USER_INPUTS } from '../../shared/limits.ts';
import type { UserInput } from '../../shared/panel.ts';

function isHover(input: UserInput | undefined): boolean {
  return input?.type === 'mousemove' && !input.buttons;
}

/** Sends the user's input in order, one request at a time. What gathers meanwhile goes in the next. */
export class InputQueue {
  readonly #send: (inputs: UserInput[]) => Promise<unknown>;
  readonly #onFault: (fault: string) => void;
  #waiting: UserInput[] = [];
  #sending: Promise<void> | undefined;

  constructor(send: (inputs: UserInput[]) => Promise<unknown>, onFault: (fault: string) => void) {
    this.#send = send;
    this.#onFault = onFault;
  }

  readonly give = (input: UserInput): void => {
    const last = this.#waiting.at(-1);
    // A drag keeps its whole path, by which a slider puzzle judges it.
    if (isHover(input) && isHover(last)) this.#waiting.pop();
    if (input.type === 'wheel' && last?.type === 'wheel') {
      last.deltaX += input.deltaX;
      last.deltaY += input.deltaY;
    } else this.#waiting.push(input);
    this.#sending ??= this.#drain();
  };

  /** Resolves when the page has had all the input so far. */
  async emptied(): Promise<void> {
    await this.#sending;
  }

  async #drain(): Promise<void> {
    try {
      while (this.#waiting.length > 0) await this.#send(this.#waiting.splice(0, MAX_USER_INPUTS));
    } catch (error) {
      // Keys that were meant for a field whose click was lost must not land in another.
      this.#waiting = [];
      this.#onFault((error as Error).message);
    }
    this.#sending = undefined;
  }
}
