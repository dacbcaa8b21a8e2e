import { z } from 'zod';
import { isKind, TabhandError } from '../../../shared/errors.ts';
import { MAX_STEPS, MAX_TEXT_LENGTH, MAX_UPLOAD_BYTES } from '../../../shared/limits.ts';
import { operationSchema, type Step } from '../../../shared/steps.ts';
import { quote } from '../../../shared/text.ts';
import { integerArgument, numberArgument, targetArgument } from '../arguments.ts';
import { readUploads } from '../paths.ts';
import { outcomeResult, stepLine } from '../render.ts';
import { defineTool, type ToolContext } from '../tool.ts';

const stepInput = z.strictObject({
  operation: z.string().optional(),
  target: targetArgument.optional(),
  text: z
    .preprocess((text) => (typeof text === 'number' ? String(text) : text), z.string().max(MAX_TEXT_LENGTH))
    .optional(),
  to: numberArgument.optional(),
  files: z.preprocess((files) => (typeof files === 'string' ? [files] : files), z.array(z.string())).optional(),
});
type StepInput = z.output<typeof stepInput>;

export const act = defineTool({
  name: 'browser_act',
  description: [
    'Run one step, or several in steps (a whole form at once), and get the new table. If a target has changed, nothing runs.',
    'With target: CLICK, DOUBLE_CLICK, RIGHT_CLICK, HOVER, TYPE_TEXT (text replaces the value), SELECT (6:3, or a label in text), DRAG (to), UPLOAD (files).',
    'Target optional: PRESS_KEY (text: Enter, Control+A), SCROLL_UP/DOWN/LEFT/RIGHT.',
    'No target: WAIT (for text), BACK, FORWARD, RELOAD, ACCEPT_DIALOG (text), DISMISS_DIALOG.',
  ].join('\n'),
  input: z.strictObject({
    observation: integerArgument().describe('From the latest table'),
    ...stepInput.shape,
    steps: z.array(stepInput).max(MAX_STEPS).optional(),
    view: z.enum(['table', 'changes']).optional().describe('changes: only what differs'),
  }),
  positional: ['observation', 'operation', 'target', 'text'],
  async run({ observation, steps: list = [], view, ...single }, context) {
    if (list.length > 0 && single.operation) {
      throw new TabhandError('bad_request', 'Give either one operation or steps, not both.');
    }
    const steps = await toSteps(list.length > 0 ? list : [single], context);
    try {
      return outcomeResult(await context.call('act', { observation, steps }), steps.length, view);
    } catch (error) {
      if (!isKind(error, 'lost_session', 'timeout')) throw error;
      const reason = `${error.message} Look at the page before you repeat the step.`;
      return { ok: false, text: stepLine({ kind: 'unknown', reason }) };
    }
  },
});

/** Checks every step and reads its files, so that a fault in the last stops the first from running. */
async function toSteps(inputs: StepInput[], context: ToolContext): Promise<Step[]> {
  const steps: Step[] = [];
  let room = MAX_UPLOAD_BYTES;
  for (const { operation: name = '', target, text, to, files: paths = [] } of inputs) {
    const operation = operationSchema.safeParse(
      name
        .trim()
        .toUpperCase()
        .replace(/[\s-]+/g, '_'),
    ).data;
    if (!operation) {
      const fault = name ? `${quote(name)} is not an operation` : 'the step has no operation';
      throw new TabhandError('refused', `${fault}. Use one of ${operationSchema.options.join(', ')}.`);
    }
    const files = operation === 'UPLOAD' ? await readUploads(paths, context, room) : undefined;
    for (const file of files ?? []) room -= Buffer.byteLength(file.base64, 'base64');
    steps.push({ operation, ...target, text, to, files });
  }
  return steps;
}
