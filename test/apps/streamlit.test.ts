import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readingWith } from '../reading/support.ts';
import { useJobs } from './support/job.ts';
import { streamlit } from './support/recipes.ts';

const useStreamlit = (script) => useJobs(streamlit(join(import.meta.dirname, 'pages', script)));
const written = (app, name) => JSON.parse(readFileSync(join(app.folder, name), 'utf8'));

describe('a dashboard', () => {
  const { app, clerk } = useStreamlit('orders.py');
  const { saved, read } = readingWith(clerk);

  test('a slider and a select filter the data, and the grid on the canvas is saved whole', async () => {
    await clerk.open();
    await clerk.waitFor('Least amount');
    await clerk.waitFor('City');
    await clerk.type(/slider Least amount/, '500');
    await clerk.run('SELECT', /combobox City/, '杭州');
    await expect.poll(() => written(app, 'shown.json')).toHaveLength(52);
    await expect.poll(read).toMatch(/\| A-14 \| 杭州 \| 518 \|[^]*of its 52 rows/);

    await clerk.page();
    const rows = JSON.parse(await saved({ format: 'json', within: clerk.numberOf(/canvas.*a table/) }));
    const asText = (row) => Object.fromEntries(Object.entries(row).map(([key, value]) => [key, String(value)]));
    expect(rows).toEqual(written(app, 'shown.json').map(asText));
    expect(clerk.text).not.toContain('Note:');
    expect(await read({ find: 'A-26' })).toContain('| A-26 | 杭州 | 962 |');
  });
});

describe('a form', () => {
  const { app, clerk } = useStreamlit('expenses.py');

  test('each kind of widget is filled, a refusal is read, and the claim is saved', async () => {
    writeFileSync(join(clerk.scratch.cwd, 'receipt.txt'), 'Two nights');
    await clerk.open();
    // Each kind of widget is a script of its own, and comes when it has loaded.
    const WIDGETS = /radio Support|switch Urgent|Title|combobox|slider|spinbutton|button Upload|checkbox|button Save/;
    await expect
      .poll(async () => (await clerk.page()) && clerk.rows(WIDGETS).filter((row) => !/region/.test(row)), {
        timeout: 60_000,
        interval: 200,
      })
      .toHaveLength(13);

    await clerk.click(/radio Support/);
    await clerk.click(/switch Urgent/);
    await clerk.type(/textbox Title/, 'Trade fair');
    await clerk.run('SELECT', /combobox City/, 'Quito');
    await clerk.run('SELECT', /combobox Kinds/, 'Hotel');
    await clerk.run('SELECT', /combobox Kinds/, 'Train');
    await clerk.type(/slider Nights/, '7');
    await clerk.type(/spinbutton Amount/, '420');
    await clerk.run('UPLOAD', /button Upload/, undefined, { files: ['receipt.txt'] });
    await clerk.type(/spinbutton month/, '11');
    await clerk.click(/button \w+, November 5, 2025/);
    await clerk.click(/button More/);
    await clerk.type(/textbox Note/, 'Booked late.\n杭州 next.');
    await clerk.click(/radio 4 out of 5/);
    await clerk.click(/button Save/);
    await clerk.waitFor('Confirm that you kept the receipts.');
    await clerk.click(/checkbox I kept/);
    // The page shrinks when the server takes its message away.
    await clerk.run('WAIT', undefined, 'Confirm that', { gone: true });
    await clerk.click(/button Save/);
    await clerk.waitFor('Claim saved');

    expect(written(app, 'saved.json')).toEqual({
      team: 'Support',
      urgent: true,
      title: 'Trade fair',
      city: 'Quito',
      kinds: ['Hotel', 'Train'],
      nights: 7,
      amount: 420,
      day: '2025-11-05',
      receipt: 'Two nights',
      note: 'Booked late.\n杭州 next.',
      stars: 3,
    });
  });
});
