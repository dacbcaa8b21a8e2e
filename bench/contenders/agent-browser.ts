// Driven through its native binary, with no shell and no Node launcher in between, and one process for each job.
import { execFile } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { installed } from '../rig/packages.ts';
import type { Scratch } from '../rig/scratch.ts';
import { type Contender, type Field, refInLine } from './contender.ts';
import { CALL_MS, startMcpServer } from './mcp-server.ts';

/** Controls only: its smallest snapshot, and the one that its guide recommends. */
const SNAPSHOT = 'snapshot -i';

/** Its daemon would outlive a benchmark that was killed by an hour. */
const IDLE_MS = 5 * 60_000;

const fillCommand = ({ ref, text }: Field): string => `fill ${ref} "${text}"`;

export async function startAgentBrowser(scratch: Scratch): Promise<Contender> {
  const command = join(installed('agent-browser'), 'bin', `agent-browser-${process.platform}-${process.arch}`);
  chmodSync(command, 0o755);
  const cwd = scratch.folder();
  const env = {
    ...scratch.env,
    AGENT_BROWSER_SESSION: 'bench',
    AGENT_BROWSER_SOCKET_DIR: cwd,
    AGENT_BROWSER_EXECUTABLE_PATH: scratch.browser,
    AGENT_BROWSER_NO_VERSION_CHECK: '1',
    AGENT_BROWSER_IDLE_TIMEOUT_MS: String(IDLE_MS),
  };
  const run = async (...args: string[]): Promise<string> => {
    const options = { cwd, env, timeout: CALL_MS, maxBuffer: Infinity };
    const { stdout, stderr } = await promisify(execFile)(command, args, options);
    return stdout + stderr;
  };
  const batch = (...commands: string[]): Promise<string> => run('batch', '--bail', ...commands);

  return {
    name: 'agent-browser',
    open: (url) => run('open', url),
    openWithTable: (url) => batch(`open ${url}`, SNAPSHOT),
    table: () => run(...SNAPSHOT.split(' ')),
    refOf: (table, role, label) => `@${refInLine(table, `${role} "${label}`, /\bref=(\w+)/)}`,
    clickWithTable: (ref) => batch(`click ${ref}`, SNAPSHOT),
    fill: (fields) => batch(...fields.map(fillCommand)),
    fillWithTable: (fields) => batch(...fields.map(fillCommand), SNAPSHOT),
    find: (text) => run('find', 'text', text, 'text'),
    readWhole: (url) => batch(`open ${url}`, 'snapshot'),
    lookUp: (url, word) => batch(`open ${url}`, `read --filter ${word}`),
    async schemas() {
      const server = await startMcpServer({ command, args: ['mcp'], cwd, env });
      return server.schemas().finally(server.close);
    },
    pid: () => Number(readFileSync(join(cwd, 'bench.pid'), 'utf8')),
    async close() {
      await run('close');
    },
  };
}
