import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';
import { widgetRoutes } from './bundle.ts';

const agent = useAgent();
const routes = await widgetRoutes('antd.jsx');

async function saved(site) {
  await agent.run('CLICK', /button Save/);
  return JSON.parse(site.reports.at(-1));
}

test('plain, searched and multiple selects take their choices', async () => {
  const site = await agent.visit(routes);
  await agent.run('CLICK', /combobox Fruit · "Apple"/);
  await agent.run('CLICK', /clickable Pear/);
  await agent.run('TYPE_TEXT', /combobox City/, 'City 25');
  await agent.run('CLICK', /clickable City 254/);
  await agent.run('CLICK', /combobox Tags/);
  await agent.run('CLICK', /clickable red/);
  await agent.run('CLICK', /clickable blue/);
  await agent.run('PRESS_KEY', undefined, 'Escape');
  expect(await saved(site)).toEqual({ fruit: 'Pear', city: 'City 254', tags: ['red', 'blue'] });
});

test("a select's virtual list scrolls to options that were not drawn", async () => {
  const site = await agent.visit(routes);
  await agent.run('CLICK', /combobox City/);
  const list = agent.numberOf(/region.*SCROLL_DOWN/);
  for (let scrolls = 0; scrolls < 3; scrolls++) await agent.run('SCROLL_DOWN', list);
  await agent.run('CLICK', /clickable City 23 /);
  expect(await saved(site)).toMatchObject({ city: 'City 23' });
});

test('a date is typed, and another is picked in the next month of the calendar', async () => {
  const site = await agent.visit(routes);
  await agent.steps(['TYPE_TEXT', /textbox Day/, '2031-03-09'], ['PRESS_KEY', undefined, 'Enter']);
  await agent.run('CLICK', /textbox Day/);
  await agent.run('CLICK', /button Next month/i);
  await agent.run('CLICK', /clickable 17 /);
  expect(site.reports.filter((report) => !report.startsWith('{'))).toEqual(['2031-03-09', '2031-04-17']);
});

test('a number, a switch, radio buttons, a slider, stars, a code and a file are set', async () => {
  const site = await agent.visit(routes);
  writeFileSync(join(agent.scratch.cwd, 'plan.txt'), 'plan');
  await agent.steps(
    ['TYPE_TEXT', /spinbutton Count/, '42'],
    ['CLICK', /switch Alerts/],
    ['CLICK', /radio Large/],
    ['PRESS_KEY', /slider/, 'End'],
    ['CLICK', agent.numberOf(/radio star/) + 2],
    ['TYPE_TEXT', /textbox Character 1/, 'AB12'],
  );
  await agent.run('UPLOAD', /button Attach/, undefined, { files: ['plan.txt'] });
  expect(site.reports).toEqual(['plan.txt']);
  expect(await saved(site)).toMatchObject({
    count: 42,
    alerts: true,
    size: 'Large',
    volume: 100,
    stars: 3,
    voucher: 'AB12',
  });
});

test("a table is sorted and paged, and its rows' modal, confirmation and menu act on the right person", async () => {
  const site = await agent.visit(routes);
  await agent.run('CLICK', /tab People/);
  await agent.run('CLICK', /\] \w+ Age/);
  await agent.run('CLICK', /checkbox.*\{Gus/);
  await agent.run('CLICK', /button Page 2/);

  await agent.run('CLICK', /button Edit \{Bo/);
  expect(agent.text).toContain('Modal: "Edit person"');
  expect(agent.rows(/button Remove/)).toEqual([]);
  await agent.steps(['TYPE_TEXT', /textbox Name/, 'Bob'], ['CLICK', /button OK/]);

  await agent.run('CLICK', /button Remove \{Ada/);
  await agent.run('CLICK', /button OK/);
  await agent.run('HOVER', /More \{Cy/);
  await agent.run('CLICK', /menuitem Duplicate/);
  expect(site.reports).toEqual(['selected Gus', 'saved Bob', 'removed Ada', 'copied Cy']);
});
