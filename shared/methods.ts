// What a client can ask of the extension: each method's parameters and result.
import * as z from 'zod';
import { journalMethods } from './journal.ts';
import { MAX_STEPS } from './limits.ts';
import { eventSchema, outcomeSchema } from './outcome.ts';
import { pictureMethods } from './pictures.ts';
import { readingMethods } from './reading.ts';
import { sessionMethods } from './session.ts';
import { plannedStepSchema, stepOutcomeSchema, stepSchema } from './steps.ts';
import { dialogRuleSchema, inspectionSchema, snapshotParams } from './uid-methods.ts';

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
  ...sessionMethods,
  ...readingMethods,
  ...pictureMethods,
  ...journalMethods,
  open: {
    params: z.object({
      url: z.string(),
      newTab: z.boolean().optional(),
      viewport: z.object({ width: z.int(), height: z.int() }).optional(),
      ...loading,
      ...looking,
    }),
    result: outcomeSchema,
  },
  observe: { params: z.object({ ...scope, ...looking }), result: outcomeSchema },
  act: { params: actParams, result: outcomeSchema },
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
};

export type Method = keyof typeof methodSchemas;
export type Params<M extends Method> = z.infer<(typeof methodSchemas)[M]['params']>;
export type Result<M extends Method> = z.infer<(typeof methodSchemas)[M]['result']>;

/** One request in one session. Rejects with a `TabhandError`. */
export type Call = <M extends Method>(method: M, params: Params<M>) => Promise<Result<M>>;
