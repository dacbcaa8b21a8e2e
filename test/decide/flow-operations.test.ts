// A flow does again what the caret, a chooser, a download or a small screen did. Its goals have a scripted model.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runNode } from '../fronts/run.ts';
import { CLI } from '../support/agent.ts';
import { startSite } from '../support/site.ts';
import { click, useScriptedAgent } from './scripted-agent.ts';

const { agent, script, goal, replay, flowFile, hurry } = await useScriptedAgent();

test('a flow inserts at the caret, selects the words that it inserted, chooses by label and sets a slider', async () => {
  const site = await agent.visit(`<div id=mail contenteditable aria-label=Mail>Dear</div>
    <div id=size role=combobox aria-label=Size aria-controls=sizes tabindex=0 onclick="sizes.hidden = false">None</div>
    <div id=sizes role=listbox hidden onclick="size.textContent = event.target.textContent; hidden = true">
      <div role=option>Small</div><div role=option>Large</div></div>
    <div id=level role=slider aria-label=Level aria-valuemin=0 aria-valuemax=9 aria-valuenow=0 tabindex=0
      onkeydown="ariaValueNow = +ariaValueNow + ({ ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 }[event.key] ?? 0)">|</div>
    <button onclick="report([mail.innerHTML, size.textContent, level.ariaValueNow]); hidden = true">Send</button>`);
  script([
    ['INSERT_TEXT', 'textbox Mail', ', Ann'],
    ['SELECT_TEXT', 'textbox Mail', ', Ann'],
    ['PRESS_KEY', undefined, 'Mod+B'],
    ['SELECT', 'combobox Size', 'Small'],
    ['TYPE_TEXT', 'slider Level', '2'],
    click('button Send'),
  ]);
  expect(await goal({ saveAs: 'mail' })).toContain('over 6 action(s)');
  expect(await replay('mail', { Mail: ', Bob', Size: 'Large', Level: '4' })).toContain('status done');
  expect(site.reports).toEqual(['Dear<b>, Ann</b>,Small,2', 'Dear<b>, Bob</b>,Large,4']);
});

test('a value chooses among the links that a combobox opened, and never one that was there before', async () => {
  const site = await agent.visit(`<a href="#help" onclick="report('help')">Help</a>
    <a href="#bugs" onclick="report('all bugs')">bug</a>
    <button role=combobox aria-label=Label onclick="menu.hidden = false">None</button>
    <div id=menu hidden onclick="report(event.target.textContent); hidden = true">
      <a href="#">urgent</a> <a href="#">bug</a></div>`);
  script([click('combobox Label')], [click('link urgent')]);
  await goal({ saveAs: 'label' });
  expect(await replay('label', { Label: 'bug' })).toContain('status done');
  hurry('label');
  expect(await replay('label', { Label: 'Help' })).toMatch(/status blocked.*\n.*"Help" is not among the choices/);
  expect(site.reports).toEqual(['urgent', 'bug']);
});

test('a flow that was saved from a crowded table holds whole names, and tells its row from a look-alike', async () => {
  const crowd = '<button>Some long label of a button</button>'.repeat(130);
  const order = (name) => `<ul><li>Standing order of ${name}
    <button onclick="report('${name}'); hidden = true">Cancel the next delivery of this order</button></ul>`;
  const page = (name, more) => `<style>button { font-size: 8px }</style>${order(name)}<div>${more}</div>`;
  const routes = { '/': page('Ann', crowd) };
  const site = await agent.visit(routes);
  expect(agent.text).toContain('Cancel the next…');
  script([click('button Cancel')]);
  await goal({ saveAs: 'cancel' });

  routes['/'] = page('Ann', '');
  expect(await replay('cancel')).toContain('status done');
  routes['/'] = page('Bob', crowd);
  hurry('cancel');
  expect(await replay('cancel')).toContain('status blocked');
  expect(site.reports).toEqual(['Ann', 'Ann']);
});

test('a flow tells a label from one in another case, and a large box is no context wherever its text is cut', async () => {
  const page = (start) => `<nav aria-label=Top><a href="#top" onclick="report('top')">Sign In</a></nav>
    <main><div><p>${start} ${'a '.repeat(600)}</p><div><div><div><input oninput="report(value)"></div></div></div></div>
    <a href="#main" onclick="report('main')">Sign in</a></main>`;
  const routes = { '/': page('Monday') };
  const site = await agent.visit(routes);
  script([['TYPE_TEXT', 'textbox', 'x'], click('link Sign in')]);
  await goal({ saveAs: 'case' });
  routes['/'] = page('Tuesday');
  hurry('case');
  expect(await replay('case')).toContain('status done');
  expect(site.reports).toEqual(['x', 'main', 'x', 'main']);
});

test('a replay whose export brings no file is blocked', async () => {
  let headers = { 'content-disposition': 'attachment; filename=orders.csv' };
  await agent.visit({
    '/': '<a href="/export">Export</a>',
    '/export': (_request, response) => response.writeHead(headers ? 200 : 204, headers).end('a,b'),
  });
  script([click('link Export')]);
  await goal({ saveAs: 'export' });
  expect(readFileSync(/^Download: (.*)/m.exec(await replay('export'))[1], 'utf8')).toBe('a,b');
  expect(agent.text).toContain('status done');
  headers = undefined;
  hurry('export');
  expect(await replay('export')).toMatch(/status blocked.*\n.*no file has come/);
});

test('steps from the command line keep their screen size, HTTP sign-in and drop zone, and not the password', async () => {
  const page = `<div style="height: 80px" ondragover="return false" ondrop="event.preventDefault();
    fetch('/got?' + [innerWidth, event.dataTransfer.files[0].name]); textContent = 'Got it'">Drop files here</div>`;
  const got = [];
  const site = await startSite({
    '/got': (request, response) => response.end(void got.push(request.url)),
    '/': ({ headers }, response) =>
      headers.authorization === `Basic ${btoa('ann:swordfish')}`
        ? response.writeHead(200, { 'content-type': 'text/html' }).end(page)
        : response.writeHead(401, { 'www-authenticate': 'Basic realm="Office"' }).end(),
  });
  const tabhand = async (...args) => (await runNode(CLI, [...args, '--headless'], agent.scratch)).stdout;
  onTestFinished(() => tabhand('close').then(() => site.close()));
  const act = (table, ...step) => tabhand('act', /Observation (\d+)/.exec(table)[1], ...step);
  writeFileSync(join(agent.scratch.cwd, 'a.txt'), 'a');

  const asked = await tabhand('open', site.url, '--viewport', '390x844');
  const inside = await act(asked, 'ACCEPT_DIALOG', 'ann:swordfish');
  await act(inside, 'UPLOAD', /\[(\d+)\] dropzone/.exec(inside)[1], 'a.txt');
  const keys = /values: (.*)/.exec(await tabhand('flows', 'save', 'drop'))[1].split(', ');
  expect(readFileSync(flowFile('drop'), 'utf8')).not.toContain('swordfish');
  await tabhand('close');

  const values = ['--values', `${keys[0]}=ann:swordfish`, '--values', `${keys[1]}=a.txt`];
  expect(await tabhand('replay', 'drop', ...values)).toContain('status done');
  expect(got).toEqual(['/got?390,a.txt', '/got?390,a.txt']);
});
