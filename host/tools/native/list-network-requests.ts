import * as z from 'zod';
import { requestLine } from '../indexed/console.ts';
import { countArgument, namesArgument, pageIndexArgument } from './arguments.ts';
import { defineNativeTool } from './native-tool.ts';
import { tabAt } from './pages.ts';
import { listResult } from './render.ts';

export const listNetworkRequests = defineNativeTool({
  name: 'browser_list_network_requests',
  description: "A page's requests since its last navigation.",
  input: z.strictObject({
    resourceTypes: namesArgument.optional().describe('Such as document, fetch, xhr, script, image'),
    pageIdx: pageIndexArgument.optional(),
    pageSize: countArgument.optional().describe('Only this many of the newest'),
    includePreservedRequests: z.boolean().default(false).describe('Also those from before the navigation'),
  }),
  readOnly: true,
  async run({ resourceTypes: types = [], pageIdx, pageSize, includePreservedRequests: preserved }, context) {
    const { requests } = await context.call('console', {
      tab: await tabAt(pageIdx, context),
      span: preserved ? 'tab' : 'page',
    });
    const wanted = requests.filter(({ type }) => types.length === 0 || types.includes(type));
    return listResult('Requests', wanted.map(requestLine), pageSize);
  },
});
