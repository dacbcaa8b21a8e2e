import type { Command } from 'commander';
import { labelOf, type SessionIdentity } from '../browser/options.ts';
import { BrowserSession } from '../browser/session.ts';
import { termsFor } from '../browser/session/terms.ts';
import { callTool } from '../tools/call-tool.ts';
import type { Caller, Tool, ToolResult } from '../tools/tool.ts';
import { handOverQuestion } from '../tools/users-turn.ts';
import { reportInterruption } from './output.ts';
import { withRecording } from './recording-file.ts';
import { DEFAULT_SESSION, sessionNameOf, settingsFlaggedIn, settingsOf } from './setting-flags.ts';
import { askYesOrNo } from './terminal.ts';

/** Long enough to think between commands; short enough that a forgotten browser goes away. */
const LINGER_MS = 30 * 60_000;

/** After a signal, the time that a call has to report how far it got. */
const GRACE_MS = 5000;

/** Runs one tool, and leaves the session for the next command. */
export async function runInSession(tool: Tool, input: unknown, command: Command): Promise<ToolResult> {
  const settings = settingsOf(command);
  const identity = identityOf(command);
  const session = new BrowserSession(settings, identity, settingsFlaggedIn(command));
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      reportInterruption();
      stop.abort();
      setTimeout(() => process.exit(), GRACE_MS).unref();
    });
  }
  const caller: Caller = {
    session,
    settings,
    cwd: process.cwd(),
    signal: stop.signal,
    askAboutSite: (site, over) => askYesOrNo(`Let Tabhand use ${site} in your browser?`, over),
    async askToHandBack(request, over) {
      const done = await askYesOrNo(handOverQuestion(request), over);
      return done === undefined ? undefined : { declined: !done };
    },
    onProgress: (line) => console.error(line),
  };
  try {
    return await withRecording(session, identity.name, () => callTool(tool, input, caller));
  } finally {
    await session.disconnect();
  }
}

/** The session's name, for a command that reaches no browser. Throws if the session is another folder's. */
export async function ownSessionName(command: Command): Promise<string> {
  const identity = identityOf(command);
  await termsFor({ settings: settingsOf(command), identity, insistsOn: {} }, undefined);
  return identity.name;
}

function identityOf(command: Command): SessionIdentity {
  const name = sessionNameOf(command);
  const folder = process.cwd();
  return {
    name: name ?? DEFAULT_SESSION,
    label: labelOf({ name, client: 'CLI', folder }),
    lingerMs: LINGER_MS,
    temporary: false,
    folder,
    keptToFolder: name === undefined,
  };
}
