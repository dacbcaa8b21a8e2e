import { z } from 'zod';
import { defineTool } from '../tool.ts';

export const close = defineTool({
  name: 'browser_close',
  description: "Close the session's tabs, and the browser if it was launched for it.",
  input: z.strictObject({}),
  async run(_input, { session }) {
    await session.close();
    return { ok: true, text: 'The session is closed.' };
  },
});
