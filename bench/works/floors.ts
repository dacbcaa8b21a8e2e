// The floor under each headline: what the same job takes with none of Tabhand in the way.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { type Browser, launch } from 'puppeteer-core';
import { launchPlace } from '../../host/browser/launch/launch-place.ts';
import { planLaunch } from '../../host/browser/launch/launch-plan.ts';
import { browserSettingsSchema } from '../../host/browser/options.ts';
import { killGroup } from '../../host/browser/processes.ts';
import { BrowserSession } from '../../host/browser/session.ts';
import { startMcpServer } from '../contenders/mcp-server.ts';
import { startTabhand } from '../contenders/tabhand.ts';
import type { Bench } from '../rig/bench.ts';
import { expectInPage, timed, timedShowing } from '../rig/checks.ts';
import { expectFilled, FIELDS, FORM_PAGE } from './steps.ts';
import { bareReadings } from './table-floors.ts';
import { UPLOAD_MEGABYTES } from './upload.ts';

const IDENTITY = { name: 'floors', label: 'floors', lingerMs: 0, temporary: false };

const EMPTY_SERVER = `
  import { Server } from '@modelcontextprotocol/sdk/server/index.js';
  import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
  new Server({ name: 'empty', version: '1' }).connect(new StdioServerTransport());`;

function record(bench: Bench, title: string, ms: number): void {
  bench.record({ section: 'floors', title, unit: 'ms' }, ms);
}

export async function floors(bench: Bench): Promise<void> {
  const { browser: executablePath, env } = bench.scratch;
  const defaultViewport = { width: 1280, height: 720 };
  const browser = await bench.own(launch({ executablePath, env, defaultViewport, pipe: true, handleSIGINT: false }));
  await bareClicks(bench, browser);
  await bareFields(bench, browser);
  await bareReadings(bench, browser);
  await bench.closeAll();
  await messages(bench);
  await bench.closeAll();
  await bareStarts(bench);
}

async function bareClicks(bench: Bench, browser: Browser): Promise<void> {
  const tab = await browser.newPage();
  const page = bench.site.visit('/shop');
  await tab.goto(page.url);
  const cdp = await tab.createCDPSession();
  const point = await (await tab.$('#add'))?.clickablePoint();
  if (!point) throw new Error('The shop has no button.');
  const types = ['mouseMoved', 'mousePressed', 'mouseReleased'] as const;
  const send = (type: (typeof types)[number]): Promise<void> =>
    cdp.send('Input.dispatchMouseEvent', {
      type,
      ...point,
      ...(type !== types[0] && { button: 'left', clickCount: 1 }),
    });

  for (let clicks = 1; clicks <= bench.count(30, 5); clicks++) {
    const trip = await timed(() => cdp.send('Runtime.evaluate', { expression: '0' }));
    const click = await timed(() => Promise.all(types.map(send)));
    await expectInPage(page, 'clicks', clicks);
    record(bench, 'Bare browser: a round trip to the page', trip.ms);
    record(bench, 'Bare browser: move, press and release', click.ms);
  }
}

/** One field lies below the viewport, and a page hears of a scroll only in its next frame. */
async function bareFields(bench: Bench, browser: Browser): Promise<void> {
  const tab = await browser.newPage();
  const cdp = await tab.createCDPSession();
  const focus = (selector: string): string => `{
    const [field, before] = [document.querySelector(${JSON.stringify(selector)}), scrollY];
    field.focus();
    scrollY === before || new Promise(requestAnimationFrame);
  }`;
  for (let round = 0; round < bench.count(7, 1); round++) {
    const page = bench.site.visit(FORM_PAGE);
    await tab.goto(page.url);
    await page.painted();
    const { ms } = await timed(async () => {
      for (const { selector, text } of FIELDS) {
        await cdp.send('Runtime.evaluate', { expression: focus(selector), awaitPromise: true });
        await cdp.send('Input.insertText', { text });
      }
    });
    await expectFilled(page);
    record(bench, 'Bare browser: focus and fill five fields, unchecked', ms);
  }
}

/** One session, reached both through its MCP server and directly at its bridge. */
async function messages(bench: Bench): Promise<void> {
  const tabhand = await bench.own(startTabhand(bench.scratch, { flags: ['--session', IDENTITY.name] }));
  await tabhand.open(bench.site.visit('/shop').url);
  process.env.TABHAND_HOME = bench.scratch.env.TABHAND_HOME;
  const direct = new BrowserSession(browserSettingsSchema.parse({}), IDENTITY);
  await bench.own(Promise.resolve({ close: () => direct.disconnect() }));
  const ping = async (params = {}): Promise<number> => (await timed(() => direct.call('ping', params))).ms;

  await ping();
  for (let round = 0; round < bench.count(30, 5); round++) {
    record(bench, 'Empty call: client to MCP server and back', (await timed(tabhand.ping)).ms);
    record(bench, 'Empty call: MCP server to extension and back', await ping());
    record(bench, "The click's table alone", (await timedShowing('Add to cart', tabhand.table)).ms);
  }
  const base64 = Buffer.alloc(UPLOAD_MEGABYTES * 2 ** 20).toString('base64');
  record(bench, `${UPLOAD_MEGABYTES} MB as far as the extension, by native messaging`, await ping({ base64 }));
}

async function bareStarts(bench: Bench): Promise<void> {
  const { browser, env } = bench.scratch;
  const outfile = join(bench.scratch.folder(), 'empty.cjs');
  buildSync({
    stdin: { contents: EMPTY_SERVER, resolveDir: import.meta.dirname },
    bundle: true,
    platform: 'node',
    outfile,
  });

  for (let round = 0; round < bench.count(5, 1); round++) {
    const server = await timed(() => startMcpServer({ command: process.execPath, args: [outfile], env }));
    await server.reply.close();
    record(bench, 'Start: an MCP server with no tools', server.ms);
    const node = await timed(() => once(spawn(process.execPath, ['--eval', ''], { env }), 'exit'));
    record(bench, 'Start: Node with nothing to run', node.ms);

    const settings = browserSettingsSchema.parse({ headless: true, executablePath: browser });
    const place = launchPlace({ userDataDir: bench.scratch.folder() }, IDENTITY);
    const flags = planLaunch(settings, place).flags.filter((flag) => !/^about:|debugging/.test(flag));
    const page = bench.site.visit('/shop');
    const start = performance.now();
    const child = spawn(browser, [...flags, page.url], { env, stdio: 'ignore', detached: true });
    const exited = once(child, 'exit');
    try {
      await expectInPage(page, 'document.title', 'Shop');
      record(bench, 'Start: a bare browser, to a loaded page', performance.now() - start);
    } finally {
      if (child.pid) killGroup(child.pid);
      await exited;
    }
  }
}
