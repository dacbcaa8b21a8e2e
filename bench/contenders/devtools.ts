import { join } from 'node:path';
import { installed } from '../rig/packages.ts';
import type { Scratch } from '../rig/scratch.ts';
import { type Contender, type Field, refInLine } from './contender.ts';
import { startMcpServer } from './mcp-server.ts';

export async function startDevTools(scratch: Scratch): Promise<Contender> {
  const cli = join(installed('chrome-devtools-mcp'), 'out/Default/gen/src/bin/chrome-devtools-mcp.js');
  const browser = ['--headless', '--isolated', '--executablePath', scratch.browser, '--viewport=1280x720'];
  const server = await startMcpServer({
    command: process.execPath,
    args: [cli, ...browser, '--no-usage-statistics', '--no-performance-crux'],
    cwd: scratch.folder(),
    env: { ...scratch.env, CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: '1' },
  });
  const call = (tool: string, input = {}): Promise<string> => server.call(tool, { pageId: 1, ...input });
  const open = (url: string): Promise<string> => call('navigate_page', { type: 'url', url });
  const table = (): Promise<string> => call('take_snapshot');
  const openWithTable = async (url: string): Promise<string> => `${await open(url)}\n${await table()}`;
  const fill = (fields: Field[], includeSnapshot = false): Promise<string> =>
    call('fill_form', { elements: fields.map(({ ref, text }) => ({ uid: ref, value: text })), includeSnapshot });

  return {
    ...server,
    name: 'DevTools MCP',
    open,
    openWithTable,
    table,
    refOf: (text, role, label) => refInLine(text, `${role} "${label}`, /uid=(\w+)/),
    clickWithTable: (uid) => call('click', { uid, includeSnapshot: true }),
    fill,
    fillWithTable: (fields) => fill(fields, true),
    readWhole: openWithTable,
  };
}
