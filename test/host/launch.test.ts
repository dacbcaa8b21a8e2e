// The life of a launched browser: real Chromium, the real keeper, bridge and extension.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { attachableFolder } from '../../host/bridge/address.ts';
import { readBridges } from '../../host/browser/link/bridges.ts';
import { findBrowser } from '../../host/browser/launch/find-browser.ts';
import { planLaunch } from '../../host/browser/launch/launch-plan.ts';
import { Agent, CLI } from '../support/agent.ts';
import {
  BUTTON_PAGE,
  kill,
  newSession,
  press,
  processesOf,
  processesUsing,
  run,
  scratchHome,
  serve,
  setEnvironment,
  settingsWith,
  tabhand,
} from './support.ts';

const BLANK = { url: 'about:blank' };

test('a missing or broken browser is reported with the fix, and leaves nothing behind', async () => {
  const { root, home } = scratchHome();
  const missing = await tabhand(['open', 'about:blank', '--executable-path', join(root, 'no-chrome')]);
  expect(missing).toMatchObject({
    code: 3,
    text: expect.stringMatching(/no browser at .*no-chrome.*--executable-path/),
  });
  const bare = { platform: 'darwin', userHome: root, env: {} };
  expect(() => planLaunch(settingsWith(), {}, bare)).toThrow(
    /No Chrome, Edge, Chromium or Brave.*Install one.*npx .* install chrome@stable/,
  );
  const noDisplay = { platform: 'linux', userHome: root, env: {} };
  const headed = settingsWith({ headless: false, executablePath: process.execPath });
  expect(() => planLaunch(headed, {}, noDisplay)).toThrow(/no display.*--headless/);

  const executablePath = join(root, 'broken');
  writeFileSync(executablePath, '#!/bin/sh\necho "libnss3.so: cannot open" >&2\nexit 127\n', { mode: 0o755 });
  const failure = { kind: 'no_browser', message: expect.stringMatching(/exit code 127.*libnss3/) };
  await expect(newSession({ executablePath }).call('open', BLANK)).rejects.toMatchObject(failure);
  expect(await tabhand(['doctor', '--executable-path', executablePath])).toMatchObject({
    code: 1,
    text: expect.stringMatching(/^- browser: .*libnss3.*\n {2}fix: Check that it starts/m),
  });
  writeFileSync(executablePath, '#!/bin/sh\necho "FATAL: No usable sandbox!\n#0\n#1\n#2\n#3" >&2\nexit 1\n');
  await expect(newSession({ executablePath }).call('open', BLANK)).rejects.toThrow(/AppArmor.*CHROME_DEVEL_SANDBOX/);
  await expect.poll(() => processesUsing(home)).toEqual([]);
  expect(readdirSync(join(home, 'temporary'))).toEqual([]);
});

test('only opening starts a browser, which sees no secrets, cannot be attached to, and goes with close', async () => {
  const { home } = scratchHome();
  setEnvironment({ DEEPSEEK_API_KEY: 'sk-secret', SOMETHING_ELSE: 'sk-secret', TZ: 'Asia/Tokyo' });
  const site = await serve({
    '/': '<script>report([innerWidth, innerHeight, navigator.webdriver, new Date().getTimezoneOffset()])</script>',
  });
  const session = newSession();
  await expect(session.call('observe', {})).rejects.toMatchObject({ kind: 'no_session' });
  await session.close();
  expect(processesUsing(home)).toEqual([]);

  const abandoned = join(home, 'temporary', 'left-by-a-crash');
  mkdirSync(abandoned, { recursive: true });
  utimesSync(abandoned, 0, 0);
  await session.call('open', { url: site.url });
  await expect.poll(() => existsSync(abandoned)).toBe(false);
  expect(site.reports).toEqual(['1280,720,false,-540']);
  const running = processesUsing(home);
  expect(running.filter(({ environment }) => environment.includes('sk-secret'))).toEqual([]);
  expect(processesOf(home).browsers[0].command.includes('--no-sandbox')).toBe(process.getuid() === 0);
  expect(readBridges(attachableFolder(home))).toEqual([]);

  await session.close();
  expect(processesUsing(home)).toEqual([]);
  expect(['temporary', 'run'].flatMap((folder) => readdirSync(join(home, folder)))).toEqual([]);
  await expect(session.call('observe', {})).rejects.toMatchObject({ kind: 'no_session' });
});

test('the first page opens in the tab that the browser started with, and leaves no blank one beside it', async () => {
  const { root } = scratchHome();
  const [executablePath, userDataDir] = [join(root, 'inspected'), join(root, 'profile')];
  writeFileSync(executablePath, `#!/bin/sh\nexec '${findBrowser()}' --remote-debugging-port=0 "$@"\n`, { mode: 0o755 });
  const site = await serve({ '/': BUTTON_PAGE });
  await newSession({ executablePath, userDataDir }).call('open', { url: site.url });
  const [port] = readFileSync(join(userDataDir, 'DevToolsActivePort'), 'utf8').split('\n');
  const targets = await (await fetch(`http://127.0.0.1:${port}/json`)).json();
  expect(targets.filter(({ type }) => type === 'page').map(({ url }) => url)).toEqual([`${site.url}/`]);
});

test('a killed bridge loses nothing; after a killed browser or keeper, the next open works', async () => {
  const { home } = scratchHome();
  const site = await serve({ '/': BUTTON_PAGE });
  const session = newSession();
  const first = await session.call('open', { url: `${site.url}?first` });
  await kill(processesOf(home).bridges);
  await expect.poll(() => session.call('ping', {})).toHaveProperty('extensionVersion');
  let latest = await press(session, first);

  for (const victim of ['browsers', 'keepers']) {
    await kill(processesOf(home)[victim]);
    await expect
      .poll(() => session.call('observe', {}).catch((error) => error.message))
      .toMatch(/closed or crashed.*browser_open/);
    const reopened = await session.call('open', { url: `${site.url}?${victim}` });
    expect(reopened.table.observation).toBeGreaterThan(latest.table.observation);
    latest = await press(session, reopened);
  }
  expect(site.reports).toEqual(['?first', '?browsers', '?keepers']);
  await session.close();
  expect(processesUsing(home)).toEqual([]);
});

test('a bad address, operation or number and a crashed or closed tab each get the fix, and the next open works', async () => {
  const scratch = scratchHome();
  const agent = await new Agent().start({ scratch });
  onTestFinished(() => agent.stop());
  const site = await serve({ '/': BUTTON_PAGE });
  const open = async (url) => (await agent.call('browser_open', { url })).text;
  const pressAfresh = async (name) => {
    await open(`${site.url}/?${name}`);
    await agent.act('CLICK', /Press/);
  };

  expect(await open('not a web address')).toMatch(/^Refused: .*https:\/\/example\.com/);
  expect(await open('file:///etc/hostname')).toMatch(/^Refused: .*Use http, https or about:blank/);
  await pressAfresh('address');
  expect(await agent.act('CLICK', 999)).toMatch(/^Refused: number 999.*Use a number from the table/);
  expect(await agent.act('SMASH', /Press/)).toMatch(/SMASH.*CLICK/s);

  const renderers = processesUsing(scratch.home).filter(({ command }) =>
    /--type=renderer(?!.*--extension-)/.test(command),
  );
  for (const renderer of renderers) await kill([renderer]);
  await expect.poll(() => agent.page()).toMatch(/crashed.*browser_open/);
  await pressAfresh('crash');

  await agent.call('browser_tabs', { action: 'close' });
  expect(await agent.page()).toContain('browser_open');
  await pressAfresh('closed');
  expect(site.reports).toEqual(['?address', '?crash', '?closed']);
  await agent.call('browser_close');
  expect(processesUsing(scratch.home).map(({ pid }) => pid)).toEqual([agent.transport.pid]);
});

test("a killed client's browser is adopted, page and all, and ends once nobody has come for its linger", async () => {
  const scratch = scratchHome();
  const agent = await new Agent().start({ scratch, flags: ['--headless', '--session', 'work'] });
  const site = await agent.visit(BUTTON_PAGE);
  await kill([agent.transport]);

  const session = newSession({}, { name: 'work', temporary: false, lingerMs: 200 });
  await press(session, await session.call('observe', {}));
  expect(site.reports).toEqual(['pressed']);
  await session.disconnect();
  await expect.poll(() => processesUsing(scratch.home)).toEqual([]);
});

test('a cancelled open leaves its launch with the session, and close interrupts a launch', async () => {
  const { home } = scratchHome();
  const session = newSession();
  const stop = new AbortController();
  const opening = session.call('open', BLANK, stop.signal);
  stop.abort();
  await expect(opening).rejects.toMatchObject({ kind: 'cancelled' });
  expect(await session.call('ping', {})).toHaveProperty('extensionVersion');
  await session.close();

  const interrupted = session.call('open', BLANK).catch((error) => error.kind);
  await expect.poll(() => processesOf(home).browsers).toHaveLength(1);
  await session.close();
  expect(await interrupted).toBe('cancelled');
  expect(processesUsing(home)).toEqual([]);
});

test('sessions given one userDataDir share its browser until the last closes, and the profile keeps its login', async () => {
  const { root, home } = scratchHome();
  const userDataDir = join(root, '我的 profile');
  const site = await serve({
    '/': BUTTON_PAGE,
    '/login': '<script>localStorage.user = "ada"</script>',
    '/whoami': '<script>report(localStorage.user)</script>',
  });
  const [first, second] = ['first', 'second'].map((name) => newSession({ userDataDir }, { name }));
  const [, page] = await Promise.all([
    first.call('open', { url: `${site.url}/login` }),
    second.call('open', { url: site.url }),
  ]);
  expect(processesOf(root).browsers).toHaveLength(1);
  await first.close();
  await press(second, page);
  await second.close();
  expect(processesUsing(root)).toEqual([]);

  await first.call('open', { url: `${site.url}/whoami` });
  expect(site.reports).toEqual(['pressed', 'ada']);
  const preferences = JSON.parse(readFileSync(join(userDataDir, 'Default/Preferences'), 'utf8'));
  expect(preferences.download.default_directory).toBe(join(userDataDir, 'Downloads'));
  expect(existsSync(join(home, 'temporary'))).toBe(false);
});

test('a profile that an earlier build has run gets the new extension, not its cached one', async () => {
  const { root } = scratchHome();
  const earlier = join(root, 'earlier');
  cpSync(dirname(CLI), join(earlier, 'dist'), { recursive: true });
  writeFileSync(join(earlier, 'package.json'), '{"type":"module"}');
  const file = (name) => join(earlier, 'dist/extension', name);
  const manifest = JSON.parse(readFileSync(file('manifest.json'), 'utf8'));
  const worker = readFileSync(file(manifest.background.service_worker), 'utf8');
  writeFileSync(file('background.js'), `chrome.runtime.getManifest = () => ({ version: '0.0.1' });${worker}`);
  writeFileSync(
    file('manifest.json'),
    JSON.stringify({ ...manifest, background: { service_worker: 'background.js' } }),
  );
  await run(process.execPath, [join(earlier, 'dist/cli.js'), 'open', 'about:blank', '--headless']);

  const session = newSession({}, { name: 'default', temporary: false });
  expect(await session.call('ping', {})).toEqual({ extensionVersion: '0.0.1' });
  await session.close();
  await session.call('open', BLANK);
  expect(await session.call('ping', {})).toEqual({ extensionVersion: manifest.version });
});

test('the doctor launches a browser, hears from the extension and cleans up', async () => {
  const { home } = scratchHome();
  const { code, text } = await tabhand(['doctor', '--headless']);
  expect(text).toMatch(/^Browser: \D+ \d+ at \/.*\nExtension: \d.*\nHost: \d.*\n(.*\n)*Status: ready$/m);
  expect(code).toBe(0);
  expect(processesUsing(home)).toEqual([]);
});
