import { resolve } from 'node:path';
import type { Scratch } from '../rig/scratch.ts';
import { type Contender, type Field, refInLine } from './contender.ts';
import { startMcpServer } from './mcp-server.ts';

export const CLI = resolve(import.meta.dirname, '../../dist/cli.js');

export interface Tabhand extends Contender {
  find(text: string): Promise<string>;
  upload(ref: string, file: string): Promise<string>;
  call(tool: string, input?: Record<string, unknown>): Promise<string>;
  ping(): Promise<unknown>;
}

export interface TabhandOptions {
  browser?: string;
  flags?: string[];
  env?: Record<string, string>;
}

/** The built product with its default settings. */
export async function startTabhand(scratch: Scratch, options: TabhandOptions = {}): Promise<Tabhand> {
  const { browser = scratch.browser, flags = [], env } = options;
  const server = await startMcpServer({
    command: process.execPath,
    args: [CLI, 'mcp', '--headless', '--executable-path', browser, ...flags],
    cwd: scratch.folder(),
    env: { ...scratch.env, ...env },
    stderr: 'inherit',
  });
  let observation = 0;
  const call = async (tool: string, input?: Record<string, unknown>): Promise<string> => {
    const text = await server.call(tool, input);
    observation = Number(/^Observation (\d+)\./m.exec(text)?.[1] ?? observation);
    return text;
  };
  const open = (url: string): Promise<string> => call('browser_open', { url });
  const fill = (fields: Field[]): Promise<string> => {
    const steps = fields.map(({ ref, text }) => ({ operation: 'TYPE_TEXT', target: ref, text }));
    return call('browser_act', { observation, steps });
  };

  return {
    ...server,
    name: 'Tabhand',
    open,
    openWithTable: open,
    table: () => call('browser_page'),
    refOf: (table, role, label) => refInLine(table, `] ${role} ${label}`, /^\[(\d+)\]/),
    clickWithTable: (target) => call('browser_act', { observation, operation: 'CLICK', target }),
    fill,
    fillWithTable: fill,
    upload: (target, file) => call('browser_act', { observation, operation: 'UPLOAD', target, files: [file] }),
    find: (find) => call('browser_page', { find }),
    lookUp: async (url, find) => `${await open(url)}\n${await call('browser_read', { find })}`,
  };
}
