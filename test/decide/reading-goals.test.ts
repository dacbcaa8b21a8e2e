// Goals that read, remember and answer, in a real browser. The scripted model proves the plumbing only.
import { expect, test } from 'vitest';
import { numberIn } from '../../bench/hotel-scripts.ts';
import { click, stepsFor, useScriptedAgent } from './scripted-agent.ts';

const { agent, chat, script, goal } = await useScriptedAgent();

const FILLER = '<p>Nothing of interest stands here.</p>'.repeat(60);
const PRICE = { type: 'object', properties: { price: { type: 'number' } }, required: ['price'] };

test('a decider reads past the screen, and its note lasts to the answer on another page', async () => {
  await agent.visit({ '/': `<a href="/next">Next</a>${FILLER}<p>The code word is heron.</p>`, '/next': 'The end' });
  script(
    (prompt) => ({ read: !prompt.includes('heron') }),
    (prompt) => ({ ...stepsFor(prompt, [click('link Next')]), note: /word is (\w+)/.exec(prompt)[1] }),
    (prompt) => ({ done: 'Both seen', answer: `${/Your note: (.*)/.exec(prompt)[1]}\nExecuted CLICK` }),
  );
  expect(await goal()).toMatch(/status done[^]*\nAnswer: heron Executed CLICK\n/);
  expect(chat.requests[2].body).not.toContain('The code word');
});

test('an answer that does not fit the schema is sent back once, and a second misfit is no success', async () => {
  await agent.visit('Tea costs 4.50');
  const answering = (answer) => () => ({ done: 'Seen', answer });
  script(answering({ price: '4.50' }), answering('{"price":4.5}'));
  expect(await goal({ schema: PRICE })).toMatch(/status done[^]*\nAnswer: \{"price":4\.5\}\n/);
  expect(chat.requests[1].body).toContain('answer/price must be number');

  script(answering({}), answering(undefined));
  const text = await goal({ schema: JSON.stringify(PRICE) });
  expect(text).toMatch(/status blocked.*\n.*"answer" is missing/);
  expect(text).not.toContain('Answer:');
});

test.each([[{ type: 'thing' }], [{ price: 'number' }]])(
  'the schema %j is refused before anything runs',
  async (schema) => {
    expect(await goal({ schema })).toMatch(/schema is not a JSON Schema/);
    expect(chat.requests).toHaveLength(0);
  },
);

test('a list names a row that its first step uncovers, and stops at one that never comes', async () => {
  const site = await agent.visit(`<button onclick="menu.hidden = false">More</button>
    <div id=menu hidden><button onclick="report('renamed')">Rename</button></div><button onclick="report('saved')">Save</button>`);
  const named = (label) => ({ operation: 'CLICK', label });
  script(() => ({ steps: ['More', 'Rename', 'Move', 'Save'].map(named) }));
  await goal();
  expect(site.reports).toEqual(['renamed']);
  expect(chat.requests[1].body).toMatch(/Move.. fits no row.*The last 2 step/);
});

test('a decider reads the tab that its step opens, closes it, and is back on the list', async () => {
  await agent.visit({ '/': '<a href="/item" target=_blank>Item</a>', '/item': 'Details' });
  script(
    (prompt) => ({ ...stepsFor(prompt, [click('link Item')]), read: true }),
    () => ({ closeTab: true }),
  );
  const text = await goal();
  expect(chat.requests[1].body).toMatch(/Your last reading:.*markdown..Details/);
  expect(text).toMatch(/status done[^]*link Item/);
  expect(text).not.toContain('New tab');
  expect((await agent.call('browser_tabs')).text).not.toContain('/item');
});

test('a figure that keeps changing refuses a step, and a chat decider may then give live', async () => {
  const site = await agent.visit(`<li>Uploading <b id=sent>0</b>% <button onclick="report('stop')">Cancel</button></li>
    <script>setInterval(() => sent.textContent++, 30)</script>`);
  const cancel = (live) => async (prompt) => {
    await new Promise((resolve) => setTimeout(resolve, 150));
    return { steps: [{ operation: 'CLICK', target: numberIn(prompt, 'button Cancel'), live }] };
  };
  chat.script = (prompt) =>
    site.reports.length > 0 ? { done: 'Stopped' } : cancel(prompt.includes('keeps changing'))(prompt);
  expect(await goal()).toMatch(/status done[^]*keeps changing/);
  expect(site.reports).toEqual(['stop']);
});

test('a decider may not give live before it has been refused', async () => {
  const site = await agent.visit(`<button onclick="report(1)">Buy</button>`);
  chat.script = (prompt) => ({ steps: [{ operation: 'CLICK', target: numberIn(prompt, 'button Buy'), live: true }] });
  expect(await goal()).toContain('"live" is only for');
  expect(site.reports).toEqual([]);
});

test('a decider still has the screen after a search, and is told the day and which step showed no change', async () => {
  const site = await agent.visit(`<button onclick="report('near')">Near</button><p style="height: 3000px">Today's offers
    <p><span onclick="report('far'); hidden = true">Far away</span>`);
  script(
    () => ({ find: 'No such words' }),
    () => ({ find: 'Far away' }),
    [click('button Near'), click('\\w+ Far away')],
  );
  await goal();
  expect(site.reports).toEqual(['near', 'far']);
  const prompts = chat.requests.map(({ body }) => JSON.parse(body).messages[1].content);
  expect(prompts[1]).toMatch(/found nothing[^]*Today's offers/);
  expect(prompts[3]).toContain('1. CLICK Near — the table shows no change');
  expect(prompts[3]).toMatch(/^Today is \w+,? \d+ \w+ \d{4}\.$[^]*^2\. CLICK Far away$/m);
});

test('a decider is told that the page loaded anew, where that ended its list', async () => {
  const site = await agent.visit(
    `<button onclick="location.reload()">Save</button><button onclick="report(1)">Next</button>`,
  );
  script([click('button Save'), click('button Next')]);
  await goal();
  expect(site.reports).toEqual([]);
  expect(chat.requests[1].body).toMatch(/The page loaded anew\..*not tried/);
});
