// A flow: steps that name their targets by role, label and context, so that they can run again without a model.
import * as z from 'zod';
import { MAX_TEXT_LENGTH } from '../../../shared/limits.ts';
import { type Operation, operationSchema, type Step } from '../../../shared/steps.ts';
import type { Row } from '../../../shared/table.ts';
import { pathSchema } from '../../browser/user-file.ts';
import { type Name, uncut } from '../intents/named-step.ts';
import { MAX_PATIENCE_SECONDS } from '../run-log.ts';

export const FLOW_VERSION = 1;

/** The most that jev.maxSteps allows a goal. */
export const MAX_FLOW_STEPS = 1000;

/** The steps that get data out. Each runs the tool of its name. */
const readingSchema = z.enum(['READ', 'DOWNLOAD']);
export type Reading = z.infer<typeof readingSchema>;

const words = z.string().max(MAX_TEXT_LENGTH);
const flag = z.union([z.boolean(), z.stringbool()], 'give true or false');

const nameSchema = z.strictObject({
  role: words.optional(),
  label: words.optional(),
  context: words.optional(),
  near: words.optional(),
});

const side = z.int().min(100).max(16_384);
const point = z.tuple([z.number(), z.number()]);

/** The parts of a step that a flow holds just as `browser_act` takes them. */
export const mannerSchema = z.object({
  at: point.optional(),
  toAt: point.optional(),
  keys: words.optional(),
  gone: flag.optional(),
});

/** A step's keys, before they are checked against each other. */
export const bareStepSchema = z.strictObject({
  operation: z.preprocess(
    (name) =>
      typeof name === 'string'
        ? name
            .trim()
            .replace(/[\s-]+/g, '_')
            .toUpperCase()
        : name,
    z.enum([...operationSchema.options, ...readingSchema.options]),
  ),
  ...nameSchema.shape,
  /** Absent where it was a secret or a file: it then comes from `values`. */
  text: words.optional(),
  checked: flag.optional(),
  to: nameSchema.optional(),
  ...mannerSchema.shape,
  /** How large the drawing was in which its point lies: `400×300`. */
  size: words.optional(),
  /** Its key in `values`. */
  name: words.optional(),
  /** The target came up in answer to the step before, which typed or opened a list. */
  suggestion: flag.optional(),
  /** How the next page's path begins. `*` is any other page, and `.` the same one loaded anew. */
  leadsTo: words.optional(),
  /** The label of a field that must be gone afterwards. */
  leaves: words.optional(),
  /** A file must have been downloaded by the end of it. */
  downloads: flag.optional(),
  /** How long to wait for its target, its text or its next page. */
  seconds: z.number().min(0).max(MAX_PATIENCE_SECONDS).optional(),
  /** Those of the tool that a reading step runs, which checks them. The step's target is its `within`. */
  arguments: z.record(z.string(), z.unknown()).optional(),
  /** Columns by which a reading step knows its table, and whether that must have all its rows. */
  columns: z.array(words).optional(),
  whole: flag.optional(),
});
export type FlowStep = z.infer<typeof bareStepSchema>;

const NEEDS_TARGET = /CLICK|HOVER|TYPE_TEXT|SELECT|DRAG|UPLOAD|CALL/;

export const flowStepSchema = bareStepSchema.superRefine((step, context) => {
  const { operation, role, label, text, to, checked, near, context: whole } = step;
  if (near !== undefined && whole !== undefined) context.addIssue('give "context" or "near", not both');
  if ((near ?? whole) !== undefined && (role ?? label) === undefined && !operation.endsWith('_DIALOG')) {
    context.addIssue('a context needs a label or role beside it');
  }
  if (checked !== undefined && operation !== 'CLICK') context.addIssue('"checked" goes only with CLICK');
  if (step.arguments && !isReading(operation)) context.addIssue('"arguments" goes only with READ and DOWNLOAD');
  if ((role ?? label) === undefined) {
    if (step.at) context.addIssue('a point needs a target, as a replay sees no screenshot. Give "at" within a row');
    else if (NEEDS_TARGET.test(operation)) context.addIssue(`${operation} needs a label`);
  }
  if (operation === 'PRESS_KEY' && !text && (label ?? step.name) === undefined) {
    context.addIssue('PRESS_KEY needs the key in text');
  }
  if (operation === 'DRAG' && !to && !step.toAt) {
    context.addIssue('DRAG needs "to", with the label of the place to drop on, or "toAt"');
  }
  if (operation === 'HAND_OVER' && !text) context.addIssue('HAND_OVER needs text: what the user is to do');
  const path = operation === 'UPLOAD' ? pathSchema.optional().safeParse(text) : undefined;
  for (const { message } of path?.error?.issues ?? []) context.addIssue({ code: 'custom', path: ['text'], message });
});

/** A page of another size may have other controls. */
export const viewportSchema = z.strictObject({ width: side, height: side });

export const flowSchema = z.strictObject({
  version: z.preprocess(
    (version) => (version === `${FLOW_VERSION}` ? FLOW_VERSION : version),
    z.literal(FLOW_VERSION).default(FLOW_VERSION),
  ),
  description: z.string().optional(),
  /** Where it starts. Without one, it runs in the current tab. */
  url: z.string().optional(),
  viewport: viewportSchema.optional(),
  steps: z.array(flowStepSchema).max(MAX_FLOW_STEPS),
});
export type Flow = z.infer<typeof flowSchema>;

export function isReading(operation: FlowStep['operation']): operation is Reading {
  return readingSchema.safeParse(operation).success;
}

/** The operation that its row must offer. Rows do not print the ones for which any will do, as for `HOVER`. */
export function soughtAs({ operation, at, text }: FlowStep): Operation {
  if (isReading(operation) || at || operation === 'INSERT_TEXT' || operation === 'SELECT_TEXT') return 'HOVER';
  return operation.endsWith('CLICK') && text ? 'HOVER' : operation;
}

/** The size of the drawing in which a step's point lies. At another size, the point may mean another place. */
export function sizeUnder({ at, toAt }: Pick<Step, 'at' | 'toAt'>, target?: Row, to?: Row): string | undefined {
  const rows = [at && target, toAt && (to ?? target)];
  return rows.find((row) => row?.role === 'canvas' || row?.role === 'image')?.value;
}

/** It fills in a field or ticks a box. */
export function fills({ operation, checked }: FlowStep): boolean {
  return ['TYPE_TEXT', 'SELECT', 'UPLOAD'].includes(operation) || checked !== undefined;
}

/** It opens a list to choose from. */
export function opensList({ operation, role }: FlowStep): boolean {
  return operation === 'CLICK' && role === 'combobox';
}

/** It clicks one of several things on offer. */
export function chooses({ operation, role = '', suggestion = false }: FlowStep): boolean {
  return operation === 'CLICK' && (suggestion || /^(radio|menuitemradio|option)$/i.test(role));
}

/** The context is kept even for a unique label, as today's only Delete button may be someone else's tomorrow. */
export function nameOf(row: Row): Name {
  const { role, label, context, ambiguous } = uncut(row);
  const saysNothing = !ambiguous && (context === '' || context === label);
  return { role, label, context: saysNothing ? undefined : context };
}
