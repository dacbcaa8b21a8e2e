import { describe, expect, test } from 'vitest';
import { useNativeAgent } from './support.ts';

const agent = useNativeAgent(['--allow-eval', '--action-timeout-ms', '30000', '--dialog-timeout-ms', '300']);

describe('navigation', () => {
  test('it goes to an address, back and forward, and reloads with or without the cache', async () => {
    const site = await agent.go({
      '/': `<title>First</title>`,
      '/next': `<title>Next</title><script src="/app.js"></script>`,
      '/app.js': (_request, response) => {
        site.reports.push('fetched');
        response.writeHead(200, { 'cache-control': 'max-age=3600' }).end();
      },
    });
    expect(await agent.use('navigate_page', { type: 'forward' })).toMatch(/^Refused: there is no later page/);
    expect(await agent.use('navigate_page', { type: 'url', url: `${site.url}/next` })).toBe(
      `Page ${site.url}/next — Next`,
    );
    expect(await agent.use('navigate_page', { type: 'back' })).toMatch(/— First$/);
    expect(await agent.use('navigate_page', { type: 'forward' })).toMatch(/— Next$/);
    await agent.use('navigate_page', { type: 'reload' });
    expect(site.reports).toEqual(['fetched']);
    await agent.use('navigate_page', { type: 'reload', ignoreCache: true });
    expect(site.reports).toEqual(['fetched', 'fetched']);
  });

  test('a server that does not answer in time leaves the old page in use', async () => {
    const site = await agent.go({ '/': `<button onclick="report('here')">Here</button>`, '/never': () => {} });
    const slow = await agent.use('navigate_page', { url: `${site.url}/never`, timeout: 400 });
    expect(slow).toMatch(/^Error: The page did not answer within 400 ms/);
    await agent.click('Here');
    expect(site.reports).toEqual(['here']);
  });

  test('advice names only the tools that this toolset has', async () => {
    await agent.go({
      '/': '<button onclick="print()">Print</button><form method="post" action="/sent"><button>Send</button></form>',
      '/sent': '<p>Sent',
    });
    expect(await agent.click('Print')).toMatch(/^Note: The page asked to print\.$/m);
    await agent.click('Send');
    expect(await agent.use('navigate_page', { type: 'reload' })).toContain('Use browser_navigate_page to go back');
  });

  test('a missing or local address is turned down, and a failed load is named', async () => {
    const site = await agent.go({ '/': '<p>Up', '/down': (request) => request.socket.destroy() });
    expect(await agent.use('navigate_page', {})).toMatch(/^Error: Give url/);
    expect(await agent.use('navigate_page', { url: `file://${agent.scratch.cwd}` })).toMatch(
      /^Refused: file: addresses/,
    );
    expect(await agent.use('navigate_page', { url: `${site.url}/down` })).toMatch(
      /^The page failed to load \(net::ERR_/,
    );
    expect(await agent.snapshot()).toMatch(/^The page failed to load .*browser_navigate_page/);
  });
});

describe('waiting', () => {
  test('text, its absence, selectors and a function must all hold, in any frame', async () => {
    const site = await agent.go({
      '/': `<p id="busy">Working</p><p id="tip" hidden>Tip</p><iframe src="OTHER_SITE/inner"></iframe>
        <script>onmessage = () => { busy.remove(); window.ready = true }</script>`,
      '/inner': `<p id="done" hidden>Saved</p><script>onSignal(() => { done.hidden = false; parent.postMessage(1, '*') })</script>`,
    });
    const all = { text: 'Saved', textGone: 'Working', selector: '#done', function: '() => window.ready' };
    expect(await agent.use('wait_for', { ...all, timeout: 100 })).toMatch(
      /^Error: The wait timed out after 100 ms: "#done" is not visible; "Saved" has not appeared; "Working" has not gone; the function/,
    );
    const waiting = agent.use('wait_for', { ...all, pollInterval: 50 });
    await site.signal();
    expect(await waiting).toMatch(/^All conditions hold/);

    const holds = async (selector: string, state: string) =>
      (await agent.use('wait_for', { selector, state, timeout: 1 })).startsWith('All');
    const states = ['visible', 'hidden', 'attached', 'detached'];
    expect(await Promise.all(states.map((state) => holds('#tip', state)))).toEqual([false, true, true, false]);
    expect(await Promise.all(states.map((state) => holds('#busy', state)))).toEqual([false, true, false, true]);
  });

  test('a wait with no condition, a bad selector or a broken function fails at once', async () => {
    await agent.go('<p>Plain');
    expect(await agent.use('wait_for', { text: ' ' })).toMatch(/^Error: Give something to wait for/);
    expect(await agent.use('wait_for', { selector: 'p[', state: 'hidden' })).toMatch(/^Error: .*not a CSS selector/);
    expect(await agent.use('wait_for', { function: '() => {' })).toMatch(/^Error: The function is wrong: SyntaxError/);
  });

  test('an action waits for a cover to lift and for a button to be enabled', async () => {
    const site = await agent.go(`<p><button onclick="report('a'); setTimeout(() => b.disabled = false, 1200)">A</button>
      <p><button id="b" disabled onclick="report('b')">B</button></p><div id="veil" style="position: fixed; inset: 0"></div>
      <script>onSignal(() => setTimeout(() => veil.remove(), 300))</script>`);
    await site.signal();
    await agent.click('A');
    await agent.click('B');
    expect(site.reports).toEqual(['a', 'b']);
  });

  test('a dialog that nobody answers is dismissed, and the next result says so', async () => {
    const site = await agent.go(`<button onclick="report(confirm('Sure?'))">Ask</button>`);
    await agent.click('Ask');
    await expect.poll(() => site.reports).toEqual(['false']);
    expect(await agent.snapshot()).toMatch(
      /^Note: The confirm dialog "Sure\?" was dismissed, .*300 ms[^]*button "Ask"/,
    );
  });
});

describe('scripts', () => {
  const run = (source: string, ...names: string[]) =>
    agent.use('evaluate_script', { function: source, args: names.map((name) => ({ uid: agent.uid(name) })) });

  test('a function runs among the globals of its elements, in a cross-site frame and a closed shadow root too', async () => {
    await agent.go({
      '/': `<script>const where = 'top'</script><button id="a">A</button><button id="b">B</button><iframe src="OTHER_SITE/inner"></iframe>`,
      '/inner': `<div id="host"></div><script>const where = 'frame';
        host.attachShadow({ mode: 'closed' }).innerHTML = '<button id="c">C</button>'</script>`,
    });
    const ids = 'async (...elements) => ({ where, ids: elements.map(({ id }) => id) });';
    expect(JSON.parse(await run(ids, 'B', 'A'))).toEqual({ where: 'top', ids: ['b', 'a'] });
    expect(JSON.parse(await run(ids, 'C'))).toEqual({ where: 'frame', ids: ['c'] });
    expect(await run(ids, 'A', 'C')).toMatch(/^Error: .*different frames/);
    expect(await run('where // an expression')).toBe('"top"');
    expect(await run('() => {}')).toBe('undefined');
    expect(await run('() => { throw new RangeError("too far") }')).toMatch(/^The function threw: RangeError: too far/);
  });

  test('a dialog that it opens ends the call, and is named', async () => {
    const site = await agent.go('<p>Plain');
    expect(await run('() => report(confirm("Go?"))')).toMatch(/^The function gave no result: .*browser_handle_dialog/);
    await expect.poll(() => site.reports).toEqual(['false']);
  });

  test("a page's content security policy does not stop it", async () => {
    await agent.go({
      '/': (_request, response) =>
        response
          .writeHead(200, { 'content-type': 'text/html', 'content-security-policy': "script-src 'none'" })
          .end('<h1>Strict</h1>'),
    });
    expect(await run('(heading) => heading.localName', 'Strict')).toBe('"h1"');
  });

  test('it is not given a control that has changed, but may read text that has', async () => {
    const site = await agent.go(`<ul><li><b id="who">Alice</b> <button onclick="report('delete')">Delete</button></ul>
      <script>onSignal(() => who.textContent = 'Bob')</script>`);
    await site.signal();
    expect(await run('(button) => button.click()', 'Delete')).toMatch(/^Nothing was executed: /);
    expect(await run('(text) => text.textContent', 'Alice')).toBe('"Bob"');
    expect(site.reports).toEqual([]);
  });
});

describe('logs and pages', () => {
  const LOGGING = {
    '/': `<script>console.log('first page')</script><a href="/next">Next</a>`,
    '/next': `<title>Shop</title><script>console.warn('low'); console.error('bad'); fetch('/missing'); nothing()</script>
      <a href="/help" target="_blank">Help</a><button onclick="report('shop')">Buy</button>`,
    '/help': `<title>Help</title><script>console.info('helping')</script>`,
  };

  test('messages and requests are listed since the navigation, filtered, and kept for later calls', async () => {
    const site = await agent.go(LOGGING);
    await agent.click('Next');
    const messages = (input = {}) => agent.use('list_console_messages', input);
    expect(await messages()).toMatch(
      /^Console messages: 3\.\n\[warning\] low\n\[error\] bad\n\[exception\] ReferenceError/,
    );
    expect(await messages({ types: ['warn'] })).toBe('Console messages: 1.\n[warning] low');
    expect(await messages({ types: ['error'], pageSize: 1 })).toMatch(
      /^Console messages: the newest 1 of 2\.\n\[exception\]/,
    );
    expect(await messages({ includePreservedMessages: true })).toContain('[log] first page\n[warning] low');

    const requests = (input = {}) => agent.use('list_network_requests', input);
    expect(await requests({ resourceTypes: ['Fetch'] })).toBe(`Requests: 1.\nGET ${site.url}/missing → 404 (fetch)`);
    expect(await requests({ resourceTypes: 'document' })).toBe(`Requests: 1.\nGET ${site.url}/next → 200 (document)`);
    expect(await requests({ includePreservedRequests: true })).toContain(`GET ${site.url}/ → 200 (document)`);
  });

  test('a new page is followed, and each page keeps its own uids and logs', async () => {
    const site = await agent.go(LOGGING);
    await agent.click('Next');
    await agent.snapshot();
    expect(await agent.click('Help')).toMatch(/\nNew page: .*\(now selected\)\nPage .*— Help$/);
    expect(await agent.use('list_pages')).toBe(`0: "Shop" ${site.url}/next\n1: "Help" ${site.url}/help [selected]`);
    expect(await agent.use('list_console_messages', { pageIdx: 0 })).toContain('[warning] low');
    expect(await agent.click('Buy')).toMatch(/^Refused: uid \S+ is in page 0\. Select it with browser_select_page/);
    expect(await agent.use('select_page', { pageIdx: 2 })).toMatch(/^Error: There is no page 2\. The pages are:\n0: /);
    expect(await agent.use('select_page', { pageIdx: 0 })).toMatch(/^0: .*\[selected\]\n/);
    await agent.click('Buy');
    expect(site.reports).toEqual(['shop']);
  });
});
