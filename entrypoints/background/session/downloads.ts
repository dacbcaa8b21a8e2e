// Follows the downloads that a session's pages start. Chrome names no tab for a download, so they are matched by address.
import { DOWNLOAD_MS } from '../../../shared/session.ts';
import { oneLine } from '../../../shared/text.ts';
import type { Session } from './session.ts';
import { Signal } from '../base/signal.ts';
import { objectionTo } from '../consent/sites.ts';

type Item = chrome.downloads.DownloadItem;

/** Between the page's or the browser's first sign of a download and its entry in Chrome's list. */
const BEGIN_MS = 3000;

/** After a navigation that ended without a page, which a 204 response does too. */
const AFTER_ABORT_MS = 300;

/** Chrome shortens long data: addresses in its list. */
const COMPARED_LENGTH = 500;

/** Notified of every change in Chrome's list of downloads. */
export const downloadList = new Signal();

export class Downloads {
  private readonly session: Session;
  /** The names of the downloads under way. */
  private readonly running = new Map<Promise<void>, string>();
  private readonly claimed = new Set<number>();
  private begunInStep = false;

  constructor(session: Session) {
    this.session = session;
  }

  beginStep(): void {
    this.begunInStep = false;
  }

  /** The debugger has announced a download. */
  expect(url: string, name: string): void {
    this.track(name, this.claim(url, BEGIN_MS));
  }

  /** A download may be about to be announced. One in a tab that the debugger had not yet reached never is. */
  async watchFor(abortedUrl?: string): Promise<void> {
    const announced = await this.session.turn.until(() => this.begunInStep, abortedUrl ? AFTER_ABORT_MS : BEGIN_MS);
    this.begunInStep = true;
    const id = announced || !abortedUrl ? undefined : await this.claim(abortedUrl, 0);
    if (id !== undefined) this.track('', Promise.resolve(id));
  }

  /** Saves a data: address, which needs no page. */
  async start(url: string): Promise<void> {
    const id = await chrome.downloads.download({ url, saveAs: false });
    this.claimed.add(id);
    this.track('', Promise.resolve(id));
  }

  /** Waits for the downloads that this step began, and announces those that outlast the wait. */
  async finish(): Promise<void> {
    const { turn } = this.session;
    if (!this.begunInStep || (await turn.until(() => this.running.size === 0, turn.patience(DOWNLOAD_MS)))) return;
    const reason = 'it is still under way, or waits for the user in the browser; a later result will give its path';
    for (const name of this.running.values()) this.session.announce({ kind: 'downloadUnfinished', name, reason });
  }

  /** The session is about to end: waits for all that are under way, and names those that it gives up. */
  async drain(ms: number): Promise<void> {
    if (await this.session.changes.until(() => this.running.size === 0, ms)) return;
    const reason =
      this.session.options.mode === 'attach'
        ? "it was still under way when the session closed, and goes on into the browser's own download folder"
        : 'it was still under way when the browser closed, and was given up';
    for (const name of this.running.values()) this.session.announce({ kind: 'downloadUnfinished', name, reason });
  }

  private track(name: string, id: Promise<number | undefined>): void {
    this.begunInStep = true;
    const work: Promise<void> = id
      .then((found) =>
        found === undefined ? undefined : whenListed({ id: found }, ({ state }) => state !== 'in_progress', Infinity),
      )
      .then((item) => this.report(name, item))
      .finally(() => {
        this.running.delete(work);
        this.session.changes.notify();
      });
    this.running.set(work, name);
  }

  private async claim(url: string, ms: number): Promise<number | undefined> {
    const same = (other: string): boolean => other.slice(0, COMPARED_LENGTH) === url.slice(0, COMPARED_LENGTH);
    const startedAfter = new Date(Date.now() - BEGIN_MS).toISOString();
    const fits = (item: Item): boolean =>
      (same(item.url) || same(item.finalUrl)) && !this.claimed.has(item.id) && Boolean(this.claimed.add(item.id));
    return (await whenListed({ startedAfter }, fits, ms))?.id;
  }

  private async report(suggested: string, item: Item | undefined): Promise<void> {
    // The browser's own name has a counter if its folder holds a namesake.
    const name = oneLine(
      suggested || (item?.filename.split(/[\\/]/).at(-1) ?? '').replace(/ \(\d+\)(?=\.|$)/, '') || (item?.url ?? ''),
      200,
    );
    const objection = item && objectionTo(item.finalUrl, this.session.options);
    if (item?.state === 'complete' && !objection) {
      return this.session.announce({ kind: 'download', name, path: item.filename });
    }
    if (item?.state === 'complete') await chrome.downloads.removeFile(item.id).catch(() => {});
    const reason =
      objection?.message.replace(/\.$/, '') ?? `the browser ${item ? `reports ${item.error}` : 'did not start it'}`;
    this.session.announce({ kind: 'downloadUnfinished', name, reason });
  }
}

/** The first download that passes the test, now or within `ms`. */
function whenListed(
  query: chrome.downloads.DownloadQuery,
  passes: (item: Item) => boolean,
  ms: number,
): Promise<Item | undefined> {
  return new Promise((resolve) => {
    let done = false;
    const look = async (last = false): Promise<void> => {
      const items = await chrome.downloads.search(query);
      const item = done ? undefined : items.find(passes);
      if (!item && !last && (items.length > 0 || query.id === undefined)) return;
      done = true;
      clearTimeout(timer);
      stop();
      resolve(item);
    };
    const timer = Number.isFinite(ms) ? setTimeout(look, ms, true) : undefined;
    const stop = downloadList.watch(look);
    void look();
  });
}
