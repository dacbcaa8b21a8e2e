import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { countTokens } from 'gpt-tokenizer';
import { expect, onTestFinished, test } from 'vitest';
import { createServer } from '../../host/mcp/server.ts';
import { settingsSchema } from '../../host/tools/settings.ts';
import { TabhandError } from '../../shared/errors.ts';
import { table } from '../decide/tables.ts';
import { Agent, CLI, makeScratch } from '../support/agent.ts';

async function startAgent(...flags) {
  const agent = await new Agent().start({ flags: ['--headless', ...flags] });
  onTestFinished(() => agent.stop());
  return agent;
}

test('the listed tools take under 1,600 tokens, goal and replay included', async () => {
  const { tools } = await (await startAgent()).client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(expect.arrayContaining(['browser_goal', 'browser_replay']));
  expect(countTokens(JSON.stringify(tools))).toBeLessThan(1600);
});

test.each([
  ['indexed', ['browser_page', 'browser_read', 'browser_console']],
  ['native', ['browser_list_pages', 'browser_list_console_messages', 'browser_list_network_requests']],
])('of the %s tools, only those that change no page and write no file are marked read-only', async (toolset, names) => {
  const { tools } = await (await startAgent('--toolset', toolset)).client.listTools();
  expect(tools.filter(({ annotations }) => annotations?.readOnlyHint).map(({ name }) => name)).toEqual(names);
});

test('with jev.enabled off, goals and intents are not offered', async () => {
  const { tools } = await (await startAgent('--no-jev-enabled')).client.listTools();
  expect(JSON.stringify(tools)).not.toMatch(/browser_goal|intent|browser_eval/);
});

test('isError is for bad arguments and a missing browser, and not for refusals', async () => {
  const agent = await startAgent('--executable-path', '/no/such/chrome');
  expect(await agent.call('browser_open', { adress: 'x' })).toMatchObject({
    isError: true,
    text: expect.stringContaining('adress'),
  });
  expect((await agent.call('browser_open', { url: 'about:blank' })).isError).toBe(true);
  const refusal = await agent.call('browser_open', { url: 'file:///notes.txt' });
  expect([refusal.isError, refusal.text]).toEqual([undefined, expect.stringMatching(/^Refused: /)]);
  await expect(agent.call('browser_fly')).rejects.toThrow(/no tool browser_fly/);
});

test.each([
  ['its input ends', (child) => child.stdin.end()],
  ['it gets SIGTERM', (child) => child.kill('SIGTERM')],
])('the server leaves no process behind when %s', async (_when, end) => {
  const scratch = makeScratch();
  onTestFinished(scratch.remove);
  const child = spawn(process.execPath, [CLI, 'mcp', '--headless'], {
    env: { ...process.env, TABHAND_HOME: scratch.home },
  });
  const ours = () =>
    execFileSync('ps', ['-Aww', '-o', 'args'], { encoding: 'utf8' })
      .split('\n')
      .filter((line) => line.includes(scratch.home));
  const params = { name: 'browser_open', arguments: { url: 'about:blank' } };
  child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params })}\n`);
  await once(createInterface(child.stdout), 'line');
  expect(ours()).not.toEqual([]);

  end(child);
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect(ours()).toEqual([]);
});

test('a sign-in outlasts browser_close, and its profile goes when the server exits', async () => {
  const scratch = makeScratch();
  onTestFinished(scratch.remove);
  const agent = await new Agent().start({ scratch });
  onTestFinished(() => agent.stop());
  const site = await agent.visit({
    '/': `<script>document.cookie = 'who=Mei; Max-Age=3600'</script>`,
    '/who': ({ headers }, response) => response.end(`Signed in: ${headers.cookie}`),
  });
  await agent.call('browser_close');
  expect((await agent.call('browser_open', { url: `${site.url}/who` })).text).toContain('Signed in: who=Mei');
  await agent.stop();
  await expect.poll(() => readdirSync(join(scratch.home, 'temporary'))).toEqual([]);
});

test('a session that one server holds is refused to a second, whose exit closes nothing', async () => {
  const first = await startAgent('--session', 'work');
  await first.visit('<button>Mine</button>');
  const second = await new Agent().start({ scratch: first.scratch, flags: ['--headless', '--session', 'work'] });
  onTestFinished(() => second.stop());
  for (const tool of ['browser_page', 'browser_close']) expect((await second.call(tool)).text).toContain('--session');
  await second.stop();
  expect(await first.page()).toContain('button Mine');
});

// The extension's side of consent is tested in attach mode; this is the question's way to the client and back.
test.each([
  [{ action: 'accept', content: { access: 'allow' } }, [true], /^Page /],
  [{ action: 'accept', content: { access: 'block' } }, [false], /^Refused: /],
  [{ action: 'accept', content: {} }, [], /^Refused: /],
  [{ action: 'accept' }, [], /^Refused: /],
  [{ action: 'decline' }, [], /^Refused: /],
  [{ action: 'cancel' }, [], /^Refused: /],
  [undefined, [], /^Refused: /],
])('a site question answered with %j records %j', async (answer, recorded, result) => {
  const answers = [];
  const session = {
    async call(method, params) {
      if (method === 'answerSite') return (answers.push(params.allow), {});
      if (!answers[0]) throw new TabhandError('refused', 'shop.test needs approval.', 'shop.test');
      return { steps: [], events: [], table: table([]) };
    },
  };
  const client = new Client({ name: 'tests', version: '1' }, { capabilities: answer ? { elicitation: {} } : {} });
  if (answer) client.setRequestHandler(ElicitRequestSchema, () => answer);
  const [near, far] = InMemoryTransport.createLinkedPair();
  await Promise.all([createServer(settingsSchema.parse({}), () => session).connect(far), client.connect(near)]);

  const { content } = await client.callTool({ name: 'browser_open', arguments: { url: 'shop.test' } });
  expect([answers, content[0].text]).toEqual([recorded, expect.stringMatching(result)]);
});
