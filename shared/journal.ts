// What a tab has logged and requested.
import * as z from 'zod';

export const consoleMessageSchema = z.object({ level: z.string(), text: z.string() });
export type ConsoleMessage = z.infer<typeof consoleMessageSchema>;

export const requestRecordSchema = z.object({
  /** Counts the tab's requests. */
  number: z.int(),
  method: z.string(),
  url: z.string(),
  /** Chrome's resource type, in lower case. */
  type: z.string(),
  status: z.int().optional(),
  error: z.string().optional(),
});
export type RequestRecord = z.infer<typeof requestRecordSchema>;

const bodySchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('text'), text: z.string(), cut: z.boolean() }),
  z.object({ kind: z.literal('binary') }),
  z.object({ kind: z.literal('missing') }),
]);
export type ResponseBody = z.infer<typeof bodySchema>;

export function isError({ level }: ConsoleMessage): boolean {
  return ['error', 'exception', 'assert'].includes(level);
}

export function hasFailed({ status = 0, error }: RequestRecord): boolean {
  return status >= 400 || error !== undefined;
}

export const journalMethods = {
  /** What a tab has logged: since the last call for what is `new`, or all of its `page`'s, or all that it keeps. */
  console: {
    /** With `request`, only that one is given, with its `body`. */
    params: z.object({
      tab: z.int().optional(),
      span: z.enum(['new', 'page', 'tab']).optional(),
      request: z.int().optional(),
    }),
    result: z.object({
      url: z.string(),
      messages: z.array(consoleMessageSchema),
      requests: z.array(requestRecordSchema),
      /** With `new`: what had no room. `requests` includes the failed ones. */
      dropped: z.object({ messages: z.int(), requests: z.int(), failedRequests: z.int() }).optional(),
      body: bodySchema.optional(),
    }),
  },
};
