// DSH in the user's own browser. The model is scripted.
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { NATIVE_HOST_NAME } from '../../shared/identity.ts';
import { UserBrowser } from '../support/user-browser.ts';
import { counterSite } from './support/chat.ts';
import { Dsh } from './support/dsh.ts';
import { PATIENCE } from './support/model.ts';

const dsh = new Dsh();
const user = new UserBrowser();
const questions = [];
const approvals = [];
let events;

beforeAll(async () => {
  await dsh.install('web');
  // `install` registers the host in the user's folders, which here are the test's own.
  Object.assign(dsh.env, { HOME: dsh.scratch.root, XDG_CONFIG_HOME: join(dsh.scratch.root, 'config') });
  dsh.configure({ mode: 'attach' });
  await Promise.all([dsh.boot(), user.start({ scratch: dsh.scratch })]);
  events = new WebSocket(`${dsh.url.replace('http', 'ws')}/api/events.mux`);
  events.on('message', (data) => {
    const frame = JSON.parse(String(data));
    if (frame.method === 'question/requested') questions.push(frame);
    if (frame.method === 'approval/requested') approvals.push(frame);
  });
  await once(events, 'open');
});

afterAll(async () => {
  events?.close();
  await dsh.quit();
  await user.stop();
  await dsh.remove();
});

function respond(rpcId, value) {
  return fetch(`${dsh.url}/api/respond`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ type: 'client-response', rpcId, result: { ok: true, value } }),
  });
}

/** Answers the next question card as the user would, with the option at `place` or with none. Resolves to the question. */
async function answerCard(place = undefined) {
  const { rpcId, payload } = await vi.waitUntil(() => questions.shift(), PATIENCE);
  const [{ id, question, options }] = payload.questions;
  const selected = place === undefined ? [] : [options[place].label];
  await respond(rpcId, { sessionId: payload.sessionId, answer: { answers: [{ id, selected }] } });
  return { sessionId: payload.sessionId, question };
}

test("a new site is asked about on the conversation's question card, and a second conversation must wait", async () => {
  const site = await counterSite({ '/private': `<script>report('loaded')</script>` });
  const chat = await dsh.chat();
  await chat.hand('Add one');

  let returned = (await chat.child()).call('browser_open', {
    url: `${site.url.replace('127.0.0.1', 'bank.localhost')}/private`,
  });
  expect(await answerCard(1)).toEqual({ sessionId: chat.id, question: expect.stringContaining('bank.localhost') });
  let child = await returned;
  expect(child.result).toMatch(/^Refused: /);
  expect(site.reports).toEqual([]);

  await dsh.ask('language', { language: 'zh' });
  returned = child.call('browser_open', { url: site.url });
  expect((await answerCard(0)).question).toBe('允许智能体在你的浏览器中使用 127.0.0.1 吗？');
  child = await (await returned).act('CLICK', /Add one/);
  expect(site.reports).toEqual(['1']);

  const other = await dsh.chat();
  await other.hand('Add one too');
  let rival = await (await other.child()).call('browser_open', { url: site.url });
  expect(rival.result).toContain('attachSharing');

  await dsh.ask('save', { values: { attachSharing: 'shared' } });
  rival = await (await rival.call('browser_open', { url: site.url })).act('CLICK', /Add one/);
  child = await (await child.call('browser_page')).act('CLICK', /Add one/);
  expect(site.reports).toEqual(['1', '1', '2']);
  expect(questions).toEqual([]);
  await other.report(rival, 'Done.');
  await chat.report(child, 'Done.');
});

test("a site that a nested agent wants is asked about in the user's conversation", async () => {
  await dsh.reconfigure({ mode: 'attach', attachSharing: 'shared', delegate: false });
  const site = await counterSite();
  const chat = await dsh.chat();
  const errand = { description: 'Count', prompt: 'An errand for a helper', run_in_background: false };
  const done = (await chat.prompt()).call('subagent', errand);
  const helper = await dsh.model.next((turn) => turn.text.startsWith(errand.prompt));
  const opened = helper.call('browser_open', { url: site.url.replace('127.0.0.1', 'nested.localhost') });
  expect((await answerCard(0)).sessionId).toBe(chat.id);
  (await (await opened).act('CLICK', /Add one/)).say('Counted.');
  expect(site.reports).toEqual(['1']);
  await chat.finish(await done);
});

test('a skipped card refuses the call and decides nothing, and the panel notices a tab that the user closed', async () => {
  const site = await counterSite();
  const url = `${site.url.replace('127.0.0.1', 'shop.localhost')}/`;
  const chat = await dsh.chat();
  let returned = (await chat.prompt()).call('browser_open', { url });
  await answerCard();
  const parent = await returned;
  expect(parent.result).toMatch(/^Refused: /);

  returned = parent.call('browser_open', { url });
  await answerCard(0);
  await chat.finish(await returned);
  await expect.poll(() => dsh.ask('watch', { sessionId: chat.id })).toHaveProperty('screen.base64');
  await (await user.browser.pages()).find((page) => page.url() === url).close();
  await expect.poll(() => chat.panel()).toMatchObject({ open: false, held: true });
  expect(await dsh.ask('close', { sessionId: chat.id })).toMatchObject({ held: false });
});

test("the user's own browser is taken over in a background tab, and Close leaves no session behind", async () => {
  const site = await counterSite({
    '/': `<button style="width: 100px; height: 100px" onclick="report('pressed')">Go</button>`,
  });
  const chat = await dsh.chat();
  const forChat = { sessionId: chat.id };
  await chat.use('browser_open', { url: site.url });
  await dsh.ask('hold', { ...forChat, held: true });
  await expect.poll(() => dsh.ask('watch', forChat)).toHaveProperty('screen.base64');
  await dsh.ask('input', { ...forChat, inputs: ['mousedown', 'mouseup'].map((type) => ({ type, x: 50, y: 50 })) });
  await expect.poll(() => site.reports).toEqual(['pressed']);
  await dsh.ask('hold', { ...forChat, held: false });

  // The panel goes on asking meanwhile.
  let closed = false;
  const closing = dsh.ask('close', forChat).then(() => (closed = true));
  while (!closed) await chat.panel();
  await closing;
  const stored = async () => JSON.stringify(await (await user.worker()).evaluate(() => chrome.storage.session.get()));
  await chat.panel();
  await expect.poll(stored).not.toContain(chat.id);
});

test("a goal whose first step is HAND_OVER shows its page and a card, and goes on with the user's answer", async () => {
  const decider = () => dsh.model.next((turn) => turn.role === 'decider');
  const chat = await dsh.chat();
  const returned = (await chat.prompt()).call('browser_goal', { goal: 'Get in', url: (await counterSite()).url });
  (await decider()).say(JSON.stringify({ steps: [{ operation: 'HAND_OVER', text: 'Sign in' }] }));
  const { rpcId, payload } = await vi.waitUntil(() => questions.shift(), PATIENCE);
  expect(await chat.panel()).toMatchObject({ withUser: true, ask: 'Sign in', page: { title: 'Counter' } });
  const answers = [{ id: payload.questions[0].id, selected: [], custom: 'Go on as a guest' }];
  await respond(rpcId, { sessionId: payload.sessionId, answer: { answers } });
  const asked = await decider();
  expect(asked.text).toContain('The user says: "Go on as a guest"');
  expect(questions).toEqual([]);
  asked.say(JSON.stringify({ done: 'Counter' }));
  await chat.finish(await returned);
  await chat.command('/browser-close');
});

test('browser_doctor with install registers the host once the user approves, and reaches the extension', async () => {
  const chat = await dsh.chat();
  async function install(outcome) {
    const result = chat.use('browser_doctor', { install: true });
    const { rpcId, payload } = await vi.waitUntil(() => approvals.shift(), PATIENCE);
    await respond(rpcId, { sessionId: payload.sessionId, approvalId: payload.approvalId, outcome });
    return result;
  }
  const config = dsh.env.XDG_CONFIG_HOME;
  const registered = () =>
    existsSync(config) &&
    readdirSync(config, { recursive: true }).some((path) => path.endsWith(`${NATIVE_HOST_NAME}.json`));

  expect(await install('rejected')).toMatch(/^Refused: .*tabhand install/);
  expect(registered()).toBe(false);
  expect(await install('allowed-once')).toMatch(/^The Tabhand host is registered for [^]*Status: ready$/);
  expect(registered()).toBe(true);
});

test("quitting DSH closes the agent's tabs and leaves the user's", async () => {
  const addresses = async () => (await user.browser.pages()).map((page) => page.url());
  const site = await counterSite();
  await (await dsh.chat()).use('browser_open', { url: site.url });
  expect(await addresses()).toEqual(['about:blank', `${site.url}/`]);
  await dsh.quit();
  await expect.poll(addresses).toEqual(['about:blank']);
});
