import pLimit from 'p-limit';
import { TabhandError } from '../../shared/errors.ts';
import type { PageEvent, SessionOptions } from '../../shared/methods.ts';
import type { View } from './changes.ts';
import { Downloads } from './downloads.ts';
import { Ledger, type Target } from './ledger.ts';
import { Secrets } from './secrets.ts';
import { Signal } from './signal.ts';
import { Tab } from './tab.ts';

/** One agent's work in this browser: its tabs, its numbers, and what has happened that it has not yet been told. */
export class Session {
  readonly name: string;
  options: SessionOptions;
  readonly ledger: Ledger;
  readonly tabs = new Map<number, Tab>();
  /** Notified of every change in the session's tabs. */
  readonly changes = new Signal();
  readonly secrets = new Secrets();
  readonly downloads = new Downloads(this);
  current: Tab | undefined;
  /** The last plain table, which the next is compared with. */
  lastView: View | undefined;
  /** Aborts when the running call is cancelled. */
  signal: AbortSignal = new AbortController().signal;
  /** A step is running, so a tab that opens now is followed. */
  stepping = false;
  private events: PageEvent[] = [];
  private readonly queue = pLimit(1);

  constructor(name: string, options: SessionOptions, lastNumber = 0) {
    this.name = name;
    this.options = options;
    this.ledger = new Ledger(lastNumber, options.lastObservation);
  }

  /** Calls in one session run one at a time. */
  inTurn<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    return this.queue(async () => {
      signal.throwIfAborted();
      this.signal = signal;
      signal.addEventListener('abort', () => this.changes.notify());
      try {
        return await work();
      } finally {
        this.stepping = false;
      }
    });
  }

  /** Resolves to whether the condition came to hold within `ms`. Throws if the call is cancelled. */
  async until(holds: () => unknown, ms: number): Promise<boolean> {
    const held = await this.changes.until(() => this.signal.aborted || holds(), ms);
    this.signal.throwIfAborted();
    return held;
  }

  /** `owned` tabs are the session's to close. */
  addTab(id: number, owned: boolean): Tab {
    const tab = new Tab(id, owned, this);
    this.tabs.set(id, tab);
    return tab;
  }

  select(tab: Tab | undefined): void {
    if (tab !== this.current) this.ledger.spend();
    this.current = tab;
    this.changes.notify();
  }

  removeTab(tab: Tab): void {
    this.tabs.delete(tab.id);
    tab.fail('closed');
    if (this.current === tab) this.select(this.tabs.get(tab.openerId ?? -1) ?? Array.from(this.tabs.values()).at(-1));
  }

  /** The current tab, ready for use. */
  async currentTab(): Promise<Tab> {
    const tab = this.current;
    if (!tab) throw new TabhandError('no_session', 'No page is open, or its tab was closed. Use browser_open first.');
    await tab.debugger.attach();
    return tab;
  }

  /** The target of `within`, a screenshot or a script. Throws `refused` if the number is not usable in this tab. */
  requireTarget(number: number, tab: Tab): Target {
    const target = this.ledger.targetOf(number);
    if ('kind' in target) throw new TabhandError('refused', target.reason);
    if (target.frame.tab !== tab) throw new TabhandError('refused', otherTab(number, target));
    return target;
  }

  announce(event: PageEvent): void {
    this.events.push(event);
  }

  takeEvents(): PageEvent[] {
    return this.events.splice(0);
  }
}

export function otherTab(number: number, target: Target): string {
  return `number ${number} is in tab ${target.frame.tab.id}. Select that tab with browser_tabs first.`;
}
