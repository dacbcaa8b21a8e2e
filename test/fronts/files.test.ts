// What tools may write, and what they pass on from a page. One browser serves both toolsets.
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { ListRootsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { BrowserSession } from '../../host/browser/session.ts';
import { createServer } from '../../host/mcp/server.ts';
import { callTool } from '../../host/tools/call-tool.ts';
import { settingsSchema } from '../../host/tools/settings.ts';
import { toolsFor } from '../../host/tools/toolset.ts';
import { makeScratch } from '../support/agent.ts';
import { startSite } from '../support/site.ts';

const scratch = makeScratch();
const settings = settingsSchema.parse({ headless: true });
const tools = [...toolsFor(settings), ...toolsFor({ ...settings, toolset: 'native' })];
let session, site, cwd;

beforeAll(async () => {
  vi.stubEnv('TABHAND_HOME', scratch.home);
  session = new BrowserSession(settings, { name: 'files', label: 'files', lingerMs: 0, temporary: true });
  site = await startSite({
    '/': '<a href="/report" download>Report</a><input type="file" aria-label="File">',
    '/report': (_request, response) => {
      site.reports.push('fetched');
      response.writeHead(200, { 'content-disposition': 'attachment; filename=report.csv' }).end('a,b');
    },
    '/marks': '<p>a&#27;[2Jb &#x202e;gpj.exe 👩‍👧 ``&#x200b;`</p><pre>if x:\n\ty&#7;</pre>',
  });
});
beforeEach(async ({ task }) => {
  mkdirSync((cwd = join(scratch.cwd, task.id)));
  site.reports.length = 0;
  await use('open', { url: site.url });
});
afterAll(async () => {
  await session.close();
  site.close();
  vi.unstubAllEnvs();
  scratch.remove();
});

async function use(name, input, caller = {}) {
  const tool = tools.find((each) => each.name === `browser_${name}`);
  return (await callTool(tool, input, { session, settings, cwd, ...caller })).text;
}

function stepOn(table, row, step) {
  const target = new RegExp(`^\\[(\\d+)\\] .*${row}`, 'm').exec(table)[1];
  return { observation: /Observation (\d+)/.exec(table)[1], target, ...step };
}

const WRITERS = [
  ['screenshot', 'path', 'logo.png'],
  ['take_screenshot', 'filePath', 'logo.png'],
  ['take_snapshot', 'filePath', 'README.md'],
];

test.each(WRITERS)('%s replaces a file only with overwrite', async (tool, key, name) => {
  writeFileSync(join(cwd, name), 'precious');
  expect(await use(tool, { [key]: name })).toMatch(/^Refused: .* exists.*overwrite: true/);
  expect(readFileSync(join(cwd, name), 'latin1')).toBe('precious');
  await use(tool, { [key]: name, overwrite: true });
  expect(readFileSync(join(cwd, name), 'latin1')).toMatch(/^.PNG|Report/);
});

test("a picture's bytes are of the kind that its name says, or it is not written", async () => {
  writeFileSync(join(cwd, 'package.json'), '{}');
  const refusals = [
    await use('screenshot', { path: 'package.json', overwrite: true }),
    await use('take_screenshot', { filePath: 'a.webp' }),
    await use('take_screenshot', { filePath: 'a.png', format: 'jpeg' }),
  ];
  for (const text of refusals) expect(text).toMatch(/^Refused: .*End the name in .*\.jpg/);
  await use('screenshot', { path: 'b.JPG' });
  const starts = readdirSync(cwd).map((name) => [name, readFileSync(join(cwd, name)).toString('hex', 0, 2)]);
  expect(Object.fromEntries(starts)).toEqual({ 'b.JPG': 'ffd8', 'package.json': '7b7d' });
});

describe('a sandbox', () => {
  test('that is read-only lets no tool write, and still lets one upload', async () => {
    const readOnly = { writableRoots: [] };
    for (const [tool, key, name] of [...WRITERS, ['download', 'url', `${site.url}/report`]]) {
      expect(await use(tool, { [key]: name }, readOnly)).toMatch(/^Refused: the sandbox is read-only/);
    }
    expect(site.reports).toEqual([]);
    const click = stepOn(await use('page'), 'link Report', { operation: 'CLICK' });
    const clicked = await use('act', click, readOnly);
    expect([clicked, readdirSync(cwd)]).toEqual([expect.stringContaining('the sandbox is read-only'), []]);

    writeFileSync(join(cwd, 'cv.txt'), 'cv');
    const upload = stepOn(clicked, 'File', { operation: 'UPLOAD', files: ['cv.txt'] });
    expect(await use('act', upload, readOnly)).toMatch(/^Executed UPLOAD/);
  });

  test('holds writes to its roots, links resolved', async () => {
    mkdirSync(join(cwd, 'out'));
    symlinkSync(cwd, join(cwd, 'out/up'));
    const limited = { writableRoots: [join(cwd, 'out')] };
    for (const path of ['a.png', 'out/up/a.png']) {
      expect(await use('screenshot', { path }, limited)).toMatch(/^Refused: the sandbox allows writing only in/);
    }
    await use('screenshot', { path: 'out/a.png' }, limited);
    expect([readdirSync(cwd), existsSync(join(cwd, 'out/a.png'))]).toEqual([['out'], true]);
  });
});

describe('an MCP server started where files do not belong', () => {
  async function connect(folder, roots) {
    vi.stubEnv('HOME', cwd);
    const started = vi.spyOn(process, 'cwd').mockReturnValue(folder);
    const server = createServer(settings, () => session);
    started.mockRestore();
    const client = new Client(
      { name: 'tests', version: '1' },
      { capabilities: roots && { roots: { listChanged: true } } },
    );
    const listed = () => ({ roots: roots.map((root) => ({ uri: pathToFileURL(root).href })) });
    if (roots) client.setRequestHandler(ListRootsRequestSchema, listed);
    const [near, far] = InMemoryTransport.createLinkedPair();
    await Promise.all([server.connect(far), client.connect(near)]);
    onTestFinished(() => client.close());
    const call = async (name, input) => (await client.callTool({ name, arguments: input })).content[0].text;
    return { client, call, download: () => call('browser_download', { url: `${site.url}/report` }) };
  }

  test("uses the client's first fit root, and follows a change", async () => {
    const [first, second] = ['my project', 'other'].map((name) => mkdirSync(join(cwd, name), { recursive: true }));
    const roots = [join(cwd, 'missing'), first];
    const { client, download } = await connect('/', roots);
    await download();
    roots.unshift(second);
    await client.sendRootsListChanged();
    await download();
    for (const root of [first, second]) expect(readdirSync(join(root, 'downloads'))).toEqual(['report.csv']);
  });

  test.each(['/', '/usr/bin', 'the home folder'])('%s, with no roots, saves to Downloads', async (folder) => {
    const { call, download } = await connect(folder.startsWith('/') ? folder : cwd);
    await download();
    await call('browser_screenshot', { path: 'page.png' });
    expect(readdirSync(join(cwd, 'Downloads'))).toEqual(['page.png', 'report.csv']);
    const upload = { operation: 'UPLOAD', files: [join(cwd, 'Downloads/report.csv')] };
    expect(await call('browser_act', stepOn(await use('page'), 'File', upload))).toMatch(/^Refused: .*allowPaths/);
  });
});

test('a reading drops escapes and direction overrides, and keeps indentation, emoji and its fence', async () => {
  await use('open', { url: `${site.url}/marks` });
  const text = await use('read');
  expect(text).toContain('````markdown\na[2Jb gpj.exe 👩‍👧 ```\n');
  expect(text).toContain('if x:\n\ty\n');
});

test.each([100, 1500])('an error outlasts %i later logs, and those left out are counted', async (count) => {
  await use('console');
  const noisy = await startSite({
    '/': `<script>console.error('the cause'); for (let i = 0; i < ${count}; i++) console.log(i)</script>`,
  });
  onTestFinished(() => noisy.close());
  await use('open', { url: noisy.url });
  const text = await use('console');
  expect(text).toContain(`(${count - 40} earlier ones left out)\n  [error] the cause\n  [log] ${count - 40}\n`);
});
