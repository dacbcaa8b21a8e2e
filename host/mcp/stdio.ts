import { randomUUID } from 'node:crypto';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { labelOf } from '../browser/options.ts';
import { BrowserSession } from '../browser/session.ts';
import { callTool } from '../tools/call-tool.ts';
import { closeOnExit } from '../tools/indexed/close.ts';
import { LongRun } from '../tools/long-run.ts';
import type { Settings } from '../tools/settings.ts';
import { createServer } from './server.ts';
import type { Workplace } from './workplace.ts';

/** If this process is killed, a client that restarts it within this time finds a named session as it was. */
const LINGER_MS = 60_000;

/** Serves until the input ends or a signal comes, and then closes the session. */
export async function serveOverStdio(settings: Settings, name?: string): Promise<void> {
  let session: BrowserSession | undefined;
  let workplace: Workplace | undefined;
  const server = createServer(settings, (client, place) => {
    const { cwd: folder } = (workplace = place);
    session ??= new BrowserSession(settings, {
      name: name ?? `mcp-${randomUUID().slice(0, 8)}`,
      label: labelOf({ name, client, folder }),
      folder,
      exclusive: true,
      lingerMs: LINGER_MS,
      temporary: name === undefined,
    });
    return session;
  });

  const ended = new Promise((resolve) => {
    process.stdin.once('end', resolve).once('close', resolve);
    process.stdout.once('error', resolve);
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });
  await server.connect(new StdioServerTransport());
  await ended;

  await server.close(); // This cancels the calls in flight.
  process.stdin.destroy();
  if (!session || !workplace) return;
  LongRun.drop(session); // A goal that waits to be continued would keep the process alive.
  await callTool(closeOnExit, {}, { session, settings, ...workplace }).finally(() => session?.dispose());
}
