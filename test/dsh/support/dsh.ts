// Real DSH in a home of its own, with the packed plugin added as a user adds it.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify, stripVTControlCharacters } from 'node:util';
import { afterAll, beforeAll, inject, vi } from 'vitest';
import { WebSocket } from 'ws';
import { writeWhole } from '../../../host/bridge/write-whole.ts';
import { placeOfProfile } from '../../../host/browser/launch/launch-place.ts';
import { CLI, makeScratch } from '../../support/agent.ts';
import { DSH_NODE } from '../../support/dsh-node.ts';
import { Chat } from './chat.ts';
import { PATIENCE, ScriptedModel } from './model.ts';

const ROOT = resolve(import.meta.dirname, '../../..');
export const HARNESS_PACKAGES = resolve(import.meta.dirname, '../harness/node_modules/@deepseek-ai');
const DSH = join(HARNESS_PACKAGES, 'dsh/lib/bin.js');
const run = promisify(execFile);

/** DSH's file watcher drops a change that comes within 50 ms of the last one it saw. */
const WATCHER_BLIND_MS = 100;

const OWN_CHANNEL = ['/tabhand', 'call'];
const SHARED_CHANNEL = ['/api', 'tabhand/call'];

/** The row of the plugin that `become` needs. */
export const LATER_DSH = { insert: [{ id: 'later-dsh', name: new URL('./later-dsh.mjs', import.meta.url).href }] };

/** For a test of a conversation's own browser, where there is a standing one. */
export const OWN_BROWSER = { userDataDir: '' };

export class Dsh {
  log = '';
  /** More rows for the patch file. */
  rows = [];
  /** Where the plugin answers its web half. */
  route = OWN_CHANNEL;
  /** The conversations that DSH has announced as running. */
  running = new Set();

  async install(profile, scratch = makeScratch()) {
    this.profile = profile;
    this.scratch = scratch;
    this.home = join(scratch.root, 'dsh');
    this.model = await new ScriptedModel().start();
    this.env = {
      ...process.env,
      PATH: [dirname(DSH_NODE), join(ROOT, 'node_modules/.bin'), process.env.PATH].join(delimiter),
      DSH_HOME: this.home,
      DSH_AGENTS_HOME: join(scratch.root, 'agents'),
      DSH_TELEMETRY_DISABLED: '1',
      SCRIPTED_KEY: 'scripted-key',
      TABHAND_HOME: scratch.home,
      NODE_COMPILE_CACHE: join(inject('runFolder'), 'compiled'),
    };
    cpSync(await this.#homeWithPlugin(), this.home, { recursive: true, verbatimSymlinks: true });
    return this;
  }

  /** It is made once in a run, and copied. */
  async #homeWithPlugin() {
    const pointer = join(inject('runFolder'), `dsh-${this.profile}`);
    if (existsSync(pointer)) return readFileSync(pointer, 'utf8');
    const folder = mkdtempSync(`${pointer}-`);
    const [tarball, home] = [join(folder, 'plugin.tgz'), join(folder, 'home')];
    const options = { cwd: ROOT, env: { ...this.env, DSH_HOME: home } };
    // Scripts are off because packing would rebuild dist/, which other tests are using.
    await run('pnpm', ['pack', '--config.ignore-scripts=true', '--out', tarball], options);
    await run(DSH_NODE, [DSH, 'plugin', '--profile', this.profile, 'add', tarball], { ...options, cwd: folder });
    writeWhole(pointer, home);
    return home;
  }

  /** Launching is the dearest step of a test. From the next config on, conversations join one browser that stays. */
  async startStandingBrowser() {
    this.standing = placeOfProfile(this.scratch.home, join(this.scratch.root, 'standing'), false);
    await this.#tabhand('open', 'about:blank', '--headless', '--user-data-dir', this.standing.profile);
  }

  #tabhand(...args) {
    return run(process.execPath, [CLI, ...args], { cwd: this.scratch.cwd, env: this.env });
  }

  command(...args) {
    return run(DSH_NODE, [DSH, ...args], { cwd: this.scratch.cwd, env: this.env });
  }

  /** Writes the user's patch file, which a running DSH applies by itself. JSON is YAML. */
  configure(config = {}, { disabled = false } = {}) {
    const models = [
      { id: 'seeing', input: ['text', 'image'] },
      { id: 'text-only', input: ['text'] },
    ];
    const scripted = { api: 'openai-completions', baseURL: this.model.url, apiKeyEnv: 'SCRIPTED_KEY', models };
    const off = ['session-telemetry-otel', 'web-search-deepseek', 'session-title-llm'];
    const patch = [
      ...off.map((id) => ({ id, disabled: true })),
      { id: 'llm-deepseek', config: { baseURL: this.model.url, apiKeyEnv: 'SCRIPTED_KEY' } },
      { id: 'llm-pi-ai', config: { providers: { scripted } } },
      { id: 'agent-default-model', config: { provider: 'scripted', model: 'seeing' } },
      { id: 'dsh-browser-use', disabled, config: { headless: true, userDataDir: this.standing?.profile, ...config } },
      ...this.rows,
    ];
    writeWhole(join(this.home, 'cordis.patch.yml'), JSON.stringify(patch));
  }

  /** Changes the row of a running DSH. Call it only once the last change has shown an effect. */
  async edit(config, options = undefined) {
    await sleep(WATCHER_BLIND_MS);
    this.configure(config, options);
  }

  /** Edits the row, and waits for the reloaded plugin, which is known by a mark in its form. */
  async reconfigure(config) {
    const mark = randomUUID();
    await this.edit({ ...config, jev: { ...config.jev, typesafe: { ...config.jev?.typesafe, model: mark } } });
    await vi.waitUntil(async () => {
      const form = await this.ask('form').catch(() => undefined);
      return form?.values['jev.typesafe.model'] === mark;
    }, PATIENCE);
  }

  /** Simulates a generation of DSH, and loads the plugin anew in it. */
  async become(generation, config = {}) {
    await this.api('become', { generation }, '/later');
    this.route = generation === '0.1.0-rc.8' ? OWN_CHANNEL : SHARED_CHANNEL;
    await this.reconfigure(config);
  }

  async boot() {
    this.log = '';
    const options = { cwd: this.scratch.cwd, env: this.env };
    this.process = spawn(DSH_NODE, [DSH, 'web', '--port', '0', '--no-open'], options);
    this.exited = once(this.process, 'exit');
    for (const stream of [this.process.stdout, this.process.stderr]) {
      stream.on('data', (data) => (this.log += stripVTControlCharacters(String(data))));
    }
    this.url = await vi.waitUntil(() => {
      if (this.process.exitCode !== null) throw new Error(`DSH did not boot:\n${this.log}`);
      return /http:\/\/127\.0\.0\.1:\d+/.exec(this.log)?.[0];
    }, PATIENCE);
    await vi.waitFor(() => this.ask('hello'), PATIENCE);
    const created = await vi.waitFor(() => this.api('workspace.create', { path: this.scratch.cwd }), PATIENCE);
    this.workspaceId = created.workspace.workspaceId;
    await this.#followStatus();
  }

  /** Listing sessions reads them all, which is too dear to poll. */
  async #followStatus() {
    this.running.clear();
    const events = new WebSocket(`${this.url.replace('http', 'ws')}/api/events.host`);
    events.on('message', (data) => {
      const { type, sessionId, running } = JSON.parse(String(data)).payload;
      if (type === 'host/session-status') this.running[running ? 'add' : 'delete'](sessionId);
    });
    await once(events, 'open');
  }

  async quit(signal = 'SIGTERM') {
    this.process?.kill(signal);
    await this.exited;
  }

  async remove() {
    await this.quit();
    if (this.standing) await this.#tabhand('close');
    this.model.stop();
    this.scratch.remove();
  }

  /** The ids of the browser, keeper and bridge processes that this DSH has started. */
  browserProcesses() {
    const lines = execFileSync('ps', ['-eww', '-o', 'pid=,args='], { encoding: 'utf8' }).split('\n');
    const isStanding = (line) => this.standing && line.includes(this.standing.run);
    return lines.filter((line) => line.includes(this.scratch.home) && !isStanding(line)).map((line) => parseInt(line));
  }

  post(channel, method, payload, headers = {}) {
    return fetch(`${this.url}${channel}/${method}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify({ type: 'client-request', rpcId: randomUUID(), method, payload }),
    });
  }

  async api(method, payload, channel = '/api') {
    const { result } = await (await this.post(channel, method, payload)).json();
    if (!result.ok) throw new Error(`${method}: ${JSON.stringify(result.error)}`);
    return result.value;
  }

  /** Asks what the web half asks. */
  async ask(name, request = {}) {
    const [channel, endpoint] = this.route;
    const { reply, error } = await this.api(endpoint, { name, ...request }, channel);
    if (error) throw new Error(error);
    return reply;
  }

  async chat(options = {}) {
    const { sessionId } = await this.api('session.create', { workspaceId: this.workspaceId, ...options });
    return new Chat(this, sessionId);
  }
}

/** One `dsh web` for all the tests of a file. */
export function useDsh({ config = {}, rows = [], standingBrowser = false } = {}) {
  const dsh = Object.assign(new Dsh(), { rows });
  beforeAll(async () => {
    await dsh.install('web');
    if (standingBrowser) await dsh.startStandingBrowser();
    dsh.configure(config);
    await dsh.boot();
  });
  afterAll(() => dsh.remove());
  return dsh;
}
