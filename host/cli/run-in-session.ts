import { createInterface } from 'node:readline/promises';
import { BrowserSession } from '../browser/session.ts';
import { callTool } from '../tools/call-tool.ts';
import type { Settings } from '../tools/settings.ts';
import type { Tool, ToolResult } from '../tools/tool.ts';
import { reportInterruption } from './output.ts';

/** Long enough to think between commands; short enough that a forgotten browser goes away. */
const LINGER_MS = 30 * 60_000;

export const DEFAULT_SESSION = 'default';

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
  // The first signal stops before the next input; a second one ends the process as usual.
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      reportInterruption();
      stop.abort();
    });
  }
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
    await session.disconnect();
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
