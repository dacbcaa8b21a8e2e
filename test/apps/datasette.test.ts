import { csvParse } from 'd3-dsv';
import { expect, test } from 'vitest';
import { readingWith } from '../reading/support.ts';
import { useJobs } from './support/job.ts';
import { datasette } from './support/recipes.ts';

const { app, clerk } = useJobs(
  datasette(`
    create table orders (id integer primary key, city text, amount real, note text);
    with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < 240)
    insert into orders select n, case n % 3 when 0 then 'Oslo' when 1 then '杭州' else 'Quito' end, n * 37 % 500 + 0.5,
      case when n % 5 = 0 then 'Call, ask for "Ann"' when n % 7 = 0 then '=1+1' else '' end from numbers;`),
);
const { saved } = readingWith(clerk);

/** What the database holds, with each value as text. */
async function query(sql) {
  const rows = await (await fetch(`${app.url}/data.json?_shape=array&sql=${encodeURIComponent(sql)}`)).json();
  return rows.map((row) => Object.fromEntries(Object.entries(row).map(([key, value]) => [key, String(value)])));
}

test('a table is filtered, sorted from a column menu and exported, both by reading and by its own link', async () => {
  await clerk.open('/data/orders');
  await clerk.run('SELECT', /combobox.*"- column -"/, 'city');
  await clerk.type(/textbox/, '杭州');
  await clerk.click(/button Apply/);
  await clerk.click(/menu \{amount\}/);
  await clerk.click(/link Sort descending/);
  const link = clerk.numberOf(/link CSV/);
  const expected = await query(`select * from orders where city = '杭州' order by amount desc`);
  expect(expected).toHaveLength(80);

  expect(JSON.parse(await saved({ format: 'json' }))).toEqual(expected);
  expect(clerk.text).not.toContain('Note:');
  const inert = expected.map((row) => ({ ...row, note: row.note.replace(/^=/, "'=") }));
  expect([...csvParse((await saved({ format: 'csv' })).slice(1))]).toEqual(inert);

  await clerk.click(link);
  expect([...csvParse(await saved({ url: /^Page (\S+)/m.exec(clerk.text)[1] }))]).toEqual(expected);
});

test('a table with pages is read to its end by the pager that each result names', async () => {
  await clerk.open('/data/orders');
  const rows = [];
  for (;;) {
    rows.push(...JSON.parse(await saved({ format: 'json' })));
    const pager = /"(.*)" may lead to more/.exec(clerk.text)?.[1];
    if (!pager) break;
    await clerk.find(pager);
    await clerk.click(new RegExp(`link ${pager}`));
  }
  expect(rows).toEqual(await query('select * from orders'));
});
