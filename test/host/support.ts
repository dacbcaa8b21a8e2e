// What the host's tests share: a scratch home, sessions, the command line and a view of running processes.
import { execFile, spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { onTestFinished, vi } from 'vitest';
import { encodeFrame, readFrames } from '../../host/bridge/framing.ts';
import { browserSettingsSchema } from '../../host/browser/options.ts';
import { isRunning, waitForExit } from '../../host/browser/processes.ts';
import { BrowserSession } from '../../host/browser/session.ts';
import { PROTOCOL_VERSION } from '../../shared/identity.ts';
import { CLI, makeScratch } from '../support/agent.ts';
import { startSite } from '../support/site.ts';

/** Sets variables of this process until the test ends. */
export function setEnvironment(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
}

/** A scratch folder whose home is this process's TABHAND_HOME until the test ends. */
export function scratchHome() {
  const scratch = makeScratch();
  onTestFinished(scratch.remove);
  setEnvironment({ TABHAND_HOME: scratch.home });
  return scratch;
}

export const settingsWith = (settings = {}) => browserSettingsSchema.parse({ headless: true, ...settings });

/** Closed when the test ends. */
export function newSession(settings = {}, identity = {}) {
  const name = identity.name ?? 'test';
  const session = new BrowserSession(settingsWith(settings), {
    name,
    label: name,
    lingerMs: 60_000,
    temporary: true,
    ...identity,
  });
  onTestFinished(() => session.dispose().catch(() => {}));
  return session;
}

export async function serve(routes) {
  const site = await startSite(routes);
  onTestFinished(() => site.close());
  return site;
}

/** A page whose one button reports the page's query string. */
export const BUTTON_PAGE = `<title>Button</title><button onclick="report(location.search || 'pressed')">Press</button>`;

/** Clicks the first row of an outcome's table. */
export function press(session, { table }) {
  const steps = [{ operation: 'CLICK', target: table.rows[0].number }];
  return session.call('act', { observation: table.observation, steps });
}

export function run(command, args, options = {}) {
  return new Promise((resolve) => {
    execFile(command, args, options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, text: stdout + stderr }),
    );
  });
}

export const tabhand = (args, env = {}, cwd = undefined) =>
  run(process.execPath, [CLI, ...args], { env: { ...process.env, ...env }, cwd });

/** The running processes whose command line or environment names `folder`. */
export function processesUsing(folder) {
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name) && isRunning(Number(name)))
    .map((name) => ({
      pid: Number(name),
      command: readProcess(name, 'cmdline'),
      environment: readProcess(name, 'environ'),
    }))
    .filter(({ command, environment }) => (command + environment).includes(folder));
}

export function processesOf(home) {
  const all = processesUsing(home);
  const matching = (pattern) => all.filter(({ command }) => pattern.test(command));
  return {
    keepers: matching(/keeper\.mjs/),
    bridges: matching(/bridge\.mjs/),
    browsers: matching(/^(?!.*(--type=|keeper\.mjs)).*--remote-debugging-pipe/),
  };
}

export async function kill([{ pid }]) {
  process.kill(pid, 'SIGKILL');
  await waitForExit(pid, 10_000);
}

function readProcess(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8').replaceAll('\0', ' ');
  } catch {
    return '';
  }
}

/** Starts a host as a browser would, and plays the extension's end of its pipe. */
export async function startHost(command, args, { env, hello = {} }) {
  const child = spawn(command, args, { env, stdio: ['pipe', 'pipe', 'inherit'] });
  onTestFinished(() => child.kill());
  const frames = readFrames(child.stdout);
  const host = {
    child,
    send: (message) => child.stdin.write(encodeFrame(message)),
    next: async () => JSON.parse((await frames.next()).value),
    greet: (more) => host.send({ type: 'hello', ...HELLO, ...hello, ...more }),
  };
  host.greet();
  host.ready = await host.next();
  return host;
}

const HELLO = {
  protocol: PROTOCOL_VERSION,
  extensionVersion: '0.0.1',
  browser: 'Chromium 1',
  profileId: 'id',
  profile: 'Work',
};
