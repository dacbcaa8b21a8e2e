import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { attachableFolder } from '../../host/bridge/address.ts';
import { readBridges } from '../../host/browser/link/bridges.ts';
import { BRANDS } from '../../host/browser/install/browsers.ts';
import { diagnose } from '../../host/browser/doctor/doctor.ts';
import { downloadedBrowsersFolder, findBrowser, findProgram } from '../../host/browser/launch/find-browser.ts';
import { install, uninstall } from '../../host/browser/install/install.ts';
import { shellLauncher } from '../../host/browser/launch/launcher.ts';
import { hostFiles } from '../../host/browser/install/native-host.ts';
import { packageFiles } from '../../host/browser/package-files.ts';
import { EXTENSION_ID } from '../../shared/identity.ts';
import { run, scratchHome, settingsWith, startHost, tabhand } from './support.ts';

const MANIFEST = 'NativeMessagingHosts/dev.tabhand.bridge.json';

function write(file, text = '') {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text, { mode: 0o755 });
}

/** A Mac user who has run these browsers, so that this machine's own are neither found nor touched. */
function macUser(...folders) {
  const { root, home } = scratchHome();
  const support = join(root, 'Library/Application Support');
  for (const folder of folders) write(join(support, folder, 'Local State'), '{}');
  return { root, home, support, system: { platform: 'darwin', userHome: root, env: {} } };
}

test('install registers every browser it finds, and uninstall removes only what install made', async () => {
  const { home, support, system } = macUser('Google/Chrome', 'Microsoft Edge');
  write(join(support, 'Microsoft Edge/NativeMessagingHosts/other.json'));
  write(join(home, 'config.json'), '{}');

  await install({}, system);
  write(join(home, 'extension/left-by-an-old-version.js'));
  const { browsers, extension } = await install({}, system);
  expect(browsers.map(({ name }) => name)).toEqual(['Chrome', 'Edge']);
  expect(readdirSync(extension)).toEqual(readdirSync(packageFiles.extension));
  for (const folder of ['Google/Chrome', 'Microsoft Edge']) {
    expect(JSON.parse(readFileSync(join(support, folder, MANIFEST), 'utf8')).path).toBe(hostFiles(home).launcher);
  }

  expect((await uninstall({}, system)).browsers).toHaveLength(2);
  expect(readdirSync(home)).toEqual(['config.json']);
  expect(readdirSync(join(support, 'Microsoft Edge/NativeMessagingHosts'))).toEqual(['other.json']);
  expect(existsSync(join(support, 'Google/Chrome', MANIFEST))).toBe(false);
  expect((await uninstall({}, system)).browsers).toEqual([]);
});

test('uninstalling for one data folder leaves the other working', async () => {
  const { root, home } = scratchHome();
  const [first, second] = [join(root, 'first'), join(root, 'second')];
  const { text } = await tabhand(['install', '--user-data-dir', first]);
  expect(text).toContain(`"Load unpacked" and choose:\n  ${join(home, 'extension')}\n`);
  await install({ userDataDir: second });

  expect((await tabhand(['uninstall', '--user-data-dir', first])).text).toContain(`kept for the browser in ${second}`);
  const files = [join(first, MANIFEST), join(second, MANIFEST), hostFiles(home).launcher];
  expect(files.map(existsSync)).toEqual([false, true, true]);
});

test("the host accepts a store's extension ID beside the unpacked one", async () => {
  const { root, home } = scratchHome();
  write(join(home, 'config.json'), JSON.stringify({ storeExtensionIds: ['a'.repeat(32)] }));
  await tabhand(['install', '--user-data-dir', root]);
  expect(JSON.parse(readFileSync(join(root, MANIFEST), 'utf8')).allowed_origins).toEqual(
    [EXTENSION_ID, 'a'.repeat(32)].map((id) => `chrome-extension://${id}/`),
  );
  expect(await tabhand(['install', '--store-extension-ids', '*'])).toMatchObject({ code: 2 });
});

test('install says what to do when it finds no browser', async () => {
  await expect(install({}, macUser().system)).rejects.toThrow(/No usable Chrome.*--user-data-dir/);
});

test('the host starts with an empty PATH, from a path with spaces, quotes and CJK, after the package has gone', async () => {
  const { root } = scratchHome();
  const [copy, home] = [join(root, '软件 包'), join(root, "李's $HOME `x` 目录")];
  cpSync(dirname(packageFiles.bridge), join(copy, 'dist'), { recursive: true });
  write(join(copy, 'package.json'), '{"type":"module"}');
  const args = [join(copy, 'dist/cli.js'), 'install', '--user-data-dir', join(root, 'data')];
  expect(await run(process.execPath, args, { env: { TABHAND_HOME: home } })).toMatchObject({ code: 0 });
  rmSync(copy, { recursive: true });

  const { path } = JSON.parse(readFileSync(join(root, 'data', MANIFEST), 'utf8'));
  const host = await startHost(path, [`chrome-extension://${EXTENSION_ID}/`], { env: { PATH: '' } });
  expect(host.ready.type).toBe('ready');
  await expect.poll(() => readBridges(attachableFolder(home))).toHaveLength(1);
});

test('when a version manager has replaced the installing Node, the launcher finds the new one and skips one too old', async () => {
  const { root, home } = scratchHome();
  const versions = join(root, '.nvm/versions/node');
  write(join(versions, 'v16.0.0/bin/node'), '#!/bin/sh\nexit 1\n');
  mkdirSync(join(versions, 'v24.0.0/bin'), { recursive: true });
  symlinkSync(process.execPath, join(versions, 'v24.0.0/bin/node'));
  const launcher = join(root, 'launcher');
  write(launcher, shellLauncher({ home, bridge: packageFiles.bridge, node: join(versions, 'v22.0.0/bin/node') }));

  const host = await startHost(launcher, [], { env: { HOME: root, PATH: join(versions, 'v16.0.0/bin') } });
  expect(host.ready.type).toBe('ready');
  await expect.poll(() => readBridges(attachableFolder(home))).toHaveLength(1);
});

test('the doctor names each broken link in turn: browser, host, extension', async () => {
  const { home, support, system } = macUser();
  const problem = async () => {
    const { problems } = await diagnose(settingsWith({ mode: 'attach' }), system);
    return problems.map(({ link, cause, fix }) => `${link}: ${cause} ${fix}`).join('\n');
  };
  const addExtension = (state) => {
    const preferences = { extensions: { settings: { [EXTENSION_ID]: state } } };
    write(join(support, 'Chromium/Profile 2/Secure Preferences'), JSON.stringify(preferences));
  };

  expect(await problem()).toMatch(/^browser: No Chrome/);
  write(join(support, 'Chromium/Local State'), '{}');
  expect(await problem()).toMatch(/^host: It is not registered for Chromium.*tabhand install/);
  await install({}, system);
  expect(await problem()).toMatch(/^extension: It is not loaded in Chromium.*Load unpacked/);
  addExtension({ disable_reasons: [1] });
  expect(await problem()).toMatch(/^extension: It is turned off/);
  addExtension({ disable_reasons: [] });
  expect(await problem()).toMatch(/^browser: .*not running/);
  rmSync(hostFiles(home).bridge);
  expect(await problem()).toMatch(/^host: It does not start: .*Cannot find module.*tabhand install/);
});

test('the doctor names a policy, a Flatpak, a snap and WSL when nothing connects', async () => {
  const { root } = scratchHome();
  const chrome = BRANDS[0].linux;
  const { policies } = chrome;
  chrome.policies = join(root, 'policies');
  onTestFinished(() => void (chrome.policies = policies));
  write(join(root, 'policies/company.json'), '\ufeff{"NativeMessagingBlocklist": ["*"]}');
  write(join(root, '.config/google-chrome/Local State'), '{}');
  write(join(root, '.var/app/com.brave.Browser/config'));
  write(join(root, 'bin/chromium-browser'), '#!/bin/sh\nexec /snap/bin/chromium "$@"\n');
  const system = { platform: 'linux', userHome: root, env: { PATH: join(root, 'bin'), WSL_DISTRO_NAME: 'Ubuntu' } };

  const { problems } = await diagnose(settingsWith({ mode: 'attach' }), system);
  expect(problems.map(({ link }) => link)).toEqual(['host', 'policy', 'snap', 'Flatpak', 'WSL']);
  expect(problems[1].fix).toContain('add dev.tabhand.bridge to NativeMessagingAllowlist');
  expect(findProgram(BRANDS[2], system) ?? '').not.toContain(root);
});

test('with no browser installed, the newest downloaded Chrome for Testing is found', () => {
  const { system } = macUser();
  const program = (build) => join(downloadedBrowsersFolder(system), 'chrome', build, 'chrome-linux64/chrome');
  expect(findBrowser(system)).toBeUndefined();
  write(program('linux-99.0.1.1'));
  write(program('linux-156.0.1.1'));
  expect(findBrowser(system)).toBe(program('linux-156.0.1.1'));
});
