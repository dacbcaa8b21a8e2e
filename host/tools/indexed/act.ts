import * as z from 'zod';
import { isKind, TabhandError } from '../../../shared/errors.ts';
import { MAX_STEPS, MAX_TEXT_LENGTH, MAX_UPLOAD_BYTES, MAX_WAIT_SECONDS } from '../../../shared/limits.ts';
import { operationSchema, parseOperation, type Step, succeeded } from '../../../shared/steps.ts';
import { quote } from '../../../shared/text.ts';
import { lacksText, MAX_GOAL_LENGTH } from '../../decide/goals/decider.ts';
import { parseIntent } from '../../decide/intents/intent.ts';
import { withSpokenParts } from '../../decide/intents/plan-intent.ts';
import { isIntent, type ListItem, runList } from '../../decide/intents/step-list.ts';
import { Meter } from '../../decide/models/meter.ts';
import { numberArgument, targetArgument } from '../arguments.ts';
import { modelsOf, recorderOf } from '../deciding.ts';
import { readUploads } from '../paths.ts';
import { outcomeResult, stepLine, stoppedLine, type View } from '../render.ts';
import { defineTool, type ToolContext, type ToolResult } from '../tool.ts';

const pointArgument = z
  .array(z.number())
  .length(2)
  .transform(([x = 0, y = 0]): [number, number] => [x, y]);

const numberedStep = z.strictObject({
  operation: z.string().optional(),
  target: targetArgument.optional(),
  text: z.string().max(MAX_TEXT_LENGTH).optional(),
  to: numberArgument.optional(),
  at: pointArgument.optional(),
  toAt: pointArgument.optional(),
  keys: z.string().max(100).optional(),
  live: z.boolean().optional(),
  gone: z.boolean().optional(),
  seconds: z.number().min(0).max(MAX_WAIT_SECONDS).optional(),
  files: z.array(z.string()).optional(),
});
const anyStep = numberedStep.extend({ intent: z.string().trim().max(MAX_GOAL_LENGTH).optional() });
type StepInput = z.output<typeof anyStep>;

const observationArgument = z.int().describe('From the latest table');
const viewArgument = z.enum(['table', 'changes']).optional().describe('changes: only what differs');

export const actWithoutIntents = defineTool({
  name: 'browser_act',
  description: [
    'Run one step, or several in steps (a whole form at once), and get the new table. If a target has changed, nothing runs.',
    'With target: CLICK, DOUBLE_CLICK, RIGHT_CLICK, HOVER, TYPE_TEXT (text replaces the value), SELECT (6:3, or in text a label or path A / B), SELECT_TEXT (text), DRAG (to, toAt), UPLOAD (files), CALL (text: JSON).',
    'Target optional: INSERT_TEXT (at the caret), PRESS_KEY (text: Enter, Mod+A; Mod is Ctrl or Cmd), SCROLL_UP/DOWN/LEFT/RIGHT.',
    'No target: WAIT (text, gone, seconds), BACK, FORWARD, RELOAD, ACCEPT_DIALOG (text), DISMISS_DIALOG, HAND_OVER (text: what the user should do).',
    'Pointer: at [x,y] in the target, or in the last screenshot; keys to hold (Shift). live: only if a refusal says so.',
  ].join('\n'),
  input: z.strictObject({
    observation: observationArgument,
    ...numberedStep.shape,
    steps: z.array(numberedStep).max(MAX_STEPS).optional(),
    view: viewArgument,
  }),
  positional: ['observation', 'operation', 'target', 'text'],
  run: runAct,
});

export const act = defineTool({
  ...actWithoutIntents,
  description: `${actWithoutIntents.description}\nOr intent, also for a row that an earlier step reveals: click "Save" in "Alice", type "x" into "City".`,
  input: z.strictObject({
    observation: observationArgument,
    ...anyStep.shape,
    steps: z.array(anyStep).max(MAX_STEPS).optional(),
    view: viewArgument,
  }),
  run: runAct,
});

async function runAct(
  {
    observation,
    steps: list = [],
    view,
    ...single
  }: StepInput & { observation: number; steps?: StepInput[]; view?: View },
  context: ToolContext,
): Promise<ToolResult> {
  if (list.length > 0 && (single.operation || single.intent)) {
    throw new TabhandError('bad_request', 'Give either one step or steps, not both.');
  }
  const items = await toItems(list.length > 0 ? list : [single], context);
  const steps = items.filter((item): item is Step => !isIntent(item));
  try {
    if (steps.length < items.length) return await actOnIntents(observation, items, view, context);
    return outcomeResult(await context.call('act', { observation, steps }), steps.length, view);
  } catch (error) {
    if (!isKind(error, 'lost_session', 'timeout')) throw error;
    const reason = `${error.message} Look at the page before you repeat the step.`;
    return { ok: false, text: stepLine({ kind: 'unknown', reason }) };
  }
}

async function actOnIntents(
  observation: number,
  items: ListItem[],
  view: View | undefined,
  context: ToolContext,
): Promise<ToolResult> {
  const { call, secrets, settings, session, signal } = context;
  const meter = new Meter(settings.jev.timeoutMs, signal);
  const seen = recorderOf(session).tableAt(observation);
  const list = await runList(observation, items, { call, secrets, meter, seen, models: modelsOf(context) });

  const { steps, asked, remarks, outcome } = list;
  const lines = steps.map((step) =>
    step.kind === 'unneeded' ? `No input was needed: ${step.reason}` : stepLine(step),
  );
  if (steps.length < asked) lines.push(stoppedLine(steps.length, asked));
  const rest = outcomeResult({ ...outcome, steps: [] }, 0, view).text;
  return {
    ok: steps.length === asked && outcome.steps.every(succeeded),
    text: [...lines, ...remarks, rest.startsWith('Page ') ? `\n${rest}` : rest].join('\n'),
    outcome,
  };
}

/** Checks every step and reads its files, so that a fault in the last stops the first from running. */
async function toItems(inputs: StepInput[], context: ToolContext): Promise<ListItem[]> {
  const items: ListItem[] = [];
  let room = MAX_UPLOAD_BYTES;
  for (const { operation: name = '', target, text, to, files: paths = [], intent, ...rest } of inputs) {
    const operation = parseOperation(name);
    const uploads = operation === 'UPLOAD' || (!operation && paths.length > 0);
    const files = uploads ? await readUploads(paths, context, room) : paths.length > 0 ? [] : undefined;
    for (const file of files ?? []) room -= Buffer.byteLength(file.base64, 'base64');
    context.secrets.fill({ operation: operation ?? 'TYPE_TEXT', text: text ?? intent });

    // Models fill an argument that they do not need with an empty string, and the intent may quote the real text.
    const quotesText = text === '' && intent && parseIntent(intent, operation)?.text !== undefined;
    const given = { operation, ...target, text: quotesText ? undefined : text, to, files, ...rest };
    const complete = operation && target && !lacksText(given);
    if (intent && !complete && (operation || !name.trim())) items.push(withSpokenParts({ intent, given }));
    else if (operation) items.push({ ...given, operation });
    else {
      const fault = name ? `${quote(name)} is not an operation` : 'the step has no operation';
      throw new TabhandError('refused', `${fault}. Use one of ${operationSchema.options.join(', ')}.`);
    }
  }
  return items;
}
