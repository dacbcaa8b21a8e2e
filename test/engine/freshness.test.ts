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
const FORM = '<form><label>Amount <input id="sum" value="5"></label><button id="go">Send</button></form>';

test.each([
  ['its row is given to someone else', PEOPLE, "a.textContent = 'Bob'; b.textContent = 'Alice'", /"Alice".*"Bob"/],
  ['its label changes', FORM, "go.textContent = 'Send all'", /"Send" to "Send all"/],
  ['the price in its card changes', CARDS, "tea.textContent = '$90'", /\$10.*\$90/],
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
