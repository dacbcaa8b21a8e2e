// Whatever breaks, the session carries on or says what to do, and no step runs twice.
import { once } from 'node:events';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { UserBrowser } from '../support/user-browser.ts';
import { useDesk } from './support.ts';

const desk = useDesk({ extensions: [join(import.meta.dirname, 'password-manager')] });

const PDF = `%PDF-1.1
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 200]>>endobj
trailer<</Root 1 0 R>>`;

const ORDER = `<button onclick="report('ordered' + (event.isTrusted ? '' : ' by script'))">Order</button>`;
const ROUTES = {
  '/order': `${ORDER} <a href="/bill.pdf">Bill</a>`,
  '/framed': `${ORDER} <iframe src="/bill.pdf"></iframe>`,
  '/bill.pdf': (_request, response) => response.writeHead(200, { 'content-type': 'application/pdf' }).end(PDF),
  '/login': `<form onsubmit="event.preventDefault(); report(user.value + ' ' + password.value)">
    <label>User <input name="user"></label><label>Password <input name="password" type="password"></label>
    <button>Sign in</button></form>${ORDER}`,
};

async function agentOn(path, flags = undefined) {
  const site = await desk.signIn(ROUTES);
  const agent = await desk.agent(flags);
  await agent.call('browser_open', { url: site.url + path });
  return { site, agent };
}

const BREAKAGES = {
  'killed bridge': async () => process.kill((await desk.user.bridge()).pid, 'SIGKILL'),
  'stopped worker': () => desk.user.stopWorker(),
};

test.for(Object.keys(BREAKAGES))(
  'a list cut off by a %s is called unknown, and does not run again',
  async (breakage) => {
    const { site, agent } = await agentOn('/order');
    const target = agent.numberOf(/Order/);
    const steps = [
      { operation: 'CLICK', target },
      { operation: 'WAIT', text: 'Never' },
      { operation: 'CLICK', target },
    ];
    const call = { observation: agent.observation, steps };
    const running = agent.call('browser_act', call);
    await expect.poll(() => site.reports).toEqual(['ordered']);
    await BREAKAGES[breakage]();
    expect((await running).text).toMatch(/^Outcome unknown: /);

    expect((await agent.call('browser_act', call)).text).toMatch(/^Nothing was executed: observation \d+ is spent/);
    expect(site.reports).toEqual(['ordered']);
    await agent.act('CLICK', /Order/);
    expect(site.reports).toEqual(['ordered', 'ordered']);
    await agent.call('browser_close');
    expect(await desk.paths()).toEqual(['/account']);
  },
);

const reload = (id) => chrome.tabs.reload(id);
const show = (id) => chrome.tabs.update(id, { active: true });

/** Has Chrome discard the agent's tab, and then does each of `loads` to it. */
async function discardOrderTab(loads) {
  const { id, discarded } = await desk.chrome((old) => chrome.tabs.discard(old), (await desk.tabAt('/order')).id);
  expect(discarded).toBe(true);
  for (const load of loads) {
    await desk.chrome(load, id);
    await expect.poll(() => desk.chrome((tabId) => chrome.tabs.get(tabId), id)).toMatchObject({ status: 'complete' });
  }
}

test.for([
  ['discarded', []],
  ['discarded and then loaded unseen', [reload]],
])('a tab that Chrome %s is reported, and the next open replaces it', async ([, loads]) => {
  const { site, agent } = await agentOn('/order');
  await discardOrderTab(loads);

  expect(await agent.act('CLICK', /Order/)).toMatch(/^Refused: Chrome has unloaded this tab.*browser_open/);
  await agent.call('browser_open', { url: `${site.url}/order` });
  expect(await desk.paths()).toEqual(['/account', '/order']);
  await agent.act('CLICK', /Order/);
  expect(site.reports).toEqual(['ordered']);
  await agent.call('browser_close');
  expect(await desk.paths()).toEqual(['/account']);
});

test.for([
  ['discarded', [show]],
  ['discarded and then loaded unseen', [reload, show]],
])('a tab that Chrome %s works again once the user has looked at it', async ([, loads]) => {
  const { site, agent } = await agentOn('/order');
  await discardOrderTab(loads);
  await agent.page();
  await agent.run('CLICK', /Order/);
  expect(site.reports).toEqual(['ordered']);
});

test('a tab that the user closed is reported, and the next open starts a new group', async () => {
  const { site, agent } = await agentOn('/order');
  await desk.chrome((id) => chrome.tabs.remove(id), (await desk.tabAt('/order')).id);
  expect(await agent.act('CLICK', /Order/)).toMatch(/tab was closed.*browser_open/);
  await agent.call('browser_open', { url: `${site.url}/order` });
  await agent.act('CLICK', /Order/);
  expect(site.reports).toEqual(['ordered']);
  expect(await desk.tabAt('/order')).toMatchObject({ group: 'Tabhand · tests · work' });
});

test('a PDF is named and can be pictured, and real input works after it and beside one in a frame', async () => {
  const { site, agent } = await agentOn('/order');
  expect(await agent.act('CLICK', /Bill/)).toMatch(/^Executed CLICK.*This is a PDF/s);
  await expect.poll(async () => (await agent.call('browser_screenshot')).content.at(-1).type).toBe('image');
  await agent.page();
  await agent.act('BACK');
  await agent.act('CLICK', /Order/);

  await agent.call('browser_open', { url: `${site.url}/framed` });
  await agent.act('CLICK', /Order/);
  expect(site.reports).toEqual(['ordered', 'ordered']);
});

test("a password manager's menu takes the debugger: input comes from script, and is real again once the menu goes", async () => {
  const { site, agent } = await agentOn('/login');
  const { id } = await desk.tabAt('/login');
  await agent.act('TYPE_TEXT', /User/, 'ada');
  await agent.act('CLICK', /Password/);
  await expect.poll(() => desk.isDebugged(id)).toBe(false);
  expect((await agent.call('browser_screenshot')).text).toMatch(/^Refused: .*another extension/);

  await agent.page();
  expect(await agent.act('TYPE_TEXT', /Password/, 'correct horse')).toMatch(/^Executed TYPE_TEXT.*came from script/);
  expect(await agent.act('CLICK', /Sign in/)).toMatch(/^Executed CLICK/);
  expect(site.reports).toEqual(['ada correct horse']);

  expect(await agent.act('CLICK', /Order/)).toMatch(/^Executed CLICK on Order\.\n/);
  expect(site.reports).toEqual(['ada correct horse', 'ordered']);
});

test("one client's malformed, unknown and oversized requests are answered or dropped while another's steps all land", async () => {
  const { site, agent } = await agentOn('/order');
  const bridge = await desk.user.bridge();
  async function answerTo(message) {
    const headers = { authorization: `Bearer ${bridge.token}` };
    const socket = new WebSocket('ws://bridge/', { createConnection: () => connect(bridge.address), headers });
    await once(socket, 'open');
    socket.on('error', () => {}).send(typeof message === 'string' ? message : JSON.stringify(message));
    const answer = await new Promise((resolve) => {
      socket.on('message', (data) => resolve(JSON.parse(data).error.kind)).on('close', () => resolve('dropped'));
    });
    socket.terminate();
    return answer;
  }
  const request = (method, params) => ({ type: 'request', id: 1, session: 'rude', method, params });
  const tooMuchText = { observation: 1, steps: [{ operation: 'TYPE_TEXT', target: 1, text: '字'.repeat(2e6) }] };
  const cases = [
    ['{"type":', 'dropped'],
    ['x'.repeat(65 * 1024 * 1024), 'dropped'],
    [request('constructor', {}), 'bad_request'],
    [request('join', null), 'bad_request'],
    [request('answerSite', { site: '*', allow: true }), 'bad_request'],
    [request('act', tooMuchText), 'bad_request'],
    [request('observe', {}), 'no_session'],
  ];
  for (const [message, expected] of cases) {
    const [answer] = await Promise.all([answerTo(message), agent.act('CLICK', /Order/)]);
    expect(answer).toBe(expected);
  }
  expect(site.reports).toEqual(cases.map(() => 'ordered'));
  expect((await desk.user.bridge()).pid).toBe(bridge.pid);
});

test('with every window closed, the next open makes one', async () => {
  const other = await new UserBrowser().start({ flags: ['--keep-alive-for-test'] });
  onTestFinished(() => other.stop());
  const site = await desk.signIn(ROUTES);
  await (await other.firstTab.page()).close();
  const agent = await other.agent();
  onTestFinished(() => agent.stop());
  await agent.call('browser_open', { url: `${site.url}/order` });
  await agent.act('CLICK', /Order/);
  expect(site.reports).toEqual(['ordered']);
});
