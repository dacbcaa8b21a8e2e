import * as z from 'zod';
import { isKind, TabhandError } from '../../../shared/errors.ts';
import { MAX_TEXT_LENGTH } from '../../../shared/limits.ts';
import { withNamedSecrets } from '../../decide/flows/flow-secrets.ts';
import { loadFlow } from '../../decide/flows/flow-store.ts';
import { withValues } from '../../decide/flows/flow-values.ts';
import { isReading } from '../../decide/flows/flow.ts';
import { newReplay, type ReplayState, type ReplayStep, replaySteps } from '../../decide/flows/replay.ts';
import { TimeLimit } from '../../decide/time-limit.ts';
import { parseInput } from '../input.ts';
import { LongRun } from '../long-run.ts';
import { readUploads } from '../paths.ts';
import { READING_TOOLS, readOutFor } from '../reading.ts';
import { defineTool, type ToolContext } from '../tool.ts';

export const replay = defineTool({
  name: 'browser_replay',
  description: 'Run a saved flow with no model.',
  input: z.strictObject({
    name: z.string().optional(),
    values: z.record(z.string(), z.string().max(MAX_TEXT_LENGTH)).optional().describe('Field label to new text'),
  }),
  positional: ['name'],
  async run({ name, values = {} }, context) {
    const limit = new TimeLimit(context.settings.answerWithin);
    if (name === undefined && Object.keys(values).length > 0) {
      throw new TabhandError('bad_request', 'name is required with values. To continue a replay, give neither.');
    }
    const run = await (name === undefined
      ? LongRun.resume<ReplayState>('replay', context.session)
      : begin(name, values, context));
    const { task } = run.job;
    const steps = await prepared(task, context);

    const helpers = { limit, signal: run.signal, readOut: readOutFor(context, limit) };
    await run.proceed(context, limit, (log, disturbed) => replaySteps(steps, task, log, { ...helpers, disturbed }));
    return run.result([...task.notes, 'Model calls: 0.', ...(run.job.ending ? task.readings : [])]);
  },
});

async function begin(
  name: string,
  values: Record<string, string>,
  context: ToolContext,
): Promise<LongRun<ReplayState>> {
  const flow = await loadFlow(name);
  const { url, steps } = withValues(flow, values);
  const start = { url: url && withNamedSecrets(url, context.secrets), viewport: flow.viewport };
  return LongRun.begin('replay', newReplay(steps), start);
}

/** Every file, secret and argument is checked first, so that a fault in the last step stops the first from running. */
async function prepared({ steps, next }: ReplayState, context: ToolContext): Promise<ReplayStep[]> {
  const ready: ReplayStep[] = steps.slice(0, next);
  for (const step of steps.slice(next)) {
    try {
      ready.push(await prepare(step, context));
    } catch (error) {
      if (!isKind(error, 'refused', 'bad_request')) throw error;
      throw new TabhandError('refused', `step ${ready.length + 1}: ${error.message}`);
    }
  }
  return ready;
}

async function prepare(step: ReplayStep, context: ToolContext): Promise<ReplayStep> {
  const { operation, text, arguments: input = {} } = step;
  if (!isReading(operation)) {
    context.secrets.fill({ operation, text });
    return { ...step, files: operation === 'UPLOAD' ? await readUploads([text ?? ''], context) : undefined };
  }
  if ('within' in input) {
    throw new TabhandError('refused', 'a number means nothing in a flow. Give the step a role and label for within.');
  }
  parseInput(READING_TOOLS[operation], input);
  const { url } = input;
  return typeof url === 'string'
    ? { ...step, arguments: { ...input, url: withNamedSecrets(url, context.secrets) } }
    : step;
}
