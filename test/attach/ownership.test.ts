// What is the user's stays theirs: their focus, their tabs and what they typed in them.
import { spawn } from 'node:child_process';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { expect, onTestFinished, test } from 'vitest';
import { CLI } from '../support/agent.ts';
import { NO_SITES, useDesk } from './support.ts';

const desk = useDesk();

const pageAt = (path) =>
  desk.user.browser
    .targets()
    .find((each) => each.url().endsWith(path))
    .page();
const notices = () => desk.chrome(async () => Object.keys(await chrome.notifications.getAll()));

function echo(heard) {
  return async (request, response) => {
    heard.push(`${request.method} ${Buffer.concat(await request.toArray())}`.trim());
    response.setHeader('content-type', 'text/html').end('Heard');
  };
}

test('the new tabs of a link, a form and a script never come to the front, and send what they would have', async () => {
  const heard = [];
  const site = await desk.signIn({
    '/': `<a href="/echo" target="_blank">Link</a> <a href="/echo" target="_blank" onclick="return false">Dead</a>
      <button onclick="report(window.open('/echo', '_blank', 'noopener, noreferrer'))">Script</button>
      <form method="post" action="/echo" target="_blank" onsubmit="report('submit')">
      <input type="hidden" name="target" value="é"><button name="go" value="1">Form</button></form>`,
    '/echo': echo(heard),
  });
  const agent = await desk.agent();
  await desk.chrome(() => {
    globalThis.fronted = [];
    chrome.tabs.onActivated.addListener(({ tabId }) => globalThis.fronted.push(tabId));
  });
  for (const way of [/Link/, /Form/, /Script/, /Dead/]) {
    await agent.call('browser_open', { url: site.url });
    expect((await agent.run('CLICK', way)).includes('New tab: ')).toBe(way.source !== 'Dead');
  }
  expect([heard, site.reports]).toEqual([
    ['GET', 'POST target=%C3%A9&go=1', 'GET'],
    ['submit', 'null'],
  ]);
  expect(await desk.chrome(() => globalThis.fronted)).toEqual([]);
});

test("a blocked site gets nothing from the agent's new tabs, and the user's tabs reach it, a shared one too", async () => {
  const heard = [];
  const site = await desk.signIn({
    '/': `<form method="post" target="_blank" action="OTHER_SITE/echo"><button>Form</button></form>
      <button onclick="window.open('OTHER_SITE/echo')">Window</button> <a href="OTHER_SITE/echo" target="_blank">Link</a>`,
    '/echo': echo(heard),
  });
  await (await desk.popup()).press('Share this tab');
  const agent = await desk.agent(['--allow-sites', '127.0.0.1', '--block-sites', 'localhost']);
  for (const way of [/Form/, /Window/, /Link/]) {
    await agent.call('browser_open', { url: site.url });
    expect(await agent.run('CLICK', way)).toContain('localhost is blocked');
    expect(heard, way.source).toEqual([]);
  }

  await agent.call('browser_open', { url: site.url });
  const shared = await desk.userTab();
  await shared.goto(`${site.otherUrl}/echo`);
  await shared.goto(site.url);
  await shared.click('a');
  await expect.poll(() => heard).toEqual(['GET', 'GET']);
});

test('a tab that is dragged out of its group is left alone, and the session goes on in a new one', async () => {
  const site = await desk.signIn({ '/first': 'First', '/second': 'Second' });
  const agent = await desk.agent();
  await agent.call('browser_open', { url: `${site.url}/first` });
  const { id } = await desk.tabAt('/first');
  await desk.chrome((tabId) => chrome.tabs.ungroup(tabId), id);
  await expect.poll(() => desk.isDebugged(id)).toBe(false);
  expect(await agent.page()).not.toContain('First');
  expect((await agent.call('browser_open', { url: `${site.url}/second` })).text).toMatch(/user has taken tab.*Second/s);
  expect((await desk.paths()).toSorted()).toEqual(['/account', '/first', '/second']);
});

test('when the client exits, a tab with a draft or with what the user typed stays, and no other', async () => {
  const site = await desk.signIn({
    '/draft': '<input aria-label="Text" oninput="onbeforeunload = (event) => event.preventDefault()">',
    '/users': '<input aria-label="Text">',
    '/agents': '<input aria-label="Text">',
  });
  const agent = await desk.agent();
  for (const path of ['/users', '/draft', '/agents']) {
    await agent.call('browser_open', { url: site.url + path, newTab: true });
    if (path !== '/users') await agent.run('TYPE_TEXT', /Text/, 'by the agent');
  }
  await (await pageAt('/users')).type('input', 'mine');
  await agent.stop();
  const left = [{ path: '/account' }, ...['/draft', '/users'].map((path) => ({ path, group: '' }))];
  await expect
    .poll(async () => (await desk.tabs()).toSorted((a, b) => a.path.localeCompare(b.path)))
    .toMatchObject(left);
  const draft = await pageAt('/draft');
  expect(await draft.$eval('input', ({ value }) => value)).toBe('by the agent');
  await draft.evaluate('onbeforeunload = null');
});

test('a tab shared with the next session goes to none that has begun, and a double click shares it once', async () => {
  await desk.signIn();
  const older = await desk.agent();
  await older.page();
  const popup = await desk.popup();
  await popup.page.select('#share select', '');
  await popup.page.click('#share button', { count: 2, delay: 150 });
  await expect.poll(() => popup.text('#share')).toContain('The next session to start gets this tab');
  expect(await older.page()).toContain('No page is open');
  expect(await (await desk.agent()).page()).toContain('Signed in as ada');
  await expect.poll(() => popup.text('#sessions')).toMatch(/tests · work .*tests · work \(2\)/);
});

test("a site request is a notification, and Allow in the popup ends it and the client's own question", async () => {
  const site = await desk.signIn();
  const agent = await desk.agent(NO_SITES, { capabilities: { elicitation: {} } });
  agent.client.setRequestHandler(ElicitRequestSchema, () => new Promise(() => {}));
  const opening = agent.call('browser_open', { url: `${site.url}/account` });
  await expect.poll(notices).toEqual(['site 127.0.0.1']);
  await (await desk.popup()).press('Allow 127.0.0.1');
  expect((await opening).text).toContain('Signed in as ada');
  await expect.poll(notices).toEqual([]);
});

test('Allow in the popup ends the question in a terminal too, and its command goes on', async () => {
  const site = await desk.signIn();
  const { cwd, home } = desk.user.scratch;
  // `script` gives the command a terminal.
  const terminal = spawn('script', ['-qec', '"$NODE" "$CLI" open "$PAGE" --mode attach', '/dev/null'], {
    cwd,
    env: { ...process.env, TABHAND_HOME: home, NODE: process.execPath, CLI, PAGE: `${site.url}/account` },
  });
  onTestFinished(() => void terminal.kill());
  let screen = '';
  terminal.stdout.on('data', (text) => (screen += text));
  await expect.poll(() => screen).toContain('[y/n]');
  await (await desk.popup()).press('Allow 127.0.0.1');
  await expect.poll(() => [terminal.exitCode, screen]).toEqual([0, expect.stringContaining('Signed in as ada')]);
  await desk.user.tabhand('close');
});

test('HAND_OVER asks the user, shows nothing meanwhile, and returns the page once they hand back', async () => {
  const site = await desk.signIn({ '/login': `<input aria-label="Name" oninput="console.log('typed', value)">` });
  const agent = await desk.agent();
  await agent.call('browser_open', { url: `${site.url}/login` });
  const handOver = (seconds) => agent.act('HAND_OVER', undefined, 'Please <b>sign in</b>', { seconds });
  expect(await handOver(1)).toMatch(/^Nothing was executed: the user has not handed/);
  expect([await notices(), await desk.badge()]).toEqual([[expect.stringMatching(/^session /)], '?']);
  await (await pageAt('/login')).type('input', 'Ada');
  expect(await agent.page()).toMatch(/^Refused: the user has the browser[^\n]*$/);

  const waiting = handOver(40);
  const popup = await desk.popup();
  expect(await popup.text('.hold')).toContain('Please <b>sign in</b>');
  await popup.page.click('.hand-back');
  expect(await waiting).toMatch(/^Executed HAND_OVER.*textbox Name · "Ada"/s);
  expect((await agent.call('browser_console')).text).not.toContain('typed');
});

test.each(['a pause', 'a hand-over'])('what the page announces during %s never reaches the model', async (hold) => {
  const site = await desk.signIn({
    '/toasts': `<div role="alert" id="toast"></div><button onclick="say('For the agent')">Save</button><script>
      const say = (text) => new Promise((done) => {
        toast.textContent = text;
        setTimeout(() => done((toast.textContent = '')), 100);
      });
      onSignal(() => say('Your code is 5521'));</script>`,
  });
  const agent = await desk.agent();
  await agent.call('browser_open', { url: `${site.url}/toasts` });
  const popup = await desk.popup();
  if (hold === 'a pause') await popup.press('Pause');
  else await agent.act('HAND_OVER', undefined, 'Sign in', { seconds: 0 });
  await expect.poll(() => agent.page()).toMatch(/^Refused: the user/);
  await site.signal();

  await popup.page.locator(hold === 'a pause' ? '#pause' : '.hand-back').click();
  await expect.poll(() => agent.page()).toContain('button Save');
  expect(agent.text).not.toContain('5521');
  expect((await agent.run('CLICK', /Save/)).match(/^Alert: .*/gm)).toEqual(['Alert: "For the agent"']);
});

test("a session's keys and buttons use a clipboard of its own, and the user's is neither read nor replaced", async () => {
  const site = await desk.signIn({
    '/mine': '<input value="users-password">',
    '/notes': `<input aria-label="From" value="agents-words"><input aria-label="To" id="to">
      <button onclick="navigator.clipboard.writeText('by-api')">Copy link</button>
      <button onclick="navigator.clipboard.readText().then(report)">Read</button>
      <button onclick="to.select(); document.execCommand('copy')">Copy field</button>`,
  });
  const mine = await desk.userTab();
  const pressInMine = async (key) => {
    await mine.$eval('input', (input) => input.select());
    await mine.keyboard.down('Control');
    await mine.keyboard.press(key);
    await mine.keyboard.up('Control');
  };
  await mine.goto(`${site.url}/mine`);
  await pressInMine('c');

  const [agent, other] = [await desk.agent(), await desk.agent()];
  await agent.call('browser_open', { url: `${site.url}/notes` });
  for (const key of ['Mod+V', 'Mod+Shift+V', 'Shift+Insert']) {
    expect(await agent.run('PRESS_KEY', /textbox To/, key), key).not.toContain('users-password');
  }
  await agent.run('PRESS_KEY', /From/, 'Mod+A');
  expect(await agent.run('PRESS_KEY', /From/, 'Mod+C')).toContain('Note: Copied "agents-words"');
  expect(await agent.run('PRESS_KEY', /textbox To/, 'Mod+V')).toContain('textbox To · "agents-words"');
  expect(await agent.run('CLICK', /Copy field/)).toContain('Note: Copied "agents-words"');
  expect(await agent.run('CLICK', /Copy link/)).toContain('Note: Copied "by-api"');
  await other.call('browser_open', { url: `${site.url}/notes` });
  for (const reader of [agent, other]) await reader.run('CLICK', /Read/);
  expect(site.reports).toEqual(['by-api', '']);

  await mine.$eval('input', (input) => (input.value = ''));
  await pressInMine('v');
  expect(await mine.$eval('input', ({ value }) => value)).toBe('users-password');
});
