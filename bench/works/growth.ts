// How Tabhand's times grow with the page.
import { startTabhand } from '../contenders/tabhand.ts';
import { median } from '../figures/results.ts';
import type { Bench } from '../rig/bench.ts';
import { expectInPage, timedShowing } from '../rig/checks.ts';
import { LIST_SIZES } from '../rig/pages.ts';
import { changePage, timeFind } from './real-pages.ts';
import { shopClicker } from './shop.ts';

/** Each holds one figure against another, and names the most that their ratio may be. */
const RATIOS = [
  ['200,000 elements', '2,000 elements', 'first table', 2],
  ['200,000 elements', '2,000 elements', 'table after a change', 2],
  ['20,000 elements in a shadow root', '20,000 elements', 'first table', 1.5],
] as const;

function recordRatios(bench: Bench): void {
  const medianOf = (title: string): number =>
    median(bench.figures.find((figure) => figure.title === title)?.samples.Tabhand ?? []);
  for (const [one, other, what, atMost] of RATIOS) {
    const ratio = medianOf(`${one}: ${what}`) / medianOf(`${other}: ${what}`);
    bench.record(
      { section: 'growth', title: `${one} over ${other}: ${what}`, unit: 'times', target: { atMost } },
      ratio,
    );
  }
}

export async function elements(bench: Bench): Promise<void> {
  const tabhand = await bench.own(startTabhand(bench.scratch));
  for (let round = 0; round < bench.count(5, 1); round++) {
    for (const size of LIST_SIZES) {
      const record = (what: string, ms: number): void =>
        bench.record({ section: 'growth', title: `${size.toLocaleString('en')} elements: ${what}`, unit: 'ms' }, ms);
      const blank = bench.site.visit('/blank');
      await tabhand.open(blank.url);
      const page = await blank.leaveFor(bench.site.visit(`/list-${size}`));
      await expectInPage(page, `document.querySelectorAll('ul *').length`, size);

      record('first table', (await timedShowing('Entry 0', tabhand.table)).ms);
      const changed = await timedShowing(await changePage(page), tabhand.table);
      record('table after a change', changed.ms);
      record('click and table', await shopClicker(tabhand, page, changed.reply)());
      await page.painted();
      record('find', await timeFind(tabhand.find, 'Final entry'));
    }
    const blank = bench.site.visit('/blank');
    await tabhand.open(blank.url);
    await blank.leaveFor(bench.site.visit('/list-in-root'));
    const { ms } = await timedShowing('Entry 0', tabhand.table);
    bench.record({ section: 'growth', title: '20,000 elements in a shadow root: first table', unit: 'ms' }, ms);
  }
  recordRatios(bench);
}
