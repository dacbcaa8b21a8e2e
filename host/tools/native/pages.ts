import * as z from 'zod';
import { TabhandError } from '../../../shared/errors.ts';
import type { TabInfo } from '../../../shared/session.ts';
import type { ToolContext, ToolResult } from '../tool.ts';
import { pageIndexArgument } from './arguments.ts';
import { defineNativeTool } from './native-tool.ts';

function pagesResult({ tabs }: { tabs: TabInfo[] }): ToolResult {
  const lines = tabs.map(
    ({ title, url, current }, index) => `${index}: ${JSON.stringify(title)} ${url}${current ? ' [selected]' : ''}`,
  );
  return { ok: true, text: lines.join('\n') };
}

/** The ID of the tab at this place in the list. Undefined stays undefined, and stands for the selected one. */
export async function tabAt(index: number | undefined, { call }: ToolContext): Promise<number | undefined> {
  if (index === undefined) return undefined;
  const { tabs } = await call('tabs', { action: 'list' });
  const tab = tabs[index];
  if (tab) return tab.id;
  throw new TabhandError('bad_request', `There is no page ${index}. The pages are:\n${pagesResult({ tabs }).text}`);
}

export const listPages = defineNativeTool({
  name: 'browser_list_pages',
  description: "List the session's pages, each with its index.",
  input: z.strictObject({}),
  readOnly: true,
  run: async (_input, { call }) => pagesResult(await call('tabs', { action: 'list' })),
});

export const selectPage = defineNativeTool({
  name: 'browser_select_page',
  description: 'Choose the page that later calls work in.',
  input: z.strictObject({ pageIdx: pageIndexArgument }),
  async run({ pageIdx }, context) {
    return pagesResult(await context.call('tabs', { action: 'select', tab: await tabAt(pageIdx, context) }));
  },
});
