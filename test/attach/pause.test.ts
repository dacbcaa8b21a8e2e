// Pause, Resume, Stop and Chrome's own Cancel.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { useDesk } from './support.ts';

const desk = useDesk();

const LOGIN = `<title>Login</title><label>Code <input oninput="console.log('typed ' + value)"></label>
  <button onclick="report('pressed')">Press</button><button onclick="report(confirm('Sure?'))">Ask</button>
  <script>onSignal(() => document.body.append('Arrived'))</script>`;

async function agentOnLogin(flags = undefined) {
  const site = await desk.signIn({ '/login': LOGIN });
  const agent = await desk.agent(flags);
  await agent.call('browser_open', { url: `${site.url}/login` });
  return { site, agent, tabId: (await desk.tabAt('/login')).id };
}

test('while paused every call is refused and the debugger is off, and what the page logs then is never sent', async () => {
  const { site, agent, tabId } = await agentOnLogin();
  const [observation, target] = [agent.observation, agent.numberOf(/Press/)];
  const press = async () => (await agent.call('browser_act', { observation, operation: 'CLICK', target })).text;
  const popup = await desk.popup();
  await popup.press('Pause');
  await expect.poll(() => desk.badge()).toBe('II');
  await expect.poll(() => desk.isDebugged(tabId)).toBe(false);

  const calls = [
    ['page'],
    ['read'],
    ['screenshot'],
    ['console'],
    ['tabs', { action: 'list' }],
    ['open', site],
    ['download', site],
  ];
  for (const [tool, { url, action } = {}] of calls) {
    expect((await agent.call(`browser_${tool}`, { url, action })).text).toMatch(
      /^Refused: the user has paused.*Resume[^\n]*$/,
    );
  }
  expect(await press()).toMatch(/^Refused: the user has paused/);
  const stranger = await desk.agent();
  expect((await stranger.call('browser_open', { url: site.url })).text).toMatch(/^Refused: the user has paused/);

  await popup.page.click('.page');
  const page = await desk.user.browser
    .targets()
    .find((each) => each.url().endsWith('/login'))
    .page();
  await page.type('input', 'hunter2');
  await page.$eval('input', (input) => (input.value = ''));
  await (await desk.popup()).press('Resume');
  await expect.poll(() => desk.isDebugged(tabId)).toBe(true);

  expect(await press()).toMatch(/^Nothing was executed: .*The user paused Tabhand/s);
  await agent.steps(['TYPE_TEXT', /Code/, 'after'], ['CLICK', /Press/]);
  expect(site.reports).toEqual(['pressed']);
  const { text } = await agent.call('browser_console');
  expect(text).toContain('typed after');
  expect(text).not.toContain('typed h');
});

test('a pause cuts off a running list, whose result holds nothing of the page, and no later step runs', async () => {
  const { site, agent } = await agentOnLogin();
  const popup = await desk.popup();
  const running = agent.steps(['CLICK', /Press/], ['WAIT', undefined, 'Arrived'], ['CLICK', /Press/]);
  await expect.poll(() => site.reports).toEqual(['pressed']);
  await expect.poll(() => popup.text('.session')).toContain('Working');
  await popup.press('Pause');
  expect(await running).toMatch(/^Outcome unknown: .*the user has paused[^\n]*$/);

  await site.signal();
  await popup.press('Resume');
  await expect.poll(() => agent.page()).toContain('Arrived');
  expect(site.reports).toEqual(['pressed']);
});

test('a session that ends during a pause leaves the user the tab that they are in', async () => {
  const { site, agent } = await agentOnLogin();
  await agent.call('browser_open', { url: `${site.url}/account`, newTab: true });
  await (await desk.popup()).press('Pause');
  await expect.poll(() => desk.badge()).toBe('II');
  await desk.chrome((id) => chrome.tabs.update(id, { active: true }), (await desk.tabAt('/login')).id);
  await agent.call('browser_close');
  expect(await desk.paths()).toEqual(['/account', '/login']);
  expect(await desk.tabAt('/login')).toMatchObject({ active: true, group: '' });
});

test('a dialog that is open through a pause can still be answered after it', async () => {
  const { site, agent } = await agentOnLogin();
  expect(await agent.act('CLICK', /Ask/)).toContain('Dialog: confirm "Sure?"');
  const popup = await desk.popup();
  await popup.press('Pause');
  await popup.press('Resume');
  await expect.poll(() => agent.page()).toContain('Dialog: confirm');
  await agent.act('ACCEPT_DIALOG');
  await expect.poll(() => site.reports).toEqual(['true']);
});

test("closing Chrome's debugging bar pauses, and Tabhand does not attach again by itself", async () => {
  const { agent, tabId } = await agentOnLogin();
  const userTab = await desk.userTab();
  // The bar sits just above the page, with its close button at the right end.
  async function clickOnBar() {
    const [x, y] = await userTab.evaluate(() => [screenX + outerWidth - 30, screenY + outerHeight - innerHeight - 30]);
    const env = { ...process.env, ...desk.user.display.env };
    execFileSync('xdotool', ['mousemove', String(x), String(y), 'click', '1'], { env });
  }
  await expect.poll(() => userTab.evaluate(() => outerHeight - innerHeight)).toBeGreaterThan(135);
  await expect.poll(() => clickOnBar().then(() => desk.badge()), { interval: 600 }).toBe('II');

  expect(await agent.page()).toMatch(/^Refused: the user has paused/);
  expect(await desk.isDebugged(tabId)).toBe(false);
});

test("Stop closes one session's tabs and holds even if it closes and opens again, until the user lifts it", async () => {
  const { site, agent } = await agentOnLogin(['--allow-sites', '127.0.0.1', '--session', 'runaway']);
  const bystander = await desk.agent();
  await bystander.call('browser_open', { url: `${site.url}/account` });
  const popup = await desk.popup();
  const running = agent.steps(['CLICK', /Press/], ['WAIT', undefined, 'Never'], ['CLICK', /Press/]);
  await expect.poll(() => site.reports).toEqual(['pressed']);
  await popup.press('Stop: runaway · tests · work');
  expect(await running).toMatch(/^Outcome unknown: .*the user has stopped/);
  await expect.poll(() => desk.paths()).toEqual(['/account', '/account']);

  await expect.poll(() => popup.text('[data-state=stopped] .steps')).toMatch(/✓ Click Press.*\? Wait/);

  const reopen = async () => (await agent.call('browser_open', { url: `${site.url}/login` })).text;
  await agent.call('browser_close');
  expect(await reopen()).toMatch(/^Refused: the user has stopped this session/);
  await bystander.act('CLICK', /Pay/);
  expect(site.reports).toEqual(['pressed', 'ada paid']);

  await popup.press('Allow again: runaway · tests · work');
  await expect.poll(reopen).toContain('button Press');
});

test('a pause and a stop outlast a restart of the browser', async () => {
  const { site, agent: stopped } = await agentOnLogin(['--allow-sites', '127.0.0.1', '--session', 'runaway']);
  const popup = await desk.popup();
  await popup.page.click('.stop');
  await popup.page.click('#pause', { count: 2, delay: 150 });
  await expect.poll(() => desk.badge()).toBe('II');
  await desk.closePopup();
  await desk.user.quit();
  await desk.user.open();

  const agent = await desk.agent();
  const open = async () => (await agent.call('browser_open', { url: `${site.url}/account` })).text;
  expect(await open()).toMatch(/^Refused: the user has paused/);
  const reopened = await desk.popup();
  await reopened.press('Resume');
  await expect.poll(open).toContain('Signed in as ada');

  const reopen = async () => (await stopped.call('browser_open', { url: `${site.url}/login` })).text;
  await expect.poll(reopen).toMatch(/^Refused: the user has stopped/);
  await reopened.page.click('[data-state=stopped] .stop');
  await expect.poll(reopen).toContain('button Press');
});

test('no dialog rule of the native toolset answers for the user during a pause', async () => {
  const site = await desk.signIn({ '/ask': `<button onclick="report(confirm('Sure?'))">Ask</button>` });
  const agent = await desk.agent('--allow-sites 127.0.0.1 --toolset native --dialog-timeout-ms 6000'.split(' '));
  await agent.call('browser_navigate_page', { url: `${site.url}/ask` });
  const [, uid] = /uid=(\S+) button/.exec((await agent.call('browser_take_snapshot')).text);
  const popup = await desk.popup();
  expect((await agent.call('browser_click', { uid })).text).toContain('Sure?');
  await popup.press('Pause');
  await new Promise((resolve) => setTimeout(resolve, 6500));
  expect(site.reports).toEqual([]);

  await popup.press('Resume');
  await expect.poll(() => desk.badge()).not.toBe('II');
  await agent.call('browser_handle_dialog', { action: 'accept' });
  await expect.poll(() => site.reports).toEqual(['true']);
});
