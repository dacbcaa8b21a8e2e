// Carries messages between many clients and one extension.
import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, Server } from 'node:http';
import pLimit from 'p-limit';
import { type WebSocket, WebSocketServer } from 'ws';
import { parseJson } from '../../shared/json.ts';
import { clientMessageSchema, type FromBridge } from '../../shared/wire.ts';
import { MAX_MESSAGE_BYTES } from './announcement.ts';
import { PIECE_LENGTH, splitText } from './framing.ts';

// An `import` of node:http also loads Node's whole fetch client, which would double the bridge's start-up.
const { createServer } = process.getBuiltinModule('node:http');

const CLOSE_INVALID_DATA = 1007;

/** Resolves once the extension's pipe has taken the message. */
export type SendToExtension = (message: FromBridge) => Promise<void>;

export class Relay {
  readonly server: Server = createServer((_request, response) => response.writeHead(426).end());
  private readonly clients = new Map<number, WebSocket>();
  private readonly send: SendToExtension;
  private lastClient = 0;

  constructor(token: string, send: SendToExtension) {
    this.send = send;
    const sockets = new WebSocketServer({
      noServer: true,
      maxPayload: MAX_MESSAGE_BYTES,
      verifyClient: ({ req }: { req: IncomingMessage }) => showsToken(req, token),
    });
    this.server.on('upgrade', (request, socket, head) => {
      sockets.handleUpgrade(request, socket, head, (client) => this.admit(client));
    });
  }

  reply(client: number, reply: unknown): void {
    this.clients.get(client)?.send(JSON.stringify(reply));
  }

  private admit(socket: WebSocket): void {
    const client = ++this.lastClient;
    this.clients.set(client, socket);
    // Each client waits in a queue of its own, so that one's upload does not hold up another's click.
    const inTurn = pLimit(1);

    socket.on('message', (data) => {
      const text = data.toString();
      // Parsing an upload here would only hold it up: the extension checks every message too.
      const isMalformed = text.length <= PIECE_LENGTH && !parseJson(clientMessageSchema, text);
      if (isMalformed) return socket.close(CLOSE_INVALID_DATA, 'Not a Tabhand message');
      socket.pause();
      void inTurn(async () => {
        for (const piece of splitText(text)) await this.send({ type: 'text', client, ...piece });
        socket.resume();
      });
    });
    // A client that breaks the WebSocket rules or the size limit is closed by the library.
    socket.on('error', () => {});
    socket.on('close', () => {
      this.clients.delete(client);
      void inTurn(() => this.send({ type: 'gone', client }));
    });
  }
}

function showsToken(request: IncomingMessage, token: string): boolean {
  const shown = Buffer.from(request.headers.authorization ?? '');
  const expected = Buffer.from(`Bearer ${token}`);
  return shown.length === expected.length && timingSafeEqual(shown, expected);
}
