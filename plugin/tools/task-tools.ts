import * as z from 'zod';
import { MAX_TEXT_LENGTH } from '../../shared/limits.ts';
import { addressOf } from '../../shared/sites.ts';
import type { Context, ToolDefinition } from '../adapter/dsh.ts';
import { subagentsFor } from '../adapter/subagents.ts';
import type { Conversations } from '../conversations.ts';
import { endingLines, receipt, statusText, WAIT_ENDINGS } from '../delegation/status-text.ts';
import type { Task } from '../delegation/subagent.ts';
import { pluginTool } from './definition.ts';

/** A wait is long enough for most tasks, never so short that it is polling, and never so long that it looks hung. */
const WAIT_MS = { usual: 120_000, min: 1000, max: 600_000 };

export const taskInput = z.strictObject({
  instruction: z
    .string()
    .trim()
    .min(1, 'say what to do in the browser')
    .max(MAX_TEXT_LENGTH)
    .describe('The goal, every value it needs, and what to report. The subagent cannot see this conversation'),
  url: z.string().trim().optional().describe('Where to start; leave out to go on from the current page'),
  fresh: z.boolean().optional().describe('Stop the subagent and start one with no memory. The browser stays'),
});

export const statusInput = z.strictObject({
  wait: z.boolean().optional().describe('Block until the task ends or a message arrives'),
  timeout_ms: z.int().optional().describe('The longest wait; 120000 by default'),
  stop: z.boolean().optional().describe('Stop the running task and drop queued ones. The page stays as it is'),
});

function taskOf({ instruction, url, fresh = false }: z.output<typeof taskInput>, signal: AbortSignal): Task {
  const text = url ? `${instruction}\n\nStart at: ${addressOf(url)}` : instruction;
  return { instruction, text, fresh, signal };
}

export function persistentTools(ctx: Context, conversations: Conversations): ToolDefinition[] {
  const task = pluginTool(
    {
      name: 'browser_task',
      description:
        "Hand work on web pages to this conversation's browser subagent, which remembers its tasks and keeps its page. Its report arrives as a message.",
      input: taskInput,
    },
    async (input, agent, signal) => {
      const conversation = conversations.of(agent);
      const { subagent, shortLived } = conversation;
      const how = await subagent.hand(subagentsFor(ctx, 'persistent'), taskOf(input, signal));
      if (!shortLived) return receipt(subagent.childId, how);
      await subagent.task.settled(signal);
      if (signal.aborted) await subagent.stop('parent');
      return statusText(subagent, conversation.pageLine());
    },
  );

  const status = pluginTool(
    {
      name: 'browser_task_status',
      description:
        'What the browser subagent is doing, or how its last task ended. It can also wait for it or stop it.',
      input: statusInput,
    },
    async ({ wait, timeout_ms = WAIT_MS.usual, stop }, agent, signal) => {
      const conversation = conversations.of(agent);
      const { subagent } = conversation;
      await subagent.findChild(subagentsFor(ctx, 'persistent'), signal);
      if (stop) await subagent.stop('parent');
      if (!(wait || stop) || !subagent.task.working) return statusText(subagent, conversation.pageLine());
      const why = await subagent.wait(signal, Math.min(Math.max(timeout_ms, WAIT_MS.min), WAIT_MS.max));
      return `${WAIT_ENDINGS[why]}\n${statusText(subagent, conversation.pageLine())}`;
    },
  );
  return [task, status];
}

export function oneShotTool(ctx: Context, conversations: Conversations): ToolDefinition {
  return pluginTool(
    {
      name: 'browser_task',
      description:
        'Hand work on web pages to a new browser subagent and get its report. The page stays open for the next task.',
      input: taskInput,
    },
    async (input, agent, signal) => {
      const conversation = conversations.of(agent);
      const { subagent } = conversation;
      await subagent.runOnce(subagentsFor(ctx, 'one-shot'), taskOf(input, signal));
      const ending = subagent.task.ending ?? { stopReason: 'aborted', closing: '' };
      return [conversation.pageLine(), ...endingLines(ending)].filter(Boolean).join('\n');
    },
  );
}
