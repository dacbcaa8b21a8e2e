// The navigation and requests that a tab's latest step started.
import type { Protocol } from 'devtools-protocol';
import type { Signal } from '../base/signal.ts';
import { Pollers } from './pollers.ts';

/** Pictures, fonts, beacons and streams do not change what a table holds, or never end. */
const AWAITED_TYPES = new Set(['Document', 'XHR', 'Fetch', 'Script', 'Stylesheet']);

/** A navigation or new tab that the page announced may be dropped without a word, as a mailto: link's is. */
const HINT_MS = 500;

/** A `no-store` body that stalls this long is taken for one that the page never reads. */
const UNREAD_BODY_MS = 1000;

/** A request that has been under way this long is a stream, and no autosave. */
const STREAM_MS = 10_000;
/** These carry what a step has to say to the server. */
const SENDING_TYPES = new Set(['Document', 'XHR', 'Fetch', 'Ping']);

const READING = /^(GET|HEAD|OPTIONS)$/;

/** For the browser to begin a navigation that it was told to, which first asks the old page whether it may. */
export const BEGIN_NAVIGATION_MS = 5000;

export class Loading {
  /** `hinted` until the browser has really begun it. */
  navigation: 'hinted' | 'started' | undefined;
  expectsTab = false;
  /** Counts the step's requests, navigations and new tabs. */
  started = 0;
  /** Counts the requests and WebSocket messages that steps have sent. */
  sent = 0;
  /** Whether the page came from a form's POST. Unset if it came before the debugger did. */
  posted: boolean | undefined;
  /** Counts the documents that the tab has had. */
  documents = 0;
  /** Chrome's name for the error that the tab's page shows. */
  error: string | undefined;
  /** The step's navigation ended without a page, as it does for a download. */
  abortedUrl: string | undefined;
  private stepping = false;
  /** The loader of the last page that was asked for by POST. */
  private postLoader: string | undefined;
  private hintTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly requests = new Map<string, { loaderId: string; unread?: ReturnType<typeof setTimeout> }>();
  private readonly pollers = new Pollers();
  /** When each request of any step began, for as long as it is under way. */
  private readonly unfinished = new Map<string, number>();
  /** The method and address of each request by which a step writes, until it is answered. */
  private readonly writes = new Map<string, string>();
  private readonly changes: Signal;

  constructor(changes: Signal) {
    this.changes = changes;
  }

  get busy(): boolean {
    return this.navigation !== undefined || this.expectsTab || this.requests.size > 0;
  }

  /** Some step's request has not been answered yet. */
  get saving(): boolean {
    return Array.from(this.unfinished.values()).some((began) => Date.now() - began < STREAM_MS);
  }

  /** What was pending before is ignored from here on, unless the step is there to wait for it. */
  beginStep(inherit = false): void {
    if (!inherit) this.forgetRequests();
    this.stepping = true;
    this.started = 0;
    this.abortedUrl = undefined;
    this.pollers.noteInput();
  }

  endStep(): void {
    this.stepping = false;
  }

  forgetRequests(): void {
    for (const id of this.requests.keys()) this.stopAwaiting(id);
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
    this.posted = loaderId === this.postLoader;
    this.unfinished.clear();
    this.writes.clear();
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
    if (!loaderId || !/^https?:/.test(request.url)) return;
    if (type === 'Document' && request.method === 'POST') this.postLoader = loaderId;
    else if (type === 'Document' && this.postLoader === loaderId) this.postLoader = undefined; // It was redirected.
    if (this.requests.has(requestId) || !(AWAITED_TYPES.has(type) || SENDING_TYPES.has(type))) return;
    if (!this.pollers.isCausedByStep(requestId, request.url, initiator.stack?.callFrames ?? [], this.stepping)) return;
    if (SENDING_TYPES.has(type)) this.sent++;
    if (!AWAITED_TYPES.has(type)) return;
    if (type !== 'Document' && !READING.test(request.method)) {
      const { host, pathname } = new URL(request.url);
      this.writes.set(requestId, `${request.method} ${host}${pathname}`);
    }
    this.requests.set(requestId, { loaderId });
    this.unfinished.set(requestId, Date.now());
    this.started++;
    this.changes.notify();
  }

  /** Names the request, once, if a step wrote by it. */
  takeWrite(requestId: string): string | undefined {
    const write = this.writes.get(requestId);
    this.writes.delete(requestId);
    return write;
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
    this.pollers.noteEnd(requestId);
    if (this.unfinished.delete(requestId)) this.changes.notify();
    this.stopAwaiting(requestId);
  }

  private stopAwaiting(requestId: string): void {
    clearTimeout(this.requests.get(requestId)?.unread);
    if (this.requests.delete(requestId)) this.changes.notify();
  }
}
