import { z } from 'zod';
import { isKind } from '../../../shared/errors.ts';
import { MAX_GOAL_LENGTH, type TraceEntry } from '../../decide/goals/decider.ts';
import { flowFile, saveFlow } from '../../decide/flows/flow-store.ts';
import { pursueGoal } from '../../decide/goals/goal.ts';
import { Meter } from '../../decide/models/meter.ts';
import { deciderFor } from '../../decide/models/models.ts';
import { Recorder } from '../../decide/flows/recorder.ts';
import { costLine, modelsOf, runResult, startRun } from '../deciding.ts';
import { defineTool } from '../tool.ts';

export const goal = defineTool({
  name: 'browser_goal',
  description: 'Let a fast model pursue a whole goal, in the current tab if there is no url.',
  input: z.strictObject({
    goal: z.string().trim().min(1).max(MAX_GOAL_LENGTH),
    url: z.string().optional(),
    saveAs: z.string().optional().describe('Save as a flow of this name'),
  }),
  positional: ['url', 'goal'],
  async run({ goal: wanted, url, saveAs }, context) {
    const { secrets, settings, signal } = context;
    if (saveAs) flowFile(saveAs); // A bad name is refused before anything runs.
    const meter = new Meter(settings.jev.timeoutMs, signal);
    const decider = await deciderFor(modelsOf(context), meter);

    const recorder = new Recorder();
    const recorded = { ...context, call: recorder.watch(context.call, (text) => secrets.hide(text)) };
    const log = await startRun(url, recorded);
    // A table shortens a long address, and a flow cannot start from a part of one.
    if (!url && !log.latest.table.url.endsWith('…')) recorder.restart(log.latest.table.url);

    const start = performance.now();
    const ending = await pursueGoal(wanted, log, { ...recorded, decider, meter, maxSteps: settings.jev.maxSteps });
    const ms = performance.now() - start;

    const done = ending.status === 'done';
    const saving = saveAs ? await save(saveAs, recorder, done) : undefined;
    const result = runResult('Jev run', ending, log, ms, [
      ...generatedLines(log.trace),
      costLine(meter.cost, decider.name),
      ...(saving ? [saving.line] : []),
      ...(done ? ["That status is the decider's view. Verify it against the table."] : []),
    ]);
    return { ...result, ok: result.ok && saving?.saved !== false };
  },
});

function generatedLines(trace: TraceEntry[]): string[] {
  const typed = trace.filter(({ operation, text, fault }) => operation === 'TYPE_TEXT' && text !== undefined && !fault);
  if (typed.length === 0) return [];
  return ['Generated text:', ...typed.map(({ label, text }) => `  ${label} = ${JSON.stringify(text)}`)];
}

async function save(name: string, recorder: Recorder, done: boolean): Promise<{ saved: boolean; line: string }> {
  if (!done) return { saved: false, line: 'No flow was saved, as the goal was not reached.' };
  try {
    return { saved: true, line: `Saved as a flow: ${await saveFlow(name, recorder.flow())}` };
  } catch (error) {
    if (!isKind(error, 'refused')) throw error;
    return { saved: false, line: `No flow was saved: ${error.message}` };
  }
}
