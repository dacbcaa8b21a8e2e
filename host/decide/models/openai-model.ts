// A model behind any OpenAI-compatible `/chat/completions`. Servers differ in the fields that they take.
import * as z from 'zod';
import type { ChatModel } from './chat-model.ts';
import { type Endpoint, EndpointError, postJson, withoutKeys } from './endpoint.ts';
import { DEFAULT_URLS, type JevSettings } from '../settings.ts';

const DEFAULT_MODEL = 'deepseek-flash';

/** The fields that a request can do without, and how a server that refuses one names it. */
const DISPENSABLE = {
  max_tokens: /max_tokens/i,
  max_completion_tokens: /max_completion_tokens/i,
  temperature: /temperature/i,
  response_format: /response_format|json[_ ](object|mode)/i,
};

/** By address and model, since a model is made anew for each call of a tool. */
const refusedFields = new Map<string, string[]>();

/** Some servers send the reasoning and the text as parts. */
const parts = z
  .array(z.object({ type: z.string().default('text'), text: z.unknown().optional() }))
  .transform((all) => all.map(({ type, text }) => (/^(output_)?text$/.test(type) ? text : '')).join(''));

const replySchema = z.object({
  choices: z.array(
    z.object({
      message: z.object({ content: z.union([z.string(), parts]).nullish() }),
      finish_reason: z.string().nullish(),
    }),
  ),
  usage: z.object({ prompt_tokens: z.number().nullish(), completion_tokens: z.number().nullish() }).nullish(),
});

export function openAiModel(settings: JevSettings['textModel'], key: string | undefined): ChatModel {
  const url = new URL(settings.baseURL || DEFAULT_URLS.textModel);
  url.pathname = url.pathname.replace(/(\/chat\/completions)?\/*$/, '/chat/completions');
  const endpoint: Endpoint = { url: url.href, key, headers: settings.headers, setting: 'jev.textModel' };
  const { extraBody } = settings;
  const model = settings.model || DEFAULT_MODEL;
  const route = `${url.href} ${model}`;

  /** Sends again without each field that the server refuses. The user's own fields are never taken out. */
  async function send(fields: object, maxTokens: number, refused: string[], signal: AbortSignal): Promise<unknown> {
    const limit = refused.includes('max_tokens') ? 'max_completion_tokens' : 'max_tokens';
    const ownLimit = 'max_tokens' in extraBody || 'max_completion_tokens' in extraBody;
    const ours = Object.entries({ ...fields, [limit]: ownLimit ? null : maxTokens });
    const merged = { ...Object.fromEntries(ours.filter(([name]) => !refused.includes(name))), ...extraBody };
    const body = Object.fromEntries(Object.entries(merged).filter(([, value]) => value !== null));
    try {
      const reply = await postJson(endpoint, body, signal);
      refusedFields.set(route, refused);
      return reply;
    } catch (error) {
      if (!(error instanceof EndpointError) || (error.status !== 400 && error.status !== 422)) throw error;
      const named = Object.entries(DISPENSABLE)
        .filter(([name, words]) => name in body && !(name in extraBody) && words.test(error.body))
        .map(([name]) => name);
      if (named.length === 0) throw error;
      return send(fields, maxTokens, [...refused, ...named], signal);
    }
  }

  return {
    name: model,
    async complete({ system, messages, maxTokens, signal }) {
      const fields = {
        model,
        messages: [{ role: 'system', content: system }, ...messages],
        temperature: 0,
        response_format: { type: 'json_object' },
        ...reasoningFields(settings.reasoning, url.hostname),
      };
      const reply = replySchema.safeParse(await send(fields, maxTokens, refusedFields.get(route) ?? [], signal)).data;
      if (!reply) throw new Error(`${url.host} did not send a chat completion. Check jev.textModel.baseURL.`);
      const [choice] = reply.choices;
      if (choice?.finish_reason === 'content_filter') {
        throw new Error(`${url.host}'s content filter held the reply back.`);
      }
      return {
        text: withoutKeys(choice?.message.content ?? '', { ...endpoint, key: realKey(key) }),
        cutOff: choice?.finish_reason === 'length',
        usage: { inputTokens: reply.usage?.prompt_tokens ?? 0, outputTokens: reply.usage?.completion_tokens ?? 0 },
      };
    },
  };
}

/** Local servers take any word as a key, and hiding `x` in a reply would break it. */
function realKey(key: string | undefined): string | undefined {
  return key && key.length >= 16 ? key : undefined;
}

/** A strict server rejects fields that it does not know, so by default only DeepSeek is told not to think. */
function reasoningFields(reasoning: string, host: string): object {
  if (reasoning === 'none') return { reasoning: { enabled: false } };
  return reasoning === 'thinking-disabled' || host === 'api.deepseek.com' ? { thinking: { type: 'disabled' } } : {};
}
