// Goals, flows and secrets in a real browser. The model is scripted, so this proves the loop and not its decisions.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { numberIn } from '../../bench/hotel-scripts.ts';
import { CHAT_KEY, startChat } from '../../bench/scripted-models.ts';
import { useAgent } from '../support/agent.ts';

const SECRET = 'tr0ub4dor & <3';
const chat = await startChat(() => ({}));
afterAll(() => chat.close());
beforeEach(() => void chat.requests.splice(0));

const agent = useAgent({
  flags: [
    '--headless',
    `--jev-text-model-base-url=${chat.url}`,
    '--jev-text-model-api-key-env=TEST_CHAT_KEY',
    '--jev-max-steps=8',
    `--secrets=${JSON.stringify({ pin: { env: 'TEST_PIN', sites: ['127.0.0.1'] } })}`,
  ],
  env: { TEST_CHAT_KEY: CHAT_KEY, TEST_PIN: SECRET },
});

const click = (row) => ['CLICK', row];
const stepsFor = (prompt, steps) => ({
  steps: steps.map(([operation, row, text]) => ({ operation, target: row && numberIn(prompt, row), text })),
});

/** Each turn is a list of `[operation, row, text]`, or a function of the prompt. After the last the model says done. */
function script(...turns) {
  chat.script = (prompt) => {
    const turn = turns.shift() ?? (() => ({ done: 'It is there.' }));
    return typeof turn === 'function' ? turn(prompt) : stepsFor(prompt, turn);
  };
}

const goal = async (more = {}) => (await agent.call('browser_goal', { goal: 'Do the job', ...more })).text;
const replay = async (name, values) => (await agent.call('browser_replay', { name, values })).text;
const flowFile = (name) => join(agent.scratch.home, 'flows', `${name}.json`);
function writeFlow(name, flow) {
  mkdirSync(join(agent.scratch.home, 'flows'), { recursive: true });
  writeFileSync(flowFile(name), typeof flow === 'string' ? flow : JSON.stringify(flow));
}

const COUNTER = `<p id=count>0</p><button onclick="report(++count.textContent)">Add</button>`;

describe('a goal', () => {
  test('reports its trace, cost and last table, with progress on the way, and leaves the tab open', async () => {
    const site = await agent.visit(COUNTER);
    script([click('button Add')], [click('button Add')]);
    const progress = [];
    const { content } = await agent.client.callTool(
      { name: 'browser_goal', arguments: { goal: 'Add two' } },
      undefined,
      {
        onprogress: ({ message }) => progress.push(message),
      },
    );
    expect(site.reports).toEqual(['1', '2']);
    expect(progress).toEqual(['1. CLICK Add', '2. CLICK Add']);
    expect(content[0].text).toMatch(/^Jev run finished with status done in \d+ ms over 2 action\(s\)\./);
    expect(content[0].text).toMatch(
      /Model calls: 3 \(3 in series\).*; [1-9]\d+ tokens in[^]*\n\nPage .*[^]*button Add/,
    );
    expect(await agent.page()).toContain('button Add');
  });

  test('does not click a row that changed while the model was deciding', async () => {
    const site =
      await agent.visit(`<li><span id=who>Alice</span> <button onclick="report(who.textContent)">Delete</button></li>
      <script>onSignal(() => who.textContent = 'Bob')</script>`);
    script(
      (prompt) => site.signal().then(() => stepsFor(prompt, [click('button Delete')])),
      () => ({ blocked: 'Alice is gone.' }),
    );
    expect(await goal()).toMatch(/status blocked.*\nStopped: Alice is gone\.\n {2}1\. CLICK Delete — not executed/);
    expect(site.reports).toEqual([]);
  });

  test('asks again when the page has changed under a verdict', async () => {
    const site = await agent.visit(
      `<p id=state>Paid</p><script>onSignal(() => state.textContent = 'Declined')</script>`,
    );
    script(
      () => site.signal().then(() => ({ done: 'Paid' })),
      (prompt) => ({ blocked: /Declined/.exec(prompt)[0] }),
    );
    expect(await goal()).toMatch(/status blocked.*\nStopped: Declined/);
  });

  test('is not done while a dialog is open', async () => {
    await agent.visit(`<button onclick="confirm('Sure?')">Remove</button>`);
    script([click('button Remove')]);
    expect(await goal()).toMatch(/status blocked.*\nStopped: a dialog is open/);
    await agent.act('DISMISS_DIALOG');
  });

  test('keeps its trace when the model fails, and saves no flow', async () => {
    const site = await agent.visit(COUNTER);
    script((prompt) => {
      chat.faults.push((response) => response.writeHead(401).end(`Bad key ${CHAT_KEY}`));
      return stepsFor(prompt, [click('button Add')]);
    });
    const text = await goal({ saveAs: 'failed' });
    expect(text).toMatch(/status blocked.*\nStopped: the model failed: .*401.*\n {2}1\. CLICK Add\n[^]*\nPage /);
    expect(text).not.toContain(CHAT_KEY);
    expect(site.reports).toEqual(['1']);
    expect(existsSync(flowFile('failed'))).toBe(false);
  });

  test.each([
    ['its budget is spent', COUNTER, /budget of 8 steps/, 8],
    ['it goes in circles', `<label><input type=checkbox onclick="report(1)"> Add</label>`, /stuck: the same step/, 5],
    ['the model insists on a step that does nothing', `<button onclick="report(1)">Add</button>`, /led nowhere/, 1],
  ])('ends when %s', async (_why, page, reason, clicks) => {
    const site = await agent.visit(page);
    chat.script = (prompt) => stepsFor(prompt, [click('\\w+ Add')]);
    expect(await goal()).toMatch(reason);
    expect(site.reports).toHaveLength(clicks);
  });

  test('drops its model call and runs nothing once it is cancelled', async () => {
    const site = await agent.visit(COUNTER);
    const stop = new AbortController();
    const dropped = new Promise((resolve) =>
      chat.faults.push((response) => (response.on('close', resolve), stop.abort())),
    );
    const call = agent.client.callTool({ name: 'browser_goal', arguments: { goal: 'Add' } }, undefined, {
      signal: stop.signal,
    });
    await expect(call).rejects.toThrow();
    await dropped;
    await agent.page();
    expect([site.reports, chat.requests.length]).toEqual([[], 1]);
  });
});

test('a plain intent calls no model, a vague one calls it once, and missing text is written', async () => {
  const site = await agent.visit(`${COUNTER} <label>City <input oninput="report(value)"></label>`);
  const act = async (step) => (await agent.call('browser_act', { observation: agent.observation, ...step })).text;
  await act({ intent: 'click "Add"' });
  expect(chat.requests).toHaveLength(0);
  script([click('button Add')], (prompt) => ({ [numberIn(prompt, 'textbox City')]: 'Oslo' }));
  expect(await act({ intent: 'count up' })).toMatch(/^Executed CLICK on Add\.\nJev chose CLICK on \[\d+\] Add/);
  const written = await act({ operation: 'TYPE_TEXT', target: agent.numberOf(/City/), intent: "Norway's capital" });
  expect(written).toContain('Generated text: City = "Oslo"');
  expect([site.reports.slice(0, 2), site.reports.at(-1), chat.requests.length]).toEqual([['1', '2'], 'Oslo', 2]);
});

describe('a flow', () => {
  const LOGIN = `<label>User <input id=user></label> <label>Password <input id=pass type=password></label>
    <label>Plan <select id=plan><option>Free<option>Pro<option>Team</select></label>
    <label><input type=checkbox id=keep> Remember</label>
    <button onclick="report([user.value, pass.value, plan.value, keep.checked]); hidden = true">Go</button>`;
  const people = (...names) =>
    `<ul>${names.map((name) => `<li>${name} <button onclick="report('${name}'); parentNode.remove()">Delete</button>`).join('')}</ul>`;

  test('is saved without secrets, and replays with new values and no model', async () => {
    const site = await agent.visit(LOGIN);
    script([
      ['TYPE_TEXT', 'textbox User', 'ann'],
      ['TYPE_TEXT', 'textbox Password', 'hunter2'],
      ['SELECT', 'combobox Plan', 'Pro'],
      click('checkbox Remember'),
      click('button Go'),
    ]);
    expect(await goal({ saveAs: 'login' })).not.toContain('hunter2');
    const saved = readFileSync(flowFile('login'), 'utf8');
    expect(saved).not.toContain('hunter2');
    expect(JSON.parse(saved)).toMatchObject({
      version: 1,
      url: `${site.url}/`,
      steps: { 0: { label: 'User', text: 'ann' } },
    });

    chat.requests.length = 0;
    expect(await replay('login')).toMatch(/^Refused: .*values must give "Password"/);
    expect(await replay('login', { Pasword: 'x' })).toMatch(/^Refused: .*no field "Pasword".*"Password"/);
    const text = await replay('login', { user: 'bob', Password: 'swordfish', Plan: 'Team', Remember: false });
    expect(text).toMatch(/^Replay finished with status done/);
    expect(text).not.toContain('swordfish');
    expect(site.reports).toEqual(['ann,hunter2,Pro,true', 'bob,swordfish,Team,false']);
    expect(chat.requests).toHaveLength(0);
  });

  test('follows its row when the order changes, and stops when it is doubled or gone', async () => {
    const routes = { '/': people('Alice') };
    const site = await agent.visit(routes);
    script([click('button Delete')]);
    await goal({ saveAs: 'alice' });

    routes['/'] = people('Bob', 'Alice');
    expect(await replay('alice')).toContain('status done');
    routes['/'] = people('Alice', 'Alice');
    expect(await replay('alice')).toMatch(/status blocked.*\nStopped: step 1 of 1: .*fits 2 rows/);
    routes['/'] = people('Bob');
    expect(await replay('alice')).toMatch(/status blocked.*\nStopped: step 1 of 1: .*fits no row.*\{Bob\}/);
    expect(site.reports).toEqual(['Alice', 'Alice']);
  });

  test('written by hand waits for a target that comes late', async () => {
    const site = await agent.visit(`<button onclick="report('start'); hidden = true">Start</button>
      <button id=late hidden onclick="report('late')">Finish</button><script>onSignal(() => late.hidden = false)</script>`);
    writeFlow(
      'late',
      `\ufeff{ // mine\r\n"steps": [{"operation": "click", "label": "start"}, {"operation": "Click", "label": "Finish"},]}`,
    );
    await agent.client.callTool({ name: 'browser_replay', arguments: { name: 'late' } }, undefined, {
      onprogress: ({ progress }) => progress === 1 && void site.signal(),
    });
    expect(site.reports).toEqual(['start', 'late']);
  });

  test('acts on the item that its new value made', async () => {
    const site = await agent.visit(`<input id=item aria-label=Item>
      <button onclick="list.insertAdjacentHTML('beforeend', '<li>' + item.value + ' <button>Done</button>')">Add</button>
      <ul id=list onclick="report(event.target.parentNode.firstChild.data.trim())"><li>milk <button>Done</button></ul>`);
    const steps = [
      { operation: 'TYPE_TEXT', label: 'Item', text: 'milk' },
      { operation: 'CLICK', label: 'Add' },
      { operation: 'CLICK', role: 'button', label: 'Done', context: 'milk' },
    ];
    writeFlow('item', { steps });
    await replay('item', { Item: 'eggs' });
    expect(site.reports).toEqual(['eggs']);
  });

  test.each([
    ['{\n"steps": [\n{"operation" "CLICK"}]}', /not JSON: .* at line 3, column 14/],
    [{ steps: [{ operation: 'WAIT' }, { operation: 'CLIK', label: 'Go' }] }, /Step 2, operation: .*"CLICK"/],
    [{ steps: [{ operation: 'CLICK', lable: 'Go' }] }, /Step 1: .*"lable"/],
    [{ steps: [{ operation: 'CLICK' }] }, /Step 1: CLICK needs a label/],
    [{ version: 2, steps: [] }, /has version 2/],
  ])('with a fault is refused, naming the place: %j', async (flow, message) => {
    writeFlow('broken', flow);
    expect(await replay('broken')).toMatch(message);
  });

  test('cannot be named outside its folder', async () => {
    expect(await replay('../config')).toMatch(/^Refused: .*cannot name a flow/);
    expect(await goal({ saveAs: '../config' })).toMatch(/^Refused: .*cannot name a flow/);
    expect(chat.requests).toHaveLength(0);
  });
});

describe('a named secret', () => {
  test('reaches the page, and no prompt, result or flow, even when the page repeats it', async () => {
    const site = await agent.visit(`<label>Note <input id=note></label><p id=echo></p>
      <button onclick="report(note.value); console.log(note.value); echo.textContent = document.title = 'Got ' + note.value;
        history.pushState(0, '', '?' + new URLSearchParams({ note: note.value }))">Send</button>`);
    script([['TYPE_TEXT', 'textbox Note', '{{secret:pin}}'], click('button Send')]);
    const outputs = [await goal({ goal: `Send ${SECRET}`, saveAs: 'note' }), await replay('note')];
    for (const tool of ['browser_read', 'browser_console', 'browser_tabs']) outputs.push((await agent.call(tool)).text);

    expect(site.reports).toEqual([SECRET, SECRET]);
    expect(outputs[0]).toContain('Got {{secret:pin}}');
    expect(JSON.stringify([outputs, chat.requests, readFileSync(flowFile('note'), 'utf8')])).not.toContain('tr0ub4dor');
  });

  test('is not typed on another site, or into a frame of one', async () => {
    const field = `<label>Code <input oninput="report(value)"></label>`;
    const site = await agent.visit({ '/': '<iframe src="OTHER_SITE/field"></iframe>', '/field': field });
    await agent.act('WAIT', undefined, 'Code');
    expect(await agent.act('TYPE_TEXT', /Code/, '{{secret:pin}}')).toMatch(/^Refused: /);
    await agent.call('browser_open', { url: `${site.otherUrl}/field` });
    expect(await agent.act('TYPE_TEXT', /Code/, '{{secret:pin}}')).toMatch(/^Refused: /);
    expect(await agent.act('TYPE_TEXT', /Code/, '{{secret:pun}}')).toMatch(/^Refused: .*no secret named "pun".*pin/);
    expect(site.reports).toEqual([]);
  });
});
