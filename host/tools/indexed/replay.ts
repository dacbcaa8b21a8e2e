import { z } from 'zod';
import { MAX_TEXT_LENGTH } from '../../../shared/limits.ts';
import { loadFlow } from '../../decide/flows/flow-store.ts';
import { withValues } from '../../decide/flows/flow-values.ts';
import { type ReplayStep, replaySteps } from '../../decide/flows/replay.ts';
import { runResult, startRun } from '../deciding.ts';
import { readUploads } from '../paths.ts';
import { defineTool } from '../tool.ts';

const value = z.preprocess(
  (given) => (typeof given === 'number' || typeof given === 'boolean' ? String(given) : given),
  z.string().max(MAX_TEXT_LENGTH),
);

export const replay = defineTool({
  name: 'browser_replay',
  description: 'Run a saved flow with no model.',
  input: z.strictObject({
    name: z.string(),
    values: z.record(z.string(), value).optional().describe('Field label to new text'),
  }),
  positional: ['name'],
  async run({ name, values = {} }, context) {
    const flow = await loadFlow(name);
    // Every file and secret is checked first, so that a fault in the last step stops the first from running.
    const steps: ReplayStep[] = [];
    for (const step of withValues(flow.steps, values)) {
      context.secrets.fill({ operation: step.operation, text: step.text });
      const files = step.operation === 'UPLOAD' ? await readUploads([step.text ?? ''], context) : undefined;
      steps.push({ ...step, files });
    }

    const log = await startRun(flow.url, context);
    const start = performance.now();
    const ending = await replaySteps(steps, log, context.signal);
    return runResult('Replay', ending, log, performance.now() - start, ['Model calls: 0.']);
  },
});
