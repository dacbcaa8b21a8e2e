import type { Protocol } from 'devtools-protocol';
import browser from 'webextension-polyfill';
import type { TabhandError } from '../../../shared/errors.ts';
import type { Dialog } from '../../../shared/table.ts';
import { Interruption } from '../base/interruption.ts';
import { objectionTo } from '../consent/sites.ts';
import { Debugger } from './debugger.ts';
import { Frames } from './frames.ts';
import { Journal } from './journal.ts';
import { Loading } from './loading.ts';
import type { Scope } from './scope.ts';
import { Screencast } from './screencast.ts';

/** A page that has not answered by now is stuck in a script. Laying out the largest real pages takes a few seconds. */
const RESPONSE_MS = 20_000;

const DIALOG_CLOSE_MS = 2000;

/** A tab of a session, with the state that Chrome's events report for it. */
export class Tab {
  readonly id: number;
  /** The session opened it, and so closes it. */
  readonly owned: boolean;
  readonly scope: Scope;
  readonly debugger: Debugger = new Debugger(this);
  readonly frames: Frames = new Frames(this);
  readonly screencast: Screencast = new Screencast(this);
  readonly loading: Loading;
  readonly journal = new Journal();
  openerId: number | undefined;
  /** The site that it showed when the user shared it. */
  sharedSite: string | undefined;
  /** It was put into the session's tab group. */
  grouped = false;
  /** The user has typed in its page, or had it to themselves, so it is never closed. */
  usedByUser = false;
  /** Chrome has been told to close it, and may be asking its page. */
  closing = false;
  /** The hosts of its frames. Undefined stands for a frame without one, such as a sandboxed frame. */
  readonly frameHosts = new Set<string | undefined>();
  /** Is given the response to its next navigation, before Chrome acts on it. */
  onResponse: ((response: Protocol.Fetch.RequestPausedEvent) => void) | undefined;
  /** Chrome has unloaded its page to save memory. */
  discarded = false;
  dialog: Dialog | undefined;
  /** What the open prompt's field holds, which accepting it without text keeps. */
  defaultPrompt: string | undefined;
  /** The address whose HTTP sign-in is the open dialog. Answering with undefined cancels it. */
  signIn: { url: string; answer(text: string | undefined): void; leaveToUser(): void } | undefined;
  fault: 'closed' | 'crashed' | undefined;
  /** The page cannot be counted on to answer, so the next `open` takes a fresh tab. */
  stuck = false;
  /** Chrome may be asking whether to open another program. That blocks trusted input, and outlasts the page. */
  prompted = false;
  /** The file chooser that the running step opened. */
  chooser: { backendNodeId: number; sessionId: string | undefined } | undefined;
  /** What the page put into the HTML drag that the running step started. */
  dragData: object | undefined;

  constructor(id: number, owned: boolean, scope: Scope) {
    this.id = id;
    this.owned = owned;
    this.scope = scope;
    this.loading = new Loading(scope.changes);
  }

  fail(fault: 'closed' | 'crashed'): void {
    this.fault = fault;
    this.signIn?.answer(undefined);
    this.dialog = undefined;
    this.frames.disconnect();
    this.scope.changes.notify();
  }

  async answerDialog(accept: boolean, text?: string): Promise<void> {
    if (this.signIn) return this.signIn.answer(accept ? (text ?? '') : undefined);
    this.debugger.require();
    if (accept && this.dialog?.type === 'beforeunload') this.loading.hint('navigation');
    await this.debugger.send('Page.handleJavaScriptDialog', { accept, promptText: text ?? this.defaultPrompt });
  }

  /** Dismisses the open dialog, if there is one, and waits until it has gone. */
  async dismissDialog(): Promise<void> {
    const { dialog } = this;
    if (!dialog) return;
    await this.answerDialog(false).catch(() => {});
    await this.scope.changes.until(() => this.dialog !== dialog, DIALOG_CLOSE_MS);
  }

  markDiscarded(): void {
    this.discarded = true;
    this.stuck = true;
  }

  /** Loading it again in the background does not bring it back: until it is shown it has no size, and loses clicks. */
  async isStillDiscarded(): Promise<boolean> {
    const info = this.discarded ? await chrome.tabs.get(this.id).catch(() => undefined) : undefined;
    if (info?.width && !info.discarded) this.discarded = false;
    return this.discarded;
  }

  /** Ends all that the page script does in the page. */
  leavePage(): void {
    for (const frame of this.frames.connected()) frame.tell('disarm');
    this.frames.disconnect();
  }

  /** Takes Tabhand's hands and eyes off the page, so that it is the user's alone. */
  async suspend(): Promise<void> {
    this.signIn?.leaveToUser();
    this.leavePage();
    // A debugger that comes back to an open dialog can neither see nor answer it.
    if (!this.dialog) await this.debugger.detach();
  }

  /** Waits for work in the page, unless a dialog, a crash, the user or the deadline comes first. */
  race<T>(work: Promise<T>, extraMs = 0): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      const check = (): void => {
        const { cutOff } = this.scope.turn;
        if (cutOff) finish(reject, cutOff);
        else if (this.fault ?? this.dialog) finish(reject, new Interruption(this.fault ?? 'dialog'));
      };
      const stop = this.scope.changes.watch(check);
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
    const shown = info?.url || info?.pendingUrl ? info : await this.blobPage();
    const url = shown?.url || info?.pendingUrl || 'about:blank';
    return { url, title: shown?.title === url ? '' : (shown?.title ?? '') };
  }

  /** Sites show a file that they have made, such as an invoice, at a blob: address. `tabs` does not give those. */
  private async blobPage(): Promise<{ url: string; title: string } | undefined> {
    const targets = await chrome.debugger.getTargets();
    return targets.find(({ tabId, url }) => tabId === this.id && url.startsWith('blob:'));
  }

  /** Of a site that the session may not use, even the title and the path are the user's own. */
  async shownAddress(): Promise<{ url: string; title: string; objection?: TabhandError }> {
    const address = await this.address();
    const objection = objectionTo(address.url, this.scope.options);
    if (!objection) return address;
    const { origin = 'null', protocol = '' } = URL.parse(address.url) ?? {};
    return { url: origin === 'null' ? protocol : `${origin}/`, title: '', objection };
  }
}
