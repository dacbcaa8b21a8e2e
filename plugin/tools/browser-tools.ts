import { callTool } from '../../host/tools/call-tool.ts';
import type { Settings } from '../../host/tools/settings.ts';
import type { Tool, ToolResult } from '../../host/tools/tool.ts';
import { toolsFor } from '../../host/tools/toolset.ts';
import { isKind, messageOf } from '../../shared/errors.ts';
import type { Outcome } from '../../shared/outcome.ts';
import { tableText } from '../../shared/table-text.ts';
import { isWithheld } from '../../shared/table.ts';
import { hasWebHalf } from '../adapter/channel.ts';
import { credential } from '../adapter/credentials.ts';
import type { Agent, Context, ToolDefinition } from '../adapter/dsh.ts';
import { isChild } from '../adapter/subagents.ts';
import { directoryOf, writableRootsOf } from '../adapter/workspace.ts';
import type { Conversation } from '../conversation.ts';
import { withSavedKey } from '../saved-key.ts';
import { attachImage } from './attach-image.ts';
import { askAboutSite, askToHandBack } from './cards.ts';
import { conversationModel } from './chat-model.ts';
import { toDefinition } from './definition.ts';

/** DSH moves a result of over 50,000 bytes to a file, which a subagent cannot open. Chinese takes 3 bytes a character. */
const MAX_CHARS_FOR_CHILD = 16_000;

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

/** The tool itself then says what it left out, and how to read on. To the native snapshot, 0 means no limit. */
function cappedForChild(input: unknown): unknown {
  const given = input as { maxChars?: unknown } | undefined;
  const tooMany = given?.maxChars === 0 || Number(given?.maxChars) > MAX_CHARS_FOR_CHILD;
  return tooMany ? { ...given, maxChars: MAX_CHARS_FOR_CHILD } : input;
}

function run(ctx: Context, conversation: Conversation, settings: Settings, call: ToolCall): Promise<ToolResult> {
  const { agent: owner, activity, subagent, browser } = conversation;
  const { tool, agent } = call;
  const input = agent === owner ? call.input : cappedForChild(call.input);

  function see(outcome: Outcome): void {
    // A hand-over that is still unanswered has seen no page.
    if (isWithheld(outcome.table)) return;
    activity.see(outcome);
    if (settings.toolset === 'indexed') activity.seen = tableText(outcome.table);
    // The parent of a one-shot child is inside the call, and reads nothing before the report.
    if (!isChild(agent, 'persistent') || conversation.shortLived) return;
    subagent.progress.step(agent.id, activity.pageLine()!);
  }

  return browser.use(settings, call.signal, async (session, signal) => {
    try {
      const result = await callTool(tool, input, {
        session,
        settings: await withSavedKey(ctx, settings),
        signal,
        cwd: directoryOf(ctx, owner),
        writableRoots: writableRootsOf(ctx, owner),
        askAboutSite: (site, over) => askAboutSite(ctx, owner, site, over),
        askToHandBack: (request, over) => askToHandBack(ctx, conversation, request, over),
        waitsForUser: hasWebHalf(ctx),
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
      else if (!isKind(error, 'browser_in_use', 'bad_request')) activity.held = true;
      throw error;
    }
  });
}
