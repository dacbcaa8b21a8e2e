import * as z from 'zod';
import type { TabInfo } from '../../../shared/session.ts';
import { numberArgument } from '../arguments.ts';
import { eventLine, outcomeResult } from '../render.ts';
import { defineTool } from '../tool.ts';
import { unsavedResult } from './close.ts';

function tabLine({ id, title, url, current }: TabInfo): string {
  return `${id}: ${JSON.stringify(title)} ${url}${current ? ' [selected]' : ''}`;
}

export const tabs = defineTool({
  name: 'browser_tabs',
  description: "List, select or close the session's tabs.",
  input: z.strictObject({
    action: z.enum(['list', 'select', 'close']).optional(),
    tab: numberArgument.optional(),
  }),
  positional: ['action', 'tab'],
  async run({ action = 'list', tab }, context) {
    const { call } = context;
    const result = await call('tabs', { action, tab });
    const events = result.events.map(eventLine);
    if (result.asks) return unsavedResult(events, context);
    const list = result.tabs.map(tabLine).join('\n') || 'The session has no tabs. Use browser_open.';
    const text = [...events, list].join('\n');
    if (action !== 'select') return { ok: true, text };
    const page = outcomeResult(await call('observe', {}));
    return { ...page, text: `${text}\n\n${page.text}` };
  },
});
