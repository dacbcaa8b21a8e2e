// Leaving a page, a tab or the session loses nothing, and a blocked site gets nothing.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';

const agent = useAgent({ flags: ['--headless', '--block-sites', 'https://localhost:8443'] });
const downloads = () => join(agent.scratch.cwd, 'downloads');
const textOf = async (tool, input) => (await agent.call(`browser_${tool}`, input)).text;

const DRAFT = `<input aria-label="Draft" oninput="onbeforeunload = (event) => event.preventDefault()">`;
const AUTOSAVE = `<input aria-label="Note" oninput="clearTimeout(window.due); due = setTimeout(report, 1000, value)">`;

const answers = (status, headers, body) => (_request, response) => response.writeHead(status, headers).end(body);

test('every way to leave a draft asks, however often it is tried, and only accepting discards it', async () => {
  const site = await agent.visit({ '/': DRAFT, '/one': 'First page', '/two': 'Second page' });
  await agent.run('TYPE_TEXT', /Draft/, 'an hour of work');
  for (const leave of [['open', { url: `${site.url}/one` }], ['tabs', { action: 'close' }], ['close']]) {
    for (let time = 0; time < 2; time++) expect(await textOf(...leave)).toMatch(/^Dialog: beforeunload/m);
    expect(await agent.run('DISMISS_DIALOG')).toContain('"an hour of work"');
  }
  for (const path of ['/one', '/two']) await textOf('open', { url: site.url + path });
  expect(await agent.run('ACCEPT_DIALOG')).toContain('Second page');

  await textOf('open', { url: site.url });
  await agent.run('TYPE_TEXT', /Draft/, 'scrap');
  await textOf('tabs', { action: 'close' });
  await agent.run('ACCEPT_DIALOG');
  expect(await textOf('tabs')).toContain('no tabs');
});

test('a draft behind an alert is not discarded by opening another page', async () => {
  const site = await agent.visit({ '/': `${DRAFT}<button onclick="alert('Hm')">Check</button>`, '/away': 'Away' });
  await agent.steps(['TYPE_TEXT', /Draft/, 'words'], ['CLICK', /Check/]);
  expect(await textOf('open', { url: `${site.url}/away` })).toMatch(/^Note: Tab \d+ has unsaved changes.*Away/s);
});

test('a page that refreshes itself, by tag or by script, is left for a slower one', async () => {
  for (const refresh of [
    '<meta http-equiv="refresh" content="1">',
    '<script>setInterval(() => location.reload(), 700)</script>',
  ]) {
    const slow = (_request, response) =>
      setTimeout(answers(200, { 'content-type': 'text/html' }, '<button>New</button>'), 1200, null, response);
    const site = await agent.visit({ '/': `${refresh}<button>Old</button>`, '/slow': slow });
    expect(await textOf('open', { url: `${site.url}/slow` })).toContain('button New');
  }
});

test('a page that an address did not replace may move again', async () => {
  const site = await agent.visit({ '/': '<a href="/next">Next</a>', '/none': answers(204), '/next': 'Arrived' });
  await textOf('open', { url: `${site.url}/none` });
  expect(await agent.run('CLICK', /Next/)).toContain('Arrived');
});

test('a step that loads a page in another tab names the tab', async () => {
  await agent.visit({
    '/': '<title>List</title><a href="/a" target="viewer">One</a> <a href="/b" target="viewer">Two</a>',
    '/a': 'A',
    '/b': 'B',
  });
  const [, viewer] = /^New tab: (\d+)/m.exec(await agent.run('CLICK', /One/));
  await textOf('tabs', { action: 'select', tab: /^(\d+): "List"/m.exec(await textOf('tabs'))[1] });
  expect(await agent.run('CLICK', /Two/)).toMatch(new RegExp(`^Note: Tab ${viewer} has gone to .*/b`, 'm'));
});

test('a blocked host gets no request on any port: by link, form, window, script, redirect or download', async () => {
  const reached = [];
  const site = await agent.visit({
    '/': `<form method="post" target="_blank" action="OTHER_SITE/pay"><button>Form</button></form>
      <a href="/hop" target="_blank">Link</a> <button onclick="window.open('OTHER_SITE/pay')">Window</button>
      <button onclick="fetch('OTHER_SITE/pay', { method: 'POST' })">Script</button> <a href="/hop" download>File</a>`,
    '/hop': (_request, response) => response.writeHead(307, { location: `${site.otherUrl}/pay` }).end(),
    '/pay': (request, response) => response.end(String(reached.push(request.method))),
  });
  for (const way of [/Form/, /Link/, /Window/, /Script/, /File/]) {
    await textOf('open', { url: site.url });
    await agent.run('CLICK', way);
  }
  expect(await textOf('download', { url: `${site.url}/hop` })).toMatch(/^Download not saved: .*blocked/m);
  expect(reached).toEqual([]);
});

test('a download is asked for with the page as its referrer, and a refusal is not saved as the file', async () => {
  const site = await agent.visit(
    {
      '/rates': 'Rates',
      '/rates.csv': ({ headers }, response) => response.setHeader('content-type', 'text/plain').end(headers.referer),
      '/gone.csv': answers(403, { 'content-type': 'text/csv' }, 'no'),
      '/locked.csv': answers(401, { 'www-authenticate': 'Basic realm="x"' }, 'no'),
      '/private.csv': answers(302, { location: '/login.html' }),
      '/login.html': 'Please sign in',
    },
    '/rates',
  );
  const [observation, tabs] = [agent.observation, await textOf('tabs')];
  const download = (path) => textOf('download', { url: site.url + path });
  expect(await download('/gone.csv')).toMatch(/^Download not saved: .*403/);
  expect(await download('/locked.csv')).toMatch(/^Download not saved: .*401/);
  expect(await download('/private.csv')).toMatch(/^Download not saved: .*a web page and not a file/);
  for (const path of ['/rates.csv', '/login.html']) expect(await download(path)).toMatch(/^Download: /);
  expect(readdirSync(downloads())).toEqual(['login.html', 'rates.csv']);
  expect(readFileSync(join(downloads(), 'rates.csv'), 'utf8')).toBe(`${site.url}/rates`);
  expect(await textOf('tabs')).toBe(tabs);
  expect(await agent.act('RELOAD', undefined, undefined, { observation })).toMatch(/^Executed/);
});

test('a viewport holds for the tab and for those that follow', async () => {
  const site = await agent.visit('<script>report([innerWidth, innerHeight])</script>');
  await textOf('open', { url: site.url, viewport: '390 × 844' });
  await textOf('open', { url: site.url, newTab: true });
  expect(site.reports).toEqual(['1280,720', '390,844', '390,844']);
  expect(await textOf('open', { url: site.url, viewport: 'phone' })).toContain('such as 390x844');
});

test('an autosave arrives before its page is left or closed, and closing waits for a download and files it', async () => {
  let body;
  const site = await agent.visit({
    '/': `${AUTOSAVE}<script>onSignal(() => (location = '/file'))</script>`,
    '/file': (_request, response) => {
      const headers = { 'content-type': 'application/zip', 'content-disposition': 'attachment; filename=late.zip' };
      (body = response.writeHead(200, headers)).write('first ');
    },
  });
  await agent.run('TYPE_TEXT', /Note/, 'left');
  await textOf('open', { url: site.url });
  await agent.run('TYPE_TEXT', /Note/, 'closed');
  await site.signal();
  await expect.poll(() => body).toBeDefined();
  const closing = textOf('close');
  await expect.poll(() => site.reports).toEqual(['left', 'closed']);
  body.end('last');
  expect(await closing).toMatch(/^The session is closed.*^Download: .*late\.zip/ms);
  expect(readFileSync(join(downloads(), 'late.zip'), 'utf8')).toBe('first last');
});
