// A client's session with a browser. The extension holds the session's tabs and numbers; this holds the way to it.
import type { Server } from 'node:net';
import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import { isKind, messageOf, TabhandError } from '../../shared/errors.ts';
import type { Method, Params, Result } from '../../shared/methods.ts';
import { panelMethods } from '../../shared/panel.ts';
import { AttachedBrowser } from './attach/attached.ts';
import { sessionKey, tabhandHome } from './home.ts';
import { tidyProfile } from './keeper/tidy.ts';
import { launchPlace } from './launch/launch-place.ts';
import { LaunchedBrowser } from './launch/launched.ts';
import { cancelled, type Connection } from './link/connection.ts';
import type { BrowserSettings, SessionIdentity } from './options.ts';
import { holdSession } from './session/holder.ts';
import { forgetTerms, renewTerms, storeTerms, type Terms, termsFor } from './session/terms.ts';
import { type BrowserSource, noSession } from './source.ts';
import { retry, unlessAborted } from './waiting.ts';

/** The methods that make sense with no page open, and so may start a browser. */
const STARTING_METHODS: Method[] = ['open', 'download'];

/** These change nothing and drain nothing, so one that a lost bridge cut off is asked for again. */
const READING_METHODS: Method[] = ['observe', 'read', 'snapshot', 'screenshot'];

/** Joining and closing wait for no page, so an extension that takes this long is stuck. */
const HOUSEKEEPING_MS = 20_000;

interface Way {
  terms: Terms;
  source: BrowserSource;
}

export class BrowserSession {
  private readonly settings: BrowserSettings;
  private readonly identity: SessionIdentity;
  private readonly insistsOn: Partial<BrowserSettings>;
  /** Connecting, closing and leaving take turns. Requests do not: the extension queues those. */
  private readonly inTurn = pLimit(1);
  /** Aborted by `close` and `disconnect`, so that neither waits for a launch. */
  private life = new AbortController();
  private way: Way | undefined;
  private hold: Server | undefined;
  private connection: Connection | undefined;
  private lastObservation = 0;
  private closeFailed = false;
  private wasClosed = false;

  /** A live session of this name keeps its browser. If `insistsOn` names another, calls are refused. */
  constructor(settings: BrowserSettings, identity: SessionIdentity, insistsOn: Partial<BrowserSettings> = settings) {
    this.settings = settings;
    this.identity = identity;
    this.insistsOn = insistsOn;
  }

  /** Rejects with a `TabhandError`. The request was sent only if its kind is not `no_browser`. No input runs twice. */
  call<M extends Method>(method: M, params: Params<M>, signal?: AbortSignal): Promise<Result<M>> {
    return retry(
      () => this.send(method, params, signal),
      (error) => isKind(error, 'lost_session') && READING_METHODS.includes(method),
    );
  }

  /** Ends the session's tabs, and a launched browser with all its processes. A later `open` starts afresh. */
  close(): Promise<void> {
    this.interrupt();
    return this.inTurn(() => this.end());
  }

  /** Leaves the session for a later client to pick up, within its linger. */
  disconnect(): Promise<void> {
    this.interrupt();
    return this.inTurn(() => {
      if (this.way) renewTerms(this.identity, { ...this.way.terms, lastObservation: this.lastObservation });
      this.dropConnection();
      this.way?.source.leave();
      this.letGo();
    });
  }

  /** For a client that exits: closes the session, unless it is another's, and deletes a temporary profile. */
  async dispose(): Promise<void> {
    this.interrupt();
    await this.inTurn(async () => {
      const wasAdmitted = !this.identity.exclusive || (this.hold && this.way);
      try {
        if (wasAdmitted) await this.end();
      } finally {
        this.letGo();
      }
      if (this.identity.temporary) await tidyProfile(launchPlace({ userDataDir: '' }, this.identity));
    });
  }

  private async send<M extends Method>(method: M, params: Params<M>, signal?: AbortSignal): Promise<Result<M>> {
    const connection = await this.connectFor(method, signal);
    const options = { session: this.identity.name, timeoutMs: this.settings.requestTimeoutMs, signal };
    const result = await connection.request(method, params, options).catch(async (error) => {
      if (!isKind(error, 'no_session') || !STARTING_METHODS.includes(method)) throw this.explained(error);
      // Another client closed the session by its name, so the request did not run.
      if (this.way) await this.join(connection, this.way, this.life.signal);
      return connection.request(method, params, options);
    });
    if ('table' in result) this.lastObservation = Math.max(this.lastObservation, result.table.observation);
    if (this.way && !this.way.terms.profileId) {
      this.way.terms.profileId = connection.bridge.hello.profileId;
      renewTerms(this.identity, this.way.terms);
    }
    return result;
  }

  /** A refusal tells the user to add the site to allowSites, which does nothing for a session that has begun. */
  private explained(error: unknown): unknown {
    const kept = this.way?.terms.allowSites ?? [];
    const hasNewSites = this.settings.allowSites.some((site) => !kept.includes(site));
    if (!isKind(error, 'refused') || !error.site || !hasNewSites) return error;
    const message = `${error.message} This session keeps the allowSites that it began with, until it is closed.`;
    return new TabhandError('refused', message, error.site);
  }

  private async connectFor(method: Method, signal: AbortSignal | undefined): Promise<Connection> {
    if (signal?.aborted) throw cancelled();
    const life = this.life.signal;
    const start = STARTING_METHODS.includes(method);
    const connecting = this.inTurn(async () => {
      life.throwIfAborted();
      if (this.closeFailed) await this.end();
      // A panel goes on asking while the session closes, and joining would bring the session back, empty.
      if (this.wasClosed && !this.way && method in panelMethods) throw noSession();
      const connection = this.openConnection() ?? (await this.connect(await this.findWay(this.insistsOn), start, life));
      if (start) this.way?.source.claim?.();
      return connection;
    });
    try {
      // The caller's signal ends only the wait: a launch that is under way stays with the session.
      const connection = await unlessAborted(signal, connecting);
      life.throwIfAborted();
      return connection;
    } catch (error) {
      if (signal?.aborted || life.aborted) throw cancelled();
      if (error instanceof TabhandError) throw error;
      throw new TabhandError('no_browser', `The browser cannot be reached: ${messageOf(error)}.`);
    }
  }

  /** Throws `browser_in_use` if the session of this name is not this client's to use. */
  private async findWay(insistsOn: Partial<BrowserSettings>): Promise<Way> {
    const { settings, identity, way: earlier } = this;
    if (identity.exclusive && !(this.hold ??= await holdSession(tabhandHome(), sessionKey(identity.name)))) {
      throw new TabhandError(
        'browser_in_use',
        `Another running server holds the session "${identity.name}". End it, or give this one another --session.`,
      );
    }
    const terms = await termsFor({ settings, identity, insistsOn }, earlier?.terms);
    this.lastObservation = Math.max(this.lastObservation, terms.lastObservation);
    if (earlier && isDeepStrictEqual(earlier.terms.browser, terms.browser)) return Object.assign(earlier, { terms });

    earlier?.source.leave();
    const kept = { ...settings, ...terms.browser };
    const source =
      kept.mode === 'attach'
        ? new AttachedBrowser(kept, identity, () => this.way?.terms.profileId)
        : new LaunchedBrowser(kept, identity);
    return (this.way = { terms, source });
  }

  private async connect(way: Way, start: boolean, life: AbortSignal): Promise<Connection> {
    const connectAndJoin = async (): Promise<Connection> => {
      const connection = await way.source.connect(start, life);
      await this.join(connection, way, life).catch((error) => {
        connection.leave();
        throw error;
      });
      return connection;
    };
    try {
      // A bridge can die between announcing itself and answering. Joining runs no step, so it may be tried again.
      return (this.connection = await retry(connectAndJoin, (error) => isKind(error, 'lost_session')));
    } catch (error) {
      if (!isKind(error, 'lost_session', 'timeout')) throw error;
      const doctor = way.terms.browser.mode === 'attach' ? 'tabhand doctor --mode attach' : 'tabhand doctor';
      throw new TabhandError('no_browser', `The Tabhand extension does not answer. Run "${doctor}".`);
    }
  }

  private async join(connection: Connection, { terms, source }: Way, signal: AbortSignal): Promise<void> {
    const { name, label, lingerMs, hasPanel } = this.identity;
    const { allowSites, blockSites, browser } = terms;
    const { lastObservation } = this;
    const options = { label, mode: browser.mode, allowSites, blockSites, lingerMs, lastObservation, hasPanel };
    const request = { session: name, timeoutMs: HOUSEKEEPING_MS, signal };
    await connection.request('join', { ...options, viewport: source.viewport }, request);
    // A browser has been started for the session, so it has begun, whatever becomes of its first request.
    if (browser.mode === 'launch') terms.profileId = connection.bridge.hello.profileId;
    storeTerms(this.identity, { ...terms, lastObservation });
  }

  /** What could not be closed is never used again: the next call tries to close it first. */
  private async end(): Promise<void> {
    const way = await this.findWay({});
    this.closeFailed = true;
    try {
      await way.source.end(() => this.closeTabs(way));
      forgetTerms(this.identity);
      this.way = undefined;
      this.closeFailed = false;
      this.wasClosed = true;
    } catch (error) {
      if (error instanceof TabhandError) throw error;
      throw new TabhandError('browser_error', `The session could not be cleaned up: ${messageOf(error)}.`);
    } finally {
      this.dropConnection();
    }
  }

  private async closeTabs(way: Way): Promise<void> {
    const connection = this.openConnection() ?? (await this.connect(way, false, AbortSignal.timeout(HOUSEKEEPING_MS)));
    const params = { forGood: this.identity.temporary };
    await connection.request('close', params, { session: this.identity.name, timeoutMs: HOUSEKEEPING_MS });
  }

  private openConnection(): Connection | undefined {
    return this.connection?.isOpen ? this.connection : undefined;
  }

  private interrupt(): void {
    this.life.abort();
    this.life = new AbortController();
    if (!this.closeFailed) this.connection?.cancelAll();
  }

  private dropConnection(): void {
    this.connection?.leave();
    this.connection = undefined;
  }

  private letGo(): void {
    this.hold?.close();
    this.hold = undefined;
  }
}
