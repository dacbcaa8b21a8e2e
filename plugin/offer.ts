import type { Agent, Context, Dispose, ToolDefinition } from './adapter/dsh.ts';
import type { Conversation } from './conversation.ts';
import type { Conversations } from './conversations.ts';
import { type Mode, modeInForce } from './delegation/mode.ts';
import type { LiveSettings } from './live-settings.ts';
import { childPrompt, parentPrompt } from './prompts.ts';
import { browserTools } from './tools/browser-tools.ts';
import { doctorTool } from './tools/doctor-tool.ts';
import { oneShotTool, persistentTools } from './tools/task-tools.ts';

/** Among DSH's own sections on tools, which run from 100 to 199. */
const PROMPT_ORDER = 150;

/** Which tools and prompt each agent gets. They follow the settings, and the providers that DSH has at the time. */
export class Offer {
  readonly #ctx: Context;
  readonly #settings: LiveSettings;
  readonly #conversations: Conversations;
  /** For each scope, how to fill it and how to empty it again. */
  readonly #scopes = new Map<() => Dispose[], Dispose[]>();

  constructor(ctx: Context, settings: LiveSettings, conversations: Conversations) {
    this.#ctx = ctx;
    this.#settings = settings;
    this.#conversations = conversations;
    this.#keep(() => this.#forConversations());
  }

  /** Puts the browser tools in the child's own scope, where no other agent can see or call them. */
  equip(child: Agent, conversation: Conversation): Dispose {
    return this.#keep(() => {
      const text = childPrompt(this.#settings.current);
      return [
        child.ctx.systemPrompt.section({ name: 'tabhand:subagent', order: 0, text, complete: true }),
        ...this.#browserTools(() => conversation).map((tool) => child.ctx.tools.register(tool)),
      ];
    });
  }

  refresh(): void {
    for (const [fill, disposers] of this.#scopes) {
      for (const dispose of disposers) dispose();
      this.#scopes.set(fill, fill());
    }
  }

  withdraw(): void {
    for (const dispose of [...this.#scopes.values()].flat()) dispose();
    this.#scopes.clear();
  }

  #keep(fill: () => Dispose[]): Dispose {
    this.#scopes.set(fill, fill());
    return () => {
      for (const dispose of this.#scopes.get(fill) ?? []) dispose();
      this.#scopes.delete(fill);
    };
  }

  #forConversations(): Dispose[] {
    const { tools, systemPrompt } = this.#ctx;
    const mode = modeInForce(this.#ctx, this.#settings.current);
    const text = parentPrompt(mode, this.#settings.current);
    const doctor = doctorTool(this.#ctx, this.#settings, this.#conversations);
    return [
      systemPrompt.section({ name: 'tabhand:guidance', order: PROMPT_ORDER, text }),
      ...[...this.#toolsOf(mode), doctor].map((tool) => tools.register(tool)),
    ];
  }

  #toolsOf(mode: Mode): ToolDefinition[] {
    const conversations = this.#conversations;
    const subagents = this.#ctx.get('subagents');
    if (mode === 'direct' || !subagents) return this.#browserTools((agent) => conversations.of(agent));
    return mode === 'persistent' ? persistentTools(subagents, conversations) : [oneShotTool(subagents, conversations)];
  }

  #browserTools(ownerOf: (agent: Agent | undefined) => Conversation): ToolDefinition[] {
    return browserTools(this.#ctx, () => this.#settings.current, ownerOf);
  }
}
