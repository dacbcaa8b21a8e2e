// What a tab has logged and requested.
import { z } from 'zod';

export const consoleMessageSchema = z.object({ level: z.string(), text: z.string() });
export type ConsoleMessage = z.infer<typeof consoleMessageSchema>;

export const requestRecordSchema = z.object({
  method: z.string(),
  url: z.string(),
  /** Chrome's resource type, in lower case. */
  type: z.string(),
  status: z.int().optional(),
  error: z.string().optional(),
});
export type RequestRecord = z.infer<typeof requestRecordSchema>;

export const journalMethods = {
  /** What a tab has logged: since the last call for what is `new`, or all of its `page`'s, or all that it keeps. */
  console: {
    params: z.object({ tab: z.int().optional(), span: z.enum(['new', 'page', 'tab']).optional() }),
    result: z.object({
      url: z.string(),
      messages: z.array(consoleMessageSchema),
      requests: z.array(requestRecordSchema),
    }),
  },
};
