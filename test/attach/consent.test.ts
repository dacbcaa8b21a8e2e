// Which sites an agent may use in a signed-in browser, and who gets to say so.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { expect, onTestFinished, test } from 'vitest';
import { startSite } from '../support/site.ts';
import { NO_SITES, useDesk } from './support.ts';

const desk = useDesk();
const ONE_SITE = ['--allow-sites', '127.0.0.1'];

/** The text of every way to look at the current tab. */
async function everyLook(agent) {
  const texts = [];
  for (const tool of ['page', 'read', 'screenshot', 'console']) texts.push((await agent.call(`browser_${tool}`)).text);
  return texts;
}

test('a site is refused until the user allows it in the popup, and then every session may use their sign-in', async () => {
  const site = await desk.signIn();
  const agent = await desk.agent(NO_SITES);
  const url = `${site.url}/account`;
  expect((await agent.call('browser_open', { url })).text).toMatch(/^Refused: 127\.0\.0\.1 needs the user's approval/);
  expect(await desk.paths()).toEqual(['/account']);
  await expect.poll(() => desk.badge()).toBe('?');

  const popup = await desk.popup();
  expect(await popup.text('#requests')).toContain('127.0.0.1 × tests · work wants to read and act');
  await popup.press('Allow 127.0.0.1');
  await expect.poll(() => desk.badge()).toBe('');

  const later = await desk.agent(NO_SITES);
  expect((await later.call('browser_open', { url })).text).toContain('Signed in as ada');
  await later.act('CLICK', /Pay/);
  expect(site.reports).toEqual(['ada paid']);

  await popup.page.click('#allow summary');
  await popup.press('Remove 127.0.0.1');
  await expect.poll(() => popup.text('#allow summary')).toBe('Allowed sites 0');
  await later.act('CLICK', /Pay/);
  expect(later.text).toMatch(/^Refused: /);
  expect(site.reports).toEqual(['ada paid']);
});

test('Block in the popup beats allowSites, and a link to a blocked site is not even fetched', async () => {
  const fetched = [];
  const site = await desk.signIn({
    '/': '<a href="OTHER_SITE/private">Leave</a>',
    '/private': (request, response) => response.end(String(fetched.push(request.url))),
  });
  const [asker, trusting] = [await desk.agent(ONE_SITE), await desk.agent()];
  await trusting.call('browser_open', { url: site.url });
  await asker.call('browser_open', { url: site.otherUrl });
  await (await desk.popup()).press('Block localhost');
  await expect.poll(() => desk.badge()).toBe('ON');

  expect(await trusting.act('CLICK', /Leave/)).toContain('localhost is blocked');
  expect((await trusting.call('browser_open', { url: site.otherUrl })).text).toMatch(/^Refused: .*block list/);
  expect(fetched).toEqual([]);
});

test('a redirect, a frame and a new tab on an unapproved site give nothing away, and the popup asks about it', async () => {
  const site = await desk.signIn({
    '/': '<iframe src="OTHER_SITE/private"></iframe><a href="OTHER_SITE/private" target=_blank>Tab</a>',
    '/hop': (_request, response) => response.writeHead(302, { location: `${site.otherUrl}/private` }).end(),
    '/private': '<title>Balance 4711</title><button>Balance 4711</button><script>console.log("Balance 4711")</script>',
  });
  const agent = await desk.agent(ONE_SITE);
  const seen = [(await agent.call('browser_open', { url: site.url })).text, ...(await everyLook(agent))];
  expect(await desk.badge()).toBe('ON');

  await agent.page();
  seen.push(await agent.act('CLICK', /Tab/), (await agent.call('browser_tabs', { action: 'list' })).text);
  await expect.poll(() => desk.badge()).toBe('?');
  seen.push((await agent.call('browser_open', { url: `${site.url}/hop`, newTab: true })).text);
  const refusals = await everyLook(agent);
  for (const text of refusals) expect(text).toMatch(/^Refused: localhost needs the user's approval/);
  expect(seen.join('\n')).not.toContain('4711');

  await (await desk.popup()).press('Allow localhost');
  await expect.poll(() => agent.page()).toContain('button Balance 4711');
});

test('an MCP client that can ask its user is asked once for a site, and yes and no are both remembered', async () => {
  const site = await desk.signIn();
  const agent = await desk.agent(NO_SITES, { capabilities: { elicitation: {} } });
  const questions = [];
  const answers = [
    { action: 'decline' },
    { action: 'accept', content: { access: 'allow' } },
    { action: 'accept', content: { access: 'block' } },
  ];
  agent.client.setRequestHandler(ElicitRequestSchema, ({ params }) => {
    questions.push(/127\.0\.0\.1|localhost/.exec(params.message)[0]);
    return answers.shift();
  });
  const open = async (origin) => (await agent.call('browser_open', { url: `${origin}/account` })).text;

  expect(await open(site.url)).toMatch(/^Refused: .*approval/);
  for (let time = 0; time < 2; time++) expect(await open(site.url)).toContain('Signed in as ada');
  for (let time = 0; time < 2; time++) expect(await open(site.otherUrl)).toMatch(/^Refused: localhost is blocked/);
  expect(questions).toEqual(['127.0.0.1', '127.0.0.1', 'localhost']);
  expect(await (await desk.popup()).text()).toMatch(/In use.*Allowed sites 1 Blocked sites 1/);
});

test('a yes to a name with no dot is not a yes to every site that ends in it', async () => {
  const agent = await desk.agent(NO_SITES);
  await agent.call('browser_open', { url: 'http://localhost:1' });
  await (await desk.popup()).press('Allow localhost');
  await expect.poll(() => desk.badge()).toBe('');
  const { text } = await agent.call('browser_open', { url: 'http://bank.localhost:1' });
  expect(text).toMatch(/^Refused: bank\.localhost needs the user's approval/);
});

test('a tab shared before the session starts is its page, on that site alone, until the user takes it back', async () => {
  const site = await desk.signIn();
  const { id } = await desk.tabAt('/account');
  let popup = await desk.popup();
  await popup.press('Share this tab');
  await expect.poll(() => popup.text('#share')).toContain('The next session to start gets this tab');

  const agent = await desk.agent([...NO_SITES, '--allow-eval']);
  expect(await agent.page()).toMatch(/The user has shared tab \d+.*Signed in as ada/s);
  await agent.act('CLICK', /Pay/);
  expect(site.reports).toEqual(['ada paid']);

  const file = join(desk.user.scratch.cwd, 'diary.html');
  writeFileSync(file, '<title>Diary</title>Dear diary');
  const elsewhere = [
    `${site.otherUrl}/account`,
    pathToFileURL(file).href,
    (await desk.chrome(() => location.origin)) + '/manifest.json',
  ];
  const tab = await desk.userTab();
  for (const url of elsewhere) {
    await tab.goto(url);
    const texts = [...(await everyLook(agent)), (await agent.call('browser_eval', { expression: '1 + 1' })).text];
    for (const text of texts) expect(text).toMatch(/^Refused: /);
    expect((await agent.call('browser_tabs', { action: 'list' })).text).not.toMatch(/account|diary|manifest/i);
  }

  await tab.goto(`${site.url}/account`);
  popup = await desk.popup();
  await popup.press('Stop sharing');
  await expect.poll(() => desk.isDebugged(id)).toBe(false);
  expect(await agent.page()).toContain('No page is open');
  expect((await agent.call('browser_open', { url: site.url })).text).toMatch(/^Refused: .*approval/);
});

test('a tab goes to the session that the user picks, which can neither close it nor open another page in it', async () => {
  const site = await desk.signIn({ '/': 'Home' });
  const [picked, other] = [await desk.agent([...ONE_SITE, '--session', 'picked']), await desk.agent()];
  for (const agent of [picked, other]) await agent.call('browser_open', { url: site.url });
  const popup = await desk.popup();
  await popup.page.select('#share select', 'picked');
  await popup.press('Share this tab');
  await expect.poll(() => popup.text('#share')).toContain('Shared with picked');

  expect(await other.page()).not.toContain('ada');
  expect(await picked.page()).toContain('Signed in as ada');
  await picked.call('browser_open', { url: site.url });
  await picked.call('browser_close');
  const { id } = await desk.tabAt('/account');
  expect(await desk.isDebugged(id)).toBe(false);
  expect(await desk.paths()).toEqual(['/account', '/']);
});

test('in a shared tab, controls that only an earlier listener shows have their rows', async () => {
  const site = await startSite({
    '/': `<div id="go">Approve</div><div id="zone">Drop it here</div><script>
      go.addEventListener('click', () => report('approved')); zone.addEventListener('drop', () => {})</script>`,
  });
  onTestFinished(() => site.close());
  await (await desk.userTab()).goto(site.url);
  await (await desk.popup()).press('Share this tab');
  const agent = await desk.agent(NO_SITES);
  await expect.poll(() => agent.page()).toMatch(/clickable Approve.*dropzone Drop it here/s);
  await agent.run('CLICK', /Approve/);
  expect(site.reports).toEqual(['approved']);
});
