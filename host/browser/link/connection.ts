// One connection to a bridge: requests, their replies and their deadlines. A request is sent once, or not at all.
import { once } from 'node:events';
import { connect } from 'node:net';
import { WebSocket } from 'ws';
import { TabhandError } from '../../../shared/errors.ts';
import { parseJson } from '../../../shared/json.ts';
import { type Method, methodSchemas, type Params, type Result } from '../../../shared/methods.ts';
import { type ClientMessage, type Reply, replySchema } from '../../../shared/wire.ts';
import { type Announcement, MAX_MESSAGE_BYTES } from '../../bridge/announcement.ts';
import { Requests } from './requests.ts';

/** A bridge answers a handshake in a millisecond, unless it is frozen. */
const HANDSHAKE_MS = 5000;

const LOST =
  'The connection to the browser ended during the call, so it may or may not have run. ' +
  'Look at the page with browser_page, or use browser_open if the browser has closed.';

export interface RequestOptions {
  session: string;
  timeoutMs: number;
  signal?: AbortSignal;
}

export function cancelled(): TabhandError {
  return new TabhandError('cancelled', 'The call was cancelled. Whatever had already run was not undone.');
}

export class Connection {
  readonly bridge: Announcement;
  private readonly socket: WebSocket;
  private readonly requests = new Requests<Reply | TabhandError>();
  /** The requests that the extension may still be working on. */
  private readonly underWay = new Set<number>();

  /** Undefined when that bridge has gone. */
  static async open(bridge: Announcement): Promise<Connection | undefined> {
    const socket = new WebSocket('ws://bridge/', {
      // A ws+unix: address could not hold a path with a space or a colon, nor a Windows pipe.
      createConnection: () => connect(bridge.address),
      headers: { authorization: `Bearer ${bridge.token}` },
      handshakeTimeout: HANDSHAKE_MS,
      perMessageDeflate: false,
      // A mask protects proxies, and there are none. With zeros, neither end goes through an upload byte by byte.
      generateMask: (mask) => mask.fill(0),
    });
    const connection = new Connection(bridge, socket);
    return once(socket, 'open').then(
      () => connection,
      () => undefined,
    );
  }

  private constructor(bridge: Announcement, socket: WebSocket) {
    this.bridge = bridge;
    this.socket = socket;
    socket.on('message', (data) => {
      const reply = parseJson(replySchema, data.toString());
      if (!reply) return;
      this.underWay.delete(reply.id);
      this.requests.answer(reply.id, reply);
    });
    // `close` follows every error.
    socket.on('error', () => {});
    socket.on('close', () => this.requests.answerAll(new TabhandError('lost_session', LOST)));
  }

  get isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  async request<M extends Method>(method: M, params: Params<M>, options: RequestOptions): Promise<Result<M>> {
    if (options.signal?.aborted) throw cancelled();
    if (!this.isOpen) throw new TabhandError('no_browser', 'The browser has gone, and nothing was sent. Try again.');
    const { session, timeoutMs: limitMs, signal } = options;
    let id = 0;
    const send = (given: number): void => {
      this.send({ type: 'request', id: given, session, method, params });
      this.underWay.add((id = given));
    };
    const reply = await this.requests
      .ask(send, { limitMs, signal })
      .catch((error) => Promise.reject(signal?.aborted ? cancelled() : error))
      .finally(() => this.cancel(id));

    if (!reply) throw timedOut(limitMs);
    if (reply instanceof TabhandError) throw reply;
    if (reply.error) throw new TabhandError(reply.error.kind, reply.error.message, reply.error.site);
    const result = methodSchemas[method].result.safeParse(reply.result);
    if (result.success) return result.data as Result<M>;
    const [issue] = result.error.issues;
    throw new TabhandError(
      'browser_error',
      `The extension's answer to ${method} cannot be read (${issue?.path.join('.')}: ${issue?.message}). ` +
        'Run "tabhand doctor" to compare versions.',
    );
  }

  /** Cancels the requests that are under way. */
  cancelAll(): void {
    for (const id of this.underWay) this.cancel(id);
    this.requests.answerAll(cancelled());
  }

  leave(): void {
    this.cancelAll();
    this.socket.terminate();
  }

  private cancel(id: number): void {
    if (this.underWay.delete(id)) this.send({ type: 'cancel', id });
  }

  private send(message: ClientMessage): void {
    const bytes = Buffer.from(JSON.stringify(message));
    if (bytes.length > MAX_MESSAGE_BYTES) {
      const limit = `${MAX_MESSAGE_BYTES / 1024 / 1024} MiB`;
      throw new TabhandError('bad_request', `The call is over the ${limit} that a browser takes at once. Split it.`);
    }
    this.socket.send(bytes, { binary: false });
  }
}

function timedOut(timeoutMs: number): TabhandError {
  return new TabhandError(
    'timeout',
    `The browser did not answer within ${timeoutMs / 1000} s (requestTimeoutMs), so the call may or may not have run. ` +
      'Look at the page with browser_page, or start afresh with browser_close.',
  );
}
