// How Tabhand's times grow with the page, and with the number of sessions.
import { startTabhand } from '../contenders/tabhand.ts';
import type { Measure } from '../figures/results.ts';
import type { Bench } from '../rig/bench.ts';
import { expectInPage, timed, timedShowing } from '../rig/checks.ts';
import { LIST_SIZES } from '../rig/pages.ts';
import { residentMegabytes } from '../rig/resident.ts';
import { changePage, timeFind } from './real-pages.ts';
import { openShop, shopClicker } from './shop.ts';

const SESSIONS = 8;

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
  }
}

export async function sessions(bench: Bench): Promise<void> {
  await sideBySide(bench, '1 session', 1, []);
  await sideBySide(bench, `${SESSIONS} sessions, a browser each`, SESSIONS, []);
  await sideBySide(bench, `${SESSIONS} sessions in one browser`, SESSIONS, ['--user-data-dir', bench.scratch.folder()]);
}

/** Each session has its own MCP server, and all click at once, as fast as they can. */
async function sideBySide(bench: Bench, title: string, count: number, flags: string[]): Promise<void> {
  const record = (what: string, unit: Measure['unit'], value: number): void =>
    bench.record({ section: 'sessions', title: `${title}: ${what}`, unit }, value);
  const started = [];
  while (started.length < count) {
    const tabhand = await bench.own(startTabhand(bench.scratch, { flags }));
    started.push({ tabhand, clickOnce: await openShop(tabhand, bench.site.visit('/shop')) });
  }

  const clicksEach = bench.count(40, 5);
  const clicking = started.map(({ clickOnce }) => async () => {
    for (let index = 0; index < clicksEach; index++) record('click and table', 'ms', await clickOnce());
  });
  const { ms } = await timed(() => Promise.all(clicking.map((run) => run())));
  record('all together', 'steps/s', (count * clicksEach * 1000) / ms);
  const megabytes = started.reduce((sum, { tabhand }) => sum + residentMegabytes(tabhand.pid()), 0);
  record('Node processes', 'MB', megabytes);
  await bench.closeAll();
}
