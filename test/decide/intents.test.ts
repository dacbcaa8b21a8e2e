// Intents in a real browser, with no model set up.
import { expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';

const agent = useAgent();
const say = async (...steps) => {
  const list = steps.map((step) => (typeof step === 'string' ? { intent: step } : step));
  return (await agent.call('browser_act', { observation: agent.observation, steps: list })).text;
};

const PEOPLE = `<ul><li>Alice <button onclick="report('Alice')">Delete</button><li>Bob <button onclick="report('Bob')">Delete</button></ul>`;

test('a list mixes numbers and intents, and finds a row that an earlier step revealed', async () => {
  const site = await agent.visit(`
    <label>City <input id=city></label> <label>Guests <select id=guests><option>1<option>2</select></label>
    <label><input type=checkbox id=pool checked> Pool</label>
    <button onclick="send.hidden = false">More</button>
    <button id=send hidden onclick="report([city.value, guests.value, pool.checked])">Send</button>`);
  const more = { operation: 'CLICK', target: agent.numberOf(/More/) };
  const text = await say('type "Lisbon" into "City"', 'select "2" in "Guests"', 'check "Pool"', more, 'click "Send"');
  expect(site.reports).toEqual(['Lisbon,2,true']);
  expect(text.split('\n').slice(0, 5)).toEqual([
    'Executed TYPE_TEXT on City.',
    'Executed SELECT on Guests.',
    'No input was needed: "Pool" is already checked.',
    'Executed CLICK on More.',
    'Executed CLICK on Send.',
  ]);
});

test('an empty text beside an intent does not replace the text that it quotes', async () => {
  await agent.visit('<label>Name <input value="old"></label>');
  expect(await say({ intent: 'type "abc" into "Name"', text: '' })).toContain('textbox Name · "abc"');
});

test('an ambiguous intent is refused with its candidates, and a context settles it', async () => {
  const site = await agent.visit(PEOPLE);
  expect(await say('click "Delete"', 'click "Delete" in "Bob"')).toMatch(
    /^Refused: "Delete" fits 2 rows: \[\d+\] button Delete \{Alice\}; \[\d+\] button Delete \{Bob\}.*\nStopped after step 1 of 2/,
  );
  expect(site.reports).toEqual([]);
  await say('click "Delete" in "Bob"');
  expect(site.reports).toEqual(['Bob']);
});

test.each([
  ['a row that was in the table', ['click "Add"']],
  ['a row that has appeared since', ['click "Late"']],
  ['a list that starts with a wait', [{ operation: 'WAIT', text: 'Late' }, 'click "Add"']],
])('the same call sent twice acts once: %s', async (_case, steps) => {
  const site = await agent.visit(`<p><button onclick="report('once')">Add</button></p>
    <button id=late hidden onclick="report('once')">Late</button><script>onSignal(() => late.hidden = false)</script>`);
  await site.signal();
  const { observation } = agent;
  await say(...steps);
  agent.observation = observation;
  expect(await say(...steps)).toMatch(/^Nothing was executed: /m);
  expect(site.reports).toEqual(['once']);
});

test('an intent does not move to another row that has taken the place of the one seen', async () => {
  const site =
    await agent.visit(`<ul><li><span id=who>Alice</span> <button onclick="report(who.textContent)">Delete</button></ul>
    <script>onSignal(() => who.textContent = 'Bob')</script>`);
  await site.signal();
  expect(await say('click "Delete"')).toMatch(/^Nothing was executed: /);
  expect(site.reports).toEqual([]);
});

test('a list stops at a navigation', async () => {
  const site = await agent.visit({
    '/': '<a href="/next">Next</a>',
    '/next': `<button onclick="report('paid')">Pay</button>`,
  });
  expect(await say('click "Next"', 'click "Pay"')).toContain('Stopped after step 1 of 2');
  expect(site.reports).toEqual([]);
});

test('a list goes past a dialog only if its next step answers it', async () => {
  const site = await agent.visit(`<button onclick="report(confirm('Sure?'))">Remove</button>`);
  await say('click "Remove"', 'accept the dialog');
  expect(await say('click "Remove"', 'click "Remove"')).toContain('Stopped after step 1 of 2');
  await say('dismiss dialog');
  expect(site.reports).toEqual(['true', 'false']);
});

test('an intent whose words name no row falls back on the face of a drop-down, and then on visible text', async () => {
  const site = await agent.visit(`<div role="combobox" tabindex="0">Labels</div><p>notes.txt</p><p>Draft</p><p>Draft</p>
    <p hidden>Secret plan</p><script>addEventListener('click', ({ target }) => report(target.textContent))</script>`);
  await say('click "Labels"', 'click "notes.txt"');
  expect(await say('click "Draft"')).toContain('fits 2 rows');
  expect(await say('click "Secret plan"')).toContain('fits no row');
  expect(site.reports).toEqual(['Labels', 'notes.txt']);
});

test('an intent reaches a row that the table left out', async () => {
  const rows = Array.from({ length: 600 }, (_, n) => `<p><button onclick="report(${n})">Item number ${n}</button>`);
  const site = await agent.visit(rows.join(''));
  expect(agent.rows(/Item number 590/)).toEqual([]);
  await say('click "Item number 590"');
  expect(site.reports).toEqual(['590']);
});

test('an intent finds its row among more twins than a search returns, and sees a twin that is not listed', async () => {
  const rows = Array.from({ length: 600 }, (_, n) => `<li>Order ${n} <button onclick="report(${n})">Delete</button>`);
  const site = await agent.visit(
    `<button onclick="report('top')">Pay</button><ul>${rows.join('')}</ul><button>Pay</button>`,
  );
  expect(agent.rows(/Pay/)).toHaveLength(1);
  expect(await say('click "Pay"')).toMatch(/^Refused: "Pay" fits 2 rows/);
  await say('click "Delete" in "Order 590"');
  expect(site.reports).toEqual(['590']);
});

test('an intent that was ambiguous stays so when one of its rows has gone', async () => {
  const site = await agent.visit(`${PEOPLE}<script>onSignal(() => document.querySelector('li').remove())</script>`);
  await site.signal();
  expect(await say('click "Delete"')).toMatch(/^Refused: "Delete" fits 2 rows/);
  expect(site.reports).toEqual([]);
});

test('a label that the table cut short is not taken for another that starts alike', async () => {
  const start = 'Cancel the yearly subscription number';
  const site = await agent.visit(`<button onclick="report(1)">${start} 1001 of this account and all its seats</button>
    ${Array.from('ABCDEFGHIJ', (letter) => `<button>${letter}: another long label that fills the table up</button>`).join('')}`);
  await agent.page({ maxChars: 900 });
  expect(agent.text).toContain('button Cancel the yearly subscriptio…');
  expect(await say(`click "${start} 1002 of this account and all its seats"`)).toMatch(/^Refused: /);
  await agent.page({ maxChars: 900 });
  await say(`click "${start} 1001 of this account and all its seats"`);
  expect(site.reports).toEqual(['1']);
});

test('a box that refuses its tick stops the list', async () => {
  const site = await agent.visit(
    `<label><input type=checkbox onclick="return false"> Insure</label> <button onclick="report('paid')">Pay</button>`,
  );
  expect(await say('check "Insure"', 'click "Pay"')).toMatch(/^Executed CLICK on Insure, but .*"not checked"/);
  expect(site.reports).toEqual([]);
});

test('with no model, a goal and a vague intent say what to set', async () => {
  const site = await agent.visit(PEOPLE);
  expect(await say('get rid of the first person')).toMatch(/^Refused: .*Set jev.textModel/);
  expect((await agent.call('browser_goal', { goal: 'Delete Bob' })).text).toMatch(/^Refused: no model is set up/);
  expect(site.reports).toEqual([]);
});
