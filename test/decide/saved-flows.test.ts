// What a saved flow holds and checks: no secrets, where its steps led, its choices and its readings.
import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { numberIn } from '../../bench/hotel-scripts.ts';
import { click, people, SECRET, useScriptedAgent } from './scripted-agent.ts';

const { agent, chat, script, goal, replay, flowFile, writeFlow, hurry } = await useScriptedAgent();
const stored = (name) => readFileSync(flowFile(name), 'utf8');

test('a flow is replaced only with overwrite, and never by an empty one', async () => {
  await agent.visit(people('Ann', 'Bob'));
  writeFlow('mine', '{steps: [] /* mine */}');
  expect(await goal({ saveAs: 'mine' })).toMatch(/^Refused: there is already a flow .*overwrite: true/);
  expect(chat.requests).toHaveLength(0);
  script();
  expect(await goal({ saveAs: 'mine', overwrite: true })).toMatch(/No flow was saved: .*none has run/);
  expect(stored('mine')).toContain('/* mine */');
  script([click('button Delete')]);
  await goal({ saveAs: 'mine', overwrite: true });
  expect(stored('mine')).toContain('Ann');
});

test('a step whose row has a twin is not saved', async () => {
  await agent.visit(people('Ann', 'Ann'));
  script([click('button Delete')]);
  expect(await goal({ saveAs: 'twin' })).toMatch(/No flow was saved: .*step 1 \(CLICK "Delete"\).*fits 2 rows/);
  expect(existsSync(flowFile('twin'))).toBe(false);
});

test("an address's token and named secret are not stored, and a replay opens the whole address", async () => {
  const site = await agent.visit(`<button onclick="report(location.search); hidden = true">Go</button>`);
  const query = (token) => `?page=2&access_token=${token}&pin=${encodeURIComponent(SECRET)}`;
  script([click('button Go')]);
  await goal({ url: `${site.url}/${query('s3cr3tvalue')}`, saveAs: 'token' });
  expect(stored('token')).not.toMatch(/s3cr3tvalue|tr0ub4dor/);
  expect(await replay('token')).toMatch(/^Refused: .*values must give "access_token"/);
  await replay('token', { access_token: 'a+b' });
  expect(site.reports).toEqual([query('s3cr3tvalue'), query('a%2Bb')]);
});

test("a goal in the current tab stores neither its address's token nor the answer to a password prompt", async () => {
  const page = `<button onclick="report([location.search, prompt('Your password:')]); hidden = true">Go</button>`;
  const site = await agent.visit(page, '/?token=s3cr3tvalue');
  script([click('button Go')], [['ACCEPT_DIALOG', undefined, 'hunter22']]);
  expect((await goal({ saveAs: 'asked' })) + stored('asked')).not.toMatch(/s3cr3tvalue|hunter22/);
  await replay('asked', { token: 'other', 'Your password': 'swordfish' });
  expect(site.reports).toEqual(['?token=s3cr3tvalue,hunter22', '?token=other,swordfish']);
});

describe('a replayed sign-in with a wrong password is blocked', () => {
  const form = (more) => `<form ${more}><input name=pass type=password aria-label=Password><button>Go</button></form>`;
  const html = (response, body) => response.writeHead(200, { 'content-type': 'text/html' }).end(body);
  const judging = (right, wrong) => async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    return body === 'pass=hunter2' ? right(response) : html(response, wrong);
  };
  const home = (response) => response.writeHead(303, { location: '/home' }).end();
  const posting = form('method=post action=/session');

  test.each([
    ['on an error page', { '/': posting, '/session': judging(home, 'Wrong password'), '/home': 'Hello' }],
    ['at the address of success', { '/': posting, '/session': judging((sent) => html(sent, 'Hello'), posting) }],
    ['with no new address', { '/': form(`onsubmit="if (pass.value == 'hunter2') outerHTML = 'Hello'; return false"`) }],
  ])('%s', async (_where, routes) => {
    await agent.visit(routes);
    script([['TYPE_TEXT', 'textbox Password', 'hunter2'], click('button Go')]);
    await goal({ saveAs: 'in', overwrite: true });
    expect(await replay('in', { Password: 'hunter2' })).toContain('status done');
    hurry('in');
    expect(await replay('in', { Password: 'mistaken' })).toMatch(/status blocked.*\nStopped: step 2 of 2: /);
  });
});

test('values change a radio, an option and a suggestion', async () => {
  const site = await agent.visit(`<fieldset><legend>Shipping</legend>
      <label><input type=radio name=way onclick="report('slow')"> Standard</label>
      <label><input type=radio name=way onclick="report('fast')"> Express (2 days)</label></fieldset>
    <button role=combobox aria-label="Size *" onclick="sizes.hidden = false">Choose</button>
    <div id=sizes role=listbox hidden onclick="report(event.target.textContent); hidden = true">
      <div role=option>Small</div><div role=option>Large</div></div>
    <input aria-label=City oninput="found.innerHTML = ['Lisbon, Portugal', 'Oslo, Norway', 'Paris, France', 'Paris, Texas']
      .filter((city) => city.startsWith(value)).map((city) => '<button>' + city + '</button>').join('')">
    <div id=found onclick="report(event.target.textContent); innerHTML = ''"></div>`);
  script(
    [click('radio Standard'), click('combobox Size')],
    [click('option Small'), ['TYPE_TEXT', 'textbox City', 'Lis']],
    [click('button Lisbon')],
  );
  await goal({ saveAs: 'order' });
  expect(await replay('order', { Colour: 'red' })).toContain('"Shipping", "Size", "City", "City choice"');
  site.reports.length = 0;

  expect(await replay('order', { Shipping: 'Express', Size: 'Large', City: 'Oslo' })).toContain('status done');
  expect(await replay('order', { City: 'Paris' })).toMatch(/status blocked.*\n.*fits 2 rows/);
  await replay('order', { City: 'Paris', 'City choice': 'Paris, Texas' });
  expect(site.reports.join()).toBe('fast,Large,Oslo, Norway,slow,Small,slow,Small,Paris, Texas');
});

test("a flow ends with the reading that its goal ended with, and gives today's text", async () => {
  const routes = { '/': '<a href="/report">Report</a>', '/report': '<h1>Sales</h1><p>12 sold</p>' };
  await agent.visit(routes);
  script(
    () => ({ read: true }),
    [click('link Report')],
    () => ({ read: 'Sales' }),
  );
  await goal({ saveAs: 'sales' });
  expect(JSON.parse(stored('sales')).steps).toEqual([
    { operation: 'CLICK', role: 'link', label: 'Report', leadsTo: '/report' },
    { operation: 'READ', arguments: { find: 'Sales' } },
  ]);
  routes['/report'] = '<h1>Sales</h1><p>40 sold</p>';
  expect(await replay('sales')).toMatch(/status done[^]*```markdown\n[^`]*40 sold/);
  routes['/report'] = 'Closed for the night';
  hurry('sales');
  expect(await replay('sales')).toMatch(/status blocked.*\nStopped: step 2 of 2: [^]*Nothing matches/);
});

test("a flow's table is the one that it was saved with, loaded and whole", async () => {
  const table = (rows, more = '') =>
    `<table ${more}><thead><tr><th>Id<th>Sum<th>May 2031</thead><tbody id=rows>${rows}</table>`;
  const routes = { '/': table('<tr><td>1<td>5<td>6') };
  await agent.visit(routes);
  script(() => ({ read: true, format: 'csv' }));
  await goal({ saveAs: 'table' });
  expect(JSON.parse(stored('table')).steps).toMatchObject([{ columns: ['Id', 'Sum'], whole: true }]);

  const late = `<script>setTimeout(() => (rows.innerHTML = '<tr><td>2<td>7<td>8'), 1200)</script>`;
  routes['/'] = table('<tr><td colspan=3>Loading…') + late;
  expect(await replay('table')).toMatch(/status done[^]*\n2,7,8\n/);
  hurry('table');
  routes['/'] = '<h1>Signed out</h1><ul><li><b>Help</b> <i>Read it</i><li><b>Status</b> <i>Good</i></ul>';
  expect(await replay('table')).toMatch(/status blocked.*\n.*lacks the columns "Id", "Sum"/);
  routes['/'] = table('<tr><td>1<td>5<td>6', 'aria-rowcount=9');
  expect(await replay('table')).toMatch(/status blocked.*\n.*was whole when it was saved/);
});

test('a flow reads within a named row and downloads, and a wrong argument stops it from starting', async () => {
  const site = await agent.visit({
    '/': `<button onclick="report(1)">Go</button><p>Outside</p>
      <section aria-label=Log style="height: 40px; overflow: auto">${'<p>Inside</p>'.repeat(9)}</section>`,
    '/file.csv': (_request, response) => response.writeHead(200, { 'content-type': 'text/csv' }).end('a,b'),
  });
  const go = { operation: 'CLICK', label: 'Go' };
  writeFlow('out', { steps: [go, { operation: 'READ', arguments: { fnid: 'x' } }] });
  expect(await replay('out')).toMatch(/^Refused: step 2: .*fnid/);
  expect(site.reports).toEqual([]);

  const download = { operation: 'DOWNLOAD', arguments: { url: `${site.url}/file.csv` } };
  writeFlow('out', { steps: [go, { operation: 'READ', label: 'Log' }, download] });
  const text = await replay('out');
  expect(text).toMatch(/```markdown\nInside/);
  expect(readFileSync(/^Download: (.*)/m.exec(text)[1], 'utf8')).toBe('a,b');
});

test('a flow keeps points, held keys, inserted text and a clicked option, and ends with a table', async () => {
  const site =
    await agent.visit(`<canvas aria-label=Map width=200 height=100 onclick="report([event.offsetX, event.shiftKey])"></canvas>
    <input aria-label=Note onchange="report(value)">
    <select aria-label=Town size=3 ondblclick="report(value)"><option>Oslo<option>Rome<option>Bern</select>
    <table><tr><th>Item<th>Count<tr><td>Rope<td>3<tr><td>Nails<td>5</table>`);
  script((prompt) => ({
    steps: [
      { operation: 'CLICK', target: numberIn(prompt, 'canvas Map'), at: [30, 20], keys: 'Shift' },
      { operation: 'INSERT_TEXT', target: numberIn(prompt, 'textbox Note'), text: 'b' },
      { operation: 'DOUBLE_CLICK', target: `${numberIn(prompt, '\\w+ Town')}:3` },
    ],
    read: true,
    format: 'csv',
  }));
  expect(await goal({ saveAs: 'map' })).toContain('Saved as a flow');
  expect(await replay('map', { Note: 'c', Town: 'Oslo' })).toMatch(/status done[^]*Item,Count\r?\nRope,3/);
  expect(site.reports).toEqual(['30,true', 'b', 'Bern', '30,true', 'c', 'Oslo']);
});

test("a flow drags by points, turns the wheel on a map, calls a page's tool and waits for words to go", async () => {
  const routes = {
    '/': `<canvas aria-label=Map width=200 height=100 onwheel="report('wheel')" onpointerup="report(event.offsetX)"></canvas>
    <p id=busy></p><button onclick="report(busy.textContent || 'idle')">Next</button><script>
      const execute = ({ sku }) => { report(sku); busy.textContent = 'Working'; setTimeout(() => busy.textContent = '', 200); return 'Added ' + sku };
      document.modelContext.registerTool({ name: 'add', description: 'Adds an item', inputSchema: { type: 'object' }, execute });
    </script>`,
  };
  const site = await agent.visit(routes);
  script(
    (prompt) => ({
      steps: [
        { operation: 'DRAG', target: numberIn(prompt, 'canvas Map'), at: [10, 10], toAt: [150, 50] },
        { operation: 'SCROLL_DOWN', target: numberIn(prompt, 'canvas Map') },
        { operation: 'CALL', target: numberIn(prompt, 'tool add'), text: { sku: 'A1' } },
        { operation: 'WAIT', text: 'Working', gone: true },
      ],
    }),
    [click('button Next')],
  );
  expect(await goal({ saveAs: 'tool' })).toMatch(/over 5 action[^]*Saved as a flow/);
  expect(await replay('tool', { add: '{"sku":"B2"}' })).toMatch(/status done[^]*Added B2/);
  expect(site.reports.splice(0)).toEqual(['150', 'wheel', 'A1', 'idle', '150', 'wheel', 'B2', 'idle']);

  const flow = JSON.parse(readFileSync(flowFile('tool'), 'utf8'));
  writeFlow('tool', { ...flow, steps: [{ ...flow.steps[0], seconds: 0 }] });
  routes['/'] = routes['/'].replace('width=200', 'width=400');
  expect(await replay('tool')).toMatch(/status blocked.*\n.*200×100, which is now 400×100/);
  expect(site.reports).toEqual([]);
});
