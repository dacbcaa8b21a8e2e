import * as z from 'zod';
import { isKind, TabhandError } from '../../../shared/errors.ts';
import { BLANK } from '../../../shared/secret-matcher.ts';
import { withSlots } from '../../decide/flows/flow-secrets.ts';
import { freeFlowFile, saveFlow } from '../../decide/flows/flow-store.ts';
import { Recorder } from '../../decide/flows/recorder.ts';
import { emptyRecording, flowOf, type Recording } from '../../decide/flows/recording.ts';
import { answerFormOf, answerLine } from '../../decide/goals/answer.ts';
import { MAX_GOAL_LENGTH, type TraceEntry } from '../../decide/goals/decider.ts';
import { type GoalState, newGoal } from '../../decide/goals/goal-state.ts';
import { pursueGoal } from '../../decide/goals/goal.ts';
import { type Cost, Meter, noCost } from '../../decide/models/meter.ts';
import { deciderFor } from '../../decide/models/models.ts';
import type { ReadOut } from '../../decide/reading.ts';
import { TimeLimit } from '../../decide/time-limit.ts';
import { modelsOf, recorderOf } from '../deciding.ts';
import { LongRun } from '../long-run.ts';
import { requireWriting } from '../paths.ts';
import { readOutFor } from '../reading.ts';
import { defineTool, type ToolContext } from '../tool.ts';

const input = z.strictObject({
  goal: z.string().trim().max(MAX_GOAL_LENGTH).optional(),
  url: z.string().optional(),
  schema: z.record(z.string(), z.unknown()).optional().describe('JSON Schema of the answer'),
  saveAs: z.string().optional().describe('Save as a flow of this name'),
  overwrite: z.boolean().optional(),
});

interface GoalTask {
  /** A call that continues the goal may add to these. */
  wishes: Omit<z.output<typeof input>, 'goal' | 'url'>;
  state: GoalState;
  cost: Cost;
  /** Its own steps, where the session's recording may hold earlier ones too. */
  recording: Recording;
}

export const goal = defineTool({
  name: 'browser_goal',
  description: 'Let a fast model pursue or answer a whole goal, in the current tab if there is no url.',
  input,
  positional: ['url', 'goal'],
  async run({ goal: wanted, url, ...given }, context) {
    const { secrets, settings, session } = context;
    const limit = new TimeLimit(settings.answerWithin);
    if (!wanted && url) throw new TabhandError('bad_request', 'goal is required with url. To continue, give neither.');
    const run = wanted
      ? LongRun.begin<GoalTask>('goal', newTask(secrets.hide(wanted)), { url })
      : await LongRun.resume<GoalTask>('goal', session);
    const { job } = run;
    const { state, cost, recording } = job.task;

    // Whatever can be refused is refused before anything runs.
    const wishes = { ...job.task.wishes, ...given };
    if (wishes.saveAs) requireWriting(context);
    if (wishes.saveAs) freeFlowFile(wishes.saveAs, wishes.overwrite);
    const form = wishes.schema && (await answerFormOf(wishes.schema));
    const meter = new Meter(settings.jev.timeoutMs, run.signal, cost);
    const decider = await deciderFor(modelsOf(context), meter);
    if (form && !decider.writes) {
      throw new TabhandError('refused', 'Jev only chooses, so an answer needs a chat model. Set jev.textModel.');
    }
    job.task.wishes = wishes;

    const recorder = new Recorder(recording);
    const recorded = { ...context, call: recorder.watch(context.call, secrets) };
    await run.proceed(recorded, limit, (log, disturbed) => {
      if (wanted && !url) startInCurrentTab(recorder, log.latest.table.url, context);
      if (disturbed) recorder.leaveGap("another's step ran");
      const helpers = { decider, meter, form, limit, disturbed, readOut: recordedReadOut(recorder, context, limit) };
      return pursueGoal(state, log, { ...recorded, ...helpers, signal: run.signal, maxSteps: settings.jev.maxSteps });
    });

    const { ending, trace } = job;
    recording.viewport = recorderOf(session).recording.viewport;
    const done = ending?.status === 'done';
    const saving = ending && wishes.saveAs ? save(wishes.saveAs, job.task, done) : undefined;
    const result = run.result([
      ...generatedLines(trace),
      ...(done
        ? []
        : state.journal.filter(({ kind }) => kind === 'note').map(({ text }) => `The decider noted: ${text}`)),
      costLine(cost, decider.name),
      ...(saving ? [saving.line] : []),
      ...(done && state.answer !== undefined ? [answerLine(state.answer, form)] : []),
      ...(done ? ["That status is the decider's view. Verify it against the table."] : []),
    ]);
    return { ...result, ok: result.ok && saving?.saved !== false };
  },
});

function newTask(wanted: string): GoalTask {
  return { wishes: {}, state: newGoal(wanted), cost: noCost(), recording: emptyRecording() };
}

/** A table shortens a long address and blanks its secrets, and a flow must not open what is left. */
function startInCurrentTab(recorder: Recorder, shown: string, { session, secrets }: ToolContext): void {
  const { url, steps, gap } = recorderOf(session).recording;
  if (!shown.endsWith('…') && !withSlots(shown).includes(BLANK)) recorder.restart(shown, secrets);
  else if (steps.length === 0 && !gap) recorder.recording.url = url;
}

function recordedReadOut(recorder: Recorder, context: ToolContext, limit: TimeLimit): ReadOut {
  const readOut = readOutFor(context, limit);
  return async (operation, given) => {
    const read = await readOut(operation, given);
    if (read.ok) recorder.noteReading(operation, given, context.secrets, recorderOf(context.session).lastTable);
    return read;
  };
}

function generatedLines(trace: TraceEntry[]): string[] {
  const typed = trace.filter(({ operation, text, fault }) => operation === 'TYPE_TEXT' && text !== undefined && !fault);
  if (typed.length === 0) return [];
  return ['Generated text:', ...typed.map(({ label, text }) => `  ${label} = ${JSON.stringify(text)}`)];
}

function costLine({ calls, callsInSeries, modelMs, inputTokens, outputTokens }: Cost, model: string): string {
  const tokens = `${inputTokens} tokens in, ${outputTokens} out`;
  return `Model calls: ${calls} (${callsInSeries} in series) with ${model}; ${tokens}; ${Math.round(modelMs)} ms.`;
}

function save(name: string, { recording, wishes }: GoalTask, done: boolean): { saved: boolean; line: string } {
  if (!done) return { saved: false, line: 'No flow was saved, as the goal was not reached.' };
  try {
    const file = saveFlow(name, flowOf(recording), wishes.overwrite);
    const start = recording.url ? '' : "\nNote: the page's address is not known whole, so it runs in the current tab.";
    return { saved: true, line: `Saved as a flow: ${file}${start}` };
  } catch (error) {
    if (!isKind(error, 'refused')) throw error;
    return { saved: false, line: `No flow was saved: ${error.message}` };
  }
}
