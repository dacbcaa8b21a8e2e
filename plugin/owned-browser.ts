import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import { cancelled } from '../host/browser/link/connection.ts';
import { browserSettingsSchema, type SessionIdentity } from '../host/browser/options.ts';
import { BrowserSession } from '../host/browser/session.ts';
import type { Settings } from '../host/tools/settings.ts';
import { unlessAborted } from '../host/browser/waiting.ts';
import { TabhandError } from '../shared/errors.ts';
import type { Params, Result } from '../shared/methods.ts';
import type { panelMethods } from '../shared/panel.ts';

/** A change to one of these asks for another browser. The other browser settings only need a new connection. */
const WHICH_BROWSER = ['mode', 'headless', 'executablePath', 'channel', 'userDataDir', 'profile', 'cdpEndpoint'];

/** One conversation's browser: it starts with the first call, takes one call at a time, and ends with its owner. */
export class OwnedBrowser {
  readonly #identity: SessionIdentity;
  readonly #queue = pLimit(1);
  readonly #ended = new AbortController();
  #held: { session: BrowserSession; settings: Settings } | undefined;
  #predecessor: OwnedBrowser | undefined;

  /** `predecessor` had the same name and has not closed yet. No call runs until it has, so it is never adopted. */
  constructor(identity: SessionIdentity, predecessor?: OwnedBrowser) {
    this.#predecessor = predecessor;
    this.#identity = identity;
  }

  get busy(): boolean {
    return this.#queue.activeCount > 0;
  }

  /** Cancelling settles this at once. Work that has begun keeps its turn until it has really stopped. */
  async use<T>(
    settings: Settings,
    callSignal: AbortSignal,
    work: (session: BrowserSession, signal: AbortSignal) => Promise<T>,
  ): Promise<T> {
    const signal = AbortSignal.any([callSignal, this.#ended.signal]);
    const inTurn = this.#queue(async () => {
      signal.throwIfAborted();
      return work(await this.#sessionFor(settings), signal);
    });
    try {
      return await unlessAborted(signal, inTurn);
    } catch (error) {
      throw signal.aborted ? cancelled() : error;
    }
  }

  /** The user's own requests wait for no call of the agent's, and start no browser. */
  async forUser<M extends keyof typeof panelMethods>(method: M, params: Params<M>): Promise<Result<M>> {
    if (!this.#held) throw new TabhandError('no_session', 'No page is open.');
    return this.#held.session.call(method, params, this.#ended.signal);
  }

  /** Closes the browser in its turn. A later call starts another. */
  close(): Promise<void> {
    return this.#queue(() => this.#held?.session.close());
  }

  /** Admits no more calls, lets the running one stop, and closes the browser. */
  async end(): Promise<void> {
    this.#ended.abort();
    await this.#queue(async () => {
      await this.#predecessor?.end();
      await this.#held?.session.close();
      this.#predecessor = this.#held = undefined;
    });
  }

  async #sessionFor(settings: Settings): Promise<BrowserSession> {
    await this.#predecessor?.end();
    this.#predecessor = undefined;
    const held = this.#held;
    if (held) {
      const keys = browserSettingsSchema.keyof().options;
      const changed = keys.filter((key) => !isDeepStrictEqual(held.settings[key], settings[key]));
      if (changed.length === 0) return held.session;
      if (changed.some((key) => WHICH_BROWSER.includes(key))) await held.session.close();
      else await held.session.disconnect();
    }
    this.#held = { session: new BrowserSession(settings, this.#identity), settings };
    return this.#held.session;
  }
}
