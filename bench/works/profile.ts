// Where the time goes on real pages, by sampling the page's main thread during the call.
import type { Protocol } from 'devtools-protocol';
import type { DevTools } from '../../host/browser/link/devtools.ts';
import { startTabhand } from '../contenders/tabhand.ts';
import type { Bench } from '../rig/bench.ts';
import { connectToProfile, DEBUGGING_PORT, inTarget } from '../rig/inspect.ts';
import { changePage, DASHBOARD, STDTYPES } from './real-pages.ts';
import { FIELDS, FORM_PAGE } from './steps.ts';

const SAMPLE_MICROSECONDS = 500;

/** By the name of the function on top of the stack. What fits none is script, with the DOM getters that it reads. */
const SHARES: [string, RegExp][] = [
  ['hit tests', /^elementFromPoint$/],
  [
    'other calls into the DOM',
    /^(get(Bounding)?ClientRect|getComputedStyle|checkVisibility|querySelector|matches|dispatchEvent|focus)/,
  ],
  ['garbage collection', /^\(garbage collector\)$/],
  ["Chrome's input, layout and painting", /^\(program\)$/],
  ['idle, while messages travel', /^\(idle\)$/],
];
const SCRIPT = 'script and style reads';

function sharesOf({ nodes, samples = [] }: Protocol.Profiler.Profile): Map<string, number> {
  const nameOf = new Map(nodes.map(({ id, callFrame }) => [id, callFrame.functionName]));
  const shares = new Map([SCRIPT, ...SHARES.map(([share]) => share)].map((share) => [share, 0]));
  for (const id of samples) {
    const share = SHARES.find(([, pattern]) => pattern.test(nameOf.get(id) ?? ''))?.[0] ?? SCRIPT;
    shares.set(share, (shares.get(share) ?? 0) + 100 / samples.length);
  }
  return shares;
}

function sample(devTools: DevTools, address: string, call: () => Promise<unknown>): Promise<Map<string, number>> {
  return inTarget(devTools, { type: 'page', address }, async (sessionId) => {
    await devTools.send('Profiler.enable', {}, sessionId);
    await devTools.send('Profiler.setSamplingInterval', { interval: SAMPLE_MICROSECONDS }, sessionId);
    await devTools.send('Profiler.start', {}, sessionId);
    await call();
    return sharesOf((await devTools.send<Protocol.Profiler.StopResponse>('Profiler.stop', {}, sessionId)).profile);
  });
}

export async function profile(bench: Bench): Promise<void> {
  const { scratch, site } = bench;
  const folder = scratch.folder();
  const options = { browser: scratch.wrapBrowser([DEBUGGING_PORT]), flags: ['--user-data-dir', folder] };
  const tabhand = await bench.own(startTabhand(scratch, options));
  await tabhand.open(site.visit('/blank').url);
  const devTools = await connectToProfile(folder);
  const record = (work: string, shares: Map<string, number>): void => {
    for (const [share, part] of shares) {
      bench.record({ section: 'profile', title: `${work}: ${share}`, unit: '%' }, part);
    }
  };

  try {
    for (let round = 0; round < bench.count(7, 1); round++) {
      for (const { name, path } of [DASHBOARD, STDTYPES]) {
        const page = site.visit(path);
        await tabhand.open(page.url);
        await changePage(page);
        record(name, await sample(devTools, page.url, tabhand.table));
      }
      const form = site.visit(FORM_PAGE);
      const table = await tabhand.open(form.url);
      const fields = FIELDS.map(({ label }) => ({ ref: tabhand.refOf(table, 'textbox', label), label, text: 'ada' }));
      await form.painted();
      record('Five fields', await sample(devTools, form.url, () => tabhand.fill(fields)));
    }
  } finally {
    devTools.close();
  }
}
