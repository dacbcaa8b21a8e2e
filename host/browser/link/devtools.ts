// A short-lived connection to the debugging address of a Chrome on this machine.
import { once } from 'node:events';
import { WebSocket } from 'ws';
import * as z from 'zod';
import { messageOf, TabhandError } from '../../../shared/errors.ts';
import { parseJson } from '../../../shared/json.ts';
import { Requests } from './requests.ts';

/** Chrome may first ask the user whether to allow the connection. */
const CONNECT_MS = 60_000;

/** Whatever listens on loopback answers at once, or is not Chrome. */
const VERSION_MS = 5000;

const COMMAND_MS = 15_000;

const answerSchema = z.object({
  id: z.int().optional(),
  result: z.unknown().optional(),
  error: z.object({ message: z.string() }).optional(),
});
type Answer = z.infer<typeof answerSchema>;

/** Takes a port, `host:port`, or an http(s) or ws(s) address. */
export function parseEndpoint(endpoint: string): URL {
  const text = endpoint.trim().replace(/^:?(?=\d+$)/, '127.0.0.1:');
  const address = text.includes('://') ? text : `http://${text}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^(http|ws)s?:$/.test(url.protocol)) {
    throw new TabhandError(
      'bad_request',
      `cdpEndpoint ${JSON.stringify(endpoint)} is not an address such as http://127.0.0.1:9222.`,
    );
  }
  if (!/^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname)) {
    throw new TabhandError(
      'bad_request',
      `cdpEndpoint must be on this machine, and ${url.hostname} is not: the browser has to start Tabhand's host. ` +
        'Run Tabhand where the browser runs.',
    );
  }
  return url;
}

export class DevTools {
  private readonly socket: WebSocket;
  private readonly requests = new Requests<Answer>();

  static async connect(endpoint: string, signal?: AbortSignal): Promise<DevTools> {
    const url = parseEndpoint(endpoint);
    let devTools: DevTools | undefined;
    try {
      devTools = new DevTools(new WebSocket(await socketUrl(url), { handshakeTimeout: CONNECT_MS }));
      await once(devTools.socket, 'open', { signal });
      return devTools;
    } catch (error) {
      devTools?.close();
      throw new TabhandError(
        'no_browser',
        `No browser answers at ${url.host} (${messageOf((error as Error).cause ?? error)}). Start Chrome with ` +
          `--remote-debugging-port=${url.port || 9222} and a --user-data-dir of its own.`,
      );
    }
  }

  private constructor(socket: WebSocket) {
    this.socket = socket;
    socket.on('error', () => {});
    socket.on('close', () => this.requests.answerAll({ error: { message: 'the browser closed' } }));
    socket.on('message', (data) => {
      const answer = parseJson(answerSchema, data.toString());
      if (answer) this.requests.answer(answer.id, answer);
    });
  }

  async send<Result>(method: string, params: object = {}, sessionId?: string): Promise<Result> {
    const send = (id: number): void => this.socket.send(JSON.stringify({ id, method, params, sessionId }));
    const answer = await this.requests.ask(send, { limitMs: COMMAND_MS });
    if (!answer || answer.error) throw new Error(`${method}: ${answer?.error?.message ?? 'no answer'}`);
    return answer.result as Result;
  }

  /** The value of an expression in a page or worker, or undefined if it throws. */
  async evaluate(targetId: string, expression: string): Promise<unknown> {
    const { sessionId } = await this.send<{ sessionId: string }>('Target.attachToTarget', { targetId, flatten: true });
    const params = { expression, awaitPromise: true, returnByValue: true };
    const { result } = await this.send<{ result: { value?: unknown } }>('Runtime.evaluate', params, sessionId);
    await this.send('Target.detachFromTarget', { sessionId });
    return result.value;
  }

  close(): void {
    this.socket.terminate();
  }
}

async function socketUrl(url: URL): Promise<URL> {
  if (url.protocol.startsWith('ws') && url.pathname !== '/') return url;
  const address = `${url.protocol.replace('ws', 'http')}//${url.host}/json/version`;
  const response = await fetch(address, { signal: AbortSignal.timeout(VERSION_MS), redirect: 'error' });
  const version = parseJson(z.object({ webSocketDebuggerUrl: z.url() }), await response.text());
  if (!version) throw new Error('what listens there does not offer debugging');
  return new URL(new URL(version.webSocketDebuggerUrl).pathname, address.replace('http', 'ws'));
}
