// What the tools that decide share: the caller's models, and a session's recorder.
import type { Call } from '../../shared/methods.ts';
import { recorderOf } from '../decide/flows/recorder.ts';
import type { ModelSources } from '../decide/models/models.ts';
import type { Secrets } from '../decide/secrets.ts';
import { LongRun } from './long-run.ts';
import type { Caller, ToolContext, ToolResult } from './tool.ts';

export { recorderOf };

/** The same requests, noted for `flows save`. */
export function recordedCall(call: Call, session: Caller['session'], secrets: Secrets): Call {
  return recorderOf(session).watch(call, secrets);
}

/** What a tool that has returned means for the session's recording and its unfinished run. */
export function afterTool(
  name: string,
  input: Record<string, unknown>,
  { ok }: ToolResult,
  context: ToolContext,
): void {
  const recorder = recorderOf(context.session);
  if (ok && name === 'browser_read') recorder.noteReading('READ', input, context.secrets);
  if (ok && name === 'browser_download') recorder.noteReading('DOWNLOAD', input, context.secrets);
  if (name === 'browser_close') {
    // The steps can still be saved; the pages' text goes with the session.
    recorder.recording.tables = [];
    LongRun.drop(context.session);
  }
}

export function modelsOf({ settings, chatModel, resolveKey }: Caller): ModelSources {
  return { jev: settings.jev, chatModel, resolveKey: async (name) => (await resolveKey?.(name)) || process.env[name] };
}
