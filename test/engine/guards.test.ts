// What the guards must let through, and what a step must wait for and own up to.
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { useAgent } from '../support/agent.ts';

const agent = useAgent();

describe('lists', () => {
  const SHOP = `<p><input aria-label="Note"></p><p style="height: 900px"></p>
    <div><p>Total <span id="price">$10</span></p><button onclick="report(price.textContent)">Buy</button></div>
    <script>onSignal(() => (price.textContent = '$1,000'))</script>`;

  test.each([
    ['a scroll', [{ operation: 'SCROLL_DOWN' }, { intent: 'click "Buy"' }]],
    ['typing', [{ intent: 'type "x" into "Note"' }, { intent: 'click "Buy"' }]],
  ])('an intent after %s is checked before anything runs', async (_name, steps) => {
    const site = await agent.visit(SHOP);
    await site.signal();
    const { text } = await agent.call('browser_act', { observation: agent.observation, steps });
    expect(text).toMatch(/^Nothing was executed: no step ran, because of step 2: .*\$10.*\$1,000/);
    expect(site.reports).toEqual([]);
  });

  test('a WAIT follows the click before it to the next page, and intents go on from there', async () => {
    const site = await agent.visit({
      '/': '<a href="/job">Start</a>',
      '/job': `<p id="state">Working</p><button onclick="report(state.textContent)">Fetch</button>
        <script>setTimeout(() => (state.textContent = 'Finished'), 600)</script>`,
    });
    const steps = [
      { intent: 'click "Start"' },
      { operation: 'WAIT', text: 'Working', gone: true },
      { intent: 'click "Fetch"' },
    ];
    expect((await agent.call('browser_act', { observation: agent.observation, steps })).text).toContain(
      'Changed: a new page',
    );
    expect(site.reports).toEqual(['Finished']);
  });
});

test('rows that swap their ages are not taken for each other', async () => {
  const site =
    await agent.visit(`<ul><li>Backup <span id="a">2 minutes ago</span> <button onclick="report('a')">Restore</button>
    <li>Backup <span id="b">3 minutes ago</span> <button>Restore</button></ul>
    <script>onSignal(() => ([a.textContent, b.textContent] = [b.textContent, a.textContent]))</script>`);
  await site.signal();
  expect(await agent.act('CLICK', /2 minutes/)).toMatch(/^Nothing was executed: .*2 minutes.*3 minutes/);
  expect(site.reports).toEqual([]);
});

test.each([
  ['real_estate_id', []],
  ['slot_time', []],
  ['csrfToken', ['sent']],
  ['__VIEWSTATE', ['sent']],
])('after the hidden field %s has changed, the form records %j', async (name, reports) => {
  const site =
    await agent.visit(`<form onsubmit="report('sent'); return false"><input type="hidden" id="x" name="${name}" value="7">
    <button>Send</button></form><script>onSignal(() => (x.value = 8))</script>`);
  await site.signal();
  await agent.act('CLICK', /Send/);
  expect(site.reports).toEqual(reports);
});

describe('what the page does in answer to a click', () => {
  const COVER = 'position: absolute; left: 0; top: 0; width: 400px; height: 200px; background: #eee';

  test.each([
    [
      'opens a picker over the field',
      `<input aria-label="Go" readonly onfocus="over.hidden = false; report('go')"><div id="over" hidden style="${COVER}"><button onclick="report('day')" style="width: 100%; height: 100%">17</button></div>`,
    ],
    [
      'shows a menu by style alone',
      `<style>input:not(:focus) + div { display: none }</style><input aria-label="Go" onfocus="report('go')"><div style="${COVER}">Menu</div>`,
    ],
    [
      'removes the item at the release',
      `<ul role="menu" id="menu"><li role="menuitem" onmouseup="menu.remove(); report('go')">Go</ul>`,
    ],
    [
      'saves a draft as a field loses the focus',
      `<form onsubmit="return false"><input aria-label="Title" autofocus onblur="state.textContent = 'Draft saved'"> <span id="state">Editing</span> <button onclick="report('go')">Go</button></form>`,
    ],
    [
      'swaps a date by style',
      `<style>b, li:hover i { display: none } li:hover b { display: inline }</style><ul><li style="cursor: pointer" onclick="report('go')">Go north <i>Monday</i><b>2 KB</b><li>Stay</ul>`,
    ],
    [
      'swaps a date by script',
      `<ul><li onmouseenter="day.textContent = 'Archive'">Water bill from the city <span id="day">Monday</span> <button onclick="report('go')">Go</button></ul>`,
    ],
  ])('is a plain success where it %s', async (_name, html) => {
    const site = await agent.visit(html);
    await agent.run('CLICK', /\bGo\b/);
    expect(site.reports).toEqual(['go']);
  });

  test('gets no release if it gives the row to another item', async () => {
    const site = await agent.visit(`<p><input aria-label="Filter" autofocus onblur="who.textContent = 'Carol'"></p>
      <ul><li><span id="who">Alice</span> <button onclick="report(who.textContent)">Delete</button></ul>`);
    expect(await agent.act('CLICK', /Delete/)).not.toMatch(/^Executed/);
    expect(site.reports).toEqual([]);
  });
});

test('a page that keeps redrawing its rows can be used, and they keep their numbers until one means something else', async () => {
  const site =
    await agent.visit(`<ul id="list" onclick="report(event.target.parentNode.firstChild.data.trim())"></ul><script>
    const rounds = [['web', 'db'], ['web', 'db'], ['web', 'db'], ['db', 'web'], ['web', 'cache'], ['web', 'web']];
    const draw = () => (list.innerHTML = rounds.shift().map((name) => '<li>' + name + ' <button>Restart</button>').join(''));
    draw(); onSignal(draw)</script>`);
  await site.signal();
  expect(await agent.act('CLICK', /web/)).toMatch(/^Nothing was executed: /);
  const [web, db] = [agent.numberOf(/web/), agent.numberOf(/db/)];
  for (const number of [web, db]) {
    await site.signal();
    await agent.run('CLICK', number);
    expect([agent.numberOf(/\{web/), agent.numberOf(/\{db/)]).toEqual([web, db]);
  }
  for (const number of [db, web]) {
    await site.signal();
    expect(await agent.act('CLICK', number)).toMatch(/^Nothing was executed: /);
  }
  expect(site.reports).toEqual(['web', 'db']);
});

test('live excuses a figure that keeps changing, and no other', async () => {
  const site =
    await agent.visit(`<ul><li><span id="line">Sending 1 files: 0%</span> <button onclick="report(files)">Cancel</button></ul>
    <script>let [files, done] = [1, 10]; const draw = () => (line.textContent = 'Sending ' + files + ' files: ' + done++ + '%');
    setInterval(draw, 40); onSignal(() => { files = 9000; draw() })</script>`);
  await expect
    .poll(() => agent.act('CLICK', /Cancel/, undefined, { live: false }))
    .toMatch(/^Nothing was executed: .*keeps changing.*live/);
  site.reports.length = 0;
  await agent.run('CLICK', /Cancel/, undefined, { live: true });
  await site.signal();
  expect(await agent.act('CLICK', /Cancel/, undefined, { live: true })).toMatch(/^Nothing was executed: /);
  expect(site.reports).toEqual(['1']);
});

describe('a typed value that the page changes as its field is left', () => {
  const form = (handler) => `<form onsubmit="report(this.sum.value); return false">
    <input aria-label="Sum" name="sum" ${handler}> <input aria-label="Note"> <button>Pay</button></form>`;
  const CAP = 'onchange="this.value = Math.min(this.value, 50000)"';

  test.each([
    ['a click', [['CLICK', /Pay/]]],
    ['Enter', [['PRESS_KEY', undefined, 'Enter']]],
    [
      'typing elsewhere',
      [
        ['TYPE_TEXT', /Note/, 'x'],
        ['CLICK', /Pay/],
      ],
    ],
  ])('is told and not sent after %s, until the step is repeated', async (_name, rest) => {
    const site = await agent.visit(form(CAP));
    expect(await agent.steps(['TYPE_TEXT', /Sum/, '68000'], ...rest)).toMatch(/"Sum" from "68000" to "50000"/);
    expect(site.reports).toEqual([]);
    await agent.run('CLICK', /Pay/);
    expect(site.reports).toEqual(['50000']);
  });

  test('is sent if only its format has changed', async () => {
    const site = await agent.visit(form(`onblur="this.value = '$' + Number(this.value).toLocaleString('en') + '.00'"`));
    await agent.steps(['TYPE_TEXT', /Sum/, '68000'], ['CLICK', /Pay/]);
    expect(site.reports).toEqual(['$68,000.00']);
  });
});

describe('a step that shows nothing at first', () => {
  test.each([
    ['', 'at all'],
    ["this.append(document.createElement('i'));", 'but a ripple'],
  ])('waits for its own timer: %s %s', async (ripple) => {
    await agent.visit(`<button onclick="${ripple} setTimeout(() => this.after('Order placed'), 1200)">Order</button>`);
    expect(await agent.run('CLICK', /Order/)).toMatch(/^Changed: .*Order placed/m);
  });

  test('waits for the answer to its WebSocket message', async () => {
    const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    onTestFinished(() => server.close());
    server.on('connection', (socket) => socket.on('message', () => setTimeout(() => socket.send('Order placed'), 900)));
    await new Promise((listening) => server.on('listening', listening));
    await agent.visit(`<button id="go" hidden onclick="socket.send('buy')">Order</button><script>
      const socket = new WebSocket('ws://127.0.0.1:${server.address().port}');
      socket.onopen = () => { go.hidden = false; go.before('Open') }; socket.onmessage = ({ data }) => go.after(data)</script>`);
    await agent.run('WAIT', undefined, 'Open');
    expect(await agent.run('CLICK', /Order/)).toMatch(
      /^Changed: .*Order placed.*1 request sent|^Changed: .*1 request sent.*Order placed/m,
    );
  });

  test('says that what it wrote was turned down, whatever the page shows', async () => {
    await agent.visit({
      '/': `<button onclick="this.after('Saved'); fetch('/save?key=1', { method: 'PUT' }); fetch('/missing')">Save</button>`,
      '/save': (_request, response) => response.writeHead(500).end(),
    });
    expect((await agent.run('CLICK', /Save/)).match(/^Note: .*/gm)).toEqual([
      expect.stringMatching(/request "PUT 127\.0\.0\.1:\d+\/save" failed \(HTTP 500\)/),
    ]);
  });

  test('says that it sent something', async () => {
    await agent.visit({ '/': `<button onclick="fetch('/order', { method: 'POST' })">Order</button>`, '/order': 'ok' });
    expect(await agent.run('CLICK', /Order/)).toMatch(/^Changed: .*1 request sent/m);
  });
});

test('a step waits for its own requests to an endpoint that the page polls', async () => {
  let polls = 0;
  await agent.visit({
    '/api': (request, response) =>
      request.once('data', (query) =>
        query.includes('poll') ? response.end(String(polls++)) : setTimeout(() => response.end('Order 1042'), 500),
      ),
    '/': `<button onclick="out.textContent = 'Loading'; api('a').then(() => api('b')).then((text) => (out.textContent = text))">Orders</button><p id="out"></p>
      <script>const api = async (body) => { await null; return (await fetch('/api', { method: 'POST', body })).text() }; setInterval(() => api('poll'), 400)</script>`,
  });
  await expect.poll(() => polls).toBeGreaterThan(2);
  expect(await agent.run('CLICK', /Orders/)).toContain('Order 1042');
});

test('a step waits for an animation that script drives, from its own interval or from a loop that never stops', async () => {
  await agent.visit(`<button onclick="left = 15">Loop</button>
    <button onclick="let n = 25; const id = setInterval(() => n-- || (clearInterval(id), this.after('Slid')), 13); this.title = 'x'">Interval</button>
    <p id="out"></p><script>let left = 0;
    (function tick() { if (left) out.textContent = --left ? 'Moving ' + left : 'Landed'; requestAnimationFrame(tick) })()</script>`);
  expect(await agent.run('CLICK', /Loop/)).toContain('Landed');
  expect(await agent.run('CLICK', /Interval/)).toContain('Slid');
});

test("a form's answer is not sent again by RELOAD, and goes on taking input", async () => {
  const site = await agent.visit({
    '/': '<form method="post" action="/receipt"><button>Reserve</button></form>',
    '/receipt': `<script>report('posted')</script><button onclick="report('mail')">Mail</button>`,
  });
  await agent.run('CLICK', /Reserve/);
  expect(await agent.act('RELOAD')).toMatch(/^Refused: .*form/);
  await agent.run('CLICK', /Mail/);
  expect(site.reports).toEqual(['posted', 'mail']);
});

test('a frame that hangs holds up neither the table nor a step, and is named', async () => {
  const site = await agent.visit({
    '/': `<button onclick="report('main')">Main</button><iframe title="Ad" src="OTHER_SITE/ad"></iframe>
      <script>onSignal(() => frames[0].postMessage(1, '*'))</script>`,
    '/ad': `<button>Buy</button><script>onmessage = () => { const call = new XMLHttpRequest(); call.open('GET', '/never', false); call.send() }</script>`,
    '/never': () => site.reports.push('hung'),
  });
  await site.signal();
  await expect.poll(() => site.reports).toEqual(['hung']);
  expect(await agent.run('CLICK', /Main/)).toContain('Frame not read: "Ad" (it does not respond)');
  expect(site.reports).toEqual(['hung', 'main']);
});
