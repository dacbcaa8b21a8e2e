import { expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';

const agent = useAgent();

/** Opens the page, lets `change` run behind the model's back, and clicks the row as it was shown. */
async function clickAfter(html, change, row = /button/) {
  const site = await agent.visit(`${html}<script>
    addEventListener('click', (event) => (event.preventDefault(), report(event.target.textContent)));
    onSignal(() => { ${change} });</script>`);
  await site.signal();
  return { text: await agent.act('CLICK', row), clicks: site.reports };
}

const PEOPLE =
  '<table><tr><td id="a">Alice<td><button>Delete</button><tr><td id="b">Bob<td><button>Delete</button></table>';
const CARDS = `<div class="card"><h3>Tea</h3><p id="tea">$10</p><button>Buy tea</button></div>
  <div class="card"><h3>Jam</h3><p id="jam">$4</p><button>Buy jam</button></div>`;
const DIV_ROWS = ['<b id="a">Alice</b>', 'Bob']
  .map(
    (name) =>
      `<div class="row"><div class="col">${name}</div><div class="col">Active <button>Delete</button></div></div>`,
  )
  .join('');
const GRID = `<div style="display: grid; grid-template-columns: 1fr 1fr"><b id="a">Alice</b><button>Delete</button>
  ${'<b>Someone else with a long name</b><button>Delete</button>'.repeat(40)}</div>`;
const FORM = '<form><label>Amount <input id="sum" value="5"></label><button id="go">Send</button></form>';

test.each([
  ['its row is given to someone else', PEOPLE, "a.textContent = 'Bob'; b.textContent = 'Alice'", /"Alice".*"Bob"/],
  ['its label changes', FORM, "go.textContent = 'Send all'", /"Send" to "Send all"/],
  ['the price in its card changes', CARDS, "tea.textContent = '$90'", /\$10.*\$90/],
  ['the price in its card is struck out', CARDS, "tea.style.textDecoration = 'line-through'", /~~\$10~~/],
  ['a field of its form changes', FORM, "sum.value = '500'", /"5" to "500"/],
  ['a look-alike replaces it', FORM, 'go.replaceWith(go.cloneNode(true))', /no longer in the page/],
  ['it is disabled', FORM, 'go.disabled = true', /disabled/],
  ['it is hidden', FORM, "go.style.visibility = 'hidden'", /hidden|changed/],
  [
    'its state changes',
    '<button id="go" aria-pressed="false">Mute</button>',
    "go.ariaPressed = 'true'",
    /"not pressed" to "pressed"/,
  ],
  [
    'a banner comes over it',
    `<div>${FORM}</div><p id="ad" hidden style="position: fixed; inset: 0; margin: 0">Subscribe now</p>`,
    'ad.hidden = false',
    /covered by "Subscribe now"/,
  ],
  ['the name in its row of divs changes', DIV_ROWS, "a.textContent = 'Cy'", /Alice.*Cy/],
  ['the name on its line of a flat grid changes', GRID, "a.textContent = 'Cy'", /Alice.*Cy/],
  [
    'the picture in its item changes',
    `<li><img id="a" alt="Cat" width="20" height="20"><button>Delete</button>`,
    "a.alt = 'Dog'",
    /Cat.*Dog/,
  ],
  [
    'the question above its action bar changes',
    '<div><p id="a">Delete Alice?</p><footer><button>Yes</button><button>No</button></footer></div>',
    "a.textContent = 'Delete Cy?'",
    /Alice.*Cy/,
  ],
  [
    'a hidden field of its form changes',
    FORM.replace('<label>', '<input type="hidden" id="a" name="user"><label>'),
    "a.value = '7'",
    /hidden field "user"/,
  ],
  ['the address of its form changes', FORM, "go.form.action = '/other'", /link/],
  [
    'a field in a shadow root of its form changes',
    '<form><x-sum id="a"><template shadowrootmode="open"><input value="5"></template></x-sum><button>Send</button></form>',
    "a.shadowRoot.firstChild.value = '500'",
    /"5" to "500"/,
  ],
  ['it stands for another time slot', '<button id="a">10:00</button>', "a.textContent = '11:30'", /"10:00" to "11:30"/],
  ['the application has gone to another route', FORM, "history.pushState(0, '', '/bob')", /"\/" to "\/bob"/],
])('a button is not clicked once %s', async (_name, html, change, reason) => {
  const { text, clicks } = await clickAfter(html, change);
  expect(clicks).toEqual([]);
  expect(text.split('\n')[0]).toMatch(/^Nothing was executed: /);
  expect(text.split('\n')[0]).toMatch(reason);
});

test('a link is not followed once it leads elsewhere', async () => {
  const { text, clicks } = await clickAfter('<a id="go" href="/a">Next</a>', "go.href = '/b'", /link/);
  expect(clicks).toEqual([]);
  expect(text).toMatch(/^Nothing was executed: the link/);
});

test.each([
  ['another card changes', CARDS, "jam.textContent = '$9'", 'Buy tea'],
  ['it moves far down the page', CARDS, "document.body.style.paddingTop = '3000px'", 'Buy tea'],
  [
    'clocks in its row and label move on',
    '<li>Posted <span id="ago">2 minutes ago, 09:59:58</span> <button id="go">Resend (30s)</button></li>',
    "ago.textContent = '3 minutes ago, 10:00:01'; go.textContent = 'Resend (27s)'",
    'Resend (27s)',
  ],
  [
    'an announcement for screen readers goes',
    '<form><p id="live" style="width: 1px; height: 1px; overflow: hidden">3 results</p><button>Go</button></form>',
    'live.remove()',
    'Go',
  ],
  [
    'a captcha renews its token',
    '<form><textarea hidden id="a" name="g-recaptcha-response"></textarea><button>Go</button></form>',
    "a.value = 'new'",
    'Go',
  ],
])('a button is still clicked when %s', async (_name, html, change, label) => {
  expect((await clickAfter(html, change)).clicks).toEqual([label]);
});

test('a row that changes as the pointer arrives is not clicked', async () => {
  const site = await agent.visit(`<ul><li><span id="who">Alice</span>
    <button onpointerover="who.textContent = 'Bob'" onclick="report(who.textContent)">Delete</button></ul>`);
  expect(await agent.act('CLICK', /Delete/)).toMatch(/^Nothing was executed: .*Alice.*Bob/);
  expect(site.reports).toEqual([]);
});

test('a button that slips under the pointer as it arrives gets no click', async () => {
  const site = await agent.visit(`<button onpointerover="trap.hidden = false">Keep</button>
    <button id="trap" hidden style="position: fixed; inset: 0; width: 100%; height: 100%"
      onpointerdown="report('down')" onclick="report('trap')">Erase</button>`);
  expect(await agent.act('CLICK', /Keep/)).toMatch(/^Nothing was executed: /);
  expect(site.reports).toEqual([]);
});

test('the same call sent twice acts once, even at the same moment, and looking spends nothing', async () => {
  const site = await agent.visit(`<button onclick="report('paid')">Pay</button><p style="height: 3000px"></p>`);
  const call = { observation: agent.observation, operation: 'CLICK', target: agent.numberOf(/Pay/) };
  await agent.run('SCROLL_DOWN');
  await agent.page();
  const results = await Promise.all([agent.call('browser_act', call), agent.call('browser_act', call)]);
  expect(results.map(({ text }) => text.split(' ')[0]).sort()).toEqual(['Executed', 'Nothing']);
  expect(site.reports).toEqual(['paid']);
});

test('a number keeps its element through a change of value, and is never given to another', async () => {
  await agent.visit({
    '/': `<p><input aria-label="Name"></p><p><button onclick="this.textContent = 'Stop'">Start</button></p>
      <a href="/next">Next</a>`,
    '/next': `<button onclick="report('wrong')">Start</button>`,
  });
  const [name, start] = [agent.numberOf(/Name/), agent.numberOf(/Start/)];
  await agent.steps(['TYPE_TEXT', name, 'Ada'], ['CLICK', start]);
  expect(agent.numberOf(/Name/)).toBe(name);
  expect(agent.numberOf(/Stop/)).toBeGreaterThan(start);
  await agent.run('CLICK', /Next/);
  expect(await agent.act('CLICK', start)).toMatch(/^Nothing was executed: /);
});

test('an option that changed its label is not chosen by its place', async () => {
  const site =
    await agent.visit(`<select aria-label="To" onchange="report(this.value)"><option>-<option id="o">Ada</select>
    <script>onSignal(() => (o.text = 'Eve'))</script>`);
  await site.signal();
  expect(await agent.act('SELECT', `${agent.numberOf(/To/)}:2`)).toMatch(/^Nothing was executed: .*"Ada" to "Eve"/);
  expect(site.reports).toEqual([]);
});

test('a key with no target does not follow a focus that has moved', async () => {
  const site =
    await agent.visit(`<p><input aria-label="Search"></p><p><button id="erase" onclick="report('erased')">Erase</button></p>
    <script>onSignal(() => erase.focus())</script>`);
  await agent.run('CLICK', /Search/);
  await site.signal();
  expect(await agent.act('PRESS_KEY', undefined, 'Enter')).toMatch(/^Nothing was executed: the focus moved/);
  expect(site.reports).toEqual([]);
});

test('text is not typed into a field that takes the focus from the target', async () => {
  const site = await agent.visit(`<p><input aria-label="Name" onfocus="other.focus()"></p>
    <p><input id="other" aria-label="Public" oninput="report(this.value)"></p>`);
  expect(await agent.act('TYPE_TEXT', /Name/, 'Ada')).toMatch(/^Nothing was executed: /);
  expect(site.reports).toEqual([]);
});

test('a list fills a form whose values it changes, and stops at a row that an earlier step recycled', async () => {
  const site = await agent.visit(`<form onsubmit="report(a.value + b.value); return false">
      <input id="a" aria-label="First"><input id="b" aria-label="Last"><button>Send</button></form>
    <ul><li><span id="one">Alice</span> <button onclick="report(one.textContent); two.textContent = 'Cy'">Delete</button>
      <li><span id="two">Bob</span> <button onclick="report(two.textContent)">Delete</button></ul>`);
  const text = await agent.steps(
    ['TYPE_TEXT', /First/, 'Ada'],
    ['TYPE_TEXT', /Last/, 'King'],
    ['CLICK', /Send/],
    ['CLICK', /Alice/],
    ['CLICK', /Bob/],
    ['CLICK', /Send/],
  );
  expect(site.reports).toEqual(['AdaKing', 'Alice']);
  expect(text.split('\n')[4]).toMatch(/^Nothing was executed: .*Bob.*Cy/);
});

test('a list stops at a navigation and at a failed read-back', async () => {
  const site = await agent.visit({
    '/': `<input aria-label="Code" maxlength="2"> <a href="/next">Next</a> <button onclick="report('sent')">Send</button>`,
    '/next': `<body onkeydown="report('key')">`,
  });
  expect(await agent.steps(['TYPE_TEXT', /Code/, 'abc'], ['CLICK', /Send/])).toContain('but the field holds "ab"');
  await agent.steps(['CLICK', /Next/], ['PRESS_KEY', undefined, 'Enter']);
  expect(site.reports).toEqual([]);
});

test('a row that hides its date under the pointer is clicked at the first try', async () => {
  const site = await agent.visit(`<style>li:hover time, li:not(:hover) button { display: none }</style>
    <ul><li><a href="#" onclick="report('open')">Invoice</a> <time>Dec 3</time> <button>Archive</button></ul>`);
  await agent.run('CLICK', /Invoice/);
  expect(site.reports).toEqual(['open']);
});

test('a button that its own press moves away is not said to be clicked', async () => {
  const site =
    await agent.visit(`<p id="panel" style="height: 200px">Panel</p><p><button onclick="report('go')">Go</button></p>
    <script>document.onmousedown = () => panel.remove()</script>`);
  expect(await agent.act('CLICK', /Go/)).toMatch(/^Outcome unknown: /);
  expect(site.reports).toEqual([]);
});

test("a double click's second press does not reach a row that the first one recycled", async () => {
  const site = await agent.visit(`<ul><li><span id="who">Alice</span>
    <button onclick="report(who.textContent); who.textContent = 'Bob'">Delete</button></ul>`);
  await agent.act('DOUBLE_CLICK', /Delete/);
  expect(site.reports).toEqual(['Alice']);
});

test('Enter in a list does not press a button that no table has shown', async () => {
  const site = await agent.visit(`<input aria-label="Name" oninput="box.showModal()">
    <dialog id="box">Erase all? <button onclick="report('erased')">Yes</button></dialog>`);
  const text = await agent.steps(['TYPE_TEXT', /Name/, 'x'], ['PRESS_KEY', undefined, 'Enter']);
  expect(text).toMatch(/^Nothing was executed: the focus is on button "Yes"/m);
  expect(site.reports).toEqual([]);
});

test('typing does not go on into a frame that takes the focus, nor into the next page', async () => {
  const field = `<input id="f" autofocus oninput="report(this.value)">`;
  const site = await agent.visit({
    '/': `<input aria-label="Framed" onkeydown="" oninput="frames[0].f.focus()"><iframe src="/other"></iframe>
      <input aria-label="Leaving" onkeydown="" oninput="location = '/other'">`,
    '/other': field,
  });
  expect(await agent.act('TYPE_TEXT', /Framed/, 'Alice')).toContain('but the field holds "A"');
  expect(await agent.act('TYPE_TEXT', /Leaving/, 'a long sentence')).toMatch(/^Outcome unknown: only a part/);
  expect(site.reports).toEqual([]);
});
