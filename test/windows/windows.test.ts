// The built command on Node for Windows, under wine. Wine has no Chrome, so the browser is Linux's, with its native
// messaging carried over loopback to the Windows host.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { hostManifest } from '../../host/browser/install/native-host.ts';
import { BUTTON_PAGE, serve } from '../host/support.ts';
import { makeScratch } from '../support/agent.ts';
import { UserBrowser } from '../support/user-browser.ts';
import { Wine } from './wine.ts';

const MANIFEST = 'dev.tabhand.bridge.json';
const KEY = 'HKCU\\Software\\Microsoft\\Edge\\NativeMessagingHosts\\dev.tabhand.bridge';
const PATIENCE = { timeout: 60_000, interval: 200 };

const scratch = makeScratch();
const wine = new Wine();
beforeAll(() => wine.start(scratch.root));
afterAll(async () => {
  await wine.stop();
  scratch.remove();
});

function write(file, text = '') {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text, { mode: 0o755 });
}

const says = (pattern, code = 0) => ({ code, text: expect.stringMatching(pattern) });

/** A Linux browser whose host is the one that was installed under wine. */
async function startBrowser() {
  const manifest = `${wine.userHome}\\.tabhand\\host\\${MANIFEST}`;
  const starter = wine.node([join(import.meta.dirname, 'host-starter.mjs'), KEY, manifest]);
  const port = await vi.waitUntil(() => Number(starter.output()), PATIENCE);
  const relay = join(scratch.root, 'relay.cjs');
  const piping = `process.stdin.pipe(require('node:net').connect(${port}, '127.0.0.1')).on('close', process.exit)`;
  write(relay, `#!${process.execPath}\n${piping}.pipe(process.stdout);\n`);
  write(join(scratch.root, 'user/NativeMessagingHosts', MANIFEST), JSON.stringify(hostManifest(relay, [])));

  const user = await new UserBrowser().start({ scratch, extension: false });
  onTestFinished(() => user.stop());
  await user.load(wine.file('.tabhand/extension'));
}

test('install, doctor, an attached session and uninstall work in a home with Chinese and a space', async () => {
  expect(await wine.tabhand('open', 'about:blank')).toEqual(says(/winget install/, 3));
  write(join(wine.file(), '../../Program Files (x86)/Microsoft/Edge/Application/msedge.exe'));
  expect(await wine.tabhand('install')).toEqual(says(/registered for Edge[^]*李 雷\\\.tabhand\\extension/));
  expect(await wine.tabhand('doctor', '--mode', 'attach')).toEqual(says(/extension: It is not loaded in Edge/, 1));

  await startBrowser();
  await expect.poll(() => wine.tabhand('doctor', '--mode', 'attach'), PATIENCE).toEqual(says(/Status: ready/));
  const site = await serve({ '/': BUTTON_PAGE });
  const opened = await wine.tabhand('open', site.url, '--mode', 'attach', '--allow-sites', '127.0.0.1');
  expect(opened).toEqual(says(/\[1\] button Press/));
  expect(await wine.tabhand('act', '1', 'CLICK', '1')).toEqual(says(/^Executed CLICK/));
  expect(site.reports).toEqual(['pressed']);
  expect(await wine.tabhand('install')).toEqual(says(/press Reload/));
  expect(await wine.tabhand('close')).toEqual(says(/closed/));

  expect(await wine.tabhand('uninstall')).toEqual(says(/no longer registered for Edge/));
  expect(['host', 'extension'].filter((name) => existsSync(wine.file('.tabhand', name)))).toEqual([]);
  expect((await wine.run('wine', ['reg', 'query', KEY])).code).toBe(1);
}, 300_000);

test('the keeper prepares a profile, and reports a browser that ends as it starts', async () => {
  const notABrowser = ['--session', 'launched', '--executable-path', 'C:\\windows\\system32\\hostname.exe'];
  expect(await wine.tabhand('open', 'about:blank', ...notABrowser)).toEqual(says(/ended as it started/, 3));
  const [profile] = readdirSync(wine.file('.tabhand/profiles'));
  const state = JSON.parse(readFileSync(wine.file('.tabhand/profiles', profile, 'Local State'), 'utf8'));
  expect(state.password_manager.os_password_blank).toBe(false);
});

test("setup edits a client's file and runs another's batch file, and the entry starts Tabhand", async () => {
  const desktop = wine.file('AppData/Roaming/Claude/claude_desktop_config.json');
  write(desktop, '\ufeff{}');
  write(wine.file('bin/codex.cmd'), '@echo %*>"%~dp0codex.log"\r\n');
  expect(await wine.tabhand('setup', '--yes')).toEqual(
    says(/Claude Desktop: Tabhand was added\nCodex: Tabhand was added/),
  );
  expect(readFileSync(wine.file('bin/codex.log'), 'latin1')).toMatch(/mcp.*add.*tabhand\.mjs/);

  const servers = () => JSON.parse(readFileSync(desktop, 'utf8')).mcpServers;
  expect(await wine.node([...servers().tabhand.args, '--help'])).toEqual(says(/Usage: tabhand mcp/));
  expect((await wine.tabhand('uninstall')).code).toBe(0);
  expect(servers()).toEqual({});
});
