import { expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';
import { pdf, servePdf } from './pdf-file.ts';
import { inside, readingWith } from './support.ts';

const agent = useAgent();
const { read, body, parts } = readingWith(agent);

test('text means what it means on the screen', async () => {
  await agent.visit(`<style>.state::after { content: attr(data-state) } .minus::before { content: '−' }</style>
    <p><s>$80</s> $59 for 10<sup>3</sup></p>
    <p>Order 7: <span class="state" data-state="Cancelled"></span>, <span class="minus">12</span></p>
    <ol start="7"><li>Refunds<ol type="a"><li>Cash</ol><li value="10">Deposits</ol>
    <p><label>Payee <input disabled value="Harbour Tools"></label> <select disabled><option>A<option selected>B</select>
    <label><input type="checkbox" checked disabled> Urgent</label> PIN <input type="password" value="tiger-lily">
    <input value="ghost" style="opacity: 0"></p>
    <div style="position: fixed; left: 100%"><div><label><input type="checkbox"> In a closed drawer</label></div></div>
    <blockquote><p>One <b>bold </b>word<br>Two</p></blockquote>`);
  expect(await body()).toBe(
    [
      '~~$80~~ $59 for 10^3',
      'Order 7: Cancelled, −12',
      '7. Refunds\n   a. Cash\n10. Deposits',
      'Payee Harbour Tools B [x] Urgent PIN (filled)',
      '> One **bold** word\n> Two',
    ].join('\n\n'),
  );
});

test('boxes that stand side by side on one line are read as one line', async () => {
  await agent.visit(`<style>label, .row { display: flex; gap: 8px } p { margin: 0 }</style>
    <label><input type="checkbox" checked><div><p>Urgent</p></div></label><div class="row"><i style="font-family: 'Material Icons'">local_cafe</i><div>Tea</div><div>$3</div></div>
    <div class="row"><div style="height: 200px">Menu</div><div>Article</div></div>`);
  expect(await body()).toBe('[x] Urgent\n\nTea $3\n\nMenu\n\nArticle');
});

const MONO = 'white-space: pre; font-family: monospace';
const LINES = ['def f():', '    if x:', '', '\t\treturn `1`'];
const eachLine = (draw) => LINES.map((line, index) => draw(line, index + 1)).join('');

test.each([
  ['a pre with spans', `<pre><code>${eachLine((line) => `<span>${line}</span>\n`)}</code></pre>`],
  ['a block for each line', `<div style="${MONO}">${eachLine((line) => `<div>${line || '<br>'}</div>`)}</div>`],
  ['lines that are styled singly', eachLine((line) => `<div style="${MONO}; height: 1lh">${line}</div>\n`)],
  [
    'a table with numbers',
    `<table>${eachLine((line, n) => `<tr><td>${n}<td><code style="${MONO}">${line}\n</code>`)}</table>`,
  ],
  [
    'numbers that are not copied',
    `<pre>${eachLine((line, n) => `<span style="user-select: none">${n} </span>${line}\n`)}</pre>`,
  ],
])('code in %s keeps its lines and indentation', async (_name, html) => {
  await agent.visit(`<p>Before</p>${html}<p>After</p>`);
  expect(await body()).toBe(`Before\n\n\`\`\`\n${LINES.join('\n')}\n\`\`\`\n\nAfter`);
});

test('within a field gives its exact value, a secret stays filled, and a vanished element is refused', async () => {
  const value = `  key:\n\n${'\t- *item*  \n'.repeat(100)}end`;
  await agent.visit(`<textarea aria-label="Config">${value}</textarea><input aria-label="Empty">
    <input type="password" aria-label="Password" value="tiger-lily"><button onclick="this.remove()">Once</button>`);
  const [config, empty, password, once] = [/Config/, /Empty/, /Password/, /Once/].map((row) => agent.numberOf(row));
  await agent.run('CLICK', once);
  expect((await parts({ within: config, maxChars: 500 })).join('')).toBe(value);
  expect(await read({ within: empty })).toContain('The field is empty.');
  expect(await body({ within: password })).toBe('filled');
  expect(await agent.call('browser_read', { within: once })).toMatchObject({
    text: expect.stringMatching(/^Refused: /),
  });
});

test('within a rich editor gives a line for each block', async () => {
  await agent.visit(
    `<div contenteditable aria-label="Letter"><p>Dear <b>Ann</b>,</p><p><br></p><ul><li>tea<li>milk</ul><pre>  x</pre></div>`,
  );
  expect(await body({ within: agent.numberOf(/Letter/) })).toBe('Dear Ann,\n\ntea\nmilk\n  x');
});

test('frames that were skipped are named, with find too', async () => {
  await agent.visit(`<p>Outer</p><iframe title="Broken" src="http://127.0.0.1:1/"></iframe>`);
  expect(await read()).toMatch(/^Note: Frame not read: "Broken"/m);
  expect(await read({ find: 'nowhere' })).toMatch(/Nothing matches[^]*Frame not read: "Broken"/);
});

const PARAGRAPHS = Array.from({ length: 300 }, (_, index) => `<p>Old paragraph ${index}.</p>`).join('');

test('paging goes on where it stopped, across frames, and any other offset reads anew', async () => {
  const site = await agent.visit({
    '/': `<p id="top">Short</p>${PARAGRAPHS}<iframe src="OTHER_SITE/inner"></iframe><p>Last</p>
      <script>onSignal(() => document.getElementById('top').append(' and then much longer'))</script>`,
    '/inner': PARAGRAPHS,
  });
  const whole = await body();
  expect(whole).toMatch(/299\.\n\nOld paragraph 0\.[^]*299\.\n\nLast$/);
  expect((await parts({ maxChars: 700 })).join('')).toBe(whole);

  // A part that was read from the top again would be shifted by this change.
  await read({ maxChars: 1000 });
  await site.signal();
  expect(inside(await read({ offset: 1000, maxChars: 1000 }))).toBe(whole.slice(1000, 2000));
  expect(inside(await read({ offset: 1000, maxChars: 1000 }))).toBe(whole.slice(979, 1979));
});

test('a page that is replaced between two parts is read as it is now', async () => {
  const site = await agent.visit(`<div id="all">${PARAGRAPHS}</div>
    <script>onSignal(() => (all.innerHTML = all.innerHTML.replaceAll('Old', 'New')))</script>`);
  await read({ maxChars: 500 });
  await site.signal();
  expect(await read({ offset: 500, maxChars: 200_000 })).toMatch(/^(?![^]*Old)[^]*New paragraph 299/);
});

test('a secret that lies across the end of a part is blanked in both', async () => {
  await agent.visit(`<p>${'x'.repeat(495)}<span id="echo"></span> after</p>
    <input type="password" aria-label="Password" oninput="echo.textContent = value">`);
  await agent.run('TYPE_TEXT', /Password/, 'tiger-lily-grove');
  const text = (await parts({ maxChars: 500 })).join('');
  expect(text).toMatch(/x•+ after/);
});

test('a PDF behind a sign-in is read by page, in Chinese too, and find and offset work', async () => {
  const pages = [
    ['Amount due', '4711 EUR'],
    [],
    ['应付金额', '四千元'],
    ...Array.from({ length: 40 }, (_, n) => [`Item ${n}`]),
  ];
  await agent.visit({
    '/': `<script>document.cookie = 'in=1'</script><a href="/bill.pdf">Bill</a>`,
    '/bill.pdf'(request, response) {
      if (request.headers.cookie?.includes('in=1')) {
        servePdf(pdf(pages), { 'cache-control': 'no-store' })(request, response);
      } else response.writeHead(403).end();
    },
  });
  await agent.run('CLICK', /Bill/);
  const whole = await body();
  expect(whole).toContain('## Page 1 of 43\n\nAmount due\n4711 EUR\n\n## Page 3 of 43\n\n应付金额\n四千元');
  expect(agent.text).toMatch(/gave no text.*: 2\./);
  expect((await parts({ maxChars: 500 })).join('')).toBe(whole);
  expect(await body({ find: '金额四千' })).toBe('## Page 3 of 43\n\n应付金额\n四千元');
  expect(await read({ find: 'absent' })).toContain('No page of the PDF matches "absent"');
});

test("the columns of a PDF's table are parted by tabs", async () => {
  await agent.visit('<table width="100%"><tr><td>Green tea<td>2<td>30.50</table>');
  await agent.call('browser_screenshot', { path: 'bill.pdf' });
  await agent.visit({ '/*': agent.scratch.cwd }, '/bill.pdf');
  expect(await body()).toContain('Green tea\t2\t30.50');
});

test.each(['iframe', 'embed'])('a PDF in an %s is read in its place', async (tag) => {
  await agent.visit({ '/': `<p>Invoice</p><${tag} src="/a.pdf"></${tag}>`, '/a.pdf': servePdf(pdf([['Total 12']])) });
  await expect.poll(body, { timeout: 15_000 }).toBe('Invoice\n\n## Page 1 of 1\n\nTotal 12');
});

test('a PDF that the page has made is read in the tab that it opens', async () => {
  await agent.visit({
    '/': `<a id="link" target="_blank">Invoice</a><script>fetch('/a.pdf').then((answer) => answer.blob())
      .then((file) => { link.href = URL.createObjectURL(file); link.append(' ready') })</script>`,
    '/a.pdf': servePdf(pdf([['Total 12']])),
  });
  await agent.run('WAIT', undefined, 'ready');
  expect(await agent.run('CLICK', /Invoice/)).toMatch(/^Page blob:[^]*This is a PDF/m);
  expect(await body()).toBe('## Page 1 of 1\n\nTotal 12');
});

test.each(['_self', '_blank'])(
  'the PDF that answers a form in %s is read, and not another at its address',
  async (target) => {
    await agent.visit({
      '/': `<form method="post" action="/report" target="${target}"><button>Print</button></form>`,
      '/report': (request, response) => servePdf(pdf([[`By ${request.method}`, '应付金额']]))(request, response),
    });
    await agent.run('CLICK', /Print/);
    const text = '## Part 1 of 1\n\nBy POST\n应付金额';
    expect([await body(), await body({ find: '金额' })]).toEqual([text, text]);
  },
);

test('a PDF that is given only once is read from the viewer', async () => {
  await agent.visit({
    '/': servePdf(pdf([['Once']]), { 'cache-control': 'no-store' }, { 'content-type': 'text/html' }),
  });
  expect(await body()).toBe('## Part 1 of 1\n\nOnce');
});

test('a response body is given as the page read it, whatever its type, and bytes are not', async () => {
  const answers = {
    'application/x-ndjson': '{"name":"张  三"}',
    'text/event-stream': 'data: 张三',
    'text/plain; charset=gbk': Buffer.from([0xd5, 0xc5]),
    'application/zip': Buffer.from([0x50, 0x4b, 0, 0xff]),
  };
  await agent.visit({
    '/': `<button onclick='for (const type of ${JSON.stringify(Object.keys(answers))}) fetch("/api?" + encodeURIComponent(type)).then((answer) => answer.text())'>Load</button>`,
    '/api'({ url }, response) {
      const type = decodeURIComponent(url.split('?')[1]);
      response.writeHead(200, { 'content-type': type }).end(answers[type]);
    },
  });
  await agent.run('CLICK', /Load/);
  const { text } = await agent.call('browser_console', { network: true });
  const bodies = [];
  for (const [request] of text.matchAll(/#\d+(?= GET \S+\/api)/g)) {
    bodies.push((await agent.call('browser_console', { request })).text.split('\n')[1]);
  }
  expect(bodies).toEqual(['| {"name":"张  三"}', '| data: 张三', '| 张', expect.stringContaining('not text')]);
});

test.each([
  ['only pictures', servePdf(pdf([[]]))],
  ['is damaged', servePdf('%PDF-1.4\nnothing more')],
  ['a password', servePdf(pdf([['Hidden']], { locked: true }))],
  ['limit of 100 MiB', servePdf(pdf([['Big']]), { 'cache-control': 'no-store' }, { 'content-length': 101 * 2 ** 20 })],
])('a PDF with no text to give says: %s', async (words, route) => {
  await agent.visit({ '/': route });
  expect(await read()).toContain(words);
});
