import { z } from 'zod';
import { TabhandError } from '../../../shared/errors.ts';
import { addressOf } from '../../../shared/sites.ts';
import { timeoutArgument, unlessBlank, waitLimit } from './arguments.ts';
import { defineNativeTool } from './native-tool.ts';
import { nativeResult } from './render.ts';

const MOVES = { back: 'BACK', forward: 'FORWARD', reload: 'RELOAD' } as const;

export const navigatePage = defineNativeTool({
  name: 'browser_navigate_page',
  description: 'Go to an address, go back or forward, or reload. Then read the page with browser_take_snapshot.',
  input: z.strictObject({
    type: z.enum(['url', 'back', 'forward', 'reload']).default('url'),
    url: unlessBlank(z.string()),
    timeout: timeoutArgument,
    ignoreCache: z.boolean().default(false),
  }),
  async run({ type, url, timeout, ignoreCache }, { call, settings }) {
    if (type === 'url' && !url) throw new TabhandError('bad_request', 'Give url, or a type: back, forward or reload.');
    const to = type === 'url' ? { url: addressOf(url ?? '') } : MOVES[type];
    const timeoutMs = waitLimit(timeout ?? settings.navigationTimeoutMs);
    return nativeResult(await call('navigate', { to, ignoreCache, timeoutMs }), type);
  },
});
