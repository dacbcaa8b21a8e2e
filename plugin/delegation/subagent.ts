import { AsyncLocalStorage } from 'node:async_hooks';
import pLimit from 'p-limit';
import type { Settings } from '../../host/tools/settings.ts';
import { TabhandError } from '../../shared/errors.ts';
import type { Agent, Message, Subagents } from '../adapter/dsh.ts';
import { noticeFor } from '../adapter/messages.ts';
import * as dsh from '../adapter/subagents.ts';
import { Progress, type ProgressOptions } from './progress.ts';
import { type TaskEnding, TaskState, type WaitEnding } from './task-state.ts';

/** Up to 0.2.1 DSH picks a one-shot child's id and labels it late, so that child is known by the call that is creating it. */
const creating = new AsyncLocalStorage<{ parentId: string; claimed: boolean }>();

/** Whether an agent that DSH has just created is a browser subagent. After 0.2.1 a one-shot child can be woken too. */
export function claimAsChild(agent: Agent): boolean {
  if (dsh.isChild(agent, 'persistent')) return true;
  const start = creating.getStore();
  if (!start || start.claimed || start.parentId !== agent.session.header.parentSession) {
    return dsh.isChild(agent, 'one-shot');
  }
  start.claimed = true;
  return true;
}

export interface Task {
  /** As shown in the status and the panel. */
  instruction: string;
  /** As the child reads it. */
  text: string;
  fresh: boolean;
  signal: AbortSignal;
}

export type Handover = 'started' | 'queued' | 'resumed' | 'replaced' | 'lost';

/** One conversation's browser subagent. DSH drops a child whenever it idles, so this outlives many `Agent`s. */
export class Subagent {
  readonly task = new TaskState();
  readonly progress: Progress;
  /** The persistent child, once it is known. */
  childId: string | undefined;
  readonly #parent: Agent;
  readonly #settings: () => Settings;
  readonly #handovers = pLimit(1);
  readonly #live = new Set<Agent>();
  #runId: string | undefined;
  #error: string | undefined;

  constructor(options: Omit<ProgressOptions, 'task'>) {
    this.#parent = options.parent;
    this.#settings = options.settings;
    this.progress = new Progress({ ...options, task: this.task });
  }

  /** Gives a task to the persistent child, and resolves when its inbox has taken it. */
  hand(subagents: Subagents, task: Task): Promise<Handover> {
    return this.#handovers(async () => {
      const how = await this.#deliver(subagents, task);
      this.task.instruction = task.instruction;
      return how;
    });
  }

  /** Runs a task in a child of its own, to its end. */
  runOnce(subagents: Subagents, task: Task): Promise<void> {
    return this.#handovers(async () => {
      const start = { parentId: this.#parent.id, claimed: false };
      const request = this.#request(task);
      const run = await creating.run(start, () => dsh.startOneShot(subagents, request));
      try {
        if (!start.claimed) {
          const fault = `The provider "${request.provider}" runs its agents outside DSH, where they get no browser tools.`;
          throw new TabhandError('bad_request', `${fault} Set subagentProvider to "spawn".`);
        }
        this.task.instruction = task.instruction;
        await this.task.settled(task.signal);
      } finally {
        await run.dispose();
      }
    });
  }

  async findChild(subagents: Subagents, signal: AbortSignal): Promise<string | undefined> {
    const found = this.childId ?? (await dsh.findChild(subagents, this.#parent, signal));
    return (this.childId ??= found);
  }

  /** Ends the running task and drops those queued behind it, which DSH's own interrupt would leave parked. */
  async stop(kind: 'user' | 'parent'): Promise<void> {
    const children = [...this.#live];
    for (const child of children) child.cancel({ kind });
    await Promise.all(children.map((child) => child.whenIdle()));
  }

  /** A message that came while the model was still writing this call ends the wait too. */
  async wait(signal: AbortSignal, timeoutMs: number): Promise<WaitEnding> {
    const { nextStep, nextTurn } = this.#parent.inbox;
    const unread = [...nextStep, ...nextTurn].map((message) => this.#endingBy(message)).find(Boolean);
    return unread ?? this.task.wait(signal, timeoutMs);
  }

  isChild(agentId: string): boolean {
    return agentId === this.childId || [...this.#live].some(({ id }) => id === agentId);
  }

  parentReceived(message: Message): void {
    const why = this.#endingBy(message);
    if (why) this.task.wake(why);
  }

  childCreated(child: Agent): void {
    this.#live.add(child);
  }

  childDisposed(child: Agent): void {
    this.#live.delete(child);
  }

  runStarted(runId: string): void {
    this.#runId = runId;
    this.#error = undefined;
    this.task.begin();
  }

  /** DSH's own notice says only that a child failed. */
  childFailed(child: Agent, error: string): void {
    this.#error = error;
    if (!dsh.isChild(child, 'persistent') || this.task.awaited) return;
    this.#parent.inject(noticeFor(this.#parent, 'Browser task failed', `The browser task failed: ${error}`));
  }

  /** A child that was interrupted with tasks still queued stays loaded, and DSH reports no end for it. */
  childStatusChanged(child: Agent): void {
    if (child.status === 'running') this.task.begin();
    else if (child.inbox.nextTurn.length + child.inbox.nextStep.length > 0) {
      this.#finish({ stopReason: 'aborted', closing: '' });
    }
  }

  /** The end of a child that was replaced may arrive after its successor has started. */
  runEnded(runId: string, ending: TaskEnding): void {
    if (runId === this.#runId) this.#finish(ending);
  }

  #endingBy({ source }: Message): WaitEnding | undefined {
    if (source.kind === 'user') return 'user message';
    return source.form === 'relay' && source.senderSessionId === this.childId ? 'child message' : undefined;
  }

  #finish(ending: TaskEnding): void {
    this.progress.reset();
    this.task.finish({ ...ending, error: ending.stopReason === 'error' ? this.#error : undefined });
  }

  async #deliver(subagents: Subagents, task: Task): Promise<Handover> {
    const known = await this.findChild(subagents, task.signal);
    if (known && !task.fresh) {
      const how = this.task.working ? 'queued' : 'resumed';
      try {
        await dsh.sendTask(subagents, known, this.#request(task));
        return how;
      } catch (error) {
        if (!dsh.isLostChild(error)) throw error;
      }
    }
    await this.stop('parent');
    if (this.task.working) this.#finish({ stopReason: 'aborted', closing: '' });
    this.childId = await dsh.startPersistent(subagents, this.#request(task));
    if (!known) return 'started';
    return task.fresh ? 'replaced' : 'lost';
  }

  #request({ text, signal }: Task): dsh.ChildRequest {
    const { subagentProvider, maxDepth } = this.#settings();
    return { provider: subagentProvider, parent: this.#parent, text, maxDepth, signal };
  }
}
