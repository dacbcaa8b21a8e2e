// What the tools that decide share: the caller's models, a session's recorder, and the report of a run.
import type { Call } from '../../shared/methods.ts';
import { addressOf } from '../../shared/sites.ts';
import { tableText } from '../../shared/table-text.ts';
import { traceLine } from '../decide/goals/decider.ts';
import type { Cost } from '../decide/models/meter.ts';
import type { ModelSources } from '../decide/models/models.ts';
import { Recorder } from '../decide/flows/recorder.ts';
import { type Ending, type RunContext, RunLog } from '../decide/run-log.ts';
import type { Secrets } from '../decide/secrets.ts';
import { eventLine } from './render.ts';
import type { Caller, ToolContext, ToolResult } from './tool.ts';

const recorders = new WeakMap<Caller['session'], Recorder>();

export function recorderOf(session: Caller['session']): Recorder {
  const recorder = recorders.get(session) ?? new Recorder();
  recorders.set(session, recorder);
  return recorder;
}

/** The same requests, noted for `flows save`. */
export function recordedCall(call: Call, session: Caller['session'], secrets: Secrets): Call {
  return recorderOf(session).watch(call, (text) => secrets.hide(text));
}

/** What a tool that has returned means for the session's recording. */
export function afterTool(name: string, _input: object, _result: ToolResult, { session }: ToolContext): void {
  // The steps can still be saved after closing; the pages' text goes with the session.
  if (name === 'browser_close') recorderOf(session).recording.tables = [];
}

export function modelsOf({ settings, chatModel, resolveKey }: Caller): ModelSources {
  return { jev: settings.jev, chatModel, resolveKey: async (name) => (await resolveKey?.(name)) || process.env[name] };
}

/** Opens `url`, or without one reads the current tab. */
export async function startRun(url: string | undefined, context: RunContext): Promise<RunLog> {
  const { call } = context;
  return new RunLog(await (url ? call('open', { url: addressOf(url) }) : call('observe', {})), context);
}

export function costLine({ calls, callsInSeries, modelMs, inputTokens, outputTokens }: Cost, model: string): string {
  const tokens = `${inputTokens} tokens in, ${outputTokens} out`;
  return `Model calls: ${calls} (${callsInSeries} in series) with ${model}; ${tokens}; ${Math.round(modelMs)} ms.`;
}

/** `subject` is what ran, and `more` the lines to put after the trace. */
export function runResult(subject: string, ending: Ending, log: RunLog, ms: number, more: string[]): ToolResult {
  const { status, reason } = ending;
  const actions = log.trace.filter(({ fault }) => !fault?.startsWith('not executed')).length;
  const lines = [
    `${subject} finished with status ${status} in ${Math.round(ms)} ms over ${actions} action(s).`,
    ...(reason ? [`${status === 'done' ? 'The decider says' : 'Stopped'}: ${reason}`] : []),
    ...log.trace.map((entry, index) => `  ${index + 1}. ${traceLine(entry)}`),
    ...log.events.map(eventLine),
    ...more,
  ];
  return { ok: status === 'done', text: `${lines.join('\n')}\n\n${tableText(log.latest.table)}`, outcome: log.latest };
}
