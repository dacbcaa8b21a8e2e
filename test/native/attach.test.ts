import { afterAll, beforeAll, expect, test } from 'vitest';
import { useUserBrowser } from '../support/user-browser.ts';
import { NativeAgent } from './support.ts';

const user = useUserBrowser();
const agent = new NativeAgent();
const flags = '--toolset native --mode attach --allow-sites 127.0.0.1 --allow-eval'.split(' ');
beforeAll(() => agent.start({ scratch: user.scratch, flags }));
afterAll(() => agent.stop());

const PRIVATE = `<title>Inbox</title><p id="mail">Private mail</p><script>console.log('private log'); fetch('/private-call')</script>`;

test("the tools work in the user's own Chrome, where they see only the session's page", async () => {
  const site = await agent.go(`<form onsubmit="report(guest.value); return false">
    <input id="guest" aria-label="Guest"><button>Book</button></form>`);
  await agent.fill('Guest', 'Ada');
  await agent.click('Book');
  expect(site.reports).toEqual(['Ada']);
  expect(await agent.use('list_pages')).toMatch(/^0: .* \[selected\]$/);
});

test('nothing is learnt of a frame from a site that the user has not approved', async () => {
  await agent.go({ '/': `<iframe src="OTHER_SITE/inbox"></iframe>`, '/inbox': PRIVATE });
  expect(agent.tree).toMatch(/Iframe unread="localhost is not approved; browser_navigate_page on it asks the user"$/);
  expect(await agent.snapshot({ selector: '#mail' })).toMatch(/^Error: Nothing that is shown matches/);
  for (const condition of [{ text: 'Private mail' }, { selector: '#mail' }]) {
    expect(await agent.use('wait_for', { ...condition, timeout: 200 })).toMatch(/^Error: The wait timed out/);
  }
  expect(await agent.use('list_console_messages')).not.toContain('private');
  expect(await agent.use('list_network_requests')).not.toContain('private');
});

test('a click that leads to such a site shows nothing of it, and every reading tool is refused', async () => {
  await agent.go({ '/': `<a href="OTHER_SITE/inbox">Mail</a>`, '/inbox': PRIVATE });
  const clicked = await agent.click('Mail');
  expect(clicked).toMatch(/^Executed click on Mail\.\nNot read: localhost needs the user's approval/);
  expect(clicked + (await agent.use('list_pages'))).not.toMatch(/inbox/i);
  const calls = {
    take_snapshot: {},
    take_screenshot: {},
    list_console_messages: {},
    list_network_requests: {},
    wait_for: { textGone: 'Nothing' },
    evaluate_script: { function: '() => document.title' },
    press_key: { key: 'Enter' },
  };
  for (const [name, input] of Object.entries(calls)) {
    expect(await agent.use(name, input), name).toMatch(/^Refused: localhost needs the user's approval/);
  }
  expect(await agent.use('navigate_page', { type: 'back' })).toMatch(/^Executed back\.\nPage http:\/\/127/);
});
