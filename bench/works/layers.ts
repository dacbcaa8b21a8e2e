// The floor under a step, and where the rest of its time goes. Every layer is timed from outside.
import { launch } from 'puppeteer-core';
import { browserSettingsSchema } from '../../host/browser/options.ts';
import { BrowserSession } from '../../host/browser/session.ts';
import { startTabhand } from '../contenders/tabhand.ts';
import { median } from '../figures/results.ts';
import type { Bench } from '../rig/bench.ts';
import { expectInPage, timed, timedShowing } from '../rig/checks.ts';

const SESSION = 'layers';

const WARM_UP_ROUNDS = 5;

const TITLES = {
  bareTrip: 'Floor: one round trip to the page, over bare CDP',
  bareClick: 'Floor: a trusted press and release, over bare CDP',
  mcpPing: 'MCP ping: client to server and back',
  bridgePing: 'Bridge ping: to the service worker and back',
  bridgeTable: 'Table, asked at the bridge',
  mcpTable: 'Table, over MCP',
  bridgeClick: 'Click and table, asked at the bridge',
  mcpClick: 'Click and table, over MCP',
};
type Layer = keyof typeof TITLES;
type Round = () => Promise<Partial<Record<Layer, number>>>;

export async function layers(bench: Bench): Promise<void> {
  const turns = [await bareRound(bench), await tabhandRound(bench)];
  const rounds: Partial<Record<Layer, number>>[] = [];
  while (rounds.length < WARM_UP_ROUNDS + bench.count(60, 10)) {
    const round = {};
    for (const turn of turns) Object.assign(round, await turn());
    rounds.push(round);
  }

  const record = (title: string, ms: number): void => bench.record({ section: 'layers', title, unit: 'ms' }, ms);
  const samples = (layer: Layer): number[] => rounds.slice(WARM_UP_ROUNDS).flatMap((round) => round[layer] ?? []);
  for (const [layer, title] of Object.entries(TITLES)) samples(layer as Layer).forEach((ms) => record(title, ms));

  const of = (layer: Layer): number => median(samples(layer));
  record('Share of a click: MCP, arguments and rendering', of('mcpClick') - of('bridgeClick'));
  record('Share of a click: socket, bridge and native messaging', of('bridgePing'));
  record('Share of a click: the new table', of('bridgeTable') - of('bridgePing'));
  record('Share of a click: the trusted input', of('bareClick'));
  record('Share of a click: guards, aiming and settling', of('bridgeClick') - of('bridgeTable') - of('bareClick'));
}

/** The same browser and page with no extension, driven over its debugging pipe. */
async function bareRound(bench: Bench): Promise<Round> {
  const { browser: executablePath, env } = bench.scratch;
  const defaultViewport = { width: 1280, height: 720 };
  const browser = await bench.own(launch({ executablePath, env, defaultViewport, pipe: true, handleSIGINT: false }));
  const tab = await browser.newPage();
  const page = bench.site.visit('/shop');
  await tab.goto(page.url);
  const cdp = await tab.createCDPSession();
  const point = await (await tab.$('#add'))?.clickablePoint();
  if (!point) throw new Error('The shop has no button.');
  const mouse = (type: 'mousePressed' | 'mouseReleased'): Promise<void> =>
    cdp.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount: 1 });

  let clicks = 0;
  return async () => {
    const trip = await timed(() => cdp.send('Runtime.evaluate', { expression: '0' }));
    const click = await timed(() => Promise.all([mouse('mousePressed'), mouse('mouseReleased')]));
    await expectInPage(page, 'clicks', ++clicks);
    await page.painted();
    return { bareTrip: trip.ms, bareClick: click.ms };
  };
}

/** One session, reached both through its MCP server and directly at its bridge. */
async function tabhandRound(bench: Bench): Promise<Round> {
  const tabhand = await bench.own(startTabhand(bench.scratch, { flags: ['--session', SESSION] }));
  const page = bench.site.visit('/shop');
  const ref = tabhand.refOf(await tabhand.open(page.url), 'button', 'Add to cart');
  process.env.TABHAND_HOME = bench.scratch.env.TABHAND_HOME;
  const identity = { name: SESSION, label: SESSION, lingerMs: 0, temporary: false };
  const direct = new BrowserSession(browserSettingsSchema.parse({}), identity);
  await bench.own(Promise.resolve({ close: () => direct.disconnect() }));

  let clicks = 0;
  return async () => {
    const mcpPing = await timed(tabhand.ping);
    const bridgePing = await timed(() => direct.call('ping', {}));
    const bridgeTable = await timed(() => direct.call('observe', {}));
    const { observation } = bridgeTable.reply.table;
    const bridgeClick = await timed(() =>
      direct.call('act', { observation, steps: [{ operation: 'CLICK', target: Number(ref) }] }),
    );
    await expectInPage(page, 'clicks', ++clicks);
    await page.painted();

    const mcpTable = await timedShowing(`Cart holds ${clicks} items`, tabhand.table);
    const mcpClick = await timedShowing(`Cart holds ${++clicks} items`, () => tabhand.clickWithTable(ref));
    await expectInPage(page, 'clicks', clicks);
    await page.painted();
    const all = { mcpPing, bridgePing, bridgeTable, bridgeClick, mcpTable, mcpClick };
    return Object.fromEntries(Object.entries(all).map(([layer, { ms }]) => [layer, ms]));
  };
}
