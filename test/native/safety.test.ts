// Under default settings the native tools lose, leak and misreport no more than the numbered ones.
import { expect, test } from 'vitest';
import { useNativeAgent } from './support.ts';

const SECRETS = JSON.stringify({
  door: { value: 'open-sesame', sites: ['127.0.0.1'] },
  vault: { value: 'quince-jelly', sites: ['https://127.0.0.1:8443'] },
});
const agent = useNativeAgent(['--secrets', SECRETS, '--block-sites', 'localhost']);

test('an autosave arrives before its page is left, and a draft is left only by accepting', async () => {
  const site = await agent.go({
    '/': `<input aria-label="Note" oninput="setTimeout(() => report(value), 900)">
      <input aria-label="Draft" oninput="onbeforeunload = (event) => event.preventDefault()">`,
    '/away': '<title>Away</title>',
  });
  await agent.fill('Draft', 'an hour of work');
  await agent.fill('Note', 'saved');
  const leave = () => agent.use('navigate_page', { url: `${site.url}/away` });
  for (let time = 0; time < 2; time++) expect(await leave()).toMatch(/^Dialog: beforeunload/m);
  expect(site.reports).toContain('saved');
  expect(await agent.use('handle_dialog', { action: 'accept' })).toContain('— Away');
});

test('secrets are blanked in addresses, requests and errors, and typed only at their scheme and port', async () => {
  const site = await agent.go({
    '/': `<form action="/done"><input type="password" name="a" aria-label="Password" value="Aut0filled-pass">
      <input name="b" aria-label="PIN" value="737"><input name="c" aria-label="Word" oninput="report(value)">
      <button>Send</button></form><button id="tag">Tag</button>
      <script>fetch('/api?access_token=ya29.fig'); onSignal(() => (tag.textContent = '737 Aut0filled-pass open-sesame'))</script>`,
    '/done': 'Done',
  });
  expect(await agent.fill('Word', '{{secret:vault}}')).toMatch(/^Refused: /);
  expect(site.reports).toEqual([]);
  await agent.fill('Word', '{{secret:door}}');
  await site.signal();
  const texts = [
    await agent.use('take_screenshot', { uid: agent.uid('Tag') }),
    await agent.click('Send'),
    await agent.use('list_network_requests', { includePreservedRequests: true }),
    await agent.use('select_page', { pageIdx: 9 }),
  ].join('\n');
  expect(texts).toMatch(/^Refused: .*••••••[^]*\/done\?a=[^]*\/api\?[^]*There is no page 9/);
  expect(texts).not.toMatch(/\b737\b|Aut0filled|sesame|fig/);
});

test('a click waits for its late timer, and a value that the page changes on blur is told', async () => {
  const site = await agent.go(`<button onclick="setTimeout(report, 900, 'late')">Order</button>
    <input aria-label="Crates" onblur="value = Math.min(value, 37)"><button>Send</button>`);
  await agent.click('Order');
  expect(site.reports).toEqual(['late']);
  await agent.fill('Crates', '500');
  expect(await agent.click('Send')).toMatch(/Crates.*37/);
});

test('a form that opens a new page sends nothing to a blocked site', async () => {
  let posts = 0;
  await agent.go({
    '/': '<form method="post" target="_blank" action="OTHER_SITE/pay"><button>Pay</button></form>',
    '/pay': (_request, response) => response.end(String(++posts)),
  });
  expect(await agent.click('Pay')).toContain('localhost is blocked');
  expect(posts).toBe(0);
});
