// Goals and replays that outlast answerWithin. Each holds the model or the page back until it has been answered.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { CHAT_KEY } from '../../bench/scripted-models.ts';
import { browserSettingsSchema } from '../../host/browser/options.ts';
import { BrowserSession } from '../../host/browser/session.ts';
import { CLI } from '../support/agent.ts';
import { startSite } from '../support/site.ts';
import { click, stepsFor, useScriptedAgent } from './scripted-agent.ts';

const { agent, chat, script, goal, replay, writeFlow, flowFile } = await useScriptedAgent([
  '--answer-within=0.8',
  '--session=long',
]);

const COUNTER = `<p id=count>0</p><button onclick="report(++count.textContent)">Add</button>`;
const LATE = `<button onclick="report('start')">Start</button><p id=ready hidden>Ready
  <input type=password aria-label=Password onchange="report(value)"><button>Finish</button></p>
  <script>onSignal(() => ready.hidden = false)</script>`;
const LATE_STEPS = [
  { operation: 'CLICK', label: 'Start' },
  { operation: 'WAIT', text: 'Ready' },
  { operation: 'TYPE_TEXT', label: 'Password' },
  { operation: 'CLICK', label: 'Finish' },
];

function gate() {
  let open;
  return { opened: new Promise((resolve) => (open = resolve)), open };
}

/** Continues until the text fits, as a loaded machine may need any number of calls. */
async function until(pattern, text, goOn) {
  while (!pattern.test(text)) {
    expect(text).toContain('status running');
    text = await goOn();
  }
  return text;
}
const FINISHED = /finished with/;
const moreGoal = () => goal({ goal: undefined });

describe('over MCP', () => {
  test('a goal answers during a slow model call, which is not made again, and goes on with its trace', async () => {
    const site = await agent.visit(COUNTER);
    const model = gate();
    script([click('button Add')], (prompt) => model.opened.then(() => stepsFor(prompt, [click('button Add')])));
    const paused = await until(/1\. CLICK Add/, await goal({ saveAs: 'two' }), moreGoal);
    expect(paused).toMatch(/status running.*\nTo continue, call browser_goal with no goal[^]*button Add/);
    expect(await replay(undefined)).toMatch(/^Refused: there is no replay to continue.*browser_goal/);

    model.open();
    const text = await until(FINISHED, paused, moreGoal);
    expect(text).toMatch(/status done .* 2 action[^]*1\. CLICK Add\n {2}2\. CLICK Add\nModel calls: 3 /);
    expect(site.reports).toEqual(['1', '2']);
    expect(JSON.parse(readFileSync(flowFile('two'), 'utf8')).steps).toHaveLength(2);
    expect(await moreGoal()).toMatch(/^Refused: there is no goal to continue/);
  });

  test('a goal answers during a slow step, and then runs the rest of its list once', async () => {
    const server = gate();
    const site = await agent.visit({
      '/': `<button onclick="report('load'); fetch('/slow')">Load</button>${COUNTER}`,
      '/slow': (_request, response) => server.opened.then(() => response.end()),
    });
    script([click('button Load'), click('button Add')]);
    const paused = await goal();
    expect(paused).toContain('status running');
    server.open();
    expect(await until(FINISHED, paused, moreGoal)).toContain('status done');
    expect([site.reports, chat.requests.length]).toEqual([['load', '1'], 2]);
  });

  test("a decision is dropped if the caller's own step has run since", async () => {
    const site = await agent.visit(COUNTER);
    const model = gate();
    script((prompt) => model.opened.then(() => stepsFor(prompt, [click('button Add')])));
    const paused = await until({ test: () => chat.requests.length > 0 }, await goal({ saveAs: 'mixed' }), moreGoal);
    await agent.page();
    await agent.run('CLICK', /Add/);
    model.open();
    expect(await until(FINISHED, paused, moreGoal)).toMatch(/over 0 action[^]*No flow was saved: .*another's step/);
    expect(site.reports).toEqual(['1']);
  });

  test("a replay's patience counts across calls, and it does not go on where the caller has since gone", async () => {
    const site = await agent.visit({ '/': COUNTER, '/other': `<button onclick="report('wrong')">Finish</button>` });
    const finish = { operation: 'CLICK', label: 'Finish' };
    writeFlow('brief', { steps: [{ ...finish, seconds: 1 }] });
    expect(await until(FINISHED, await replay('brief'), replay)).toMatch(/after 1 s, .*fits no row/);

    writeFlow('long', { steps: [finish] });
    const paused = await replay('long');
    await agent.call('browser_open', { url: `${site.url}/other` });
    expect(await until(FINISHED, paused, replay)).toMatch(/status blocked.*\n.*left that page/);
    expect(site.reports).toEqual([]);
  });
});

test('a goal and its flow wait for the user across calls, with no model meanwhile, and ask only once', async () => {
  const door = `<script>onSignal(() => location = '/account')</script>Sign in`;
  const site = await agent.visit({ '/': door, '/account': COUNTER });
  vi.stubEnv('TABHAND_HOME', agent.scratch.home);
  const identity = { name: 'long', label: 'Panel', lingerMs: 1000, temporary: false, hasPanel: true };
  const panel = new BrowserSession(browserSettingsSchema.parse({ headless: true }), identity);
  onTestFinished(() => panel.disconnect());
  await panel.call('watch', {});
  async function signInDuring(text, goOn) {
    await until(/waits for the user/, text, goOn);
    expect(await goOn()).toContain('waits for the user');
    await site.signal();
    await panel.call('hold', { held: false });
    return until(FINISHED, await goOn(), goOn);
  }

  script([['HAND_OVER', undefined, 'Sign in']], [click('button Add')]);
  const text = await signInDuring(await goal({ saveAs: 'door' }), moreGoal);
  expect(text).toMatch(/status done[^]*1\. HAND_OVER "Sign in"\n {2}2\. CLICK Add[^]*Model calls: 3 /);
  const [first] = JSON.parse(readFileSync(flowFile('door'), 'utf8')).steps;
  expect(first).toEqual({ operation: 'HAND_OVER', text: 'Sign in', leadsTo: '/account' });
  expect(await signInDuring(await replay('door'), replay)).toContain('status done');
  expect(site.reports).toEqual(['1', '1']);
});

test('separate commands continue a replay and a goal, and no file holds the password meanwhile', async () => {
  const site = await startSite({ '/': LATE + COUNTER });
  const { home, cwd } = agent.scratch;
  const flags = ['--headless', '--answer-within=1', `--jev-text-model-base-url=${chat.url}`];
  const tabhand = (...args) =>
    new Promise((resolve) => {
      const options = { cwd, env: { ...process.env, TABHAND_HOME: home } };
      const all = [CLI, ...args, ...flags, `--jev-text-model-api-key=${CHAT_KEY}`];
      execFile(process.execPath, all, options, (error, out, err) => resolve(`${error?.code ?? 0} ${out}${err}`));
    });
  onTestFinished(() => tabhand('close').then(() => site.close()));

  await tabhand('open', site.url);
  writeFlow('late', { steps: LATE_STEPS });
  const begun = await tabhand('replay', 'late', '--values', 'Password=swordfish');
  const paused = await until(/1\. CLICK Start/, begun, () => tabhand('replay'));
  expect(paused).toMatch(/^1 Replay paused with status running/);
  const stored = readdirSync(join(home, 'recordings')).map((name) => readFileSync(join(home, 'recordings', name)));
  expect(stored.join()).toContain('Start');
  expect(stored.join()).not.toContain('swordfish');

  await site.signal();
  expect(await until(FINISHED, paused, () => tabhand('replay'))).toMatch(/^0 .*done[^]*1\. CLICK Start[^]*4\. CLICK/);
  expect(site.reports).toEqual(['start', 'swordfish']);

  let silent = true;
  chat.script = (prompt) => {
    if (!prompt.includes('1. CLICK Add')) return stepsFor(prompt, [click('button Add')]);
    return silent ? gate().opened : { done: 'Counted', answer: 'one' };
  };
  const waiting = await until(/1\. CLICK Add/, await tabhand('goal', 'Count'), () => tabhand('goal'));
  silent = false;
  expect(await until(FINISHED, waiting, () => tabhand('goal'))).toMatch(/^0 .*done[^]*1\. CLICK Add[^]*Answer: one/);
  expect(site.reports.slice(2)).toEqual(['1']);
});
