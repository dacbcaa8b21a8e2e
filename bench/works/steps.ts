// Starting, clicking and typing, beside the peers.
import type { Measure } from '../figures/results.ts';
import type { Bench } from '../rig/bench.ts';
import { expectInPage, timed, timedShowing } from '../rig/checks.ts';
import { openShop } from './shop.ts';

export const FORM_PAGE = '/admin-lte/pages/forms/general.html';

export const FIELDS = [
  { label: 'Email address', selector: '#exampleInputEmail1' },
  ...['.input-lg', 'Default input', '.input-sm', '.col-xs-3'].map((label) => ({
    label,
    selector: `[placeholder="${label}"]`,
  })),
];

function speed(title: string, ratio: number): Measure {
  return { section: 'speed', title, unit: 'ms', target: { ratio }, chart: 'steps' };
}

export async function coldStart(bench: Bench): Promise<void> {
  await bench.interleave({ rounds: bench.count(5, 1) }, async (name) => {
    const page = bench.site.visit('/shop');
    const { ms: startMs, reply: contender } = await timed(() => bench.start(name));
    const { ms } = await timedShowing('Add to cart', () => contender.openWithTable(page.url));
    await expectInPage(page, 'document.title', 'Shop');
    bench.record(speed('Cold start to first table', 1), startMs + ms, name);
    await bench.close(contender);
  });
}

export async function click(bench: Bench): Promise<void> {
  await bench.interleave({ rounds: bench.count(6, 1) }, async (name) => {
    const clickOnce = await openShop(await bench.shared(name), bench.site.visit('/shop'));
    for (let index = 0; index < 5; index++) {
      bench.record(speed('Click, then the new table', 0.5), await clickOnce(), name);
    }
  });
}

export async function fiveFields(bench: Bench): Promise<void> {
  const values = `${JSON.stringify(FIELDS)}.map(({ selector }) => document.querySelector(selector).value)`;
  await bench.interleave({ rounds: bench.count(9, 2), peerRounds: bench.count(5, 1) }, async (name) => {
    const contender = await bench.shared(name);
    const page = bench.site.visit(FORM_PAGE);
    const table = await contender.openWithTable(page.url);
    const fields = FIELDS.map(({ label }, index) => ({
      ref: contender.refOf(table, 'textbox', label),
      label,
      text: `ada${index}@example.com`,
    }));
    await page.painted();
    const { ms } = await timed(() => contender.fill(fields));
    const texts = fields.map(({ text }) => text);
    await expectInPage(page, values, texts);
    bench.record(speed('Five fields in one call', 0.33), ms, name);
    await bench.park(contender);
  });
}
