// Getting data out: a virtual grid saved whole, and a long page read in parts.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { EXTENSION_ID } from '../../shared/identity.ts';
import { startTabhand, type Tabhand } from '../contenders/tabhand.ts';
import type { Measure } from '../figures/results.ts';
import type { Bench } from '../rig/bench.ts';
import { timed, timedShowing } from '../rig/checks.ts';
import { browserHeap } from '../rig/heaps.ts';
import { connectToProfile, DEBUGGING_PORT } from '../rig/inspect.ts';

const ROWS = 10_000;
const FIELDS = ['id', 'name', 'city', 'state', 'sum', 'date', 'owner', 'note'];
const AG_GRID = '../../test/widgets/packages/node_modules/ag-grid-community/dist/ag-grid-community.min.js';
const SAMPLE_MS = 1000;

/** It draws 12 rows at a time, and none beyond the view. */
const PLAIN_GRID = `{
  const fields = ${JSON.stringify(FIELDS)};
  const row = (index, role, text, style) => '<div role="row" aria-rowindex="' + index + '" style="display: flex; ' + style + '">' +
    fields.map((field) => '<div role="' + role + '" style="width: 120px">' + text(field) + '</div>').join('') + '</div>';
  document.body.innerHTML = '<div role="grid" aria-rowcount="${ROWS + 1}">' + row(1, 'columnheader', String, '') +
    '<div id="pane" style="height: 330px; overflow: auto"><div id="rows" style="height: ${ROWS * 30}px; position: relative"></div></div></div>';
  pane.onscroll = () => {
    const first = Math.floor(pane.scrollTop / 30);
    rows.innerHTML = Array.from({ length: Math.min(12, ${ROWS} - first) }, (_, n) => first + n).map((n) =>
      row(n + 2, 'gridcell', (field) => field + n, 'position: absolute; height: 30px; top: ' + n * 30 + 'px')).join('');
  };
  void pane.onscroll();
}`;

const agGrid = (): string => `${readFileSync(resolve(import.meta.dirname, AG_GRID), 'utf8')};{
  const fields = ${JSON.stringify(FIELDS)};
  document.body.innerHTML = '<div id="grid" style="height: 680px"></div>';
  new Promise((onFirstDataRendered) => agGrid.createGrid(grid, {
    columnDefs: fields.map((field) => ({ field, width: 150, pinned: field === 'id' })),
    rowData: Array.from({ length: ${ROWS} }, (_, n) => Object.fromEntries(fields.map((field) => [field, field + n]))),
    onFirstDataRendered,
  })).then(() => {});
}`;

/** Throws unless the file holds every row once, in order. Returns its size in MB. */
async function saveGrid(tabhand: Tabhand): Promise<number> {
  const reply = await tabhand.call('browser_download', { format: 'csv' });
  const csv = readFileSync(/^Download: (.*)$/m.exec(reply)?.[1] ?? reply, 'utf8');
  const expected = Array.from({ length: ROWS }, (_, n) => `${FIELDS.map((field) => field + n).join()}\n`).join('');
  if (csv.slice(csv.indexOf('\n') + 1) !== expected) throw new Error(`The saved rows are wrong:\n${reply}`);
  return csv.length / 2 ** 20;
}

export async function reading(bench: Bench): Promise<void> {
  const { scratch, site } = bench;
  const record = (title: string, unit: Measure['unit'], value: number, target?: Measure['target']): void =>
    bench.record({ section: 'growth', title, unit, target }, value);
  const profile = scratch.folder();
  const flags = ['--user-data-dir', profile, '--answer-within', '0'];
  const tabhand = await bench.own(startTabhand(scratch, { browser: scratch.wrapBrowser([DEBUGGING_PORT]), flags }));
  const show = async (script: string): Promise<string> => {
    const page = site.visit('/blank');
    await tabhand.open(page.url);
    await page.evaluate(script);
    await page.painted();
    return page.url;
  };

  const timeSaving = async (name: string): Promise<number> => {
    const { ms, reply: megabytes } = await timed(() => saveGrid(tabhand));
    record(`10,000 virtual rows of ${name}: saved as CSV`, 'ms', ms, { atMost: 30_000 });
    return megabytes;
  };

  // Measuring a heap collects its garbage. Those pauses count in this grid's time.
  const url = await show(PLAIN_GRID);
  const devTools = await connectToProfile(profile);
  try {
    const heaps = async (): Promise<number> =>
      (await browserHeap(devTools, 'page', url)) +
      (await browserHeap(devTools, 'service_worker', `chrome-extension://${EXTENSION_ID}`));
    const before = await heaps();
    const saving = timeSaving('a plain grid');
    let peak = before;
    while (!(await Promise.race([saving, delay(SAMPLE_MS)]))) peak = Math.max(peak, await heaps());
    record('10,000 virtual rows: the CSV', 'MB', await saving);
    record('10,000 virtual rows: peak growth of the page and worker heaps', 'MB', peak - before);
  } finally {
    devTools.close();
  }

  await show(agGrid());
  await timeSaving('AG Grid');

  await tabhand.open(site.visit('/python/library/stdtypes.html').url);
  const times: number[] = [];
  for (let offset: number | undefined = 0; offset !== undefined;) {
    const input = { offset };
    const { ms, reply } = await timedShowing('```markdown', () => tabhand.call('browser_read', input));
    times.push(ms);
    offset = Number(/use offset (\d+)/.exec(reply)?.[1]) || undefined;
  }
  for (const ms of times.slice(0, 5)) record('stdtypes.html: each of the first 5 parts read', 'ms', ms);
  for (const ms of times.slice(-5)) record('stdtypes.html: each of the last 5 parts read', 'ms', ms);
}
