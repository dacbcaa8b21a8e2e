// What a work is given: the contenders, the site, and somewhere to put its figures.
import { messageOf } from '../../shared/errors.ts';
import { startAgentBrowser } from '../contenders/agent-browser.ts';
import type { Contender } from '../contenders/contender.ts';
import { startDevTools } from '../contenders/devtools.ts';
import { startPlaywright } from '../contenders/playwright.ts';
import { startTabhand } from '../contenders/tabhand.ts';
import { CONTENDERS, type ContenderName, type Figure, type Measure } from '../figures/results.ts';
import type { Scratch } from './scratch.ts';
import type { Site } from './site.ts';

const STARTERS: Record<ContenderName, (scratch: Scratch) => Promise<Contender>> = {
  Tabhand: startTabhand,
  'Playwright MCP': startPlaywright,
  'DevTools MCP': startDevTools,
  'agent-browser': startAgentBrowser,
};

export interface Rounds {
  rounds: number;
  /** Fewer, where a peer takes seconds. They are spread among Tabhand's. */
  peerRounds?: number;
}

interface Closable {
  close(): Promise<unknown>;
}

export class Bench {
  readonly scratch: Scratch;
  readonly site: Site;
  readonly quick: boolean;
  readonly figures: Figure[] = [];
  readonly failures: string[] = [];
  private readonly names: readonly ContenderName[];
  private readonly running = new Map<ContenderName, Contender>();
  private readonly owned = new Set<Closable>();

  constructor(scratch: Scratch, site: Site, { quick, peers }: { quick: boolean; peers: boolean }) {
    this.scratch = scratch;
    this.site = site;
    this.quick = quick;
    this.names = peers ? CONTENDERS : ['Tabhand'];
  }

  /** How many samples to take. */
  count(full: number, quick: number): number {
    return this.quick ? quick : full;
  }

  record(measure: Measure, value: number, name: ContenderName = 'Tabhand'): void {
    let figure = this.figures.find(({ section, title, unit }) => {
      return section === measure.section && title === measure.title && unit === measure.unit;
    });
    if (!figure) this.figures.push((figure = { ...measure, samples: {} }));
    (figure.samples[name] ??= []).push(Number(value.toFixed(3)));
  }

  fail(who: string, error: unknown): void {
    const failure = `${who}: ${messageOf(error)}`;
    this.failures.push(failure);
    console.error(`FAILED ${failure}`);
  }

  /** A contender of the caller's own, with no browser yet. */
  start(name: ContenderName): Promise<Contender> {
    return this.own(STARTERS[name](this.scratch));
  }

  /** The contender that works share, with its browser running. */
  async shared(name: ContenderName): Promise<Contender> {
    const running = this.running.get(name);
    if (running) return running;
    const contender = await this.start(name);
    this.running.set(name, contender);
    await contender.openWithTable(this.site.visit('/shop').url);
    return contender;
  }

  /** Whatever is not closed sooner is closed by `closeAll`. */
  async own<T extends Closable>(starting: Promise<T>): Promise<T> {
    const started = await starting;
    this.owned.add(started);
    return started;
  }

  async close(resource: Closable): Promise<void> {
    if (this.owned.delete(resource)) await resource.close().catch((error) => this.fail('Closing', error));
  }

  async closeAll(): Promise<void> {
    this.running.clear();
    await Promise.all([...this.owned].map((resource) => this.close(resource)));
  }

  /** One turn at a time, and each round starts with the next contender. One that fails gets no more turns. */
  async interleave(
    { rounds, peerRounds = rounds }: Rounds,
    turn: (name: ContenderName) => Promise<void>,
  ): Promise<void> {
    const failed = new Set<ContenderName>();
    for (let round = 0; round < rounds; round++) {
      const peersPlay = (round * peerRounds) % rounds < peerRounds;
      const first = round % this.names.length;
      for (const name of [...this.names.slice(first), ...this.names.slice(0, first)]) {
        if (failed.has(name) || (name !== 'Tabhand' && !peersPlay)) continue;
        await turn(name).catch((error) => {
          failed.add(name);
          this.fail(name, error);
        });
      }
    }
  }

  /** Leaves a contender on an empty page, so that its browser takes no time from the next turn. */
  async park(contender: Contender): Promise<void> {
    await contender.open(this.site.visit('/blank').url);
  }
}
