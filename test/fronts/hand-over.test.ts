// HAND_OVER in a launched browser that has a window, where the client asks the person itself.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Agent, CLI } from '../support/agent.ts';
import { startDisplay } from '../support/display.ts';

const DOOR = `<title>Door</title><p>Locked</p><script>onSignal(() => (document.body.textContent = 'Signed in'))</script>`;

const agent = new Agent();
let display;

beforeAll(async () => {
  display = await startDisplay();
  await agent.start({
    flags: ['--no-headless', '--session', 'door'],
    env: display.env,
    capabilities: { elicitation: {} },
  });
});
afterAll(async () => {
  await agent.stop();
  await display.stop();
});

function answerWith(answer) {
  agent.client.setRequestHandler(ElicitRequestSchema, ({ params }) => answer(params.message));
}

const chose = (result) => ({ action: 'accept', content: { result } });

test("an MCP client's own question hands the browser back, and only a choice counts", async () => {
  const site = await agent.visit(DOOR);
  answerWith(() => chose('not done'));
  expect(await agent.act('HAND_OVER', undefined, 'Sign in')).toMatch(/^Refused: .*without doing that[^]*Locked/);

  answerWith(() => ({ action: 'decline' }));
  expect(await agent.act('HAND_OVER', undefined, 'Sign in', { seconds: 1 })).toMatch(/^Nothing was executed: /);
  expect(await agent.page()).toMatch(/^Refused: the user has the browser/);

  let question;
  answerWith(async (message) => {
    question = message;
    await site.signal();
    return chose('done');
  });
  expect(await agent.act('HAND_OVER', undefined, 'Sign in')).toMatch(/^Executed HAND_OVER[^]*Signed in/);
  expect(question).toContain('on 127.0.0.1: "Sign in"');
});

test('the command line asks in its terminal', async () => {
  const site = await agent.visit(DOOR);
  const command = `"${process.execPath}" "${CLI}" act ${agent.observation} HAND_OVER --text "Sign in" --session door`;
  const env = { ...process.env, ...display.env, TABHAND_HOME: agent.scratch.home };
  const terminal = spawn('script', ['--quiet', '--return', '--command', command, '/dev/null'], {
    cwd: agent.scratch.cwd,
    env,
  });
  const closed = once(terminal, 'close');
  let printed = '';
  terminal.stdout.on('data', (data) => (printed += data));
  await expect.poll(() => printed, { timeout: 30_000 }).toMatch(/"Sign in".*\[y\/n\]/);
  await site.signal();
  terminal.stdin.write('y\n');
  expect(await closed).toEqual([0, null]);
  expect(printed).toMatch(/Executed HAND_OVER[^]*Signed in/);
});
