// Asking the person behind an MCP client.
import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import type { RequestId } from '@modelcontextprotocol/sdk/types.js';
import type { Caller } from '../tools/tool.ts';
import { handOverQuestion } from '../tools/users-turn.ts';

/** A person may be away from the screen; the SDK's own minute is too short for that. */
const ANSWER_TIMEOUT_MS = 10 * 60_000;

interface Question {
  message: string;
  field: string;
  title: string;
  choices: string[];
}

/** The questions of one tool call. Where nobody chooses, the extension's popup is still there to answer in. */
export function questionsFor(
  server: Server,
  relatedRequestId: RequestId,
): Pick<Caller, 'askAboutSite' | 'askToHandBack'> {
  /**
   * A client that runs unattended answers by itself: it accepts a form that needs nothing filled in, and declines any
   * other. So only a choice counts, and there is no default.
   */
  async function choose({ message, field, title, choices }: Question, signal: AbortSignal): Promise<unknown> {
    if (!server.getClientCapabilities()?.elicitation) return undefined;
    const properties = { [field]: { type: 'string' as const, title, enum: choices } };
    const requestedSchema = { type: 'object' as const, properties, required: [field] };
    const answer = await server
      .elicitInput({ message, requestedSchema }, { signal, relatedRequestId, timeout: ANSWER_TIMEOUT_MS })
      .catch(() => undefined);
    // The SDK has checked any content against the form.
    return answer?.action === 'accept' ? answer.content?.[field] : undefined;
  }

  return {
    async askAboutSite(site, signal) {
      const message = `Let the agent read and operate ${site} in your browser, signed in as you? Tabhand remembers the answer.`;
      const question = { message, field: 'access', title: 'Access to this site', choices: ['block', 'allow'] };
      const choice = await choose(question, signal);
      return choice === undefined ? undefined : choice === 'allow';
    },
    async askToHandBack(request, signal) {
      const message = handOverQuestion(request);
      const question = { message, field: 'result', title: 'Hand the browser back', choices: ['done', 'not done'] };
      const choice = await choose(question, signal);
      return choice === undefined ? undefined : { declined: choice !== 'done' };
    },
  };
}
