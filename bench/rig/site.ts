// Serves the pages on loopback. Each connects back, so that results are checked without the tool under test.
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import mime from 'mime';
import { type WebSocket, WebSocketServer } from 'ws';
import { unpacked } from './packages.ts';
import { FETCH_MS, PAGES } from './pages.ts';

export const PYTHON_DOCS = '/usr/share/doc/python3.11/html';

/** The largest page takes some seconds to load on a slow machine. */
const PAGE_MS = 60_000;

/** A WebSocket, because no tool waits for one as it would for a request. */
const PROBE = `<script>addEventListener('load', () => {
  const socket = new WebSocket('ws://' + location.host + '/' + location.search.slice(1));
  socket.onmessage = async ({ data }) => {
    try { socket.send(JSON.stringify({ value: await (0, eval)(data) })); }
    catch (error) { socket.send(JSON.stringify({ error: String(error) })); }
  };
});</script>`;

/** An observer is first called after a drawing. Asking for animation frames would make the page look animated. */
const DRAWN = `new Promise((done) => new IntersectionObserver((_, observer) => done(observer.disconnect()))
  .observe(document.documentElement))`;
const PAINTED = `${DRAWN}.then(() => ${DRAWN})`;

/** One load of one page. */
export class Visit {
  readonly url: string;
  private readonly connected: Promise<WebSocket>;

  constructor(url: string, connected: Promise<WebSocket>) {
    this.url = url;
    this.connected = connected;
  }

  /** Waits for the page's load event first. One expression at a time. */
  async evaluate(expression: string): Promise<unknown> {
    const tooLate = delay(PAGE_MS, undefined, { ref: false });
    const socket = await Promise.race([this.connected, tooLate]);
    if (!socket) throw new Error(`${new URL(this.url).pathname} did not load.`);
    socket.send(expression);
    const [message] = await once(socket, 'message', { signal: AbortSignal.timeout(PAGE_MS) });
    const { value, error } = JSON.parse(String(message)) as { value?: unknown; error?: string };
    if (error) throw new Error(`In the page: ${error}`);
    return value;
  }

  /** The page's own layout is done after this, and so is not counted against the next call. */
  async painted(): Promise<void> {
    await this.evaluate(PAINTED);
  }

  /** The page navigates by itself, so no tool has yet been asked to read the next one. */
  async leaveFor(next: Visit): Promise<Visit> {
    await this.evaluate(`void setTimeout(() => location.replace(${JSON.stringify(next.url)}))`);
    await next.painted();
    return next;
  }
}

export interface Site {
  /** An address to open. `/admin-lte/` and `/python/` hold those packages' files. */
  visit(path: string): Visit;
  close(): void;
}

export async function startSite(): Promise<Site> {
  const folders = new Map([
    ['admin-lte', unpacked('admin-lte')],
    ['python', PYTHON_DOCS],
  ]);
  const server = createServer(({ url = '/' }, response) => {
    void respond(new URL(url, 'http://site').pathname, folders, response);
  });
  const arrivals = new EventEmitter();
  const sockets = new WebSocketServer({ server }).on('connection', (socket, { url = '' }) => {
    socket.on('error', () => {}); // A browser that closes resets its connections.
    arrivals.emit(url, socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    visit(path) {
      if (path.startsWith('/python/') && !existsSync(PYTHON_DOCS)) {
        throw new Error(`${PYTHON_DOCS} is missing. On Debian 12: sudo apt-get install python3.11-doc`);
      }
      const id = randomUUID().slice(0, 8);
      return new Visit(
        `${origin}${path}?visit=${id}`,
        new Promise((resolve) => arrivals.once(`/visit=${id}`, resolve)),
      );
    },
    close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
    },
  };
}

async function respond(path: string, folders: Map<string, string>, response: ServerResponse): Promise<unknown> {
  const sendPage = (html: string): unknown =>
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(html + PROBE);

  if (path === '/slow') return response.end(await delay(FETCH_MS, 'Order 1042'));
  if (path === '/favicon.ico') return response.writeHead(204).end();
  if (PAGES.has(path)) return sendPage(`<!doctype html>${PAGES.get(path)}`);

  const [, name = '', ...rest] = path.split('/');
  const folder = folders.get(name);
  const file = folder && (await readFile(join(folder, ...rest)).catch(() => undefined));
  if (!file) return response.writeHead(404).end();
  // The dashboard links to a web font.
  if (path.endsWith('.html')) return sendPage(file.toString().replaceAll(/<link [^>]*href="https:[^>]*>/g, ''));
  const headers = { 'content-type': mime.getType(path) ?? 'text/plain', 'cache-control': 'max-age=3600' };
  return response.writeHead(200, headers).end(file);
}
