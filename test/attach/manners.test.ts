// An agent works beside the user, out of their way and out of their tabs.
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { newSession, setEnvironment } from '../host/support.ts';
import { useDesk } from './support.ts';

const desk = useDesk();

const ROUTES = {
  '/work': `<label>Note <input onchange="report(value)"></label><button onclick="report('saved')">Save</button>
    <a href="/opened" target="_blank">Details</a>
    <button onclick="open('/opened', '', 'width=400,height=300')">Window</button>`,
  '/opened': `<input aria-label="Code" onkeydown=""><button onclick="report('in the new tab')">Confirm</button>`,
};

const windows = () => desk.chrome(() => chrome.windows.getAll());

async function agentAtWork(flags = undefined) {
  const site = await desk.signIn(ROUTES);
  const agent = await desk.agent(flags);
  await agent.call('browser_open', { url: `${site.url}/work` });
  return { site, agent };
}

test("input lands in a tab that is never shown, in a named group, and the user's tab is never entered or listed", async () => {
  const { site, agent } = await agentAtWork(['--allow-sites', '127.0.0.1', '--session', 'errands']);
  await desk.chrome(async () => chrome.tabGroups.update((await chrome.tabGroups.query({}))[0].id, { collapsed: true }));
  await agent.steps(['TYPE_TEXT', /Note/, 'milk'], ['CLICK', /Save/]);
  expect(site.reports).toEqual(['milk', 'saved']);
  expect((await agent.call('browser_screenshot')).content.map(({ type }) => type)).toContain('image');
  const [mine, theirs] = await desk.tabs();
  expect([mine, theirs]).toMatchObject([
    { path: '/account', active: true, group: '' },
    { path: '/work', active: false, group: 'Tabhand · errands · tests · work' },
  ]);

  expect((await agent.call('browser_tabs', { action: 'list' })).text).not.toContain('account');
  for (const action of ['select', 'close']) {
    expect((await agent.call('browser_tabs', { action, tab: mine.id })).text).toMatch(/^Refused: .*has no tab/);
  }
  const hasPageScript = async (tabId) =>
    (await chrome.scripting.executeScript({ target: { tabId }, func: () => 'tabhandServing' in globalThis }))[0].result;
  for (const { id } of [mine, theirs]) {
    const entered = id === theirs.id;
    expect([await desk.isDebugged(id), await desk.chrome(hasPageScript, id)]).toEqual([entered, entered]);
  }
});

test("a link's new tab joins the group and is followed, and the user gets their tab back", async () => {
  const { site, agent } = await agentAtWork();
  expect(await agent.act('CLICK', /Details/)).toContain('New tab: ');
  await agent.act('CLICK', /Confirm/);
  expect(site.reports).toEqual(['in the new tab']);
  await expect
    .poll(() => desk.tabs())
    .toMatchObject([
      { path: '/account', active: true },
      { group: 'Tabhand · tests · work' },
      { group: 'Tabhand · tests · work' },
    ]);
  await agent.call('browser_close');
  expect(await desk.paths()).toEqual(['/account']);
});

test("a pop-up window is operated behind the user's window, and goes with the session", async () => {
  const { site, agent } = await agentAtWork();
  await expect.poll(windows).toMatchObject([{ focused: true }]);
  await agent.act('CLICK', /Window/);
  // As long as a model thinks, so that what follows is apart from the window's opening.
  await setTimeout(1500);
  await agent.steps(['TYPE_TEXT', /Code/, 'key by key'], ['CLICK', /Confirm/]);
  expect(site.reports).toEqual(['in the new tab']);
  await setTimeout(500);
  await expect.poll(windows).toMatchObject([{ focused: true }, { type: 'popup', focused: false }]);
  await agent.call('browser_close');
  await expect.poll(windows).toHaveLength(1);
});

test("the user can go to an agent's pop-up window between steps, and stays there", async () => {
  const { agent } = await agentAtWork();
  await agent.act('CLICK', /Window/);
  await setTimeout(1500);
  await desk.chrome((id) => chrome.windows.update(id, { focused: true }), (await windows())[1].id);
  await expect.poll(windows).toMatchObject([{ focused: false }, { focused: true }]);
  await agent.run('CLICK', /Confirm/);
  await setTimeout(500);
  expect(await windows()).toMatchObject([{ focused: false }, { focused: true }]);
});

test('a click in a shared tab leaves its window in front for a user who has the popup open', async () => {
  const site = await desk.signIn();
  await (await desk.popup()).press('Share this tab');
  const agent = await desk.agent();
  await agent.page();
  await agent.run('CLICK', /Pay/);
  expect(site.reports).toEqual(['ada paid']);
  await setTimeout(500);
  await expect.poll(windows).toMatchObject([{ focused: true }]);
});

test('a minimised window stays minimised', async () => {
  const { site, agent } = await agentAtWork();
  const setState = (state) =>
    desk.chrome(
      async (wanted) => chrome.windows.update((await chrome.windows.getAll())[0].id, { state: wanted }),
      state,
    );
  await setState('minimized');
  onTestFinished(() => setState('normal'));
  await expect.poll(windows).toMatchObject([{ state: 'minimized', focused: false }]);
  await agent.act('CLICK', /Details/);
  await agent.act('CLICK', /Confirm/);
  expect(site.reports).toEqual(['in the new tab']);
  await expect.poll(windows).toMatchObject([{ state: 'minimized' }]);
});

test("a tab that the user opens from the agent's, or drags out of its group, is theirs and outlives the session", async () => {
  const { site, agent } = await agentAtWork();
  const { id } = await desk.tabAt('/work');
  await desk.chrome((tabId) => chrome.tabs.update(tabId, { active: true }), id);
  await (
    await desk.user.browser
      .targets()
      .find((each) => each.url() === `${site.url}/work`)
      .page()
  ).click('a');
  const opened = await desk.tabAt('/opened');
  expect((await agent.call('browser_tabs', { action: 'list' })).text).not.toContain('opened');
  expect(await desk.isDebugged(opened.id)).toBe(false);

  await desk.chrome((tabId) => chrome.tabs.ungroup(tabId), id);
  await agent.call('browser_close');
  expect((await desk.paths()).toSorted()).toEqual(['/account', '/opened', '/work']);
  expect(await desk.isDebugged(id)).toBe(false);
});

test('tabs go when the client exits, and after the linger if the client just vanishes', async () => {
  const site = await desk.signIn(ROUTES);
  const agent = await desk.agent();
  await agent.call('browser_open', { url: `${site.url}/work` });
  await agent.act('CLICK', /Save/);
  await agent.stop();
  await expect.poll(() => desk.paths()).toEqual(['/account']);

  setEnvironment({ TABHAND_HOME: desk.user.scratch.home });
  const session = newSession({ mode: 'attach', allowSites: ['127.0.0.1'] }, { lingerMs: 200 });
  await session.call('open', { url: `${site.url}/work` });
  expect(await desk.badge()).toBe('ON');
  await session.disconnect();
  await expect.poll(() => desk.paths()).toEqual(['/account']);
  await expect.poll(() => desk.badge()).toBe('');
});
