// A flow: steps that name their targets by role, label and context, so that they can run again without a model.
import { z } from 'zod';
import { MAX_TEXT_LENGTH } from '../../../shared/limits.ts';
import { operationSchema, parseOperation, type Step } from '../../../shared/steps.ts';
import type { Row } from '../../../shared/table.ts';
import type { Name } from '../intents/named-step.ts';
import { shownText } from '../secrets.ts';

export const FLOW_VERSION = 1;

/** The most that jev.maxSteps allows a goal. */
export const MAX_FLOW_STEPS = 1000;

/** People leave the quotes off a number. */
const words = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string().max(MAX_TEXT_LENGTH),
);

const nameSchema = z.strictObject({
  role: words.optional(),
  label: words.optional(),
  context: words.optional(),
  near: words.optional(),
});

const NEEDS_TARGET = /CLICK|HOVER|TYPE_TEXT|SELECT|DRAG|UPLOAD/;

const flowStepSchema = z
  .strictObject({
    operation: z.preprocess((name) => (typeof name === 'string' && parseOperation(name)) || name, operationSchema),
    ...nameSchema.shape,
    /** Absent where it was a secret or a file: it then comes from `values`. */
    text: words.optional(),
    checked: z.union([z.boolean(), z.stringbool()], 'give true or false').optional(),
    to: nameSchema.optional(),
  })
  .superRefine(({ operation, role, label, text, to, checked, near, context: whole }, context) => {
    if (near !== undefined && whole !== undefined) context.addIssue('give "context" or "near", not both');
    if ((near ?? whole) !== undefined && (role ?? label) === undefined && !operation.endsWith('_DIALOG')) {
      context.addIssue('a context needs a label or role beside it');
    }
    if (checked !== undefined && operation !== 'CLICK') context.addIssue('"checked" goes only with CLICK');
    if (NEEDS_TARGET.test(operation) && (role ?? label) === undefined) context.addIssue(`${operation} needs a label`);
    if (operation === 'PRESS_KEY' && !text && label === undefined) context.addIssue('PRESS_KEY needs the key in text');
    if (operation === 'DRAG' && !to) context.addIssue('DRAG needs "to", with the label of the place to drop on');
  });
export type FlowStep = z.infer<typeof flowStepSchema>;

export const flowSchema = z.strictObject({
  version: z.preprocess(
    (version) => (version === `${FLOW_VERSION}` ? FLOW_VERSION : version),
    z.literal(FLOW_VERSION).default(FLOW_VERSION),
  ),
  description: z.string().optional(),
  /** Where it starts. Without one, it runs in the current tab. */
  url: z.string().optional(),
  steps: z.array(flowStepSchema).max(MAX_FLOW_STEPS),
});
export type Flow = z.infer<typeof flowSchema>;

export function takesValue({ operation, checked }: FlowStep): boolean {
  return ['TYPE_TEXT', 'SELECT', 'UPLOAD'].includes(operation) || checked !== undefined;
}

/** A step that ran, as a flow stores it. `rowOf` gives each number's row as it was before the step. */
export function toFlowStep(step: Step, rowOf: (number: number | undefined) => Row | undefined): FlowStep {
  const { operation } = step;
  const row = rowOf(step.target);
  const to = rowOf(step.to);
  const option = row?.options?.find(({ place }) => place === step.option)?.label;
  const state =
    operation === 'CLICK' ? row?.states.find((name) => name === 'checked' || name === 'not checked') : undefined;
  return {
    operation,
    ...(row && nameOf(row)),
    text: option ?? shownText(step, row),
    checked: state && (state === 'not checked' || row?.role === 'radio'),
    to: to && nameOf(to),
  };
}

/** The context is kept even for a unique label, as today's only Delete button may be someone else's tomorrow. */
function nameOf({ role, label, context, ambiguous }: Row): Name {
  const saysNothing = !ambiguous && (context === '' || context === label);
  return { role, label, context: saysNothing ? undefined : context };
}
