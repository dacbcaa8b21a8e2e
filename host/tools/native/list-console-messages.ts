import * as z from 'zod';
import { countArgument, namesArgument, pageIndexArgument } from './arguments.ts';
import { defineNativeTool } from './native-tool.ts';
import { tabAt } from './pages.ts';
import { listResult } from './render.ts';

/** Other names under which a level is asked for. Whoever asks for errors wants the uncaught ones too. */
const ALIASES: Record<string, string[]> = { warning: ['warn'], exception: ['error', 'pageerror'], assert: ['error'] };

export const listConsoleMessages = defineNativeTool({
  name: 'browser_list_console_messages',
  description: "A page's console messages and uncaught exceptions since its last navigation.",
  input: z.strictObject({
    types: namesArgument.optional().describe('Such as error, warning, log'),
    pageIdx: pageIndexArgument.optional(),
    pageSize: countArgument.optional().describe('Only this many of the newest'),
    includePreservedMessages: z.boolean().default(false).describe('Also those from before the navigation'),
  }),
  readOnly: true,
  async run({ types = [], pageIdx, pageSize, includePreservedMessages: preserved }, context) {
    const { messages } = await context.call('console', {
      tab: await tabAt(pageIdx, context),
      span: preserved ? 'tab' : 'page',
    });
    const isWanted = (level: string): boolean =>
      types.length === 0 || [level.toLowerCase(), ...(ALIASES[level] ?? [])].some((name) => types.includes(name));
    const lines = messages.filter(({ level }) => isWanted(level)).map(({ level, text }) => `[${level}] ${text}`);
    return listResult('Console messages', lines, pageSize);
  },
});
