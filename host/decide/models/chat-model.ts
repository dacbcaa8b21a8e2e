export interface ChatRequest {
  /** The same on every call of its kind, so that providers can cache it. */
  system: string;
  /** They alternate, and start and end with `user`. */
  messages: { role: 'user' | 'assistant'; content: string }[];
  maxTokens: number;
  /** Fires on cancellation, and when the reply is overdue. */
  signal: AbortSignal;
}

export interface Usage {
  inputTokens: number;
  outputTokens: number;
}

/** A language model that is asked for one JSON object. The caller parses and checks the text. */
export interface ChatModel {
  /** Shown in results. */
  name: string;
  /** `cutOff`: the reply reached `maxTokens`. Rejects with an error whose message names the cause and holds no key. */
  complete(request: ChatRequest): Promise<{ text: string; cutOff?: boolean; usage?: Usage }>;
}
