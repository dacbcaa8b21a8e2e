// The navigation and requests that a tab's latest step started.
import type { Protocol } from 'devtools-protocol';
import type { Signal } from '../base/signal.ts';

/** Pictures, fonts, beacons and streams do not change what a table holds, or never end. */
const AWAITED_TYPES = new Set(['Document', 'XHR', 'Fetch', 'Script', 'Stylesheet']);

/** A navigation or new tab that the page announced may be dropped without a word, as a mailto: link's is. */
const HINT_MS = 500;

/** A `no-store` body that stalls this long is taken for one that the page never reads. */
const UNREAD_BODY_MS = 1000;

const MAX_SOURCES = 200;

/** For the browser to begin a navigation that it was told to, which first asks the old page whether it may. */
export const BEGIN_NAVIGATION_MS = 5000;

export class Loading {
  /** `hinted` until the browser has really begun it. */
  navigation: 'hinted' | 'started' | undefined;
  expectsTab = false;
  /** Counts the step's requests, navigations and new tabs. */
  started = 0;
  /** Counts the documents that the tab has had. */
  documents = 0;
  /** Chrome's name for the error that the tab's page shows. */
  error: string | undefined;
  /** The step's navigation ended without a page, as it does for a download. */
  abortedUrl: string | undefined;
  private stepping = false;
  private hintTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly requests = new Map<string, { loaderId: string; unread?: ReturnType<typeof setTimeout> }>();
  /** How often each place in the page's code has made a request since the last step. */
  private idleSources = new Map<string, number>();
  private readonly pollers = new Set<string>();
  private readonly changes: Signal;

  constructor(changes: Signal) {
    this.changes = changes;
  }

  get busy(): boolean {
    return this.navigation !== undefined || this.expectsTab || this.requests.size > 0;
  }

  /** What was pending before is ignored from here on, unless the step is there to wait for it. */
  beginStep(inherit = false): void {
    if (!inherit) this.forgetRequests();
    this.stepping = true;
    this.started = 0;
    this.abortedUrl = undefined;
    this.idleSources = new Map();
  }

  endStep(): void {
    this.stepping = false;
  }

  forgetRequests(): void {
    for (const id of this.requests.keys()) this.requestEnded(id);
  }

  hint(what: 'navigation' | 'tab', ms = HINT_MS): void {
    if (what === 'tab') this.expectsTab = true;
    else this.navigation ??= 'hinted';
    this.started++;
    clearTimeout(this.hintTimer);
    this.hintTimer = setTimeout(() => this.dropHints(), ms);
    this.changes.notify();
  }

  dropHints(): void {
    if (this.navigation === 'hinted') this.navigation = undefined;
    this.expectsTab = false;
    this.changes.notify();
  }

  navigationStarted(): void {
    this.navigation = 'started';
    this.started++;
    this.changes.notify();
  }

  navigationEnded(outcome: { committed: boolean; error?: string; url?: string }): void {
    this.navigation = undefined;
    if (outcome.committed) {
      this.documents++;
      this.error = outcome.error;
      this.pollers.clear();
    } else this.abortedUrl = outcome.url;
    this.changes.notify();
  }

  /** The old document's requests end with it, and Chrome may never say so. */
  documentReplaced(loaderId: string): void {
    for (const [id, request] of this.requests) if (request.loaderId !== loaderId) this.requestEnded(id);
  }

  requestStarted({
    requestId,
    loaderId,
    type = 'Other',
    request,
    initiator,
  }: Protocol.Network.RequestWillBeSentEvent): void {
    // A worker's requests have no loader, and their end is reported elsewhere.
    if (!AWAITED_TYPES.has(type) || !loaderId || !/^https?:/.test(request.url)) return;
    const calls = initiator.stack?.callFrames
      .slice(0, 6)
      .map((call) => `${call.scriptId}:${call.lineNumber}:${call.columnNumber}`);
    const source = `${request.url.split('?')[0]} ${calls?.join()}`;
    if (!this.stepping) this.countIdle(source);
    else if (!this.pollers.has(source) && !this.requests.has(requestId)) {
      this.requests.set(requestId, { loaderId });
      this.started++;
      this.changes.notify();
    }
  }

  /** For a request that Chrome ends only once the page has read its body. */
  awaitReading(requestId: string): void {
    const request = this.requests.get(requestId);
    if (request) request.unread = setTimeout(() => this.requestEnded(requestId), UNREAD_BODY_MS);
  }

  dataReceived(requestId: string): void {
    const unread = this.requests.get(requestId)?.unread;
    if (unread === undefined) return;
    clearTimeout(unread);
    this.awaitReading(requestId);
  }

  requestEnded(requestId: string): void {
    clearTimeout(this.requests.get(requestId)?.unread);
    if (this.requests.delete(requestId)) this.changes.notify();
  }

  /** Code that asks for the same thing twice with no input between is polling, and no step started that. */
  private countIdle(source: string): void {
    if (this.idleSources.size >= MAX_SOURCES) return;
    const count = (this.idleSources.get(source) ?? 0) + 1;
    this.idleSources.set(source, count);
    if (count === 2 && this.pollers.size < MAX_SOURCES) this.pollers.add(source);
  }
}
