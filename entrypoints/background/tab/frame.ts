import { TabhandError } from '../../../shared/errors.ts';
import type { Clipping } from '../../../shared/hook-work.ts';
import {
  PAGE_PORT,
  type PageApi,
  type PageMessage,
  type PageNews,
  type PageRequest,
  type Picker,
  type Receipt,
} from '../../../shared/page-api.ts';
import { quote } from '../../../shared/text.ts';
import { Interruption } from '../base/interruption.ts';
import { atMost } from '../base/signal.ts';
import { requireSite } from '../consent/sites.ts';
import { noteAlert } from './alerts.ts';
import { clipOf, noteCopy } from './clipboard.ts';
import type { Tab } from './tab.ts';

const PRINT_NOTE = 'The page asked to print. browser_screenshot to a .pdf path saves it.';

/** The rest of such an address is often a key to an account or a meeting. */
function appNote(url: string): string {
  const shown = /^(mailto|tel|sms):[^?]*|^[^:]*:/i.exec(url)?.[0] ?? '';
  return `The page asked to open ${quote(shown)} in another program, which was not started. Only the user can, after HAND_OVER.`;
}

type Answer<M extends keyof PageApi> = Awaited<ReturnType<PageApi[M]>>;

/** A document that is still being parsed after this long is read as far as it has come. */
const PARSE_MS = 1000;

/** A page that has let one deadline pass gets no second long one until it has answered. */
const STUCK_MS = 1000;

/** One busy frame, such as an advertisement, must not hold up the rest of its page for longer than this. */
const FRAME_MS = 3000;
/** A frame that has let that pass is only asked whether it is back. */
const HUNG_MS = 100;

export interface FrameAddress {
  frameId: number;
  documentId: string;
  url: string;
}

/** One document, and the port to its page script. A port, unlike a message, ends at once when the document does. */
export class Frame {
  readonly tab: Tab;
  readonly frameId: number;
  readonly documentId: string;
  readonly url: string;
  /** The frame above, and this frame's key there. */
  parent: { frame: Frame; key: number } | undefined;
  alive = true;
  /** The latest word on the input that the page script expects. */
  receipt: Receipt = { state: 'none' };
  /** Some of the running step's input came from script. */
  tookScriptInput = false;
  /** What became of the file picker that the running step's script opened. */
  picker: Picker | undefined;
  /** The keys of the frames in it that have had their time to start. */
  readonly seenFrames = new Set<number>();
  private readonly port: chrome.runtime.Port;
  private readonly pending = new Map<number, PromiseWithResolvers<unknown>>();
  private lastId = 0;
  private hung = false;
  private clip: Clipping | undefined;
  private type: string | undefined;

  constructor(tab: Tab, { frameId, documentId, url }: FrameAddress) {
    this.tab = tab;
    this.frameId = frameId;
    this.documentId = documentId;
    this.url = url;
    this.port = chrome.tabs.connect(tab.id, { name: PAGE_PORT, documentId });
    this.port.onMessage.addListener((message: PageMessage) => this.onMessage(message));
    this.port.onDisconnect.addListener(() => {
      void chrome.runtime.lastError;
      this.disconnect();
    });
  }

  /** This frame, then each one above it. */
  get lineage(): Frame[] {
    return [this, ...(this.parent?.frame.lineage ?? [])];
  }

  get urls(): string[] {
    return this.lineage.map(({ url }) => url);
  }

  /** Every read and every input passes here, so this is where the site is checked. */
  async call<M extends keyof PageApi>(method: M, ...args: Parameters<PageApi[M]>): Promise<Answer<M>> {
    for (const { url } of this.lineage) requireSite(url, this.tab.scope.options);
    // A call sent now would run when the dialog closes or the page wakes, long after its caller gave up.
    if (this.tab.dialog) throw new Interruption('dialog');
    const clip = clipOf(this.tab.scope);
    if (clip && clip !== this.clip) this.tell('setClipboard', (this.clip = clip));
    if (this.tab.stuck && !(await atMost(STUCK_MS, this.post('parsed', [0])))) throw new Interruption('unresponsive');
    return (await this.tab.race(
      this.frameId === 0 ? this.post(method, args) : this.postToChild(method, args),
    )) as Answer<M>;
  }

  /** A call that takes long may be waiting on purpose, so a frame counts as hung only if it answers nothing else either. */
  private async postToChild(method: keyof PageApi, args: unknown[]): Promise<unknown> {
    const responds = async (ms: number): Promise<void> => {
      this.hung = !(await atMost(ms, this.post('parsed', [0])));
      if (this.hung) throw new Interruption('hungFrame');
    };
    if (this.hung) await responds(HUNG_MS);
    const answer = this.post(method, args);
    const answered = answer.then(() => true);
    while (!(await atMost(HUNG_MS, answered))) await Promise.race([answered, responds(FRAME_MS)]);
    return answer;
  }

  /** Waits for the document to be parsed, the first time only. */
  async contentType(ms = PARSE_MS): Promise<string> {
    return (this.type ??= await this.call('parsed', ms));
  }

  /** A call that only tidies up, whenever the page gets to it. */
  tell<M extends keyof PageApi>(method: M, ...args: Parameters<PageApi[M]>): void {
    this.post(method, args).catch(() => {});
  }

  disconnect(): void {
    if (!this.alive) return;
    this.alive = false;
    this.port.disconnect();
    for (const { reject } of this.pending.values()) reject(new Interruption('navigated'));
    this.pending.clear();
    this.tab.scope.changes.notify();
  }

  private async post(method: keyof PageApi, args: unknown[]): Promise<unknown> {
    if (!this.alive) throw new Interruption('navigated');
    const request: PageRequest = { id: ++this.lastId, method, args };
    const answer = Promise.withResolvers();
    this.pending.set(request.id, answer);
    this.port.postMessage(request);
    return answer.promise;
  }

  private onNews(news: PageNews): void {
    const { scope } = this.tab;
    if ('receipt' in news) this.receipt = news.receipt;
    else if ('secret' in news) scope.secrets.found(news.secret.value, [...this.urls, news.secret.action]);
    else if ('alert' in news) noteAlert(this, news.alert);
    else if ('picker' in news) this.picker = news.picker;
    else if ('copied' in news) noteCopy(scope, (this.clip = news.copied), news.isSecret);
    else scope.announce({ kind: 'note', text: 'appLink' in news ? appNote(news.appLink) : PRINT_NOTE });
    scope.changes.notify();
  }

  private onMessage(message: PageMessage): void {
    this.tab.stuck = false;
    this.hung = false;
    if (!('id' in message)) return this.onNews(message);
    const answer = this.pending.get(message.id);
    this.pending.delete(message.id);
    if (message.error === undefined) answer?.resolve(message.result);
    else {
      answer?.reject(
        new TabhandError('browser_error', `The page could not be read (${message.error}). Look at the page again.`),
      );
    }
  }
}
