import * as z from 'zod';
import { shorten } from '../../../shared/text.ts';
import { defineTool } from '../tool.ts';

const MAX_RESULT_CHARS = 12_000;

export const evalTool = defineTool({
  name: 'browser_eval',
  description: 'Run a JavaScript expression in the page. A string comes back as it is, anything else as JSON.',
  input: z.strictObject({
    expression: z.string().min(1),
    timeout_ms: z.int().min(1).max(120_000).optional(),
  }),
  positional: ['expression'],
  async run({ expression, timeout_ms: timeoutMs = 30_000 }, { call }) {
    const { threw, text } = await call('evaluate', { expression, timeoutMs });
    return { ok: !threw, text: shorten(threw ? `The script threw: ${text}` : text, MAX_RESULT_CHARS) };
  },
});
