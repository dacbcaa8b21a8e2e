// Drives the built product through its MCP server, seeing only the text that a model would see.
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { startSite } from './site.ts';

export const CLI = resolve(import.meta.dirname, '../../dist/cli.js');

/** A Tabhand home and a working directory of their own. */
export function makeScratch() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'tabhand-')));
  const scratch = { root, home: join(root, 'home'), cwd: join(root, 'work') };
  mkdirSync(scratch.cwd);
  return { ...scratch, remove: () => rmSync(root, { recursive: true, force: true, maxRetries: 5 }) };
}

export class Agent {
  /** The latest result's text, and the latest observation in any result. */
  text = '';
  observation;

  /** Pass `scratch` to share a home with something else; it is then the caller's to remove. */
  async start({ flags = ['--headless'], env = {}, scratch = undefined, capabilities = {} } = {}) {
    this.ownsScratch = !scratch;
    this.scratch = scratch ?? makeScratch();
    this.client = new Client({ name: 'tests', version: '1' }, { capabilities });
    this.transport = new StdioClientTransport({
      command: process.execPath,
      args: [CLI, 'mcp', ...flags],
      cwd: this.scratch.cwd,
      env: { ...process.env, TABHAND_HOME: this.scratch.home, ...env },
    });
    await this.client.connect(this.transport);
    return this;
  }

  async stop() {
    await this.client.close();
    if (this.ownsScratch) this.scratch.remove();
  }

  async call(name, input = {}) {
    const result = await this.client.callTool({ name, arguments: input });
    this.text = result.content.map((part) => part.text ?? '').join('\n');
    this.observation = Number(/^Observation (\d+)\./m.exec(this.text)?.[1] ?? this.observation);
    return { ...result, text: this.text };
  }

  /** Serves the routes, or one page of HTML, until the test ends, and opens `path` there. */
  async visit(routes, path = '/') {
    const site = await startSite(typeof routes === 'string' ? { '/': routes } : routes);
    onTestFinished(() => site.close());
    await this.call('browser_open', { url: site.url + path });
    return site;
  }

  async page(input = {}) {
    return (await this.call('browser_page', input)).text;
  }

  /** `target` is a number, or a pattern for a row of the latest table. */
  async act(operation, target = undefined, text = undefined, more = {}) {
    const step = { operation, target: this.numberOf(target), text };
    return (await this.call('browser_act', { observation: this.observation, ...step, ...more })).text;
  }

  /** As `act`, and fails the test unless the step ran and passed its read-back. */
  async run(...step) {
    const text = await this.act(...step);
    if (!/^Executed (?!.*but the field holds)/.test(text)) {
      throw new Error(`${step.slice(0, 2).join(' ')} did not run:\n${text}`);
    }
    return text;
  }

  /** The page's own view of things. It needs the --allow-eval flag, and leaves the latest table in place. */
  async evaluate(expression) {
    const { content } = await this.client.callTool({
      name: 'browser_eval',
      arguments: { expression: `[${expression}]` },
    });
    return JSON.parse(content[0].text)[0];
  }

  /** Each step is `[operation, target, text]`. */
  async steps(...list) {
    const steps = list.map(([operation, target, text]) => ({ operation, target: this.numberOf(target), text }));
    return (await this.call('browser_act', { observation: this.observation, steps })).text;
  }

  rows(pattern = /./) {
    return this.text.split('\n').filter((line) => /^\[\d+\] /.test(line) && pattern.test(line));
  }

  numberOf(target) {
    if (!(target instanceof RegExp)) return target;
    const [line] = this.rows(target);
    if (!line) throw new Error(`No row matches ${target} in:\n${this.text}`);
    return Number(/\d+/.exec(line)[0]);
  }
}

/** One agent, and so one browser, for all the tests of a file. */
export function useAgent(options = {}) {
  const agent = new Agent();
  beforeAll(() => agent.start(options));
  afterAll(() => agent.stop());
  return agent;
}
