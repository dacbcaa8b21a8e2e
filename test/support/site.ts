// A web site on loopback whose pages report what really happened in them.
import { once } from 'node:events';
import { createReadStream, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import mime from 'mime';

// `report(x)` is synchronous, so once a step has returned, all that it caused has been recorded.
const PAGE_HEAD = `<!doctype html><meta charset="utf-8"><script>
  function report(what) {
    const request = new XMLHttpRequest();
    request.open('POST', '/_report', false);
    request.send(String(what));
  }
  function onSignal(change) {
    new EventSource('/_signals').onmessage = async () => { await change(); fetch('/_signalled'); };
  }
</script>`;

/**
 * `routes` maps a path to HTML or to a request handler; a path that ends in `/*` serves the folder given for it.
 * In HTML, `OTHER_SITE` stands for the same server under another site's name.
 */
export async function startSite(routes = {}) {
  const reports = [];
  const listeners = new Set();

  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, site.url).pathname);
    if (path === '/_report') {
      reports.push(Buffer.concat(await request.toArray()).toString());
      return response.end();
    }
    if (path === '/_signals') {
      response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
      listeners.add(response.on('close', () => listeners.delete(response)));
      return server.emit('listener');
    }
    if (path === '/_signalled') {
      response.end();
      return server.emit('signalled');
    }
    const route = routes[path];
    if (typeof route === 'function') return route(request, response);
    if (route === undefined) return serveFile(routes, path, response);
    response.writeHead(200, { 'content-type': 'text/html' });
    response.end(PAGE_HEAD + route.replaceAll('OTHER_SITE', site.otherUrl));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const site = {
    url: `http://127.0.0.1:${server.address().port}`,
    otherUrl: `http://localhost:${server.address().port}`,
    reports,
    /** Runs what the page gave to `onSignal`, and waits until it has run. */
    async signal() {
      if (listeners.size === 0) await once(server, 'listener');
      for (const listener of listeners) listener.write('data:\n\n');
      await once(server, 'signalled');
    },
    close() {
      server.close().closeAllConnections();
    },
  };
  return site;
}

function serveFile(routes, path, response) {
  const prefix = Object.keys(routes).find((route) => route.endsWith('/*') && path.startsWith(route.slice(0, -1)));
  const file = prefix && join(routes[prefix], path.slice(prefix.length - 1));
  if (!file || !statSync(file, { throwIfNoEntry: false })?.isFile()) {
    return response.writeHead(path === '/favicon.ico' ? 204 : 404).end();
  }
  createReadStream(file).pipe(response.writeHead(200, { 'content-type': mime.getType(file) ?? 'text/plain' }));
}
