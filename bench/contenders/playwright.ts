import { join } from 'node:path';
import { installed } from '../rig/packages.ts';
import type { Scratch } from '../rig/scratch.ts';
import { type Contender, type Field, refInLine } from './contender.ts';
import { startMcpServer } from './mcp-server.ts';

const REF = /\[ref=(\w+)\]/;

/** By default each action waits 500 ms, saves a snapshot to a file that nobody here reads, and prints its code. */
const FASTEST = ['--timeout-settle=0', '--snapshot-mode=none', '--codegen=none'];

export async function startPlaywright(scratch: Scratch, tuning = FASTEST): Promise<Contender> {
  const cli = join(installed('@playwright/mcp'), 'cli.js');
  const browser = ['--headless', '--isolated', '--executable-path', scratch.browser, '--viewport-size=1280x720'];
  const server = await startMcpServer({
    command: process.execPath,
    args: [cli, ...browser, ...tuning],
    cwd: scratch.folder(),
    env: scratch.env,
  });
  const open = (url: string): Promise<string> => server.call('browser_navigate', { url });
  const table = (): Promise<string> => server.call('browser_snapshot');
  const find = (text: string): Promise<string> => server.call('browser_find', { text });
  const openWithTable = async (url: string): Promise<string> => `${await open(url)}\n${await table()}`;
  const fill = (fields: Field[]): Promise<string> =>
    server.call('browser_fill_form', {
      fields: fields.map(({ ref, label, text }) => ({ target: ref, name: label, type: 'textbox', value: text })),
    });

  return {
    ...server,
    name: 'Playwright MCP',
    open,
    openWithTable,
    table,
    refOf: (text, role, label) => refInLine(text, `${role} "${label}`, REF),
    clickWithTable: async (target) => `${await server.call('browser_click', { target })}\n${await table()}`,
    fill,
    fillWithTable: async (fields) => `${await fill(fields)}\n${await table()}`,
    find,
    readWhole: openWithTable,
    async lookUp(url, word) {
      const opened = await open(url);
      const found = await find(word);
      // The search shows the word as a term, and the ref of the definition after it, but not that definition's text.
      const fromTerm = found.slice(found.search(new RegExp(`: ${word}$`, 'm')));
      const target = refInLine(fromTerm, '- definition', REF);
      return [opened, found, await server.call('browser_snapshot', { target })].join('\n');
    },
  };
}
