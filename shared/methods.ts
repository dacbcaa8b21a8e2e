// What a client can ask of the extension: each method's parameters and result.
import { z } from 'zod';
import { MAX_STEPS } from './limits.ts';
import { plannedStepSchema, stepOutcomeSchema, stepSchema } from './steps.ts';
import { changesSchema, tableSchema } from './table.ts';
import { dialogRuleSchema, inspectionSchema, snapshotParams } from './uid-methods.ts';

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
  /** For a list that was continued: how the table differs from the one before its first step. */
  listChanges: changesSchema.optional(),
  /** The steps `ahead` may be sent. */
  goesOn: z.boolean().optional(),
  table: tableSchema,
  /** The page could not be loaded or read, and the table says why. */
  failed: z.boolean().optional(),
  /** That is because it is a PDF. */
  pdf: z.boolean().optional(),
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

/** With `brief` no table is read, and the outcome's says only where the tab is. */
const looking = { maxChars, brief: z.boolean().optional() };
/** A page that has not answered within `timeoutMs` is stopped, and the call fails. */
const loading = { timeoutMs: z.int().optional(), ignoreCache: z.boolean().optional() };

const actParams = z.object({
  observation: z.int(),
  /** With none, the request only begins a list: it checks the observation and the steps `ahead`. */
  steps: z.array(stepSchema).max(MAX_STEPS),
  /** The rest of the list. Their targets are checked now, and held for the requests that bring them. */
  ahead: z.array(plannedStepSchema).max(MAX_STEPS).optional(),
  /** The steps go on with the last request's list, or with the numbers that snapshots have shown. */
  list: z.enum(['continued', 'standing']).optional(),
  /** How long to wait for a target that is covered, hidden or disabled. */
  patienceMs: z.int().optional(),
  ...loading,
  ...looking,
});

export const methodSchemas = {
  /** Sent first on every connection. Creates the session, or picks it up by name. Opens nothing. */
  join: { params: sessionOptionsSchema, result: z.object({ tabs: z.int() }) },
  /** A round trip that needs no session. */
  ping: { params: nothing, result: z.object({ extensionVersion: z.string() }) },
  /** Records the answer that a person gave to the client's own question. No tool exposes it. */
  answerSite: { params: z.object({ site: z.string(), allow: z.boolean() }), result: nothing },
  open: {
    params: z.object({ url: z.string(), newTab: z.boolean().optional(), ...loading, ...looking }),
    result: outcomeSchema,
  },
  observe: { params: z.object({ ...scope, ...looking }), result: outcomeSchema },
  act: { params: actParams, result: outcomeSchema },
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
  /** What a tab has logged: since the last call for what is `new`, or all of its `page`'s, or all that it keeps. */
  console: {
    params: z.object({ tab: z.int().optional(), span: z.enum(['new', 'page', 'tab']).optional() }),
    result: z.object({
      url: z.string(),
      messages: z.array(consoleMessageSchema),
      requests: z.array(requestRecordSchema),
    }),
  },
  download: {
    params: z.object({
      from: z.union([z.object({ url: z.string() }), z.object({ click: actParams })]),
      timeoutMs: z.int().optional(),
    }),
    /** `file` is the one that was asked for. It is left where the browser saved it. */
    result: z.object({
      steps: z.array(stepOutcomeSchema),
      events: z.array(eventSchema),
      file: z.object({ name: z.string(), path: z.string() }).optional(),
    }),
  },
  evaluate: {
    /** With `args`, the expression is a function, which is called with the elements of those numbers. */
    params: z.object({ expression: z.string(), timeoutMs: z.int(), args: z.array(z.int()).optional() }),
    /** `unfinished`: the script did not throw, but ran out of time or was interrupted. */
    result: z.object({ threw: z.boolean(), unfinished: z.boolean().optional(), text: z.string() }),
  },

  /** Keeps a client's unfinished run with the session, off the disk, and gives back the one that it replaces. */
  memo: { params: z.object({ base64: z.string() }), result: z.object({ base64: z.string() }) },

  // The native toolset's own requests. For all else it sends those above.
  /** Sent first in each of its calls. Throws `no_session` if no page is open. */
  prepare: { params: z.object({ dialogs: dialogRuleSchema }), result: z.object({ observation: z.int() }) },
  snapshot: {
    params: snapshotParams,
    result: outcomeSchema.extend({
      lines: z.array(z.string()),
      /** The caps that left something out. */
      cutBy: z.array(z.enum(['maxLines', 'maxChars', 'maxDepth'])),
    }),
  },
  /** The number behind a uid. While a dialog is open, the element cannot be inspected. */
  inspect: {
    params: z.object({ uid: z.string(), option: z.string().optional() }),
    result: z.object({ number: z.int(), label: z.string(), inspection: inspectionSchema.optional() }),
  },

  /** Ends the session, and closes the tabs that it opened. */
  close: { params: nothing, result: nothing },
};

export type Method = keyof typeof methodSchemas;
export type Params<M extends Method> = z.infer<(typeof methodSchemas)[M]['params']>;
export type Result<M extends Method> = z.infer<(typeof methodSchemas)[M]['result']>;

/** One request in one session. Rejects with a `TabhandError`. */
export type Call = <M extends Method>(method: M, params: Params<M>) => Promise<Result<M>>;
