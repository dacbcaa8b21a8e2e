import type { Agent, Context, Dispose, ToolDefinition } from './adapter/dsh.ts';
import { guidanceOrder } from './adapter/prompt-order.ts';
import type { Conversation } from './conversation.ts';
import type { Conversations } from './conversations.ts';
import { type Mode, modeInForce } from './delegation/mode.ts';
import type { LiveSettings } from './live-settings.ts';
import { childPrompt, parentPrompt } from './prompts.ts';
import { browserTools } from './tools/browser-tools.ts';
import { doctorTool } from './tools/doctor-tool.ts';
import { oneShotTool, persistentTools } from './tools/task-tools.ts';

/** The tools and prompt section of one scope. */
interface Contents {
  section: Parameters<Context['systemPrompt']['section']>[0];
  tools: ToolDefinition[];
}

interface Scope {
  ctx: Context;
  contents: () => Contents;
  /** By all that the model sees of each. */
  registered: Map<string, Dispose>;
}

/** Which tools and prompt each agent gets. They follow the settings, and the providers that DSH has at the time. */
export class Offer {
  readonly #ctx: Context;
  readonly #settings: LiveSettings;
  readonly #conversations: Conversations;
  readonly #scopes = new Set<Scope>();

  constructor(ctx: Context, settings: LiveSettings, conversations: Conversations) {
    this.#ctx = ctx;
    this.#settings = settings;
    this.#conversations = conversations;
    this.#keep(ctx, () => this.#forConversations());
  }

  /** Puts the browser tools in the child's own scope, where no other agent can see or call them. */
  equip(child: Agent, conversation: Conversation): Dispose {
    return this.#keep(child.ctx, () => ({
      section: { name: 'tabhand:subagent', order: 0, text: childPrompt(this.#settings.current), complete: true },
      tools: this.#browserTools(() => conversation),
    }));
  }

  refresh(): void {
    for (const scope of this.#scopes) fill(scope);
  }

  withdraw(): void {
    for (const scope of this.#scopes) this.#drop(scope);
  }

  #keep(ctx: Context, contents: () => Contents): Dispose {
    const scope = { ctx, contents, registered: new Map() };
    fill(scope);
    this.#scopes.add(scope);
    return () => this.#drop(scope);
  }

  #drop(scope: Scope): void {
    if (!this.#scopes.delete(scope)) return;
    for (const dispose of scope.registered.values()) dispose();
  }

  #forConversations(): Contents {
    const mode = modeInForce(this.#ctx, this.#settings.current);
    const text = parentPrompt(mode, this.#settings.current);
    return {
      section: { name: 'tabhand:guidance', order: guidanceOrder(this.#ctx), text },
      tools: [...this.#toolsOf(mode), doctorTool(this.#ctx, this.#settings, this.#conversations)],
    };
  }

  #toolsOf(mode: Mode): ToolDefinition[] {
    const conversations = this.#conversations;
    if (mode === 'direct') return this.#browserTools((agent) => conversations.of(agent));
    return mode === 'persistent' ? persistentTools(this.#ctx, conversations) : [oneShotTool(this.#ctx, conversations)];
  }

  #browserTools(ownerOf: (agent: Agent | undefined) => Conversation): ToolDefinition[] {
    return browserTools(this.#ctx, () => this.#settings.current, ownerOf);
  }
}

/** Registers only what has changed: in 0.2 a step can call only the very registrations that it began with. */
function fill({ ctx, contents, registered }: Scope): void {
  const { section, tools } = contents();
  const wanted = new Map([[JSON.stringify(section), () => ctx.systemPrompt.section(section)]]);
  for (const tool of tools) wanted.set(JSON.stringify(tool), () => ctx.tools.register(tool));
  for (const [key, dispose] of registered) {
    if (wanted.has(key)) continue;
    dispose();
    registered.delete(key);
  }
  for (const [key, register] of wanted) if (!registered.has(key)) registered.set(key, register());
}
