// Starting, clicking and typing, beside the peers.
import type { Contender } from '../contenders/contender.ts';
import type { Measure } from '../figures/results.ts';
import type { Bench } from '../rig/bench.ts';
import { expectInPage, timed, timedShowing } from '../rig/checks.ts';
import type { Visit } from '../rig/site.ts';
import { openShop } from './shop.ts';

export const FORM_PAGE = '/admin-lte/pages/forms/general.html';

export const FIELDS = [
  { label: 'Email address', selector: '#exampleInputEmail1' },
  ...['.input-lg', 'Default input', '.input-sm', '.col-xs-3'].map((label) => ({
    label,
    selector: `[placeholder="${label}"]`,
  })),
].map((field, index) => ({ ...field, text: `ada${index}@example.com` }));

function speed(title: string, ratio: number): Measure {
  return { section: 'speed', title, unit: 'ms', target: { ratio }, chart: 'steps' };
}

const WITH_TABLES = speed('Five fields, then the new table', 0.8);
const PEERS_WITHOUT: Measure = { section: 'speed', title: 'Five fields, with no table from the peers', unit: 'ms' };

export async function coldStart(bench: Bench): Promise<void> {
  await bench.interleave({ rounds: bench.count(5, 1) }, async (name) => {
    const page = bench.site.visit('/shop');
    const { ms: startMs, reply: contender } = await timed(() => bench.start(name));
    const { ms } = await timedShowing('Add to cart', () => contender.openWithTable(page.url));
    await expectInPage(page, 'document.title', 'Shop');
    bench.record(speed('Cold start to first table', 1.1), startMs + ms, name);
    await bench.close(contender);
  });
}

export async function click(bench: Bench): Promise<void> {
  await bench.interleave({ rounds: bench.count(6, 1) }, async (name) => {
    const clickOnce = await openShop(await bench.shared(name), bench.site.visit('/shop'));
    for (let index = 0; index < 5; index++) {
      bench.record(speed('Click, then the new table', 0.6), await clickOnce(), name);
    }
  });
}

export async function fiveFields(bench: Bench): Promise<void> {
  await bench.interleave({ rounds: bench.count(9, 2), peerRounds: bench.count(5, 1) }, async (name) => {
    const contender = await bench.shared(name);
    const ms = await timeFilling(bench, contender, contender.fillWithTable);
    bench.record(WITH_TABLES, ms, name);
    // Tabhand always gives its table, so its one way stands in both rows.
    const isSameCall = contender.fill === contender.fillWithTable;
    bench.record(PEERS_WITHOUT, isSameCall ? ms : await timeFilling(bench, contender, contender.fill), name);
    await bench.park(contender);
  });
}

async function timeFilling(bench: Bench, contender: Contender, fill: Contender['fill']): Promise<number> {
  const page = bench.site.visit(FORM_PAGE);
  const table = await contender.openWithTable(page.url);
  const fields = FIELDS.map(({ label, text }) => ({ ref: contender.refOf(table, 'textbox', label), label, text }));
  await page.painted();
  const shown = fill === contender.fillWithTable ? FIELDS.at(-1)?.text : undefined;
  const { ms } = await timedShowing(shown ?? '', () => fill(fields));
  await expectFilled(page);
  return ms;
}

export function expectFilled(page: Visit): Promise<void> {
  const values = `${JSON.stringify(FIELDS)}.map(({ selector }) => document.querySelector(selector).value)`;
  const texts = FIELDS.map(({ text }) => text);
  return expectInPage(page, values, texts);
}
