import type { Settings } from '../../host/tools/settings.ts';
import { messageOf } from '../../shared/errors.ts';
import type { Agent } from '../adapter/dsh.ts';
import { noticeFor } from '../adapter/messages.ts';
import { warn } from '../warn.ts';
import type { TaskState } from './task-state.ts';

export interface ProgressOptions {
  parent: Agent;
  task: TaskState;
  settings: () => Settings;
}

/** Tells the conversation where its subagent is: the first step at once, then the latest one in each interval. */
export class Progress {
  readonly #options: ProgressOptions;
  #due: { childId: string; page: string } | undefined;
  #sent: { messageId: string; page: string } | undefined;
  #pause: NodeJS.Timeout | undefined;

  constructor(options: ProgressOptions) {
    this.#options = options;
  }

  step(childId: string, page: string): void {
    if (page === this.#sent?.page) return;
    this.#due = { childId, page };
    this.flush();
  }

  /** Sends what is due, if it may be sent now. */
  flush(): void {
    const { parent, task, settings } = this.#options;
    const { progress, progressDelivery, progressIntervalMs } = settings();
    if (!this.#due || this.#pause || !progress || !task.working) return;
    // Even a quiet message makes a running agent take one more step, if it arrives during the last.
    if (progressDelivery === 'quiet' && parent.status === 'running' && !task.awaited) return;

    const { childId, page } = this.#due;
    const heading = `Browser subagent "${childId}" progress — ${task.elapsed()}`;
    const message = noticeFor(parent, 'Browser progress', `${heading} (automatic; needs no reply)\n${page}`);
    try {
      // One that is still unread is out of date, and a long task would pile up dozens.
      if (this.#sent) parent.inbox.remove(this.#sent.messageId);
      if (progressDelivery === 'wake') parent.steer(message);
      else parent.inject(message);
    } catch (error) {
      warn(`Progress was not delivered: ${messageOf(error)}`);
    }
    this.#due = undefined;
    this.#sent = { messageId: message.id, page };
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      this.flush();
    }, progressIntervalMs).unref();
  }

  /** The task is over, so what is held back would only trail its report. */
  reset(): void {
    clearTimeout(this.#pause);
    this.#pause = this.#due = this.#sent = undefined;
  }
}
