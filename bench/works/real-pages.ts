// Tables of real pages: the first after load, after a change, and repeated; and find.
import type { Contender } from '../contenders/contender.ts';
import type { ContenderName, Measure } from '../figures/results.ts';
import type { Bench } from '../rig/bench.ts';
import { timed, timedShowing } from '../rig/checks.ts';
import { residentMegabytes } from '../rig/resident.ts';
import type { Visit } from '../rig/site.ts';
import { tokensIn } from '../rig/tokens.ts';

interface RealPage {
  name: string;
  path: string;
  /** The label of a control in the first viewport. */
  control: string;
  /** Text far down the page. */
  distant: string;
  ratio: number;
  rounds: number;
  peerRounds: number;
  /** Memory is read after the largest page. */
  largest?: boolean;
}

export const DASHBOARD: RealPage = {
  name: 'Dashboard',
  path: '/admin-lte/index.html',
  control: 'More info',
  distant: 'Sales Graph',
  ratio: 0.5,
  rounds: 7,
  peerRounds: 5,
};

export const STDTYPES: RealPage = {
  name: 'stdtypes.html',
  path: '/python/library/stdtypes.html',
  control: 'Truth Value Testing',
  distant: 'removeprefix',
  ratio: 0.03,
  rounds: 7,
  peerRounds: 2,
};

export const GENINDEX: RealPage = {
  name: 'genindex-all.html',
  path: '/python/genindex-all.html',
  control: 'Symbols',
  distant: 'zipimporter',
  ratio: 0.03,
  rounds: 5,
  peerRounds: 1,
  largest: true,
};

const MEMORY: Measure = {
  section: 'size',
  title: 'Own processes after genindex-all.html',
  unit: 'MB',
  target: { ratio: 0.5 },
  chart: 'size',
};

/** Adds a button above everything, which moves the whole page. Returns its label. */
export async function changePage(page: Visit): Promise<string> {
  await page.evaluate(`document.body.insertAdjacentHTML('afterbegin', '<p><button>Newly added</button></p>')`);
  await page.painted();
  return 'Newly added';
}

/** The last letter is not sent, so a reply that only repeats the question fails the check. */
export async function timeFind(find: (text: string) => Promise<string>, text: string): Promise<number> {
  return (await timedShowing(text, () => find(text.slice(0, -1)))).ms;
}

export async function realPage(bench: Bench, real: RealPage): Promise<void> {
  const counted = new Set<ContenderName>();
  const rounds = { rounds: bench.count(real.rounds, 2), peerRounds: bench.count(real.peerRounds, 1) };
  await bench.interleave(rounds, async (name) => {
    const contender = await bench.shared(name);
    const table = await takeTables(bench, contender, real);
    if (real.largest) bench.record(MEMORY, residentMegabytes(contender.pid()), name);
    await bench.park(contender);
    // Counting a peer's snapshot takes seconds, and it is the same each time.
    if (counted.has(name)) return;
    counted.add(name);
    bench.record({ section: 'size', title: `${real.name}: table`, unit: 'tokens' }, tokensIn(table), name);
  });
}

async function takeTables(bench: Bench, contender: Contender, real: RealPage): Promise<string> {
  const record = (what: string, ms: number, more?: Partial<Measure>): void =>
    bench.record({ section: 'speed', title: `${real.name}: ${what}`, unit: 'ms', ...more }, ms, contender.name);
  const headline: Partial<Measure> = { target: { ratio: real.ratio }, chart: 'tables' };

  const blank = bench.site.visit('/blank');
  await contender.open(blank.url);
  const { ms: loadMs, reply: page } = await timed(() => blank.leaveFor(bench.site.visit(real.path)));

  const first = await timedShowing(real.control, contender.table);
  record('first table', first.ms, headline);
  const added = await changePage(page);
  record('table after a change', (await timedShowing(added, contender.table)).ms, headline);
  record('repeated table', (await timedShowing(added, contender.table)).ms, headline);
  record('load and first table', loadMs + first.ms);

  if (contender.find) {
    const ms = await timeFind(contender.find, real.distant);
    const measure: Measure = { section: 'find', title: `${real.name}: find`, unit: 'ms', target: { ratio: 1.5 } };
    bench.record(measure, ms, contender.name);
  }
  return first.reply;
}
