import pLimit from 'p-limit';
import { TabhandError } from '../../../shared/errors.ts';
import type { PageEvent } from '../../../shared/outcome.ts';
import type { SessionOptions } from '../../../shared/session.ts';
import type { SessionState } from '../../../shared/panel.ts';
import type { RecentStep } from '../../../shared/popup.ts';
import type { StepOutcome } from '../../../shared/steps.ts';
import { oneLine } from '../../../shared/text.ts';
import { news } from '../base/news.ts';
import { Signal } from '../base/signal.ts';
import { Turn } from '../base/turn.ts';
import { isPaused } from '../consent/pause.ts';
import { isStopped } from '../consent/stops.ts';
import type { Scope } from '../tab/scope.ts';
import { Tab } from '../tab/tab.ts';
import { Downloads } from './downloads.ts';
import { Held, type List } from './held.ts';
import { Ledger, type Target, type View } from './ledger.ts';
import { Secrets } from './secrets.ts';
import type { GroupColor } from './tab-group.ts';

const PAUSED = 'the user has paused Tabhand, so nothing is read or done. Wait until they press Resume in its popup.';
const STOPPED = 'the user has stopped this session. Do not go on: only they can allow it again, in the Tabhand popup.';
const HELD =
  'the user has the browser for now, so nothing is read or done until they hand it back. HAND_OVER waits for that.';
const NO_PAGE = 'No page is open, or its tab was closed or taken over by the user. Use browser_open first.';
const DISCARDED = 'Chrome has unloaded this tab to save memory. Use browser_open to load its page in a fresh tab.';

/** One agent's work in this browser: its tabs, its numbers, and what has happened that it has not yet been told. */
export class Session implements Scope {
  readonly name: string;
  /** As its first client gave them, with the blocks that later ones added. */
  given: SessionOptions;
  readonly ledger: Ledger;
  readonly tabs = new Map<number, Tab>();

  readonly changes = new Signal();
  readonly secrets = new Secrets();
  readonly downloads = new Downloads(this);
  /** The numbers that the native toolset's snapshots have shown. They serve as one list that never ends. */
  readonly standing = new Held();

  current: Tab | undefined;
  /** The list that a later request may continue. */
  list: List | undefined;
  /** The last plain table, which the next is compared with. */
  lastView: View | undefined;
  turn = new Turn(this.changes);
  busy = false;
  /** A step is running, so a tab that opens now is followed. */
  stepping = false;
  /** It has had its first call. */
  begun = false;
  /** The user has taken over, perhaps because the agent asked them to. */
  hold: { ask?: string } | undefined;
  handedBackAt = 0;
  /** The user has done what the agent asked, and no call has come since. */
  askWasAnswered = false;
  closed = false;
  groupId: number | undefined;
  color: GroupColor = 'blue';
  /** What a client keeps here between its processes. */
  memo = '';
  /** For the popup. */
  steps: RecentStep[] = [];
  /** Those of the running list so far, for the popup to tell of if it is cut off. */
  outcomes: StepOutcome[] = [];

  private events: PageEvent[] = [];
  private readonly queue = pLimit(1);

  constructor(name: string, options: SessionOptions, lastNumber = 0) {
    this.name = name;
    this.given = options;
    this.ledger = new Ledger(lastNumber, options.lastObservation);
  }

  /** The client's options, with the sites of shared tabs allowed. */
  get options(): SessionOptions {
    const shared = Array.from(this.tabs.values()).flatMap(({ sharedSite }) => sharedSite ?? []);
    return shared.length === 0 ? this.given : { ...this.given, allowSites: [...this.given.allowSites, ...shared] };
  }

  get label(): string {
    return oneLine(this.given.label, 80) || oneLine(this.name, 80);
  }

  get stopped(): boolean {
    return isStopped(this.name);
  }

  get state(): SessionState {
    if (this.stopped) return 'stopped';
    if (isPaused()) return 'paused';
    if (this.hold) return 'held';
    return this.busy ? 'working' : 'idle';
  }

  /** Why the session may do nothing at all now. */
  objection(): TabhandError | undefined {
    if (this.stopped) return new TabhandError('refused', STOPPED);
    if (isPaused()) return new TabhandError('refused', PAUSED);
    return this.hold && new TabhandError('refused', HELD);
  }

  /** Calls in one session run one at a time. One that the user cuts off gives away nothing of what it has read. */
  inTurn<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    return this.queue(async () => {
      signal.throwIfAborted();
      const objection = this.objection();
      if (objection) throw objection;
      if (this.closed) throw closedSession();
      const turn = (this.turn = new Turn(this.changes, signal));
      this.busy = true;
      this.outcomes = [];
      this.askWasAnswered = false;
      news.notify();
      return work().finally(() => {
        this.stepping = false;
        this.busy = false;
        this.turn = new Turn(this.changes);
        if (turn.cutOff) throw turn.cutOff;
      });
    });
  }

  /** Ends the running call, if there is one, before its next read or input. */
  interrupt(reason = this.objection()?.message ?? 'the session was closed.'): void {
    if (this.busy) this.turn.cut(reason);
  }

  /** For the user's own changes, which must not pull a tab from under a step. */
  betweenCalls<T>(work: () => T | Promise<T>): Promise<T> {
    return this.queue(work);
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
    if (!tab) throw new TabhandError('no_session', NO_PAGE);
    if (await tab.isStillDiscarded()) throw new TabhandError('refused', DISCARDED);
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
    const isRepeat = (other: PageEvent): boolean =>
      other.kind === 'note' && event.kind === 'note' && other.text === event.text;
    if (!this.events.some(isRepeat)) this.events.push(event);
  }

  takeEvents(): PageEvent[] {
    return this.events.splice(0);
  }
}

export function otherTab(number: number, target: Target): string {
  return `number ${number} is in tab ${target.frame.tab.id}. Select that tab with browser_tabs first.`;
}

export function closedSession(): TabhandError {
  return new TabhandError('no_session', 'The session has been closed. Use browser_open to start again.');
}
