// A browser with a window, whose client waits only a second for each answer.
import { ProgressNotificationSchema } from '@modelcontextprotocol/sdk/types.js';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Agent } from '../support/agent.ts';
import { startDisplay } from '../support/display.ts';
import { pdf, servePdf } from './pdf-file.ts';
import { readingWith } from './support.ts';

const agent = new Agent();
const { body, saved } = readingWith(agent);
let display;

beforeAll(async () => {
  display = await startDisplay();
  await agent.start({ flags: ['--no-headless', '--answer-within', '1', '--allow-eval'], env: display.env });
});
afterAll(async () => {
  await agent.stop();
  await display.stop();
});

test('a long export reports its progress, leaves the page as it was meanwhile, and goes on in the next call', async () => {
  const site = await agent.visit(`<div role="grid" aria-rowcount="61">
    <div role="row" aria-rowindex="1"><span role="columnheader">Id</span></div>
    <div id="pane" style="height: 300px; overflow: auto"><div id="rows" style="height: 1800px; position: relative"></div></div></div>
    <script>
      let first, delay = 1100;
      const draw = () => (rows.innerHTML = Array.from({ length: Math.min(12, 60 - first) }, (_, n) => first + n).map((n) =>
        '<div role="row" aria-rowindex="' + (n + 2) + '" style="position: absolute; height: 30px; top:' + n * 30 + 'px">' +
        '<span role="gridcell">' + n + '</span></div>').join(''));
      pane.onscroll = () => { first = Math.floor(pane.scrollTop / 30); setTimeout(draw, first && delay) };
      pane.onscroll();
      onSignal(() => (delay = 0));
    </script>`);
  const progress = [];
  // The client's own `onprogress` drops a line that comes together with the answer.
  agent.client.setNotificationHandler(ProgressNotificationSchema, ({ params }) => void progress.push(params.message));
  const call = { name: 'browser_download', arguments: { format: 'csv' }, _meta: { progressToken: 1 } };
  const { content } = await agent.client.callTool(call);
  expect(content[0].text).toMatch(/^Still reading: \d+ of 60 rows so far/);
  expect(progress).toEqual([expect.stringMatching(/^\d+ of 60 rows$/)]);
  expect(await agent.evaluate('pane.scrollTop')).toBe(0);

  await site.signal();
  const rows = Array.from({ length: 60 }, (_, n) => `${n}\n`).join('');
  await expect.poll(() => saved({ format: 'csv' })).toBe(`\ufeffId\n${rows}`);
});

test('a PDF behind a sign-in is read in a window too, also one that answers a form', async () => {
  const routes = {
    '/': `<script>document.cookie = 'in=1'</script><a href="/bill">Bill</a><form method="post" action="/bill"><button>Print</button></form>`,
    '/bill'(request, response) {
      if (!request.headers.cookie?.includes('in=1')) return response.writeHead(403).end();
      servePdf(pdf([['应付金额', request.method]]), { 'cache-control': 'no-store' })(request, response);
    },
  };
  await agent.visit(routes);
  await agent.run('CLICK', /Bill/);
  await expect.poll(body).toBe('## Page 1 of 1\n\n应付金额\nGET');
  await agent.visit(routes);
  await agent.run('CLICK', /Print/);
  await expect.poll(body).toBe('## Part 1 of 1\n\n应付金额\nPOST');
});
