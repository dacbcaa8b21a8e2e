import { callTool } from '../../host/tools/call-tool.ts';
import type { Settings } from '../../host/tools/settings.ts';
import type { Tool, ToolResult } from '../../host/tools/tool.ts';
import { toolsFor } from '../../host/tools/toolset.ts';
import { isKind, messageOf } from '../../shared/errors.ts';
import type { Outcome } from '../../shared/methods.ts';
import { tableText } from '../../shared/table-text.ts';
import type { Agent, Context, ToolDefinition } from '../adapter/dsh.ts';
import { isPersistentChild } from '../adapter/subagents.ts';
import type { Conversation } from '../conversation.ts';
import { askAboutSite } from './ask-about-site.ts';
import { attachImage } from './attach-image.ts';
import { conversationModel } from './chat-model.ts';
import { credential } from './credential.ts';
import { toDefinition } from './definition.ts';

/** The shared browser tools as DSH tools. `ownerOf` names the conversation whose browser an agent works in. */
export function browserTools(
  ctx: Context,
  settings: () => Settings,
  ownerOf: (agent: Agent | undefined) => Conversation,
): ToolDefinition[] {
  return toolsFor(settings()).map((tool) =>
    toDefinition(tool, async (input, { agent, signal }) => {
      const conversation = ownerOf(agent);
      const call = { tool, input, agent: agent ?? conversation.agent, signal };
      const { text, outcome, image } = await run(ctx, conversation, settings(), call);
      const value = { text, ...(outcome && { observation: outcome.table.observation }) };
      return image ? attachImage(ctx, call.agent, value, image) : value;
    }),
  );
}

interface ToolCall {
  tool: Tool;
  input: unknown;
  agent: Agent;
  signal: AbortSignal;
}

function run(ctx: Context, conversation: Conversation, settings: Settings, call: ToolCall): Promise<ToolResult> {
  const { agent: owner, activity, subagent, browser } = conversation;
  const { tool, input, agent } = call;

  function see(outcome: Outcome): void {
    activity.see(outcome);
    if (settings.toolset === 'indexed') activity.seen = tableText(outcome.table);
    // The parent of a one-shot child is inside the call, and reads nothing before the report.
    if (isPersistentChild(agent) && !conversation.shortLived) subagent.progress.step(agent.id, activity.pageLine()!);
  }

  return browser.use(settings, call.signal, async (session, signal) => {
    try {
      const result = await callTool(tool, input, {
        session,
        settings,
        signal,
        cwd: owner.session.header.cwd ?? process.cwd(),
        askAboutSite: (site) => askAboutSite(ctx, owner, site, signal),
        chatModel: conversationModel(ctx, owner, settings),
        resolveKey: (name) => credential(ctx, name),
        onProgress: (_line, outcome) => outcome && see(outcome),
      });
      if (result.outcome) see(result.outcome);
      activity.noteCall(tool.name, result);
      return result;
    } catch (error) {
      activity.note(`${tool.name}: ${messageOf(error)}`, false);
      if (isKind(error, 'no_session', 'no_browser', 'lost_session')) activity.forgetPage();
      throw error;
    }
  });
}
