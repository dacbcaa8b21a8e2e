import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { programPaths } from '../../host/browser/install/browsers.ts';
import { brandOf } from '../../host/browser/launch/channel.ts';
import { chooseProgram } from '../../host/browser/launch/launch-plan.ts';
import { loadSettings } from '../../host/tools/settings.ts';
import { toolsFor } from '../../host/tools/toolset.ts';
import { CLI, makeScratch } from '../support/agent.ts';
import { startSite } from '../support/site.ts';
import { useNativeAgent } from './support.ts';

const run = promisify(execFile);

const ASKING = `<button onclick="report(confirm('Sure?') + ' ' + prompt('Name?', 'Ada'))">Ask</button>`;

function scratchHome() {
  const scratch = makeScratch();
  vi.stubEnv('TABHAND_HOME', scratch.home);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    scratch.remove();
  });
  return scratch;
}

describe('config keys', () => {
  test("the other plugin's defaults hold under its toolset only, and a wrong value names its key", () => {
    scratchHome();
    const native = loadSettings({ toolset: 'native' });
    expect(native).toMatchObject({ headless: true, channel: 'chrome', viewportHeight: 800, dialogPolicy: 'manual' });
    expect(toolsFor(native)).toHaveLength(17);
    expect(toolsFor({ ...native, allowScreenshots: false })).toHaveLength(16);
    expect(loadSettings({ toolset: 'native', headless: false }).headless).toBe(false);
    expect(loadSettings({}).headless).toBeUndefined();
    expect(() => loadSettings({ dialogPolicy: 'accept' })).toThrow(/dialogPolicy must be one of "manual"/);
    expect(() => loadSettings({ channel: 'firefox' })).toThrow(/channel: use chrome, msedge/);
  });

  test('channel picks among the installed browsers, and any other stands in for a missing one', () => {
    const { root, cwd } = scratchHome();
    for (const name of ['google-chrome', 'google-chrome-unstable', 'microsoft-edge']) {
      writeFileSync(join(cwd, name), '', { mode: 0o755 });
    }
    const system = { platform: 'linux' as const, userHome: root, env: { PATH: cwd } };
    const chosen = ['', 'msedge', 'chrome-dev', 'msedge-canary'].map((channel) =>
      chooseProgram(loadSettings({ channel }), system).slice(cwd.length + 1),
    );
    expect(chosen).toEqual(['google-chrome', 'microsoft-edge', 'google-chrome-unstable', 'google-chrome']);
    expect(programPaths(brandOf('chrome-beta'), { ...system, platform: 'darwin' })[0]).toBe(
      '/Applications/Google Chrome Beta.app/Contents/MacOS/Google Chrome Beta',
    );
  });

  test('the command line keeps its numbered tables and its dialogs under toolset native', async () => {
    const { home, cwd } = scratchHome();
    mkdirSync(home);
    writeFileSync(join(home, 'config.json'), JSON.stringify({ toolset: 'native', dialogPolicy: 'auto-accept' }));
    const site = await startSite({ '/': ASKING });
    onTestFinished(() => site.close());
    const tabhand = async (...args: string[]) => (await run(process.execPath, [CLI, ...args], { cwd })).stdout;
    try {
      expect(await tabhand('open', site.url)).toContain('[1] button Ask');
      expect(await tabhand('act', '1', 'CLICK', '1')).toContain('Dialog: confirm "Sure?"');
    } finally {
      await tabhand('close');
    }
    expect(site.reports).toEqual([]);
  });
});

describe('with auto-accept, a viewport and a blocked site', () => {
  const flags = '--dialog-policy auto-accept --viewport-width 900 --viewport-height 500 --block-sites localhost';
  const agent = useNativeAgent([...flags.split(' '), '--allow-eval']);

  test('pages get the viewport, and dialogs are accepted within the step', async () => {
    const site = await agent.go(`${ASKING}<script>report(innerWidth + 'x' + innerHeight)</script>`);
    expect(await agent.click('Ask')).toMatch(
      /confirm dialog "Sure\?" was accepted.*\n.*prompt dialog "Name\?" was accepted/,
    );
    expect(site.reports).toEqual(['900x500', 'true Ada']);
  });

  test('a page that asks before it is left is left', async () => {
    const site = await agent.go({
      '/': `<button onclick="onbeforeunload = () => true">Edit</button>`,
      '/next': '<title>Next</title>',
    });
    await agent.click('Edit');
    expect(await agent.use('navigate_page', { url: `${site.url}/next` })).toMatch(/was accepted.*\nPage .*— Next$/);
  });

  test('a blocked site is not opened, read in a frame or downloaded from', async () => {
    const site = await agent.go({
      '/': `<a href="OTHER_SITE/inner">File</a><iframe src="OTHER_SITE/inner"></iframe>`,
      '/inner': (_request, response) => {
        site.reports.push('reached');
        response.end('Private');
      },
    });
    expect(await agent.use('navigate_page', { type: 'reload' })).toContain(
      'A frame was not loaded: localhost is blocked',
    );
    expect(await agent.snapshot()).not.toContain('Private');
    expect(await agent.use('download', { uid: agent.uid('File') })).toMatch(/^Refused: localhost is blocked/);
    expect(await agent.use('navigate_page', { url: `${site.otherUrl}/inner` })).toMatch(
      /^Refused: localhost is blocked/,
    );
    expect(site.reports).toEqual([]);
  });

  test('a certificate error is not ignored', async () => {
    const options = '-x509 -newkey rsa:2048 -nodes -keyout - -out - -subj /CN=127.0.0.1';
    const { stdout: pem } = await run('openssl', ['req', ...options.split(' ')]);
    let requests = 0;
    const server = createServer({ key: pem, cert: pem }, (_request, response) => response.end(String(++requests)));
    onTestFinished(() => void server.close());
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const url = `https://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    expect(await agent.use('navigate_page', { url })).toContain('net::ERR_CERT_AUTHORITY_INVALID');
    expect(await agent.snapshot()).not.toContain('uid=');
    expect(await agent.use('evaluate_script', { function: '() => document.links.length' })).toMatch(/^Refused: /);
    expect(requests).toBe(0);

    await agent.go(ASKING);
    expect(await agent.click('Ask')).toMatch(/^Executed click/);
  });
});

describe('with auto-dismiss and slowMo', () => {
  const agent = useNativeAgent(['--dialog-policy', 'auto-dismiss', '--slow-mo', '300']);

  test('an action comes only after its pause, and its dialogs are dismissed', async () => {
    const site = await agent.go(`${ASKING}<script>addEventListener('click', () => report(Date.now()))</script>`);
    const asked = Date.now();
    await agent.click('Ask');
    expect(site.reports[0]).toBe('false null');
    expect(Number(site.reports[1]) - asked).toBeGreaterThanOrEqual(295);
  });
});
