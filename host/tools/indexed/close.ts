import * as z from 'zod';
import { isKind } from '../../../shared/errors.ts';
import type { Params, Result } from '../../../shared/methods.ts';
import { DOWNLOAD_MS } from '../../../shared/session.ts';
import { eventLine, outcomeResult } from '../render.ts';
import { defineTool, type ToolContext, type ToolResult } from '../tool.ts';

/** A browser that cannot be reached has nothing to wait for. If that matters, closing the session says so. */
async function closePages({ call }: ToolContext, request: Params<'close'>): Promise<Result<'close'>> {
  try {
    return await call('close', request);
  } catch (error) {
    if (isKind(error, 'no_session', 'no_browser', 'lost_session', 'timeout', 'browser_in_use')) return { events: [] };
    throw error;
  }
}

/** `lines` go before the page's dialog. */
export async function unsavedResult(lines: string[], { call }: ToolContext): Promise<ToolResult> {
  const page = outcomeResult(await call('observe', {}));
  const why = 'Not closed: the page has unsaved changes. ACCEPT_DIALOG discards them, and DISMISS_DIALOG keeps them.';
  return { ...page, ok: false, text: `${[why, ...lines].join('\n')}\n\n${page.text}` };
}

export const close = defineTool({
  name: 'browser_close',
  description: "Close the session's tabs, and the browser if it was launched for it.",
  input: z.strictObject({}),
  async run(_input, context) {
    const { events, asks } = await closePages(context, { mayAsk: true, waitMs: DOWNLOAD_MS });
    const lines = events.map(eventLine);
    if (asks) return unsavedResult([...lines, 'Note: After that, call browser_close again.'], context);
    await context.session.close();
    return { ok: true, text: ['The session is closed.', ...lines].join('\n') };
  },
});

/** For a client that exits: lets autosaves arrive and files the downloads, with nobody there to ask. No model gets it. */
export const closeOnExit = defineTool({
  ...close,
  async run(_input, context) {
    const { events } = await closePages(context, { waitMs: 1000 });
    return { ok: true, text: events.map(eventLine).join('\n') };
  },
});
