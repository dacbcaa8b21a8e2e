// Goals, decided intents and secrets in a real browser, with a scripted model.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { numberIn } from '../../bench/hotel-scripts.ts';
import { CHAT_KEY } from '../../bench/scripted-models.ts';
import { click, people, SECRET, SHORT_SECRET, stepsFor, useScriptedAgent } from './scripted-agent.ts';

const { agent, chat, script, act, goal, replay, flowFile } = await useScriptedAgent();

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

  test('drops the rest of a list at a navigation', async () => {
    const site = await agent.visit({ '/': `<a href="/next">Next</a> ${COUNTER}`, '/next': COUNTER });
    script([click('link Next'), ['PRESS_KEY', undefined, 'Enter'], click('button Add')]);
    expect(await goal()).toContain('over 1 action(s)');
    expect(chat.requests[1].body).toContain('The last 2 step(s) of your list were not tried.');
    expect(site.reports).toEqual([]);
  });

  test('does not go on to a row that an earlier step of its list gave to someone else', async () => {
    const site = await agent.visit(`<button onclick="who.textContent = 'Bob'">Sort</button>
      <ul><li><span id=who>Alice</span> <button onclick="report(who.textContent)">Delete</button></ul>`);
    script([click('button Sort'), click('button Delete')]);
    expect(await goal()).toContain('2. CLICK Delete — not executed');
    expect(site.reports).toEqual([]);
  });

  test('searches for a row that the table left out, and tells the model of a download', async () => {
    const filler = '<p><a href="#">Some other page</a></p>'.repeat(400);
    await agent.visit(`${filler}<a download="report.txt" href="data:,figures">Report</a>`);
    script(
      () => ({ find: 'Report' }),
      [click('link Report')],
      (prompt) => ({ done: /The file .*/.exec(prompt)?.[0] }),
    );
    expect(await goal()).toMatch(/says: The file "report.txt" was downloaded[^]*\nDownload: .*report.txt/);
    expect(readFileSync(join(agent.scratch.cwd, 'downloads/report.txt'), 'utf8')).toBe('figures');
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
  await act({ intent: 'click "Add"' });
  expect(chat.requests).toHaveLength(0);
  script([click('button Add')], (prompt) => ({ [numberIn(prompt, 'textbox City')]: 'Oslo' }));
  expect(await act({ intent: 'count up' })).toMatch(/^Executed CLICK on Add\.\nJev chose CLICK on \[\d+\] Add/);
  const written = await act({ operation: 'TYPE_TEXT', target: agent.numberOf(/City/), intent: "Norway's capital" });
  expect(written).toContain('Generated text: City = "Oslo"');
  expect([site.reports.slice(0, 2), site.reports.at(-1), chat.requests.length]).toEqual([['1', '2'], 'Oslo', 2]);
});

describe('an intent that goes to the model', () => {
  test('is decided on the table that the caller saw', async () => {
    const site = await agent.visit(
      `${people('Alice', 'Bob')}<script>onSignal(() => document.querySelector('li').remove())</script>`,
    );
    await site.signal();
    script([click('button Delete')]);
    expect(await act({ intent: 'delete the first person' })).toMatch(/^Nothing was executed: /);
    expect(site.reports).toEqual([]);
  });

  test('does not type into a numbered field whose form has changed', async () => {
    const site =
      await agent.visit(`<form>Pay <b id=sum>10</b> <label>Note <input oninput="report(value)"></label></form>
      <script>onSignal(() => sum.textContent = 900)</script>`);
    await site.signal();
    const target = agent.numberOf(/Note/);
    script(() => ({ [target]: 'Thanks' }));
    expect(await act({ operation: 'TYPE_TEXT', target, intent: 'something polite' })).toMatch(
      /^Nothing was executed: /,
    );
    expect(site.reports).toEqual([]);
  });

  test("types the caller's own text, into one field only", async () => {
    const site = await agent.visit(
      `<input aria-label=User oninput="report('user ' + value)"> <input aria-label=Town oninput="report(value)">`,
    );
    const town = ['TYPE_TEXT', 'textbox Town', 'Paris'];
    script([['TYPE_TEXT', 'textbox User', 'ann'], town], [town]);
    await act({ intent: 'type "Bergen" into the place where I live' });
    expect(new Set(site.reports)).toEqual(new Set(['Bergen']));
    expect(JSON.stringify(chat.requests)).not.toContain('Bergen');
  });

  test('is never one whose row has gone, as the model could only pick another', async () => {
    const site = await agent.visit(people('Bob'));
    script([click('button Delete')]);
    expect(await act({ intent: 'click "Delete" in "Alice"' })).toMatch(/^Refused: .*fits no row.*\{Bob\}/);
    expect([site.reports, chat.requests]).toEqual([[], []]);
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
    expect(outputs[0]).toContain('Got ••••••');
    expect(JSON.stringify([outputs, chat.requests, readFileSync(flowFile('note'), 'utf8')])).not.toContain('tr0ub4dor');
  });

  test("is hidden however short it is, in a dialog and a download's name too", async () => {
    const site = await agent.visit(`<label>Note <input id=note></label>
      <a href="data:,x" download onclick="download = note.value + '.txt'; report(note.value)">Save</a>
      <button onclick="alert(note.value)">Show</button>`);
    const outputs = [];
    for (const intent of ['type {{secret:short}} into "Note"', 'click "Save"', 'click "Show"', 'dismiss dialog']) {
      outputs.push(await act({ intent }));
    }
    expect(site.reports).toEqual([SHORT_SECRET]);
    expect(outputs.join()).toMatch(/Download: [^]*Dialog: alert "••••••"/);
    expect([...outputs, ...readdirSync(join(agent.scratch.cwd, 'downloads'))].join()).not.toContain(SHORT_SECRET);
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
