import * as z from 'zod';
import { TabhandError } from '../../../shared/errors.ts';
import { addressOf } from '../../../shared/sites.ts';
import { timeoutArgument, waitLimit } from './arguments.ts';
import { defineNativeTool } from './native-tool.ts';
import { nativeResult } from './render.ts';

const MOVES = { back: 'BACK', forward: 'FORWARD', reload: 'RELOAD' } as const;

export const navigatePage = defineNativeTool({
  name: 'browser_navigate_page',
  description: 'Go to an address, go back or forward, or reload. Then read the page with browser_take_snapshot.',
  input: z.strictObject({
    type: z.enum(['url', 'back', 'forward', 'reload']).default('url'),
    url: z.string().optional(),
    timeout: timeoutArgument,
    ignoreCache: z.boolean().default(false),
  }),
  async run({ type, url, timeout, ignoreCache }, { call, requestFor, settings }) {
    if (type === 'url' && !url) throw new TabhandError('bad_request', 'Give url, or a type: back, forward or reload.');
    const limits = { ignoreCache, timeoutMs: waitLimit(timeout ?? settings.navigationTimeoutMs) };
    const outcome =
      type === 'url'
        ? await call('open', { url: addressOf(url ?? ''), brief: true, ...limits })
        : await call('act', { ...(await requestFor({ operation: MOVES[type] })), ...limits });
    return nativeResult(outcome, type);
  },
});
