import { randomUUID } from 'node:crypto';
import type { ChatModel, Usage } from '../../host/decide/models/chat-model.ts';
import type { Settings } from '../../host/tools/settings.ts';
import type { Agent, Context } from '../adapter/dsh.ts';

/** The conversation's model, called through DSH, so that any protocol and login works and the key never reaches us. */
export function conversationModel(ctx: Context, owner: Agent, settings: Settings): ChatModel | undefined {
  const llm = ctx.get('llm');
  const route = owner.session.requestHeader()?.config;
  if (!llm || !route) return undefined;
  const { provider } = route;
  const model = settings.jev.textModel.model || route.model;

  return {
    name: model,
    async complete({ system, messages, maxTokens, signal }) {
      // Thinking makes each decision several times slower, but a model that cannot turn it off refuses the request.
      const { reasoning } = await llm.resolveModelInfo(provider, model);
      const chunks = llm.stream({
        provider,
        model,
        ...(reasoning?.efforts.some(({ id }) => id === 'off') && { reasoningEffort: 'off' }),
        system,
        messages: messages.map(({ role, content }) => ({
          id: randomUUID(),
          role,
          content: [{ type: 'text', text: content }],
          source: role === 'user' ? { kind: 'user' } : { kind: 'model', provider, model },
        })),
        maxTokens,
        sessionId: owner.id,
        signal,
      });

      let text = '';
      let cutOff = false;
      let usage: Usage | undefined;
      for await (const chunk of chunks) {
        if (chunk.type === 'text-delta') text += chunk.text;
        if (chunk.type === 'usage') {
          const { inputTokens, outputTokens, cacheReadTokens = 0, cacheWriteTokens = 0 } = chunk.usage;
          usage = { inputTokens: inputTokens + cacheReadTokens + cacheWriteTokens, outputTokens };
        }
        if (chunk.type === 'finish') cutOff = chunk.reason.kind === 'max-tokens';
        // DSH reports a failure as a way to finish, not by throwing.
        if (chunk.type === 'finish' && chunk.reason.failure) throw new Error(chunk.reason.failure.message);
      }
      return { text, cutOff, usage };
    },
  };
}
