// Serves the working directory's page, and keeps the last order that it was sent in order.json.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';

const PAGE = `<!doctype html><html lang="zh-CN"><meta charset="utf-8"><title>采购管理</title>
  <link rel="stylesheet" href="/page.css"><div id="app" style="padding: 16px"></div><script src="/page.js"></script>`;

createServer(async (request, response) => {
  const file = request.url.slice(1);
  if (request.method === 'POST') writeFileSync('order.json', Buffer.concat(await request.toArray()));
  if (file === '') response.setHeader('content-type', 'text/html').write(PAGE);
  else if (/^page\.(js|css)$/.test(file) && existsSync(file)) response.write(readFileSync(file));
  response.end();
}).listen(Number(process.argv[2]), '127.0.0.1');
