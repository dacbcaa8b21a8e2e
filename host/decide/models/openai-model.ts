import { z } from 'zod';
import type { ChatModel } from './chat-model.ts';
import { type Endpoint, postJson, withoutKeys } from './endpoint.ts';
import { DEFAULT_URLS, type JevSettings } from '../settings.ts';

const DEFAULT_MODEL = 'deepseek-flash';

const replySchema = z.object({
  choices: z.array(z.object({ message: z.object({ content: z.string().nullish() }) })),
  usage: z.object({ prompt_tokens: z.number().nullish(), completion_tokens: z.number().nullish() }).nullish(),
});

/** A model behind any OpenAI-compatible `/chat/completions`. */
export function openAiModel(settings: JevSettings['textModel'], key: string | undefined): ChatModel {
  const url = new URL(settings.baseURL || DEFAULT_URLS.textModel);
  url.pathname = url.pathname.replace(/(\/chat\/completions)?\/*$/, '/chat/completions');
  const endpoint: Endpoint = { url: url.href, key, headers: settings.headers, setting: 'jev.textModel' };
  const model = settings.model || DEFAULT_MODEL;

  return {
    name: model,
    async complete({ system, messages, maxTokens, signal }) {
      const body = {
        model,
        messages: [{ role: 'system', content: system }, ...messages],
        temperature: 0,
        max_tokens: maxTokens,
        response_format: { type: 'json_object' },
        ...reasoningFields(settings.reasoning, url.hostname),
      };
      const reply = replySchema.safeParse(await postJson(endpoint, body, signal)).data;
      if (!reply) throw new Error(`${url.host} did not send a chat completion. Check jev.textModel.baseURL.`);
      return {
        text: withoutKeys(reply.choices[0]?.message.content ?? '', { ...endpoint, key: realKey(key) }),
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
