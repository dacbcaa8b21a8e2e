// The benchmark: Tabhand beside three peers. docs/performance.md has the method.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { messageOf } from '../shared/errors.ts';
import { CLI } from './contenders/tabhand.ts';
import { withFloors } from './figures/floors.ts';
import { type Results, SECTIONS } from './figures/results.ts';
import { conditions, figureTable } from './figures/tables.ts';
import { publish } from './report.ts';
import { Bench } from './rig/bench.ts';
import { timed } from './rig/checks.ts';
import { describeMachine, listVersions } from './rig/conditions.ts';
import { CACHE, installPeers } from './rig/packages.ts';
import { Scratch } from './rig/scratch.ts';
import { startSite } from './rig/site.ts';
import { WORKS } from './works/index.ts';

const { only, peers, quick } = new Command('npm run bench --')
  .description('A run with none of these options rewrites bench/results.json, docs/performance.md and its chart.')
  .addOption(new Option('--only <works...>', 'run only these').choices(WORKS.map(({ name }) => name)))
  .option('--no-peers', 'run Tabhand alone')
  .option('--quick', 'take few samples', false)
  .parse()
  .opts<{ only?: string[]; peers: boolean; quick: boolean }>();

try {
  await main();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}

async function main(): Promise<void> {
  if (!existsSync(CLI)) throw new Error('Tabhand is not built. Run "npm run build".');
  const machine = describeMachine();
  if (peers) installPeers();
  const site = await startSite();
  try {
    const bench = new Bench(new Scratch(), site, { quick, peers });
    const versions = listVersions(bench.scratch.program);
    const { ms } = await timed(() => runWorks(bench));
    const date = new Date().toISOString().slice(0, 10);
    const seconds = Math.round(ms / 1000);
    const figures = withFloors(bench.figures);
    await conclude({ version: 1, date, quick, seconds, machine, versions, figures }, bench.failures);
  } finally {
    site.close();
  }
}

async function runWorks(bench: Bench): Promise<void> {
  const cleanUp = (): Promise<void> => bench.closeAll().finally(() => bench.scratch.remove());
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void cleanUp().finally(() => process.exit(1)));

  for (const { name, run, alone, onRequest } of WORKS) {
    if (only ? !only.includes(name) : onRequest) continue;
    if (alone) await bench.closeAll();
    const failures = bench.failures.length;
    const { ms } = await timed(() => run(bench).catch((error) => bench.fail(name, error)));
    const failed = bench.failures.length > failures;
    console.error(`${name}: ${failed ? 'failed after ' : ''}${(ms / 1000).toFixed(1)} s`);
    // A contender may have been left in any state.
    if (failed) await bench.closeAll();
  }
  await cleanUp();
}

async function conclude(results: Results, failures: string[]): Promise<void> {
  for (const section of SECTIONS) {
    const figures = results.figures.filter((figure) => figure.section === section);
    if (figures.length > 0) console.log(`\n${figureTable(figures)}`);
  }
  console.log(`\n${conditions(results)}`);
  writeFileSync(join(CACHE, 'last-run.json'), JSON.stringify(results));

  if (failures.length > 0) {
    const firstLines = failures.map((failure) => failure.split('\n')[0]);
    throw new Error(
      ['These checks failed, so only .cache/bench/last-run.json was written:', ...firstLines].join('\n  '),
    );
  }
  if (!only && peers && !quick) await publish(results);
}
