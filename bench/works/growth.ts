// How Tabhand's times grow with the page.
import { startTabhand } from '../contenders/tabhand.ts';
import type { Bench } from '../rig/bench.ts';
import { expectInPage, timedShowing } from '../rig/checks.ts';
import { LIST_SIZES } from '../rig/pages.ts';
import { changePage, timeFind } from './real-pages.ts';
import { shopClicker } from './shop.ts';

export async function elements(bench: Bench): Promise<void> {
  const tabhand = await bench.own(startTabhand(bench.scratch));
  for (let round = 0; round < bench.count(3, 1); round++) {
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
}
