// What users stored with 0.1.0 opens whole. That build wrote the flows, the recording (of a session that was still
// open) and extension-storage.json, and read config.json as settings-read.json. It clicked every row that it listed in
// the gallery, and the pages reported gallery-clicks.json. None of them is ever edited.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { loadSettings } from '../../host/tools/settings.ts';
import { runNode } from '../fronts/run.ts';
import { CLI, makeScratch } from '../support/agent.ts';
import { startSite } from '../support/site.ts';
import { UserBrowser } from '../support/user-browser.ts';
import storage from './extension-storage.json' with { type: 'json' };
import galleryClicks from './gallery-clicks.json' with { type: 'json' };
import { GALLERY } from './gallery.ts';
import settingsRead from './settings-read.json' with { type: 'json' };
import { RECORDED_ORIGIN, SHOP } from './shop.ts';

const ORDER = 'Zoë 李,open sesame,Large,true,café';

const scratch = makeScratch();
const tabhand = (...args) => runNode(CLI, args, scratch);
const flowAt = (name) => JSON.parse(readFileSync(join(scratch.home, 'flows', `${name}.json`), 'utf8'));
let site;

beforeAll(async () => {
  site = await startSite({ '/': SHOP, ...GALLERY });
  // The stored files end in .txt, so that no formatter touches them. The shop has another port today.
  const stored = join(import.meta.dirname, 'home');
  for (const name of readdirSync(stored, { recursive: true }).filter((each) => each.endsWith('.txt'))) {
    const file = join(scratch.home, name.replace(/\.txt$/, ''));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, readFileSync(join(stored, name), 'utf8').replaceAll(RECORDED_ORIGIN, site.url));
  }
});
afterEach(() => vi.unstubAllEnvs());
afterAll(async () => {
  await tabhand('close');
  site.close();
  scratch.remove();
});

test('config.json gives every setting that it gave', () => {
  vi.stubEnv('TABHAND_HOME', scratch.home);
  const written = ['headless', 'viewportWidth', 'blockSites', 'allowPaths', 'downloadDir', 'secrets'];
  const { enabled, minConfidence, typesafe, textModel } = settingsRead.jev;
  expect(loadSettings()).toMatchObject({
    ...Object.fromEntries([...written, 'progressIntervalMs', 'dialogPolicy'].map((key) => [key, settingsRead[key]])),
    // The release dropped a written scheme, and so allowed more than the file said.
    allowSites: ['https://docs.example', '127.0.0.1'],
    jev: { enabled, minConfidence, typesafe, textModel },
  });
});

test("a recording keeps its steps through the session's next command, and they become a flow", async () => {
  expect((await tabhand('page')).stderr).toContain('No page is open');
  expect((await tabhand('flows', 'save', 'recorded')).stdout).toContain('7 step(s)');
  const { url, steps } = flowAt('order');
  expect(flowAt('recorded')).toMatchObject({ url, steps });
});

test('a flow replays, with the stored secret', async () => {
  const { code, stdout } = await tabhand('replay', 'order');
  expect([code, site.reports], stdout).toEqual([0, [ORDER]]);
});

test.each(Object.entries(galleryClicks))(
  'a flow that names rows by their old %s clicks the same ones',
  async (name, ids) => {
    site.reports.length = 0;
    const { code, stdout } = await tabhand('replay', name);
    expect([code, site.reports.join(' ')], stdout).toEqual([0, ids]);
  },
);

test("the extension keeps its profile's name and its site lists", async () => {
  const user = await new UserBrowser().start();
  onTestFinished(() => user.stop());
  await (await user.worker()).evaluate((stored) => chrome.storage.local.set(stored), storage);
  await user.quit();
  await user.open();

  const agent = await user.agent(['--profile', '工作 profile']);
  onTestFinished(() => agent.stop());
  expect((await agent.call('browser_open', { url: site.url })).text).toContain('textbox Name');
  expect((await agent.call('browser_open', { url: site.otherUrl })).text).toMatch(/^Refused: localhost is blocked/);
  expect((await agent.call('browser_open', { url: '例子.test' })).text).toMatch(/^Refused: \S+ is blocked/);
  const kept = JSON.stringify(await (await user.worker()).evaluate(() => chrome.storage.local.get()));
  for (const value of [storage.profile.id, ...storage.sites.allow]) expect(kept).toContain(value);
});
