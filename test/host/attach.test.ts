// Attach mode against headed browsers that `tabhand install` has set up.
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { isRunning, waitForExit } from '../../host/browser/processes.ts';
import { UserBrowser, useUserBrowser } from '../support/user-browser.ts';
import { BUTTON_PAGE, newSession, press, serve, setEnvironment, tabhand } from './support.ts';

const user = useUserBrowser();
beforeEach(() => setEnvironment({ TABHAND_HOME: user.scratch.home }));

const attach = (name, settings = {}) =>
  newSession({ mode: 'attach', allowSites: ['127.0.0.1'], ...settings }, { name });
const tabsOf = ({ browser }) =>
  browser
    .targets()
    .filter((target) => target.type() === 'page')
    .map((target) => target.url());

test('commands work in the installed browser from one to the next with no flag repeated, and close leaves the browser and its own tab', async () => {
  const site = await serve({ '/': BUTTON_PAGE });
  const flags = ['--mode', 'attach', '--allow-sites', '127.0.0.1'];
  // A session that has been refused everything has not begun, so the advice in the refusal works.
  await expect(user.tabhand('open', site.url, '--mode', 'attach')).rejects.toMatchObject({ code: 1 });
  const table = await user.tabhand('open', site.url, ...flags);
  const [, observation, row] = /Observation (\d+)\..*\[(\d+)\] button Press/s.exec(table);
  await user.tabhand('act', observation, 'CLICK', row);
  expect(site.reports).toEqual(['pressed']);
  expect(await user.tabhand('doctor', ...flags)).toMatch(/it answered.*Status: ready/s);

  const widened = await tabhand(['open', site.otherUrl, '--allow-sites', 'localhost'], {}, user.scratch.cwd);
  expect(widened).toMatchObject({ code: 1, text: expect.stringMatching(/^Refused: .*keeps the allowSites/) });

  await user.tabhand('close');
  await expect.poll(() => tabsOf(user)).toEqual(['about:blank']);
});

test('by default a second session of one process is refused until the first has closed', async () => {
  const site = await serve({ '/': BUTTON_PAGE });
  const [first, second] = [attach('first'), attach('second')];
  await first.call('open', { url: site.url });
  const refusal = { kind: 'browser_in_use', message: expect.stringMatching(/"first".*attachSharing/) };
  await expect(second.call('open', { url: site.url })).rejects.toMatchObject(refusal);
  await first.close();
  await press(second, await second.call('open', { url: site.url }));
  expect(site.reports).toEqual(['pressed']);
});

test('eight shared sessions work at once, each in its own tab alone', async () => {
  const site = await serve({ '/': BUTTON_PAGE });
  const presses = Array.from({ length: 8 }, (_, index) => ({ name: `s${index}`, times: 1 + (index % 3) }));
  const work = async ({ name, times }) => {
    const session = attach(name, { attachSharing: 'shared' });
    let outcome = await session.call('open', { url: `${site.url}/?${name}` });
    for (let done = 0; done < times; done++) outcome = await press(session, outcome);
    const { tabs } = await session.call('tabs', { action: 'list' });
    expect([outcome.table.url, ...tabs.map(({ url }) => url)]).toEqual(Array(2).fill(`${site.url}/?${name}`));
  };
  await Promise.all(presses.map(work));
  expect(site.reports.toSorted()).toEqual(presses.flatMap(({ name, times }) => Array(times).fill(`?${name}`)));
});

test('a session that another client has closed by its name can be opened again', async () => {
  const site = await serve({ '/': BUTTON_PAGE });
  const session = attach('twice');
  await session.call('open', { url: site.url });
  await user.tabhand('close', '--mode', 'attach', '--session', 'twice');
  await expect(session.call('observe', {})).rejects.toMatchObject({ kind: 'no_session' });
  await press(session, await session.call('open', { url: site.url }));
  expect(site.reports).toEqual(['pressed']);
});

test('a session carries on after its bridge is killed', async () => {
  const site = await serve({ '/': BUTTON_PAGE });
  const session = attach('survivor');
  const page = await session.call('open', { url: site.url });
  const { pid } = await user.bridge();
  process.kill(pid, 'SIGKILL');
  await waitForExit(pid, 10_000);
  await expect.poll(() => session.call('ping', {})).toHaveProperty('extensionVersion');
  await press(session, page);
  expect(site.reports).toEqual(['pressed']);
});

test('cdpEndpoint sets up a second browser; then a profile must be named, and a session keeps to its own', async () => {
  const site = await serve({ '/': BUTTON_PAGE });
  const shared = { attachSharing: 'shared' };
  const earlier = attach('earlier', shared);
  await earlier.call('open', { url: `${site.url}/?earlier` });
  const other = await new UserBrowser().start({ ...user, name: '另一个 data', extension: false });
  onTestFinished(() => other.stop());
  const cdpEndpoint = new URL(other.browser.wsEndpoint()).host;

  const debugged = attach('debugged', { ...shared, cdpEndpoint });
  await expect(debugged.call('observe', {})).rejects.toMatchObject({ kind: 'no_session' });
  await press(debugged, await debugged.call('open', { url: `${site.url}/?debugged` }));
  expect(site.reports).toEqual(['?debugged']);
  expect(
    (
      await tabhand([
        'page',
        '--session',
        'debugged',
        '--cdp-endpoint',
        other.browser.wsEndpoint(),
        '--allow-sites',
        '127.0.0.1',
      ])
    ).text,
  ).toContain('?debugged');

  const [mine, theirs] = [(await user.bridge()).hello.profile, (await other.bridge()).hello.profile];
  const unnamed = await attach('unnamed', shared)
    .call('open', { url: site.url })
    .catch((error) => error.message);
  for (const part of ['Several', `"${mine}"`, `"${theirs}"`, '--profile']) expect(unnamed).toContain(part);
  await attach('named', { ...shared, profile: ` ${theirs.toUpperCase()} ` }).call('open', {
    url: `${site.url}/?named`,
  });
  process.kill((await user.bridge()).pid, 'SIGKILL');
  await expect.poll(async () => (await earlier.call('observe', {})).table.url).toContain('?earlier');
  await expect
    .poll(() => tabsOf(other).toSorted())
    .toEqual(['about:blank', `${site.url}/?debugged`, `${site.url}/?named`]);

  const command = (...args) => tabhand([...args, '--session', 'tied']);
  await command('open', site.url, '--mode', 'attach', '--profile', theirs, '--allow-sites', '127.0.0.1');
  expect((await command('page', '--profile', mine)).text).toContain('began in another profile');

  await other.quit();
  for (const flags of [[], ['--mode', 'attach']]) {
    expect(await command('open', `${site.url}/?moved`, ...flags)).toMatchObject({
      code: 3,
      text: expect.stringMatching(/profile that this session began in has gone/),
    });
  }
  expect(tabsOf(user).join()).not.toContain('?moved');
  expect((await command('close')).code).toBe(0);
  await expect(debugged.call('open', { url: site.url })).rejects.toMatchObject({ kind: 'no_browser' });
  await expect(attach('misnamed', { profile: theirs }).call('ping', {})).rejects.toThrow(`only "${mine}"`);
});

test('a debugging address with something else behind it is reported with the fix', async () => {
  const site = await serve({});
  const error = {
    kind: 'no_browser',
    message: expect.stringMatching(/does not offer debugging.*--remote-debugging-port/),
  };
  await expect(attach('lost', { cdpEndpoint: site.url }).call('open', { url: site.url })).rejects.toMatchObject(error);
});

test("launch mode refuses the running browser's data folder", async () => {
  const session = newSession({ userDataDir: user.userDataDir });
  await expect(session.call('open', { url: 'about:blank' })).rejects.toThrow(/Another browser.*attach mode/);
});

test('a closed browser is reported, a restarted one is used again, and uninstall cuts the connection', async () => {
  const site = await serve({ '/': BUTTON_PAGE });
  const session = attach('restarted');
  await session.call('open', { url: site.url });
  await user.quit();
  await expect(session.call('observe', {})).rejects.toThrow(/browser has closed.*browser_open/);
  await expect(attach('new').call('observe', {})).rejects.toThrow(/--user-data-dir.*doctor --mode attach/);
  const doctor = await tabhand(['doctor', '--mode', 'attach', '--user-data-dir', user.userDataDir]);
  expect(doctor).toMatchObject({ code: 1, text: expect.stringMatching(/- browser: .*not running/) });

  await user.open();
  await press(session, await session.call('open', { url: site.url }));
  expect(site.reports).toEqual(['pressed']);

  const { pid } = await user.bridge();
  await user.tabhand('uninstall');
  await expect.poll(() => isRunning(pid)).toBe(false);
  await expect(session.call('observe', {})).rejects.toMatchObject({ kind: 'no_browser' });
});
