import browser from 'webextension-polyfill';
import type { TabhandError } from '../../shared/errors.ts';
import type { Dialog } from '../../shared/table.ts';
import { Debugger } from './debugger.ts';
import { Frames } from './frames.ts';
import { Interruption } from './interruption.ts';
import { Journal } from './journal.ts';
import { Loading } from './loading.ts';
import type { Session } from './session.ts';
import { atMost } from './signal.ts';
import { objectionTo } from './sites.ts';

/** A page that has not answered by now is stuck in a script. Laying out the largest real pages takes a few seconds. */
const RESPONSE_MS = 20_000;

/** Chrome gives a page that is stuck in its unload handler about a second. */
const CLOSE_MS = 5000;

/** A tab of a session, with the state that Chrome's events report for it. */
export class Tab {
  readonly id: number;
  /** The session opened it, and so closes it. */
  readonly owned: boolean;
  readonly session: Session;
  readonly debugger: Debugger = new Debugger(this);
  readonly frames: Frames = new Frames(this);
  readonly loading: Loading;
  readonly journal = new Journal();
  openerId: number | undefined;
  dialog: Dialog | undefined;
  /** What the open prompt's field holds, which accepting it without text keeps. */
  defaultPrompt: string | undefined;
  fault: 'closed' | 'crashed' | undefined;
  /** The last call to the page ran out of time. */
  stuck = false;
  /** The file chooser that the running step opened. */
  chooser: { backendNodeId: number; sessionId: string | undefined } | undefined;
  /** What the page put into the HTML drag that the running step started. */
  dragData: object | undefined;

  constructor(id: number, owned: boolean, session: Session) {
    this.id = id;
    this.owned = owned;
    this.session = session;
    this.loading = new Loading(session.changes);
  }

  fail(fault: 'closed' | 'crashed'): void {
    this.fault = fault;
    this.dialog = undefined;
    this.frames.disconnect();
    this.session.changes.notify();
  }

  /** Waits for work in the page, unless a dialog, a crash or the deadline comes first. */
  race<T>(work: Promise<T>, extraMs = 0): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      const check = (): void => {
        if (this.fault ?? this.dialog) finish(reject, new Interruption(this.fault ?? 'dialog'));
      };
      const stop = this.session.changes.watch(check);
      const timer = setTimeout(() => {
        this.stuck = true;
        finish(reject, new Interruption('unresponsive'));
      }, RESPONSE_MS + extraMs);
      function finish<V>(settle: (value: V) => void, value: V): void {
        stop();
        clearTimeout(timer);
        settle(value);
      }
      work.then(
        (value) => finish(resolve, value),
        (error) => finish(reject, error),
      );
      check();
    });
  }

  async address(): Promise<{ url: string; title: string }> {
    const info = await browser.tabs.get(this.id).catch(() => undefined);
    const url = info?.url || info?.pendingUrl || 'about:blank';
    return { url, title: info?.title === url ? '' : (info?.title ?? '') };
  }

  /** Of a site that the session may not use, even the title and the path are the user's own. */
  async shownAddress(): Promise<{ url: string; title: string; objection?: TabhandError }> {
    const address = await this.address();
    const objection = objectionTo(address.url, this.session.options);
    return objection ? { url: `${URL.parse(address.url)?.origin}/`, title: '', objection } : address;
  }

  /** Closes the tab if it is the session's own, and otherwise only lets go of it. */
  async release(): Promise<void> {
    if (!this.owned) {
      this.session.removeTab(this);
      return this.debugger.detach();
    }
    // A page may ask whether to leave, and nobody is left to answer.
    const stop = this.session.changes.watch(() => {
      if (this.dialog)
        this.debugger.tell('Page.handleJavaScriptDialog', { accept: this.dialog.type === 'beforeunload' });
    });
    await atMost(
      CLOSE_MS,
      browser.tabs.remove(this.id).catch(() => {}),
    );
    stop();
    this.session.removeTab(this);
  }
}
