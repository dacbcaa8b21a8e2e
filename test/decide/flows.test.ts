// Saving and replaying flows in a real browser.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { click, people, useScriptedAgent } from './scripted-agent.ts';

const { agent, chat, script, goal, replay, flowFile, writeFlow } = await useScriptedAgent();

describe('a flow', () => {
  const LOGIN = `<label>User <input id=user></label> <label>Password <input id=pass type=password></label>
    <label>Plan <select id=plan><option>Free<option>Pro<option>Team</select></label>
    <label><input type=checkbox id=keep> Remember</label>
    <button onclick="report([user.value, pass.value, plan.value, keep.checked]); hidden = true">Go</button>`;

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
    routes['/'] = people('Bob', 'Alice Cooper');
    expect(await replay('alice')).toMatch(
      /status blocked.*\nStopped: step 1 of 1: .*fits no row.*\{Alice Cooper\}.*"near"/,
    );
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

  test('that is cancelled while it waits leaves its target alone when it comes', async () => {
    const site = await agent.visit(`<button onclick="report('start')">Start</button>
      <button id=late hidden onclick="report('late')">Finish</button><script>onSignal(() => late.hidden = false)</script>`);
    writeFlow('late', { steps: ['Start', 'Finish'].map((label) => ({ operation: 'CLICK', label })) });
    const stop = new AbortController();
    const options = { signal: stop.signal, onprogress: () => stop.abort() };
    await expect(
      agent.client.callTool({ name: 'browser_replay', arguments: { name: 'late' } }, undefined, options),
    ).rejects.toThrow();
    await agent.page();
    await site.signal();
    expect(await agent.act('WAIT', undefined, 'Finish')).toMatch(/^Executed WAIT/);
    await agent.act('WAIT');
    expect(site.reports).toEqual(['start']);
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

  test('follows a new value into a label, and stops where the old one may have been there by chance', async () => {
    const button = (label) => `<button onclick="report('${label}')">${label}</button>`;
    const site = await agent.visit(
      `<input aria-label=Find> ${['Open milk', 'Open eggs', 'Save', 'Erase', 'Order 42', 'Order 43'].map(button).join('')}`,
    );
    const replayWith = (text, label, value) => {
      writeFlow('find', {
        steps: [
          { operation: 'TYPE_TEXT', label: 'Find', text },
          { operation: 'CLICK', label },
        ],
      });
      return replay('find', { Find: value });
    };
    expect(await replayWith('milk', 'Open milk', 'eggs')).toContain('status done');
    expect(await replayWith('Save', 'Save', 'Erase')).toContain('could mean either');
    expect(await replayWith('42', 'Order 42', '43')).toContain('could mean either');
    expect(site.reports).toEqual(['Open eggs']);
  });

  test('takes new values that change the words around its button', async () => {
    const site = await agent.visit(`<form onsubmit="report(note.value); return false">
      <label>Note <input id=note oninput="left.textContent = 99 - value.length"></label>
      <b id=left>99</b> left <button>Send</button></form>`);
    script([['TYPE_TEXT', 'textbox Note', 'Hello'], click('button Send')]);
    await goal({ saveAs: 'note' });
    await replay('note', { Note: 'Good morning' });
    expect(site.reports).toEqual(['Hello', 'Good morning']);
  });

  test('keeps what a click did to a box that an earlier step had ticked', async () => {
    const site = await agent.visit(`<label><input type=checkbox onclick="ann.checked = checked"> All</label>
      <label><input type=checkbox id=ann> Ann</label> <button onclick="report(ann.checked); document.body.textContent = ''">Send</button>`);
    script([click('checkbox All'), click('checkbox Ann'), click('button Send')]);
    await goal({ saveAs: 'boxes' });
    await replay('boxes');
    expect(site.reports).toEqual(['false', 'false']);
  });

  test('answers only the question that it was saved with', async () => {
    const asking = (question) => `<button onclick="report(confirm('${question}'))">Remove</button>`;
    const routes = { '/': asking('Remove 1 file?') };
    const site = await agent.visit(routes);
    script([click('button Remove')], [['ACCEPT_DIALOG']]);
    await goal({ saveAs: 'remove' });
    expect(await replay('remove')).toContain('status done');
    routes['/'] = asking('Remove 900 files?');
    expect(await replay('remove')).toMatch(/status blocked.*\n.*the dialog says "Remove 900 files\?"/);
    await agent.act('DISMISS_DIALOG');
    expect(site.reports).toEqual(['true', 'true', 'false']);
  });

  test.each([
    [
      'a box refuses its tick',
      `<label><input type=checkbox onclick="return false"> Go</label>`,
      { checked: true },
      /holds "not checked"/,
    ],
    ['its last step leads nowhere', `<a href="/dead">Go</a>`, {}, /cannot be read/],
    ['a question is left open', `<button onclick="confirm('Sure?')">Go</button>`, {}, /a dialog is open/],
  ])('is not done when %s', async (_why, page, more, reason) => {
    await agent.visit({ '/': page, '/dead': (request) => request.socket.destroy() });
    writeFlow('go', { steps: [{ operation: 'CLICK', label: 'Go', ...more }] });
    const text = await replay('go');
    expect(text).toContain('status blocked');
    expect(text).toMatch(reason);
    if (text.includes('DISMISS_DIALOG')) await agent.act('DISMISS_DIALOG');
  });

  test.each([
    ['{\n"steps": [\n{"operation" "CLICK"}]}', /line 3: it is not JSON at column 14/],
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
