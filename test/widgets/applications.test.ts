import { expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';
import { PACKAGES } from './bundle.ts';

const agent = useAgent({ flags: ['--headless', '--allow-eval'] });

test('items are added, completed, renamed, filtered and deleted in TodoMVC', async () => {
  await agent.visit({ '/*': `${PACKAGES}/todomvc` }, '/examples/react/index.html');
  const stored = () => agent.evaluate("JSON.parse(localStorage['react-todos'])");

  const field = /textbox What needs to be done/;
  const add = (title) => [
    ['TYPE_TEXT', field, title],
    ['PRESS_KEY', field, 'Enter'],
  ];
  await agent.steps(...add('Buy milk'), ...add('Walk the dog'), ...add('Pay rent'));
  await agent.run('CLICK', /checkbox \{Walk the dog\}/);
  await agent.run('CLICK', /link Active/);
  expect(agent.rows(/checkbox \{(Buy|Walk|Pay)/)).toHaveLength(2);

  await agent.page({ find: 'Pay rent' });
  await agent.run('DOUBLE_CLICK', /\] \w+ Pay rent/);
  await agent.steps(['TYPE_TEXT', /textbox.*"Pay rent"/, 'Pay the rent'], ['PRESS_KEY', undefined, 'Enter']);
  await agent.page({ find: 'Buy milk' });
  await agent.run('HOVER', /\] \w+ Buy milk/);
  await agent.run('CLICK', /button destroy/);
  expect(await stored()).toMatchObject([
    { title: 'Walk the dog', completed: true },
    { title: 'Pay the rent', completed: false },
  ]);
});

test("AdminLTE's data table is searched, paged, sorted and resized", async () => {
  await agent.visit({ '/*': `${PACKAGES}/admin-lte` }, '/pages/tables/data.html');
  const state = () => agent.evaluate("(t => ({ ...t.page.info(), order: t.order() }))($('#example1').DataTable())");

  await agent.page({ find: 'Search:' });
  await agent.run('TYPE_TEXT', /searchbox Search:/, 'Gecko');
  expect(await state()).toMatchObject({ recordsDisplay: 20, page: 0 });

  await agent.page({ find: 'Next' });
  await agent.run('CLICK', /link Next \{.*(Showing 1 to 10 of 20|Previous 1 2\})/);
  expect(await state()).toMatchObject({ recordsDisplay: 20, page: 1 });
  expect(agent.text).toContain('Showing 11 to 20 of 20 entries');

  await agent.page({ find: 'entries' });
  await agent.run('SELECT', /combobox Show/, '25');
  expect(await state()).toMatchObject({ length: 25, pages: 1 });
});

test("AdminLTE's dashboard lists its controls and not the panels that listen for them", async () => {
  await agent.visit({ '/*': `${PACKAGES}/admin-lte` }, '/index.html');
  expect(agent.rows(/link More info \{150 New Orders\}/)).toHaveLength(1);
  expect(agent.rows(/link envelope.* 4/)).toHaveLength(1);
  expect(agent.rows(/clickable (Chat|MAIN NAVIGATION|Quick Email)/)).toEqual([]);

  await agent.run('CLICK', /link Tables/);
  await agent.run('CLICK', /link Data tables/);
  expect(await agent.evaluate('location.pathname')).toBe('/pages/tables/data.html');
});
