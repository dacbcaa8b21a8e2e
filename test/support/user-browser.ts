// A "user's own" browser: headed, set up by `tabhand install`, and without puppeteer's default flags, which hide
// lost clicks and throttled tabs.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import puppeteer from 'puppeteer-core';
import { afterAll, beforeAll } from 'vitest';
import { attachableFolder } from '../../host/bridge/address.ts';
import { readBridges } from '../../host/browser/link/bridges.ts';
import { findBrowser } from '../../host/browser/launch/find-browser.ts';
import { isRunning, waitForExit } from '../../host/browser/processes.ts';
import { EXTENSION_ID } from '../../shared/identity.ts';
import { Agent, CLI, makeScratch } from './agent.ts';
import { startDisplay } from './display.ts';

// None of these changes how pages, tabs or input behave.
const FLAGS = [
  '--remote-debugging-port=0',
  '--enable-unsafe-extension-debugging',
  '--no-first-run',
  '--no-default-browser-check',
  '--hide-crash-restore-bubble',
  '--password-store=basic',
  '--use-mock-keychain',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--window-size=1280,900',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

const WAIT_MS = 45_000;

export class UserBrowser {
  /** Puppeteer's handle. It attaches to every tab, so `chrome.debugger.getTargets` calls them all attached. */
  browser;
  /** `display.env` lets xdotool and others use the browser's display. */
  display;
  /** The target of the tab that the browser started with. */
  firstTab;
  scratch;
  userDataDir;

  /**
   * For a second profile, pass the first one's `scratch` and `display`, and another `name`. With `extension: false`
   * nothing is installed or loaded. `extensions` are the folders of other extensions to load.
   */
  async start({ scratch, display, name = 'user', extension = true, extensions = [], flags = [], env = {} } = {}) {
    this.owns = { scratch: !scratch, display: !display };
    this.scratch = scratch ?? makeScratch();
    this.display = display ?? (await startDisplay());
    this.userDataDir = join(this.scratch.root, name);
    this.options = { extension, extensions, flags, env };
    if (extension) await this.tabhand('install', '--user-data-dir', this.userDataDir);
    return this.open();
  }

  /** Starts the browser again on the same profile, after `quit`. */
  async open() {
    const { extension, extensions, flags, env } = this.options;
    this.browser = await puppeteer.launch({
      executablePath: findBrowser(),
      headless: false,
      ignoreDefaultArgs: true,
      args: [...FLAGS, `--user-data-dir=${this.userDataDir}`, ...flags, 'about:blank'],
      env: { ...process.env, ...this.display.env, ...env },
      defaultViewport: null,
      timeout: 60_000,
    });
    this.firstTab = await this.browser.waitForTarget((target) => target.type() === 'page');
    for (const folder of extensions) await this.load(folder);
    if (extension) {
      await this.load(join(this.scratch.home, 'extension'));
      await this.bridge();
    }
    return this;
  }

  async quit() {
    await this.browser?.close();
    this.browser = undefined;
  }

  async stop() {
    await this.quit();
    if (this.owns.display) await this.display.stop();
    if (this.owns.scratch) this.scratch.remove();
  }

  /** Loads an unpacked extension, or reloads it, and returns its ID. */
  async load(path) {
    const session = await this.browser.target().createCDPSession();
    const { id } = await session.send('Extensions.loadUnpacked', { path });
    await session.detach();
    return id;
  }

  /** The announcement of this browser's running bridge, with its `pid` and `hello`. Waits until there is one. */
  async bridge() {
    const isOurs = ({ pid, parentPid }) => parentPid === this.browser.process().pid && isRunning(pid);
    for (const deadline = Date.now() + WAIT_MS; Date.now() < deadline; await sleep(20)) {
      const bridge = readBridges(attachableFolder(this.scratch.home)).find(isOurs);
      if (bridge) return bridge;
    }
    throw new Error('The extension started no bridge.');
  }

  /** The extension's service worker, for `evaluate`. */
  async worker() {
    const isWorker = (target) => target.type() === 'service_worker' && target.url().includes(EXTENSION_ID);
    return (await this.browser.waitForTarget(isWorker)).worker();
  }

  /** Stops the worker, as Chrome may at any time, and waits until its bridge has noticed. */
  async stopWorker() {
    const { pid } = await this.bridge();
    await (await this.worker()).close();
    await waitForExit(pid, WAIT_MS);
  }

  /** An MCP agent in attach mode on this browser's Tabhand home. The caller stops it. */
  agent(flags = ['--allow-sites', '127.0.0.1', '--allow-sites', 'localhost'], options = {}) {
    return new Agent().start({ ...options, scratch: this.scratch, flags: ['--mode', 'attach', ...flags] });
  }

  /** Runs the command line on this browser's Tabhand home, and returns what it printed. Rejects if it fails. */
  async tabhand(...args) {
    const options = { cwd: this.scratch.cwd, env: { ...process.env, TABHAND_HOME: this.scratch.home } };
    return (await promisify(execFile)(process.execPath, [CLI, ...args], options)).stdout;
  }
}

/** One browser for all the tests of a file. */
export function useUserBrowser(options = {}) {
  const user = new UserBrowser();
  beforeAll(() => user.start(options));
  afterAll(() => user.stop());
  return user;
}
