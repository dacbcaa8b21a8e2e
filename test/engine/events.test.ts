import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';

const agent = useAgent();
const inWork = (...parts) => join(agent.scratch.cwd, ...parts);

test('dialogs are shown at once, block other steps, and take their answers', async () => {
  const site = await agent.visit(
    `<button onclick="report(confirm('Delete?')); report(prompt('Why?'))">Delete</button>`,
  );
  const button = agent.numberOf(/Delete/);
  expect(await agent.run('CLICK', button)).toContain('Dialog: confirm "Delete?"');
  expect(await agent.act('CLICK', button)).toMatch(/^Refused: /);
  expect(await agent.run('DISMISS_DIALOG')).toContain('Dialog: prompt "Why?"');
  await agent.run('ACCEPT_DIALOG', undefined, 'old');
  await agent.steps(['CLICK', button], ['ACCEPT_DIALOG'], ['DISMISS_DIALOG']);
  expect(site.reports).toEqual(['false', 'old', 'true', 'null']);
});

test('a dialog while the page loads does not hang the open', async () => {
  await agent.visit("<script>alert('Hello')</script><button>After</button>");
  expect(agent.text).toContain('Dialog: alert "Hello"');
  expect(await agent.run('ACCEPT_DIALOG')).toContain('button After');
});

test('unsaved changes are left only when the dialog is accepted', async () => {
  const site = await agent.visit({
    '/': '<input aria-label="Draft"><script>onbeforeunload = (event) => event.preventDefault()</script>',
    '/next': 'Next page',
  });
  await agent.run('TYPE_TEXT', /Draft/, 'words');
  const leave = () => agent.call('browser_open', { url: `${site.url}/next` });
  expect((await leave()).text).toContain('Dialog: beforeunload');
  expect(await agent.run('DISMISS_DIALOG')).toContain('"words"');
  await leave();
  expect(await agent.run('ACCEPT_DIALOG')).toContain('Next page');
});

test('a new tab is followed, numbers stay with their tabs, and a pop-up that closes itself leads back', async () => {
  const site = await agent.visit({
    '/': `<title>Shop</title><p><a href="/help" target="_blank">Help</a></p>
      <p><button onclick="window.open('/login', '', 'width=400,height=300')">Log in</button></p>`,
    '/help': '<title>Help</title>',
    '/login': `<div id="go">Approve</div><script>go.addEventListener('click', () => (report('ok'), close()))</script>`,
  });
  const login = agent.numberOf(/Log in/);
  expect(await agent.run('CLICK', /Help/)).toMatch(/^New tab: \d+ .*\/help/m);
  expect(await agent.act('CLICK', login)).toMatch(/^Refused: .*browser_tabs/);

  const { text } = await agent.call('browser_tabs', { action: 'list' });
  const idOf = (title) => new RegExp(`^(\\d+): "${title}"`, 'm').exec(text)[1];
  await agent.call('browser_tabs', { action: 'select', tab: idOf('Shop') });
  await agent.run('CLICK', login);
  expect(await agent.run('CLICK', /Approve/)).toContain('— Shop');
  expect(site.reports).toEqual(['ok']);
  expect((await agent.call('browser_tabs', { action: 'close', tab: Number(idOf('Help')) })).text).not.toContain('Help');
});

const UPLOADS = `<input type="file" multiple aria-label="Files" onchange="read(this)">
  <button onclick="Object.assign(document.createElement('input'),
    { type: 'file', onchange: ({ target }) => read(target) }).click()">Choose</button>
  <script>async function read({ files }) { for (const file of files) report([file.name, file.type, await file.text()]) }</script>`;

test('files reach an input and a chooser', async () => {
  writeFileSync(inWork('报告 1.txt'), 'one');
  writeFileSync(inWork('two.csv'), 'two');
  const site = await agent.visit(UPLOADS);
  await agent.run('UPLOAD', /Files/, undefined, { files: ['报告 1.txt', inWork('two.csv')] });
  await expect.poll(() => site.reports).toHaveLength(2);
  await agent.run('UPLOAD', /Choose/, undefined, { files: ['two.csv'] });
  await expect
    .poll(() => site.reports)
    .toEqual(['报告 1.txt,text/plain,one', 'two.csv,text/csv,two', 'two.csv,text/csv,two']);
});

test('files reach a chooser whose input is in another frame than its button', async () => {
  writeFileSync(inWork('three.txt'), 'three');
  const site = await agent.visit(`<iframe srcdoc="<input type=file hidden>"></iframe>
    <button onclick="const input = frames[0].document.querySelector('input');
      input.onchange = async () => report(await input.files[0].text()); input.click()">Choose</button>`);
  await agent.run('UPLOAD', /Choose/, undefined, { files: ['three.txt'] });
  await expect.poll(() => site.reports).toEqual(['three']);
});

test('a missing, outside, linked, hidden or oversized file stops the list before its first step', async () => {
  const outside = join(agent.scratch.root, 'outside.txt');
  writeFileSync(outside, 'private');
  symlinkSync(outside, inWork('link.txt'));
  writeFileSync(inWork('.env'), 'private');
  writeFileSync(inWork('huge.bin'), Buffer.alloc(41 * 1024 * 1024));
  mkdirSync(inWork('folder'));
  const site = await agent.visit(`${UPLOADS}<button onclick="report('first')">First</button>`);
  const [first, target] = [agent.numberOf(/First/), agent.numberOf(/Files/)];
  const upload = async (file) => {
    const steps = [
      { operation: 'CLICK', target: first },
      { operation: 'UPLOAD', target, files: [file] },
    ];
    return (await agent.call('browser_act', { observation: agent.observation, steps })).text;
  };
  for (const file of ['missing.txt', outside, '../outside.txt', 'link.txt', '.env', 'huge.bin', 'folder']) {
    expect(await upload(file)).toMatch(/^Refused: /);
  }
  expect(site.reports).toEqual([]);
  writeFileSync(inWork('fine.txt'), 'fine');
  await upload('fine.txt');
  await expect.poll(() => site.reports).toEqual(['first', 'fine.txt,text/plain,fine']);
});

test('downloads by click, blob and address carry cookies, stay in their folder and never overwrite', async () => {
  const site = await agent.visit({
    '/': `<script>document.cookie = 'who=ada'</script><a href="/file">Get</a>
      <button onclick="Object.assign(document.createElement('a'),
        { href: window.URL.createObjectURL(new Blob(['blob'])), download: '../../made.txt' }).click()">Make</button>`,
    '/file': (request, response) =>
      response.writeHead(200, { 'content-disposition': 'attachment; filename="list.txt"' }).end(request.headers.cookie),
  });
  const texts = [
    await agent.run('CLICK', /Get/),
    await agent.run('CLICK', /Make/),
    (await agent.call('browser_download', { url: `${site.url}/file` })).text,
  ];
  const paths = texts.map((text) => /^Download: (.+)$/m.exec(text)[1]);
  expect(paths.map((path) => readFileSync(path, 'utf8'))).toEqual(['who=ada', 'blob', 'who=ada']);
  expect(readdirSync(inWork('downloads'))).toHaveLength(3);
});

test("a download that outlasts its call is answered before the client's default timeout, and named later", async () => {
  let body;
  await agent.visit({
    '/': '<a href="/slow">Get</a>',
    '/slow': (_request, response) => {
      const headers = { 'content-type': 'application/zip', 'content-disposition': 'attachment; filename="slow.zip"' };
      (body = response.writeHead(200, headers)).write('first ');
    },
  });
  expect(await agent.run('CLICK', /Get/)).toMatch(/^Download not saved: "slow.zip": it is still under way/m);
  body.end('last');
  await expect.poll(() => agent.page()).toMatch(/^Download: /m);
  expect(readFileSync(inWork('downloads', 'slow.zip'), 'utf8')).toBe('first last');
});

test('screenshots show the viewport, the whole page or one row', async () => {
  await agent.visit('<button style="width: 120px; height: 50px">Box</button><p style="height: 1400px"></p>');
  const target = agent.numberOf(/Box/);
  const sizeOf = async (input) => {
    await agent.call('browser_screenshot', { ...input, path: 'shot.png', overwrite: true });
    const png = readFileSync(inWork('shot.png'));
    return [png.readUInt32BE(16), png.readUInt32BE(20)];
  };
  expect(await sizeOf({})).toEqual([1280, 720]);
  expect((await sizeOf({ fullPage: true }))[1]).toBeGreaterThan(1450);
  expect(await sizeOf({ target })).toEqual([120, 50]);
  expect((await agent.call('browser_screenshot')).content.map(({ type }) => type)).toContain('image');
  expect((await agent.call('browser_screenshot', { path: '../shot.png' })).text).toMatch(/^Refused: /);
});

test('the console holds messages, exceptions and failed requests, and all requests on demand', async () => {
  await agent.visit({
    '/': `<button onclick="console.warn('low', 3); fetch('/missing'); fetch('/fine'); broken()">Go</button>`,
    '/fine': '',
  });
  const go = agent.numberOf(/Go/);
  await agent.run('CLICK', go);
  const { text } = await agent.call('browser_console');
  for (const part of [/low 3/, /broken is not defined/, /404.*\/missing|\/missing.*404/]) expect(text).toMatch(part);
  expect(text).not.toContain('/fine');
  await agent.run('CLICK', go);
  expect((await agent.call('browser_console', { network: true })).text).toContain('/fine');
});

test('only web addresses open, and scripts are not on offer by default', async () => {
  const site = await agent.visit('<button>Here</button>');
  for (const url of ['file:///tmp/', 'javascript:void(0)', 'chrome://version', 'data:text/html,x', 'not an address']) {
    expect((await agent.call('browser_open', { url })).text).toMatch(/^Refused: /);
  }
  expect((await agent.call('browser_open', { url: ` ${site.otherUrl.slice(7)} ` })).text).toContain('button Here');
  expect((await agent.client.listTools()).tools.map(({ name }) => name)).not.toContain('browser_eval');
});
