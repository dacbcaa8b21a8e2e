import { createInterface } from 'node:readline/promises';
import { BrowserSession } from '../browser/session.ts';
import { callTool } from '../tools/call-tool.ts';
import { recorderOf } from '../tools/deciding.ts';
import type { Settings } from '../tools/settings.ts';
import type { Tool, ToolResult } from '../tools/tool.ts';
import { reportInterruption } from './output.ts';
import { readRecording, writeRecording } from './recording-file.ts';
import { DEFAULT_SESSION } from './setting-flags.ts';

/** Long enough to think between commands; short enough that a forgotten browser goes away. */
const LINGER_MS = 30 * 60_000;

/** After a signal, the time that a call has to report how far it got. */
const GRACE_MS = 5000;

/** Runs one tool, and leaves the session for the next command. */
export async function runInSession(
  tool: Tool,
  input: unknown,
  settings: Settings,
  name = DEFAULT_SESSION,
): Promise<ToolResult> {
  const label = name === DEFAULT_SESSION ? 'Command line' : name;
  const session = new BrowserSession(settings, { name, label, lingerMs: LINGER_MS, temporary: false });
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      reportInterruption();
      stop.abort();
      setTimeout(() => process.exit(), GRACE_MS).unref();
    });
  }
  const recorder = recorderOf(session);
  recorder.recording = (await readRecording(name)) ?? recorder.recording;
  try {
    return await callTool(tool, input, {
      session,
      settings,
      cwd: process.cwd(),
      signal: stop.signal,
      askAboutSite: (site) => askInTerminal(site, stop.signal),
      onProgress: (line) => console.error(line),
    });
  } finally {
    // The steps can still be saved after `close`; the pages' text goes with the session.
    if (tool.name === 'browser_close') recorder.recording.tables = [];
    await Promise.all([session.disconnect(), writeRecording(name, recorder.recording)]);
  }
}

async function askInTerminal(site: string, signal: AbortSignal): Promise<boolean | undefined> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return undefined;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    const answer = await terminal.question(`Let Tabhand use ${site} in your browser? [y/n] `, { signal });
    if (/^\s*y(es)?\s*$/i.test(answer)) return true;
    return /^\s*no?\s*$/i.test(answer) ? false : undefined;
  } catch {
    return undefined; // Ctrl+C or Ctrl+D is no answer.
  } finally {
    terminal.close();
  }
}
