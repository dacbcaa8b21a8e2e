// The parts of DSH that Tabhand uses, across all the releases it supports. They are written out, and nothing is
// imported from DSH, because its packages gain and lose exports between releases and a failed import stops it booting.

export type Dispose = () => unknown;

export interface Block {
  type: string;
  text?: string;
  attachment?: unknown;
}

export interface Message {
  id: string;
  role: 'user' | 'assistant';
  content: readonly Block[];
  source: { kind: string; senderSessionId?: string; [detail: string]: unknown };
}

export interface Route {
  provider: string;
  model: string;
  reasoningEffort?: string;
}

export interface Agent {
  id: string;
  status: 'idle' | 'running';
  ctx: Context;
  inbox: { nextTurn: readonly Message[]; nextStep: readonly Message[]; remove(messageId: string): boolean };
  /** After 0.2.0. */
  model?: { current(): Route | undefined; select?(route: Route): void };
  session: {
    header: { version: number; cwd?: string; parentSession?: string; origin?: string };
    requestHeader(): { config: Route } | undefined;
  };
  cancel(cause: { kind: 'user' | 'parent' }): void;
  whenIdle(): Promise<void>;
  /** Delivers with the next model call. */
  inject(message: Message): void;
  /** Delivers now, and wakes an idle agent. */
  steer(message: Message): void;
}

export interface ToolValue {
  text: string;
  observation?: number;
  attachment?: unknown;
}

export interface ToolDefinition {
  name: string;
  description: string;
  parameters: Record<string, unknown>;
  output: { schema: object; render(input: unknown, value: ToolValue): Block[] };
  execute(input: unknown, call: { agent?: Agent; signal: AbortSignal }): Promise<ToolValue>;
}

export interface Ending {
  stopReason: string;
  output: readonly Block[];
}

export interface Run {
  result: Promise<Ending>;
  dispose(): Promise<void>;
}

/** A child that cannot be read is listed too, with the kind `diagnostic`. */
export interface Descendant {
  kind: 'child' | 'diagnostic';
  id: string;
  depth: number;
  label?: string;
}

export interface Subagents {
  getProvider?(name: string): { capabilities: Record<string, boolean>; prepareContinuable?: unknown } | undefined;
  listDescendants?(parentId: string, signal: AbortSignal): Promise<Descendant[]>;
  /** Up to 0.2.1. */
  start?(provider: string, request: object): Promise<Run>;
  startContinuable?(spec: object): Promise<unknown>;
  /** Later, in place of both. */
  startActivation?(spec: object): Promise<Run>;
  /** In 0.1.0; `sendMessage` has replaced it by 0.1.5. */
  followup?(parent: Agent, childId: string, content: Block[], options: object): Promise<unknown>;
  sendMessage?(sender: Agent, targetId: string, content: Block[], options: object): Promise<unknown>;
}

export type Chunk =
  | { type: 'text-delta'; text: string }
  | {
      type: 'usage';
      usage: { inputTokens: number; outputTokens: number; cacheReadTokens?: number; cacheWriteTokens?: number };
    }
  | { type: 'finish'; reason: { kind: string; failure?: { message: string } } };

export interface Llm {
  resolveModelInfo(
    provider: string,
    model: string,
  ): Promise<{ inputModalities?: readonly string[]; reasoning?: { efforts: readonly { id: string }[] } }>;
  stream(
    request: Route & { system: string; messages: Message[]; maxTokens: number; sessionId: string; signal: AbortSignal },
  ): AsyncIterable<Chunk>;
}

export interface Question {
  id: string;
  question: string;
  options: { label: string; description: string }[];
}

export interface Connection {
  rpc: {
    handle(
      channel: string,
      handler: (endpoint: string, payload: unknown) => Promise<unknown>,
      options: object,
    ): Dispose;
  };
  /** From 0.1.5. */
  fetch?: {
    register(route: {
      path: string;
      methods: string[];
      requestBody: 'buffered';
      fetch(request: Request): Promise<Response>;
    }): Dispose;
  };
}

export interface SettingsService {
  mutate(namespace: string, edits: { op: 'set' | 'unset'; path: string[]; value?: unknown }[]): Promise<void>;
  /** Before 0.1.7. */
  register?(namespace: string, schema: unknown, options: object): { get(): unknown; watch(run: () => void): Dispose };
  /** From 0.1.7. */
  configure?(page: { auto: boolean }, owner: unknown): Dispose;
}

export interface Services {
  agentPresets: { list(): Promise<{ id: string; broken?: string }[]> };
  agents: { get(id: string): Agent | undefined };
  approval: {
    request(request: {
      agent: Agent;
      toolName: string;
      reason: string;
      displayReason: Record<string, string>;
      signal: AbortSignal;
    }): Promise<'allowed-once' | 'rejected' | 'cancelled' | 'unavailable'>;
  };
  attachments: { saveImages(images: { data: Uint8Array; mediaType: string; name: string }[]): Promise<unknown[]> };
  browserUse: { providerName?: string; register(name: string): Dispose };
  commands: {
    register(command: {
      name: string;
      description: string;
      handler(invocation: { agent: Agent }): Promise<{ kind: 'success'; text: string }>;
    }): Dispose;
  };
  connection: Connection;
  credentials: {
    resolve(name: string): Promise<{ value: string } | undefined>;
    set(name: string, value: string): Promise<void>;
    unset(name: string): Promise<void>;
  };
  headlessStartup: unknown;
  launchEnvironment: { get(name: string): { value: string } | undefined };
  llm: Llm;
  sandboxPolicy: {
    resolve(request: { session: Agent['session'] }): {
      mode: 'read-only' | 'workspace-write' | 'danger-full-access';
      workspaceRoot: string;
      additionalWritableRoots?: readonly string[];
    };
  };
  settings: SettingsService;
  subagents: Subagents;
  systemPrompt: {
    section(section: { name: string; order: number; text: string; complete?: boolean }): Dispose;
    suppressRuntimeContext?(): Dispose;
    /** In 0.2. */
    getSectionOrder?(name: string): number | undefined;
  };
  tools: {
    register(tool: ToolDefinition): Dispose;
    restrict(filter: { allow: string[] }): Dispose;
    /** A returned reason denies the call. */
    guard(check: (call: { name: string }) => string | undefined): Dispose;
    /** Up to 0.2.1. */
    presentAs?(mode: 'native'): Dispose;
  };
  userQuestions: {
    ask(request: {
      agent: Agent;
      questions: Question[];
      signal: AbortSignal;
    }): Promise<{ answers: { selected: string[]; custom?: string }[] }>;
  };
  /** After 0.2.1, where a conversation can change its directory. */
  workingDirectory: { get(session: Agent['session']): string };
  workspaceRegistry: { archivedSessionIds: readonly string[] };
}

/** What an agent's next model call will be given. */
interface Assembly {
  tools?: readonly { name: string }[];
}

export interface Events {
  'agent/created'(event: { agent: Agent }): void;
  'agent/disposed'(event: { agent: Agent }): void;
  'agent/status'(event: { agent: Agent; status: Agent['status'] }): void;
  'agent/error'(event: { agent: Agent; error: unknown }): void;
  'agent/inbox/inserted'(event: { agent: Agent; message: Message }): void;
  'agent/request'(event: unknown, next: () => Promise<Route>): Promise<Route>;
  'domain/changed'(change: { domain: string; value?: { archivedSessionIds?: readonly string[] } }): void;
  'system-prompt/assemble'(assembly: Assembly, context: unknown, next: () => Promise<Assembly>): Promise<Assembly>;
  'subagent/start'(run: { id: string; runId: string }): void;
  'subagent/end'(run: { id: string; runId: string; stopReason: string; lastAssistantMessage?: readonly Block[] }): void;
  'subagent/provider-added'(): void;
  'subagent/provider-removed'(): void;
  'loader/volatile-update'(): void;
}

/** The plugin's row in DSH's loader, and through its tree the patches of the whole profile. */
export interface Entry {
  parent: { tree: { config?: { patches?: { id?: string; name?: string }[] } } };
}

/** A Cordis context. A service is a property only where it was injected; `get` finds it anywhere, if it is there. */
export interface Context extends Services {
  fiber: { entry?: Entry };
  get<Name extends keyof Services>(name: Name): Services[Name] | undefined;
  inject(names: (keyof Services)[], run: (ctx: Context) => void): unknown;
  on<Name extends keyof Events>(name: Name, listener: Events[Name]): Dispose;
  /** Disposers that a generator yields run one after another, last first. Separate effects end side by side. */
  effect(start: () => Dispose | Generator<Dispose>): Dispose;
}
