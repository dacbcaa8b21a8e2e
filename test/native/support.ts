// An agent that knows only the native tools.
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { Agent } from '../support/agent.ts';
import { startSite } from '../support/site.ts';

export class NativeAgent extends Agent {
  /** The text of the latest snapshot. */
  tree = '';

  startNative(flags: string[] = []) {
    return this.start({ flags: ['--toolset', 'native', ...flags] });
  }

  /** Calls `browser_<name>`. An error's text starts with `Error: `. */
  async use(name: string, input = {}): Promise<string> {
    const { isError, text } = await this.call(`browser_${name}`, input);
    return isError ? `Error: ${text}` : text;
  }

  /** Serves the routes, or one page of HTML, until the test ends, goes there and takes a snapshot. */
  async go(routes) {
    const site = await startSite(typeof routes === 'string' ? { '/': routes } : routes);
    onTestFinished(() => site.close());
    await this.use('navigate_page', { url: site.url });
    await this.snapshot();
    return site;
  }

  async snapshot(input = {}): Promise<string> {
    return (this.tree = await this.use('take_snapshot', input));
  }

  /** The uid of the first line of the latest snapshot with this name. */
  uid(name: string): string {
    const line = this.tree.split('\n').find((text) => text.includes('uid=') && text.includes(` "${name}"`));
    if (!line) throw new Error(`Nothing is called ${name} in:\n${this.tree}`);
    return /uid=(\S+)/.exec(line)[1];
  }

  click(name: string, more = {}): Promise<string> {
    return this.use('click', { uid: this.uid(name), ...more });
  }

  fill(name: string, value: unknown): Promise<string> {
    return this.use('fill', { uid: this.uid(name), value });
  }

  /** The latest snapshot's tree, without its uids. */
  outline(): string {
    const lines = this.tree.split('\n').filter((line) => !line.startsWith('Page '));
    return lines.join('\n').replace(/uid=\d+_\d+ | url="http[^"]*"/g, '');
  }
}

/** One agent, and so one browser, for all the tests of a file or a group. */
export function useNativeAgent(flags: string[] = []): NativeAgent {
  const agent = new NativeAgent();
  beforeAll(() => agent.startNative(flags));
  afterAll(() => agent.stop());
  return agent;
}
