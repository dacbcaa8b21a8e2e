import * as z from 'zod';
import { MAX_TEXT_LENGTH } from '../../../shared/limits.ts';
import { defineNativeTool, perform } from './native-tool.ts';

export const handleDialog = defineNativeTool({
  name: 'browser_handle_dialog',
  description: 'Answer the open alert, confirm or prompt, which blocks the page until then.',
  input: z.strictObject({
    action: z.enum(['accept', 'dismiss']),
    promptText: z.string().max(MAX_TEXT_LENGTH).optional(),
  }),
  run({ action, promptText }, context) {
    const operation = action === 'accept' ? 'ACCEPT_DIALOG' : 'DISMISS_DIALOG';
    return perform(`${action} on the dialog`, { operation, text: promptText }, context);
  },
});
