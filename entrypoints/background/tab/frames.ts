// Finds a tab's documents, and puts the page script into those that the session may read.
import { isKind, messageOf } from '../../../shared/errors.ts';
import { SETTLE_MS } from '../../../shared/limits.ts';
import type { PageFrame } from '../../../shared/page-frame.ts';
import { hostOf } from '../../../shared/sites.ts';
import { ignoreInterruption, Interruption } from '../base/interruption.ts';
import { atMost } from '../base/signal.ts';
import { objectionTo, requireSite } from '../consent/sites.ts';
import { Frame, type FrameAddress } from './frame.ts';
import type { Tab } from './tab.ts';

/** A frame that cannot take the page script by now is stuck or still loading, and must not hold up the table. */
const CHILD_MS = 1500;

/** A sandboxed frame with inline content makes no request to wait on, and yet needs a process of its own. */
const INLINE_FRAME_MS = 1000;

/** A page that redirects for ever is not chased. */
const MAX_READINGS = 5;
const NEXT_PAGE_MS = 2000;

/** The tab shows something that no script can enter. The message is for the table. */
export class Unreadable extends Error {}

/** Chrome runs no script in a document until its first element has come. */
export class NotBegun extends Unreadable {
  constructor() {
    super('The page has shown nothing yet. Use WAIT, or browser_open.');
  }
}

export class IsPdf extends Unreadable {
  constructor() {
    super('This is a PDF. Use browser_read for its text, or browser_screenshot or browser_download.');
  }
}

export class Frames {
  private readonly tab: Tab;
  private readonly byId = new Map<number, Frame>();
  private early: Promise<unknown> | undefined;
  private readonly byToken = new Map<string, Frame>();

  constructor(tab: Tab) {
    this.tab = tab;
  }

  /** The connected frames, with the token that each has given its parent. */
  tokens(): [string, Frame][] {
    return Array.from(this.byToken).filter(([, frame]) => frame.alive);
  }

  /** Every frame that has the page script now. */
  connected(): Frame[] {
    return Array.from(this.byId.values()).filter(({ alive }) => alive);
  }

  onCommitted(frameId: number, documentId: string): void {
    const known = this.byId.get(frameId);
    if (known?.documentId === documentId) return;
    if (frameId === 0) this.disconnect();
    else known?.disconnect();
  }

  /** Starts the page script while the page loads: the first table need not wait, and the veto listens before the page. */
  connectEarly(address: FrameAddress): void {
    if (this.byId.has(0) || !/^https?:/.test(address.url) || objectionTo(address.url, this.tab.scope.options)) return;
    this.early = this.connect(address).catch(() => {});
  }

  disconnect(): void {
    for (const frame of this.byId.values()) frame.disconnect();
    this.early = undefined;
    this.byId.clear();
    this.byToken.clear();
  }

  /** Throws `Unreadable`, or `refused` for a site that the session may not use. */
  async top(): Promise<Frame> {
    await this.begun();
    const known = this.byId.get(0);
    if (known?.alive) return known;
    const { tab } = this;
    const listed = await tab.race(chrome.webNavigation.getFrame({ tabId: tab.id, frameId: 0 }));
    const url = listed?.url || (await tab.address()).url;
    requireSite(url, tab.scope.options);
    if (!/^(https?:|blob:|about:blank)/.test(url)) {
      throw new Unreadable("This is not a web page: the browser's own pages and local files are not read.");
    }
    const found = listed ?? (await this.blobFrames([{ address: url }])).find(({ frameId }) => frameId === 0);
    if (!found) throw new Unreadable('The page has not loaded. Use RELOAD or browser_open.');
    try {
      return await tab.race(this.connect({ ...found, frameId: 0 }));
    } catch (error) {
      if (error instanceof Interruption) throw error;
      throw this.explain(url, messageOf(error));
    }
  }

  /** The top frame, if it can be read now. */
  readableTop(): Promise<Frame | undefined> {
    return this.top().catch((error) =>
      error instanceof Unreadable || isKind(error, 'refused') ? undefined : ignoreInterruption(error),
    );
  }

  /** Reads the page from its top frame, and again if it is replaced meanwhile. Throws as `top` does. */
  async readPage<T>(read: (top: Frame) => Promise<T>): Promise<T> {
    const { tab } = this;
    for (let attempt = 1; ; attempt++) {
      try {
        const top = await this.top();
        if ((await top.contentType()) === 'application/pdf') throw new IsPdf();
        await tab.debugger.catchUp();
        return await read(top);
      } catch (error) {
        if (!(error instanceof Interruption) || error.by !== 'navigated' || attempt === MAX_READINGS) throw error;
        await tab.scope.turn.until(() => !tab.loading.navigation, NEXT_PAGE_MS);
      }
    }
  }

  /** The document in each of these frames of `parent`, or undefined where it cannot be read. */
  async inside(parent: Frame, children: PageFrame[]): Promise<(Frame | undefined)[]> {
    let tokens: (string | null | undefined)[] = children.map(({ token }) => token);
    const isMissing = (_child: PageFrame, index: number): boolean => !this.byToken.get(tokens[index] ?? '')?.alive;
    const keys = children.map(({ key }) => key);
    const { turn } = this.tab.scope;
    const introduce = async (): Promise<PageFrame[]> => {
      const missing = children.filter(isMissing);
      const expected = missing.length > 0 ? await this.introduceChildren(parent, missing) : [];
      if (expected.length > 0) tokens = await parent.call('tokensOf', keys, expected);
      return children.filter(isMissing).filter(({ address, key }) => !address && !parent.seenFrames.has(key));
    };
    const pause = (): Promise<unknown> => turn.until(() => false, INLINE_FRAME_MS / 20);
    await turn.poll(introduce, (starting) => starting.length === 0, INLINE_FRAME_MS, pause);
    for (const key of keys) parent.seenFrames.add(key);
    return children.map(({ key }, index) => {
      const frame = this.byToken.get(tokens[index] ?? '');
      if (!frame?.alive) return undefined;
      frame.parent = { frame: parent, key };
      return frame;
    });
  }

  /** Connects the frames in `parent` that the session may read, and returns the tokens that they now send it. */
  async introduceChildren(parent: Frame, wanted: PageFrame[] = []): Promise<string[]> {
    for (const [token, frame] of this.byToken) if (!frame.alive) this.byToken.delete(token);
    for (const [id, frame] of this.byId) if (!frame.alive) this.byId.delete(id);
    const { tab } = this;
    const all = (await tab.race(chrome.webNavigation.getAllFrames({ tabId: tab.id }))) ?? [];
    const listed = all.filter(({ parentDocumentId }) => parentDocumentId === parent.documentId);
    const fresh = [...listed, ...(await this.blobFrames(wanted))].filter(
      ({ frameId, url }) => !this.byId.has(frameId) && !objectionTo(url, tab.scope.options),
    );

    const tokens: string[] = [];
    let deadline = performance.now() + CHILD_MS;
    const introduce = async (address: FrameAddress): Promise<void> => {
      const frame = await this.connect(address);
      const token = crypto.randomUUID();
      this.byToken.set(token, frame);
      frame.tell('introduce', token);
      tokens.push(token);
      deadline = performance.now() + CHILD_MS;
    };
    const connected = Promise.allSettled(fresh.map(introduce));
    // Many frames take their turns on a busy machine, so the wait ends only when none has come for a while.
    while (performance.now() < deadline) {
      if (await tab.race(atMost(deadline - performance.now(), connected))) break;
    }
    return tokens;
  }

  /** Why a frame that `inside` could not give is not read. */
  whyUnread({ address }: PageFrame): string {
    if (address.startsWith('chrome-extension:')) return 'it belongs to another extension';
    const objection = objectionTo(address, this.tab.scope.options);
    if (objection) {
      return `${hostOf(address)} is ${objection.site ? 'not approved; browser_open on it asks the user' : 'blocked'}`;
    }
    return 'it has not loaded, is not a web page, or is on a site that is not allowed';
  }

  /** Waits for the page script that was started early. A page that is only busy is waited for, and an empty one is not. */
  private async begun(): Promise<void> {
    const { early, tab } = this;
    if (!early) return;
    const ended = early.then(() => true);
    if (!(await tab.race(atMost(SETTLE_MS, ended))) && this.early === early) {
      const asked = tab.debugger.send('Runtime.evaluate', { expression: '!document.documentElement' });
      if ((await tab.race(asked.catch(() => undefined)))?.result.value) throw new NotBegun();
      await tab.race(atMost(CHILD_MS, early));
    }
    if (this.early === early) this.early = undefined;
  }

  /** `webNavigation` leaves out frames with a blob: address, so each frame is asked whether it has one of these. */
  private async blobFrames(wanted: Pick<PageFrame, 'address'>[]): Promise<FrameAddress[]> {
    const { tab } = this;
    const urls = wanted
      .map(({ address }) => address)
      .filter((url) => url.startsWith('blob:') && !objectionTo(url, tab.scope.options));
    if (urls.length === 0) return [];
    const asking = chrome.scripting.executeScript({
      target: { tabId: tab.id, allFrames: true },
      func: (addresses: string[]) => addresses.find((address) => address === location.href),
      args: [urls],
      injectImmediately: true,
    });
    const answers = await tab.race(
      atMost(
        CHILD_MS,
        asking.catch(() => []),
      ),
    );
    return (answers ?? []).flatMap(({ frameId, documentId, result }) =>
      result ? { frameId, documentId, url: result } : [],
    );
  }

  private async connect(address: FrameAddress): Promise<Frame> {
    // Without injectImmediately, this hangs on a page that is still loading.
    await chrome.scripting.executeScript({
      target: { tabId: this.tab.id, documentIds: [address.documentId] },
      files: ['page.js'],
      injectImmediately: true,
    });
    const frame = new Frame(this.tab, address);
    this.byId.get(address.frameId)?.disconnect();
    this.byId.set(address.frameId, frame);
    return frame;
  }

  private explain(url: string, failure: string): Error {
    if (url.startsWith('about:blank')) return new Unreadable('The page is blank.');
    if (/error page/i.test(failure)) {
      return new Unreadable(
        `The page failed to load (${this.tab.loading.error ?? 'an error page'}). Check the address, or use RELOAD.`,
      );
    }
    if (/No document|removed|No frame/i.test(failure)) return new Interruption('navigated');
    return new Unreadable(`Chrome does not let extensions read this page (${failure})`);
  }
}
