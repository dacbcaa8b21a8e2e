// Paths, manifests and registry values for systems that the tests do not run on. The expected values are those in
// each browser's documentation of native messaging hosts and of its user data folder.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { macCommand } from '../../entrypoints/background/step/mac-commands.ts';
import { socketAddress } from '../../host/bridge/address.ts';
import { BRANDS, dataFolder, programPaths } from '../../host/browser/install/browsers.ts';
import { parseEndpoint } from '../../host/browser/link/devtools.ts';
import { batchLauncher } from '../../host/browser/launch/launcher.ts';
import {
  addValueArguments,
  brandRegistration,
  folderRegistration,
  hostFiles,
  hostManifest,
  launchRegistrations,
} from '../../host/browser/install/native-host.ts';
import { parseRegistryListing, policyProblems } from '../../host/browser/install/policies.ts';
import { passwordCheckDone } from '../../host/browser/keeper/profile.ts';
import { browserEnvironment, planLaunch } from '../../host/browser/launch/launch-plan.ts';
import { browserSettingsSchema } from '../../host/browser/options.ts';
import { EXTENSION_ID, EXTENSION_KEY } from '../../shared/identity.ts';

const linux = { platform: 'linux', userHome: '/home/ada', env: {} };
const mac = { platform: 'darwin', userHome: '/Users/ada', env: {} };
const windows = {
  platform: 'win32',
  userHome: 'C:\\Users\\ada',
  env: {
    PROGRAMFILES: 'C:\\Program Files',
    'PROGRAMFILES(X86)': 'C:\\Program Files (x86)',
    LOCALAPPDATA: 'C:\\Users\\ada\\AppData\\Local',
  },
};
const brand = (name) => BRANDS.find((candidate) => candidate.name === name);
const MANIFEST = 'NativeMessagingHosts/dev.tabhand.bridge.json';

test.each([
  ['Chrome', 'google-chrome', 'Google/Chrome', 'Google\\Chrome'],
  ['Chromium', 'chromium', 'Chromium', 'Chromium'],
  ['Edge', 'microsoft-edge', 'Microsoft Edge', 'Microsoft\\Edge'],
  ['Brave', 'BraveSoftware/Brave-Browser', 'Google/Chrome', 'Google\\Chrome'],
])('%s is registered where it looks on Linux, macOS and Windows', (name, onLinux, onMac, onWindows) => {
  expect([linux, mac, windows].map((system) => brandRegistration(brand(name), system))).toEqual([
    { file: `/home/ada/.config/${onLinux}/${MANIFEST}` },
    { file: `/Users/ada/Library/Application Support/${onMac}/${MANIFEST}` },
    { key: `HKCU\\Software\\${onWindows}\\NativeMessagingHosts\\dev.tabhand.bridge` },
  ]);
});

test('browsers and their data are looked for in the usual places', () => {
  expect(programPaths(brand('Chrome'), mac)).toEqual([
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Users/ada/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ]);
  expect(programPaths(brand('Chrome'), windows)).toContain(
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  );
  expect(programPaths(brand('Edge'), windows)).toContain(
    'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
  );
  expect(dataFolder(brand('Chrome'), windows)).toBe('C:\\Users\\ada\\AppData\\Local\\Google\\Chrome\\User Data');
  expect(dataFolder(brand('Edge'), { ...linux, env: { XDG_CONFIG_HOME: '/config' } })).toBe('/config/microsoft-edge');
  expect(programPaths(brand('Chromium'), { ...linux, env: { PATH: '.:bin:' } })).toEqual(['/usr/bin/chromium']);
});

test('a data folder holds its own manifest, except on Windows and for Brave', () => {
  expect(folderRegistration('/data', 'darwin')).toEqual({ file: `/data/${MANIFEST}` });
  expect(folderRegistration('D:\\data', 'win32')).toEqual(brandRegistration(brand('Chrome'), windows));
  const launching = (name, system) => launchRegistrations(programPaths(brand(name), system)[0], '/data', system);
  expect(launching('Brave', mac)).toContainEqual(brandRegistration(brand('Chrome'), mac));
  expect(launching('Brave', linux)).toContainEqual(brandRegistration(brand('Brave'), linux));
  expect(launching('Chrome', linux)).toEqual([{ file: `/data/${MANIFEST}` }]);
});

test('the manifest lets only the extension with this key start the host', () => {
  const digest = createHash('sha256').update(EXTENSION_KEY, 'base64').digest('hex').slice(0, 32);
  const id = digest.replace(/./g, (digit) => 'abcdefghijklmnop'[parseInt(digit, 16)]);
  expect(EXTENSION_ID).toBe(id);
  expect(hostManifest('/launcher', [])).toEqual({
    name: expect.stringMatching(/^[a-z0-9_]+(\.[a-z0-9_]+)*$/),
    description: expect.any(String),
    path: '/launcher',
    type: 'stdio',
    allowed_origins: [`chrome-extension://${id}/`],
  });
});

test("on Windows the key's default value is the manifest, the launcher is a silent batch file and the socket a pipe", () => {
  const home = 'C:\\Users\\李 100%\\.tabhand';
  const { manifest, launcher, bridge } = hostFiles(home, 'win32');
  expect(launcher).toBe(`${home}\\host\\tabhand-bridge.bat`);
  const value = `${home}\\host\\dev.tabhand.bridge.json`;
  expect(addValueArguments('KEY', manifest)).toEqual(['add', 'KEY', '/ve', '/t', 'REG_SZ', '/d', value, '/f']);
  expect(socketAddress(home, 'b1', 'win32')).toBe('\\\\.\\pipe\\tabhand-b1');

  const lines = batchLauncher({ home, bridge, node: 'C:\\Users\\李 100%\\node.exe' }).split('\r\n');
  expect(lines[0]).toBe('@echo off');
  expect(lines).toContain('if not defined TABHAND_NODE set "TABHAND_NODE=C:\\Users\\李 100%%\\node.exe"');
  expect(lines.findIndex((line) => line.includes('65001'))).toBeLessThan(
    lines.findIndex((line) => line.includes('李')),
  );
});

test('with only the variables that an MCP client passes on, Windows still has Edge and a command shell', () => {
  const bare = { ...windows, env: { SYSTEMDRIVE: 'D:', SYSTEMROOT: 'D:\\Windows', API_KEY: 'secret' } };
  expect(programPaths(brand('Edge'), bare)).toContain(
    'D:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
  );
  expect(browserEnvironment(bare)).toMatchObject({ COMSPEC: 'D:\\Windows\\System32\\cmd.exe' });
  expect(browserEnvironment(bare)).not.toHaveProperty('API_KEY');
});

test("on Windows a launched Chrome keeps its pipe under an administrator, and does not try the user's password", () => {
  const settings = browserSettingsSchema.parse({ executablePath: process.execPath });
  expect(planLaunch(settings, { profile: 'D:\\data' }, windows).flags).toContain('--do-not-de-elevate');
  expect(passwordCheckDone(0)).toEqual({
    password_manager: { os_password_blank: false, os_password_last_changed: '11644473600000000' },
  });
});

test('policies in the Windows registry are read, and those in the way are named', () => {
  const policies = parseRegistryListing(
    [
      '',
      'HKEY_LOCAL_MACHINE\\Software\\Policies\\Google\\Chrome',
      '    NativeMessagingUserLevelHosts    REG_DWORD    0x0',
      '    DeveloperToolsAvailability    REG_DWORD    0x1',
      '    RemoteDebuggingAllowed    REG_DWORD    0x0',
      '',
      'HKEY_LOCAL_MACHINE\\Software\\Policies\\Google\\Chrome\\NativeMessagingBlocklist',
      '    1    REG_SZ    *',
    ].join('\r\n'),
  );
  const named = (given, mode) => policyProblems('Chrome', given, mode).map(({ cause }) => cause.split(' ')[2]);
  expect(named(policies, 'attach')).toEqual(['NativeMessagingUserLevelHosts', 'NativeMessagingBlocklist']);
  expect(named({ ...policies, NativeMessagingAllowlist: ['dev.tabhand.bridge'] }, 'launch')).toEqual([
    'NativeMessagingUserLevelHosts',
    'RemoteDebuggingAllowed',
  ]);
  expect(named({}, 'attach')).toEqual([]);
});

test('on macOS an editing shortcut names the command that the system would give', () => {
  const commandOf = (chord) => macCommand(chord.split('+').at(-1), (modifier) => chord.includes(modifier));
  const chords = ['Meta+A', 'Control+a', 'Meta+Shift+z', 'Alt+Shift+ArrowLeft', 'Meta+b'];
  expect(chords.map(commandOf)).toEqual([
    'selectAll',
    'moveToBeginningOfParagraph',
    'redo',
    'moveWordLeftAndModifySelection',
    undefined,
  ]);
});

test('a debugging address is understood as people write it, and must be on this machine', () => {
  const hosts = ['9222', ' localhost:9222 ', 'http://127.0.0.1:9222/', 'ws://[::1]:9222/devtools/browser/a'];
  expect(hosts.map((text) => parseEndpoint(text).host)).toEqual([
    '127.0.0.1:9222',
    'localhost:9222',
    '127.0.0.1:9222',
    '[::1]:9222',
  ]);
  expect(() => parseEndpoint('http://browser.invalid:9222')).toThrow('must be on this machine');
  expect(() => parseEndpoint('ftp://localhost')).toThrow('such as http://127.0.0.1:9222');
});
