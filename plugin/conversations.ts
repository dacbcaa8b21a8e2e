import type { Settings } from '../host/tools/settings.ts';
import { messageOf, TabhandError } from '../shared/errors.ts';
import type { Agent, Context } from './adapter/dsh.ts';
import { topAgentOf } from './adapter/subagents.ts';
import { isArchived } from './adapter/workspace.ts';
import { Conversation } from './conversation.ts';
import { warn } from './warn.ts';

/** The conversations that have used the browser, each until its agent is disposed or the plugin unloads. */
export class Conversations {
  /** Why no call is admitted, if none is. */
  refusal: string | undefined;
  readonly #ctx: Context;
  readonly #settings: () => Settings;
  readonly #byId = new Map<string, Conversation>();
  /** Ended, but their browsers are still closing or failed to close. */
  readonly #unclosed = new Map<string, Conversation>();

  constructor(ctx: Context, settings: () => Settings) {
    this.#ctx = ctx;
    this.#settings = settings;
  }

  find(agentId: string): Conversation | undefined {
    return this.#byId.get(agentId);
  }

  /**
   * DSH's page can also show a subagent's own session, whose browser is its parent's. A helper that has a browser of its
   * own asks in the user's conversation, which then shows that browser.
   */
  shownIn(sessionId: string): Conversation | undefined {
    const all = [...this.#byId.values()];
    const asking = all.find(({ agent, live }) => live.withUser && topAgentOf(this.#ctx, agent).id === sessionId);
    return asking ?? this.find(sessionId) ?? all.find(({ subagent }) => subagent.isChild(sessionId));
  }

  of(agent: Agent | undefined): Conversation {
    if (this.refusal) throw new TabhandError('no_browser', this.refusal);
    if (!agent || this.#ctx.agents.get(agent.id) !== agent) {
      throw new TabhandError('no_session', 'The browser belongs to a conversation, and this call has no live one.');
    }
    if (isArchived(this.#ctx, topAgentOf(this.#ctx, agent))) {
      throw new TabhandError('no_session', 'The user has archived this conversation, so it may not use the browser.');
    }
    const known = this.#byId.get(agent.id);
    if (known) return known;

    const conversation = new Conversation(this.#ctx, agent, this.#settings, this.#unclosed.get(agent.id));
    this.#byId.set(agent.id, conversation);
    // As an effect of the agent's own, so that its disposal waits for the browser to close.
    agent.ctx.effect(() => () => this.#end(conversation));
    return conversation;
  }

  /** Nobody can see an archived conversation, or reach its Stop and Close, so those are pressed for it. */
  closeArchived(archivedIds: readonly string[]): void {
    for (const conversation of this.#byId.values()) {
      const { agent, working, activity } = conversation;
      if (!(working || activity.held) || !archivedIds.includes(topAgentOf(this.#ctx, agent).id)) continue;
      conversation.closeForUser().catch((error: unknown) => warnUnclosed(agent.id, error));
    }
  }

  /** Resolves when every browser has closed or failed to, also those that were already closing. */
  async endAll(): Promise<void> {
    const all = [...this.#byId.values(), ...this.#unclosed.values()];
    await Promise.all(all.map((conversation) => this.#end(conversation)));
  }

  async #end(conversation: Conversation): Promise<void> {
    const { id } = conversation.agent;
    if (this.#byId.get(id) === conversation) {
      this.#byId.delete(id);
      this.#unclosed.set(id, conversation);
    }
    try {
      await conversation.end();
      if (this.#unclosed.get(id) === conversation) this.#unclosed.delete(id);
    } catch (error) {
      warnUnclosed(id, error);
    }
  }
}

function warnUnclosed(id: string, error: unknown): void {
  warn(`The browser of ${id} did not close: ${messageOf(error)}`);
}
