// The listing's pictures. The page, the table and the popup in them are taken from the built product as it runs.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Browser, launch } from 'puppeteer-core';
import { findBrowser } from '../../host/browser/launch/find-browser.ts';
import { EXTENSION_ID } from '../../shared/identity.ts';
import { startHotelSite } from '../demo/hotel-site.ts';
import { CLI, startTabhand } from '../demo/tabhand-client.ts';

const STEPS = ['type "Lisbon" into "Destination"', 'check "Breakfast"', 'click "Search"'];

const STYLE = `
  body { margin: 0; height: 100vh; box-sizing: border-box; padding: 36px 40px; overflow: hidden;
    background: #14324a; color: white; font-family: system-ui, sans-serif }
  h1 { margin: 0 0 28px; font-size: 36px; text-align: center }
  main { display: flex; gap: 28px; height: 652px; align-items: flex-start; justify-content: center }
  main > * { border-radius: 10px; max-height: 100%; min-width: 0; box-sizing: border-box }
  .page { flex: none; width: 640px; height: 100% }
  pre { flex: 1; margin: 0; padding: 18px; background: #0b1c2a; font-size: 13px; line-height: 1.5;
    white-space: pre-wrap; overflow: hidden }
  .tile { height: 100%; display: grid; place-content: center; place-items: center; gap: 8px; font-size: 19px }
  .tile h1 { margin: 0 }`;

interface Scene {
  /** PNG, in base 64. */
  page: string;
  popup: string;
  table: string;
}

export async function drawPictures(folder: string): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), 'tabhand-store-'));
  const userDataDir = join(home, 'browser');
  const env = { ...process.env, TABHAND_HOME: home };
  const tabhand = (command: string): unknown =>
    execFileSync(process.execPath, [CLI, command, '--user-data-dir', userDataDir], { env });
  tabhand('install');
  const args = ['--lang=en-US', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  const browser = await launch({
    executablePath: findBrowser(),
    userDataDir,
    args,
    pipe: true,
    enableExtensions: true,
    defaultViewport: null,
  });
  try {
    await browser.installExtension(join(home, 'extension'));
    const { page, popup, table } = await playScene(browser, home);
    const image = (base64: string, name = ''): string => `<img class="${name}" src="data:image/png;base64,${base64}">`;
    const draw = async (name: string, [width, height]: [number, number], html: string): Promise<void> => {
      const sheet = await browser.newPage();
      await sheet.setViewport({ width, height });
      await sheet.setContent(`<style>${STYLE}</style>${html}`);
      await sheet.evaluate((text) => document.querySelector('pre')?.append(text), table);
      await sheet.screenshot({ path: `${join(folder, name)}-${width}x${height}.png` });
    };
    const beside = (title: string, html: string): string =>
      `<h1>${title}</h1><main>${image(page, 'page')}${html}</main>`;
    await draw(
      'screenshot-table',
      [1280, 800],
      beside('Your agent reads a page as a short numbered table', '<pre></pre>'),
    );
    await draw(
      'screenshot-popup',
      [1280, 800],
      beside('You approve each site, and can pause or stop it', image(popup)),
    );
    const icon = image(readFileSync('public/icon/128.png', 'base64'));
    await draw('tile', [440, 280], `<div class="tile">${icon}<h1>Tabhand</h1>Let your agent work in Chrome</div>`);
  } finally {
    await browser.close();
    tabhand('uninstall');
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Searches the demo's hotel site in attach mode, then asks for a site that has no approval. */
async function playScene(browser: Browser, home: string): Promise<Scene> {
  const site = await startHotelSite();
  const tabhand = await startTabhand(['--mode=attach', '--allow-sites=127.0.0.1'], { TABHAND_HOME: home });
  try {
    let result = await tabhand.call('browser_open', { url: site.url });
    for (const intent of STEPS) {
      result = await tabhand.call('browser_act', { observation: /^Observation (\d+)/m.exec(result)?.[1], intent });
    }
    const tab = await (await browser.waitForTarget((target) => target.url().startsWith(site.url))).asPage();
    await tab.bringToFront();
    await tab.setViewport({ width: 800, height: 815 });
    const table = await tabhand.call('browser_page');
    const page = await tab.screenshot({ encoding: 'base64' });

    await tabhand.call('browser_open', { url: 'https://flights.example', newTab: true });
    const popup = await browser.newPage();
    await popup.goto(`chrome-extension://${EXTENSION_ID}/popup.html`);
    await popup.waitForSelector('::-p-text(flights.example)');
    const body = await popup.locator('body').waitHandle();
    return { page, table, popup: await body.screenshot({ encoding: 'base64' }) };
  } finally {
    await tabhand.close();
    site.close();
  }
}
