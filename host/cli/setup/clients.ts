// The clients that `setup` knows: how each is found, and how Tabhand is added to it and taken out.
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import spawn from 'cross-spawn';
import * as z from 'zod';
import manifest from '../../../package.json' with { type: 'json' };
import { appFolder, serverEntry } from '../../browser/install/app.ts';
import { type System, windowsVariables } from '../../browser/install/browsers.ts';
import { readJsonFile } from '../../browser/json-file.ts';
import { findCommand } from '../../browser/launch/find-browser.ts';
import { jsonList, SERVER_NAME, type ServerList, tomlList } from './server-lists.ts';

/** DSH's first `plugin add` also creates its profile. */
const COMMAND_MS = 5 * 60_000;

export interface Change {
  /** What the user is shown beforehand. */
  text: string;
  make(): void;
}

export interface Client {
  name: string;
  /** `outdated` is an entry of ours that needs adding again; `foreign`, one that `setup` did not write. */
  state(): 'absent' | 'current' | 'outdated' | 'foreign';
  add: Change;
  remove: Change;
}

interface McpClient {
  name: string;
  list: ServerList;
  /** It exists once the client has been run. By default, the folder of the list. */
  trace?: string;
  own?: { program: string; add: string[]; remove?: string[] };
}

/** Those that are on the PATH, or have been run by this user. */
export function findClients(home: string, system: System): Client[] {
  const clients = mcpClients(home, system).map((client) => mcpClient(client, home, system));
  return [...clients, dsh(home, system)].filter((client) => client !== undefined);
}

function mcpClients(home: string, system: System): McpClient[] {
  const { userHome, env } = system;
  const entry = serverEntry(home);
  const words = [entry.command, ...entry.args];
  const forUser = ['--scope', 'user', SERVER_NAME];
  const claudeFile = join(env.CLAUDE_CONFIG_DIR || userHome, '.claude.json');
  return [
    {
      name: 'Claude Code',
      list: jsonList(claudeFile),
      trace: claudeFile,
      own: {
        program: 'claude',
        add: ['mcp', 'add', ...forUser, '--', ...words],
        remove: ['mcp', 'remove', ...forUser],
      },
    },
    { name: 'Claude Desktop', list: jsonList(join(settingsFolder(system), 'Claude', 'claude_desktop_config.json')) },
    {
      name: 'Codex',
      list: tomlList(join(env.CODEX_HOME || join(userHome, '.codex'), 'config.toml')),
      own: {
        program: 'codex',
        add: ['mcp', 'add', SERVER_NAME, '--', ...words],
        remove: ['mcp', 'remove', SERVER_NAME],
      },
    },
    { name: 'Cursor', list: jsonList(join(userHome, '.cursor', 'mcp.json')) },
    {
      name: 'VS Code',
      list: jsonList(join(settingsFolder(system), 'Code', 'User', 'mcp.json'), 'servers'),
      own: { program: 'code', add: ['--add-mcp', JSON.stringify({ name: SERVER_NAME, ...entry })] },
    },
    {
      name: 'Gemini CLI',
      list: jsonList(join(env.GEMINI_CLI_HOME || userHome, '.gemini', 'settings.json')),
      own: { program: 'gemini', add: ['mcp', 'add', ...forUser, ...words], remove: ['mcp', 'remove', ...forUser] },
    },
  ];
}

function mcpClient({ name, list, trace, own }: McpClient, home: string, system: System): Client | undefined {
  const program = own && findCommand(own.program, system);
  if (!program && !existsSync(trace ?? dirname(list.file))) return undefined;
  const entry = serverEntry(home);
  const ownWay = (args: string[] | undefined): Change | undefined =>
    program && args ? running(program, args, system) : undefined;
  return {
    name,
    state() {
      const found = list.read();
      if (!found) return 'absent';
      const words = [found.command, found.args].flat();
      if (!words.some((word) => dirname(String(word)) === appFolder(home))) return 'foreign';
      return found.command === entry.command ? 'current' : 'outdated';
    },
    add: ownWay(own?.add) ?? {
      text: `add "${SERVER_NAME}": ${JSON.stringify(entry)} to ${list.file}`,
      make: () => list.write(entry),
    },
    remove: ownWay(own?.remove) ?? { text: `remove it from ${list.file}`, make: () => list.write(undefined) },
  };
}

/** DSH takes the plugin rather than the MCP server. It copies the package, so an upgrade is added again. */
function dsh(home: string, system: System): Client | undefined {
  const program = findCommand('dsh', system);
  if (!program) return undefined;
  const profile = join(system.env.DSH_HOME || join(system.userHome, '.dsh'), 'profiles', 'web');
  const packageSchema = z.object({ version: z.string(), dependencies: z.record(z.string(), z.string()) }).partial();
  const packageIn = (folder: string): z.infer<typeof packageSchema> | undefined =>
    readJsonFile(packageSchema, join(folder, 'package.json'));
  const plugin = (...args: string[]): Change => running(program, ['plugin', '--profile', 'web', ...args], system);
  return {
    name: 'DSH',
    state() {
      const source = packageIn(profile)?.dependencies?.[manifest.name];
      if (!source) return 'absent';
      if (resolve(profile, source.replace(/^file:/, '')) !== appFolder(home)) return 'foreign';
      const isCurrent = packageIn(join(profile, 'node_modules', manifest.name))?.version === manifest.version;
      return isCurrent ? 'current' : 'outdated';
    },
    add: plugin('add', `file:${appFolder(home)}`),
    remove: plugin('remove', manifest.name),
  };
}

function running(program: string, args: string[], { env }: System): Change {
  return {
    text: `run ${[program, ...args].map((word) => (/\s/.test(word) ? `"${word}"` : word)).join(' ')}`,
    make() {
      const { status, error, stdout, stderr } = spawn.sync(program, args, {
        env,
        encoding: 'utf8',
        timeout: COMMAND_MS,
      });
      if (status === 0) return;
      const lastWords = `${stdout ?? ''}${stderr ?? ''}`.trim().split('\n').slice(-3).join(' ');
      throw new Error(`${program} failed (${error?.message ?? (lastWords || `exit code ${status}`)})`);
    },
  };
}

/** Where desktop applications keep their settings. */
function settingsFolder(system: System): string {
  if (system.platform === 'win32') return windowsVariables(system).APPDATA;
  if (system.platform === 'darwin') return join(system.userHome, 'Library', 'Application Support');
  return system.env.XDG_CONFIG_HOME || join(system.userHome, '.config');
}
