// What a client can ask of the extension: each method's parameters and result.
import { z } from 'zod';
import { MAX_STEPS } from './limits.ts';
import { stepOutcomeSchema, stepSchema } from './steps.ts';
import { changesSchema, tableSchema } from './table.ts';
import {
  dialogRuleSchema,
  navigateParams,
  performParams,
  saveParams,
  snapshotParams,
  waitParams,
} from './uid-methods.ts';

export const sessionOptionsSchema = z.object({
  /** What the user sees in the popup and on the tab group. */
  label: z.string(),
  /** In `attach` mode the browser is the user's own, so sites need approval and tabs stay in the background. */
  mode: z.enum(['launch', 'attach']),
  allowSites: z.array(z.string()),
  blockSites: z.array(z.string()),
  /** In attach mode, how long the session's tabs outlive its last client. */
  lingerMs: z.number(),
  /** Observations are numbered above this, so that a call meant for a browser that has gone cannot fit a new one. */
  lastObservation: z.int(),
  viewport: z.object({ width: z.int(), height: z.int() }).optional(),
});
export type SessionOptions = z.infer<typeof sessionOptionsSchema>;

export const eventSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('newTab'), tab: z.int(), url: z.string(), followed: z.boolean() }),
  /** From the extension, `path` is where the browser saved the file; the tools move it and rewrite `path`. */
  z.object({ kind: z.literal('download'), name: z.string(), path: z.string() }),
  z.object({ kind: z.literal('downloadUnfinished'), name: z.string(), reason: z.string() }),
  z.object({ kind: z.literal('stillLoading') }),
  z.object({ kind: z.literal('note'), text: z.string() }),
]);
export type PageEvent = z.infer<typeof eventSchema>;

export const outcomeSchema = z.object({
  /** One for each step that was tried. A list that stopped early has fewer than it was given. */
  steps: z.array(stepOutcomeSchema),
  events: z.array(eventSchema),
  /** Set when a step ran. */
  changes: changesSchema.optional(),
  table: tableSchema,
  /** The page could not be loaded or read, and the table says why. */
  failed: z.boolean().optional(),
  /** Observations up to this one are spent. */
  spent: z.int().optional(),
});
export type Outcome = z.infer<typeof outcomeSchema>;

export const tabInfoSchema = z.object({ id: z.int(), title: z.string(), url: z.string(), current: z.boolean() });
export type TabInfo = z.infer<typeof tabInfoSchema>;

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

const nothing = z.object({});
const maxChars = z.int().optional();
const scope = { find: z.string().optional(), within: z.int().optional() };

export const methodSchemas = {
  /** Sent first on every connection. Creates the session, or picks it up by name. Opens nothing. */
  join: { params: sessionOptionsSchema, result: z.object({ tabs: z.int() }) },
  /** A round trip that needs no session. */
  ping: { params: nothing, result: z.object({ extensionVersion: z.string() }) },
  /** Records the answer that a person gave to the client's own question. No tool exposes it. */
  answerSite: { params: z.object({ site: z.string(), allow: z.boolean() }), result: nothing },
  open: { params: z.object({ url: z.string(), newTab: z.boolean().optional(), maxChars }), result: outcomeSchema },
  observe: { params: z.object({ ...scope, maxChars }), result: outcomeSchema },
  act: {
    params: z.object({
      observation: z.int(),
      steps: z.array(stepSchema).min(1).max(MAX_STEPS),
      /** The steps continue a list that an earlier request began, so even the first is checked as a later step. */
      continuing: z.boolean().optional(),
      maxChars,
    }),
    result: outcomeSchema,
  },
  read: {
    /** `minChars` is how much text the caller needs, so that the rest of a long page is not sent. */
    params: z.object({ ...scope, minChars: z.int() }),
    result: z.object({
      url: z.string(),
      title: z.string(),
      /** What a person can read, as plain HTML with frames and shadow roots inlined. */
      html: z.string(),
      more: z.boolean(),
      /** With `find`: how many places match. */
      matches: z.int().optional(),
    }),
  },
  tabs: {
    params: z.object({ action: z.enum(['list', 'select', 'close']), tab: z.int().optional() }),
    result: z.object({ tabs: z.array(tabInfoSchema) }),
  },
  screenshot: {
    params: z.object({
      target: z.int().optional(),
      uid: z.string().optional(),
      fullPage: z.boolean().optional(),
      format: z.enum(['jpeg', 'png']),
      quality: z.int().optional(),
      /** Scales the picture down so that neither side is longer. */
      maxSide: z.int().optional(),
    }),
    result: z.object({ base64: z.string(), width: z.int(), height: z.int(), url: z.string(), cut: z.boolean() }),
  },
  /** What has been logged since the last such call. */
  console: {
    params: nothing,
    result: z.object({
      url: z.string(),
      messages: z.array(consoleMessageSchema),
      requests: z.array(requestRecordSchema),
    }),
  },
  download: { params: z.object({ url: z.string() }), result: z.object({ events: z.array(eventSchema) }) },
  evaluate: {
    params: z.object({ expression: z.string(), timeoutMs: z.int() }),
    result: z.object({ threw: z.boolean(), text: z.string() }),
  },

  // The native toolset's requests. Their outcomes hold a table with no rows, since a snapshot is asked for apart.

  /** Sent before each of the others. Throws `no_session` if no page is open. */
  prepare: { params: z.object({ dialogs: dialogRuleSchema }), result: nothing },
  snapshot: {
    params: snapshotParams,
    result: outcomeSchema.extend({
      lines: z.array(z.string()),
      /** The caps that left something out. */
      cutBy: z.array(z.enum(['maxLines', 'maxChars', 'maxDepth'])),
    }),
  },
  perform: { params: performParams, result: outcomeSchema },
  navigate: { params: navigateParams, result: outcomeSchema },
  waitFor: { params: waitParams, result: outcomeSchema },
  save: {
    params: saveParams,
    result: outcomeSchema.extend({ file: z.object({ name: z.string(), path: z.string() }).optional() }),
  },
  /** Calls a function in the page. `text` is its result as JSON. */
  callFunction: {
    params: z.object({ source: z.string(), uids: z.array(z.string()), timeoutMs: z.int() }),
    result: outcomeSchema.extend({ threw: z.boolean(), text: z.string() }),
  },
  /** What a tab's page has logged, and with `preserved` its earlier pages too. Nothing is drained. */
  logs: {
    params: z.object({ tab: z.int().optional(), preserved: z.boolean() }),
    result: z.object({ messages: z.array(consoleMessageSchema), requests: z.array(requestRecordSchema) }),
  },

  /** Ends the session, and closes the tabs that it opened. */
  close: { params: nothing, result: nothing },
};

export type Method = keyof typeof methodSchemas;
export type Params<M extends Method> = z.infer<(typeof methodSchemas)[M]['params']>;
export type Result<M extends Method> = z.infer<(typeof methodSchemas)[M]['result']>;

/** One request in one session. Rejects with a `TabhandError`. */
export type Call = <M extends Method>(method: M, params: Params<M>) => Promise<Result<M>>;
