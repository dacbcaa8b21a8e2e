// How Tabhand's times and memory grow with the number of sessions.
import { startTabhand } from '../contenders/tabhand.ts';
import type { Measure } from '../figures/results.ts';
import type { Bench } from '../rig/bench.ts';
import { residentMegabytes } from '../rig/resident.ts';
import { openShop } from './shop.ts';

const SESSIONS = 8;

interface Crowd {
  title: string;
  count: number;
  flags?: string[];
  memory?: Measure['target'];
}

export async function sessions(bench: Bench): Promise<void> {
  await sideBySide(bench, { title: '1 session', count: 1 });
  await sideBySide(bench, { title: `${SESSIONS} sessions, a browser each`, count: SESSIONS });
  await sideBySide(bench, {
    title: `${SESSIONS} sessions in one browser`,
    count: SESSIONS,
    flags: ['--user-data-dir', bench.scratch.folder()],
    memory: { atMost: 600 },
  });
}

/** Each session has its own MCP server, and all click at once, as fast as they can. */
async function sideBySide(bench: Bench, { title, count, flags, memory }: Crowd): Promise<void> {
  const record = (what: string, unit: Measure['unit'], value: number, target?: Measure['target']): void =>
    bench.record({ section: 'sessions', title: `${title}: ${what}`, unit, target }, value);
  const started = [];
  while (started.length < count) {
    const tabhand = await bench.own(startTabhand(bench.scratch, { flags }));
    started.push({ tabhand, clickOnce: await openShop(tabhand, bench.site.visit('/shop')) });
  }

  const clicksEach = bench.count(40, 5);
  const clicking = started.map(({ clickOnce }) => async () => {
    for (let index = 0; index < clicksEach; index++) record('click and table', 'ms', await clickOnce());
  });
  await Promise.all(clicking.map((run) => run()));
  const megabytes = started.reduce((sum, { tabhand }) => sum + residentMegabytes(tabhand.pid()), 0);
  record('Node processes', 'MB', megabytes, memory);
  await bench.closeAll();
}
