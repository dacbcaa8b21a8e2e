// Memory over a long session on one page, which must stay flat.
import { NODE_VARIABLE } from '../../host/browser/launch/launcher.ts';
import { EXTENSION_ID } from '../../shared/identity.ts';
import { startTabhand } from '../contenders/tabhand.ts';
import type { Measure } from '../figures/results.ts';
import type { Bench } from '../rig/bench.ts';
import { expectInPage, timedShowing } from '../rig/checks.ts';
import { browserHeap, nodeHeap, probeVariables } from '../rig/heaps.ts';
import { connectToProfile, DEBUGGING_PORT } from '../rig/inspect.ts';
import { residentMegabytes } from '../rig/resident.ts';

/** Compiled code still grows a little. A leak of a kilobyte a step is over this. */
const FLAT: Measure['target'] = { atMost: 0.75 };

export async function soak(bench: Bench): Promise<void> {
  const { scratch } = bench;
  const [profile, heaps] = [scratch.folder(), scratch.folder()];
  const env = probeVariables(heaps);
  // The browser starts the bridge, with the Node that its environment names.
  const node = scratch.script('node', [process.execPath], env);
  const browser = scratch.wrapBrowser([DEBUGGING_PORT], { [NODE_VARIABLE]: node });
  const tabhand = await bench.own(startTabhand(scratch, { browser, env, flags: ['--user-data-dir', profile] }));
  const page = bench.site.visit('/inbox');
  let table = await tabhand.open(page.url);
  const devTools = await connectToProfile(profile);

  let clicks = 0;
  const runTo = async (steps: number): Promise<void> => {
    while (clicks * 2 < steps) {
      const next = tabhand.refOf(table, 'button', 'Next page');
      table = (await timedShowing(`Message ${++clicks}.9`, () => tabhand.clickWithTable(next))).reply;
      const text = `Note ${clicks}`;
      table = await tabhand.fill([{ ref: tabhand.refOf(table, 'textbox', 'Note'), label: 'Note', text }]);
      await expectInPage(page, '[clicks, note.value]', [clicks, text]);
    }
  };
  const gauges: [string, () => Promise<number>, Measure['target']][] = [
    ['Service worker heap', () => browserHeap(devTools, 'service_worker', `chrome-extension://${EXTENSION_ID}`), FLAT],
    ['Page heap', () => browserHeap(devTools, 'page', page.url), FLAT],
    ['MCP server heap', () => nodeHeap(heaps, 'cli.js'), FLAT],
    ['Bridge heap', () => nodeHeap(heaps, 'bridge.mjs'), FLAT],
    ['Node processes, resident', async () => residentMegabytes(tabhand.pid()), undefined],
  ];

  try {
    const steps = bench.count(2000, 200);
    const [half, all] = [steps / 2, steps].map((count) => count.toLocaleString('en'));
    await runTo(steps / 2);
    const halfway = new Map<string, number>();
    for (const [name, read] of gauges) halfway.set(name, await read());
    await runTo(steps);
    for (const [name, read, target] of gauges) {
      const growth = (await read()) - (halfway.get(name) ?? Number.NaN);
      bench.record(
        { section: 'sessions', title: `${name}: growth from step ${half} to ${all}`, unit: 'MB', target },
        growth,
      );
    }
  } finally {
    devTools.close();
  }
}
