// A client's session with a browser. The extension holds the session's state, so this holds only the way to it.
import pLimit from 'p-limit';
import { isKind, messageOf, TabhandError } from '../../shared/errors.ts';
import type { Method, Params, Result } from '../../shared/methods.ts';
import { AttachedBrowser } from './attach/attached.ts';
import { cancelled, type Connection } from './link/connection.ts';
import { LaunchedBrowser } from './launch/launched.ts';
import { attaches, type BrowserSettings, type SessionIdentity } from './options.ts';
import type { BrowserSource } from './source.ts';
import { unlessAborted } from './waiting.ts';

/** The methods that make sense with no page open, and so may start a browser. */
const STARTING_METHODS: Method[] = ['open', 'download'];

/** Joining and closing wait for no page, so an extension that takes this long is stuck. */
const HOUSEKEEPING_MS = 20_000;

/** A bridge can die between announcing itself and answering. Joining runs no step, so it may be tried again. */
const MAX_JOINS = 3;

export class BrowserSession {
  private readonly settings: BrowserSettings;
  private readonly identity: SessionIdentity;
  private readonly source: BrowserSource;
  /** Connecting, closing and leaving take turns. Requests do not: the extension queues those. */
  private readonly inTurn = pLimit(1);
  /** Aborted by `close` and `disconnect`, so that neither waits for a launch. */
  private life = new AbortController();
  private connection: Connection | undefined;
  private lastObservation = 0;
  private closeFailed = false;

  constructor(settings: BrowserSettings, identity: SessionIdentity) {
    this.settings = settings;
    this.identity = identity;
    this.source = attaches(settings)
      ? new AttachedBrowser(settings, identity)
      : new LaunchedBrowser(settings, identity);
  }

  /** Rejects with a `TabhandError`. The request was sent only if its kind is not `no_browser`, and never runs twice. */
  async call<M extends Method>(method: M, params: Params<M>, signal?: AbortSignal): Promise<Result<M>> {
    const connection = await this.connectFor(method, signal);
    const options = { session: this.identity.name, timeoutMs: this.settings.requestTimeoutMs, signal };
    const result = await connection.request(method, params, options).catch(async (error) => {
      if (!isKind(error, 'no_session') || !STARTING_METHODS.includes(method)) throw error;
      // Another client closed the session by its name, so the request did not run.
      await this.join(connection, this.life.signal);
      return connection.request(method, params, options);
    });
    if ('table' in result) this.lastObservation = Math.max(this.lastObservation, result.table.observation);
    return result;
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
      this.dropConnection();
      this.source.leave();
    });
  }

  private async connectFor(method: Method, signal: AbortSignal | undefined): Promise<Connection> {
    if (signal?.aborted) throw cancelled();
    const life = this.life.signal;
    const start = STARTING_METHODS.includes(method);
    const connecting = this.inTurn(async () => {
      life.throwIfAborted();
      if (this.closeFailed) await this.end();
      const connection = await this.connect(start, life);
      if (start) this.source.claim?.();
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

  private async connect(start: boolean, life: AbortSignal): Promise<Connection> {
    for (let attempt = 1; !this.connection?.isOpen; attempt++) {
      const connection = await this.source.connect(start, life);
      try {
        await this.join(connection, life);
        this.connection = connection;
      } catch (error) {
        connection.leave();
        if (!isKind(error, 'lost_session', 'no_browser', 'timeout')) throw error;
        if (attempt < MAX_JOINS && error.kind !== 'timeout') continue;
        throw new TabhandError('no_browser', 'The Tabhand extension does not answer. Run "tabhand doctor".');
      }
    }
    return this.connection;
  }

  private async join(connection: Connection, signal: AbortSignal): Promise<void> {
    const { name, label, lingerMs } = this.identity;
    const options: Params<'join'> = {
      label,
      mode: attaches(this.settings) ? 'attach' : 'launch',
      allowSites: this.settings.allowSites,
      blockSites: this.settings.blockSites,
      lingerMs,
      lastObservation: this.lastObservation,
      viewport: this.source.viewport,
    };
    await connection.request('join', options, { session: name, timeoutMs: HOUSEKEEPING_MS, signal });
  }

  /** What could not be closed is never used again: the next call tries to close it first. */
  private async end(): Promise<void> {
    this.closeFailed = true;
    try {
      await this.source.end(() => this.closeTabs());
      this.closeFailed = false;
    } catch (error) {
      if (error instanceof TabhandError) throw error;
      throw new TabhandError('browser_error', `The session could not be cleaned up: ${messageOf(error)}.`);
    } finally {
      this.dropConnection();
    }
  }

  private async closeTabs(): Promise<void> {
    const connection = await this.connect(false, AbortSignal.timeout(HOUSEKEEPING_MS));
    await connection.request('close', {}, { session: this.identity.name, timeoutMs: HOUSEKEEPING_MS });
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
}
