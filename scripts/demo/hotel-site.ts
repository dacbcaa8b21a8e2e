// The hotel site on loopback, for the demo, the benchmark and the tests.
import { once } from 'node:events';
import { createReadStream, readdirSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import mime from 'mime';

const FOLDER = join(import.meta.dirname, 'hotel');

export const HOTEL_GOAL = 'Find hotels in Lisbon with free cancellation and breakfast, and open Casa Flora.';

/** An expression for `browser_eval` that reads the task's result from the page itself, not from a table. */
export const HOTEL_STATE = `[document.title, document.forms.search.city.value, ...new FormData(document.forms.search).getAll('perk')].join(' | ')`;
export const HOTEL_GOAL_STATE = 'Casa Flora · Small Stays | Lisbon | Free cancellation | Breakfast';

export interface HotelSite {
  url: string;
  bookings: unknown[];
  /** Resolves once the open page shows the new price. */
  changePrice(id: string, price: number): Promise<void>;
  close(): void;
}

export async function startHotelSite(): Promise<HotelSite> {
  const files = readdirSync(FOLDER);
  const bookings: unknown[] = [];
  const watchers = new Set<ServerResponse>();

  const server = createServer(async (request, response) => {
    const name = request.url?.slice(1).split('?')[0] || 'index.html';
    if (files.includes(name)) {
      response.writeHead(200, { 'content-type': `${mime.getType(name)}; charset=utf-8` });
      createReadStream(join(FOLDER, name)).pipe(response);
    } else if (name === 'bookings' && request.method === 'POST') {
      bookings.push(await json(request).catch(() => 'unreadable'));
      response.end();
    } else if (name === 'prices' && request.method === 'POST') {
      response.end();
      server.emit('priceShown');
    } else if (name === 'prices') {
      response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
      watchers.add(response.on('close', () => watchers.delete(response)));
      server.emit('watcher');
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    bookings,
    async changePrice(id, price) {
      if (watchers.size === 0) await once(server, 'watcher');
      for (const watcher of watchers) watcher.write(`data: ${JSON.stringify({ id, price })}\n\n`);
      await once(server, 'priceShown');
    },
    close: () => server.close().closeAllConnections(),
  };
}
