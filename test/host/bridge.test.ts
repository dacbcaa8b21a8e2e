// The built bridge and the real client, with the test playing the extension so that it sees every message.
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { attachableFolder } from '../../host/bridge/address.ts';
import { MAX_MESSAGE_BYTES } from '../../host/bridge/announcement.ts';
import { readBridges } from '../../host/browser/link/bridges.ts';
import { diagnose } from '../../host/browser/doctor/doctor.ts';
import { packageFiles } from '../../host/browser/package-files.ts';
import { BrowserSession } from '../../host/browser/session.ts';
import { PROTOCOL_VERSION } from '../../shared/identity.ts';
import { scratchHome, setEnvironment, settingsWith, startHost } from './support.ts';

async function startBridge(home = scratchHome().home, hello = {}) {
  const host = await startHost(process.execPath, [packageFiles.bridge], { env: { TABHAND_HOME: home }, hello });
  const announced = () => readBridges(attachableFolder(home)).find(({ pid }) => pid === host.child.pid);
  const bridge = {
    ...host,
    home,
    announced,
    announcement: await vi.waitUntil(announced, { timeout: 10_000, interval: 10 }),
    /** The next whole message from a client. */
    async received() {
      let text = '';
      for (;;) {
        const piece = await host.next();
        if (piece.type === 'gone') continue;
        text += piece.text;
        if (!piece.more) return { client: piece.client, ...JSON.parse(text) };
      }
    },
    async answer(result) {
      const request = await bridge.received();
      host.send({ type: 'reply', client: request.client, reply: { id: request.id, result } });
      return request;
    },
  };
  return bridge;
}

function dial({ address, token }) {
  const headers = { authorization: `Bearer ${token}` };
  return new WebSocket('ws://bridge/', { createConnection: () => connect(address), headers });
}

function attachedSession(settings = {}) {
  const identity = { name: 'test', label: 'Test', lingerMs: 0, temporary: false };
  const session = new BrowserSession(settingsWith({ mode: 'attach', ...settings }), identity);
  onTestFinished(() => session.disconnect());
  return session;
}

const PONG = { extensionVersion: '0.0.1' };

async function joinedSession(bridge, settings = {}) {
  const session = attachedSession(settings);
  await Promise.all([session.call('ping', {}), bridge.answer({ tabs: 0 }).then(() => bridge.answer(PONG))]);
  return session;
}

test('the bridge listens where only its user can, announces a renamed profile, and exits with its input', async () => {
  const bridge = await startBridge();
  const { address } = bridge.announcement;
  expect(bridge.ready).toMatchObject({ type: 'ready', protocol: PROTOCOL_VERSION });
  expect(statSync(dirname(address)).mode & 0o777).toBe(0o700);
  expect(statSync(attachableFolder(bridge.home)).mode & 0o777).toBe(0o700);
  await expect(once(dial({ address, token: 'wrong' }), 'open')).rejects.toThrow('401');

  bridge.greet({ profile: 'Home' });
  await expect.poll(() => bridge.announced().hello.profile).toBe('Home');
  bridge.child.stdin.end();
  expect(await once(bridge.child, 'exit')).toEqual([0, null]);
  expect(existsSync(address)).toBe(false);
});

test('a home too long for a socket path, with spaces and CJK, works like any other', async () => {
  const home = join(scratchHome().root, '很长的 folder: '.repeat(8));
  setEnvironment({ TABHAND_HOME: home });
  const bridge = await startBridge(home);
  await joinedSession(bridge);
  expect(Buffer.byteLength(bridge.announcement.address)).toBeLessThan(104);
  expect(statSync(dirname(bridge.announcement.address)).mode & 0o777).toBe(0o700);
  bridge.child.stdin.end();
  await once(bridge.child, 'exit');
});

test('a 60 MB call arrives whole, and a larger one is refused before it is sent', async () => {
  const bridge = await startBridge();
  const session = await joinedSession(bridge);
  const expression = `${'x'.repeat(59_000_000)}${'中😀"'.repeat(100_000)}`;
  const [result, request] = await Promise.all([
    session.call('evaluate', { expression, timeoutMs: 1 }),
    bridge.answer({ threw: false, text: 'done' }),
  ]);
  expect(request.params.expression === expression).toBe(true);
  expect(result.text).toBe('done');

  const tooLarge = session.call('evaluate', { expression: 'x'.repeat(MAX_MESSAGE_BYTES), timeoutMs: 1 });
  await expect(tooLarge).rejects.toMatchObject({ kind: 'bad_request', message: expect.stringContaining('64 MiB') });
});

test('clients that send malformed or oversized messages are dropped, and another is not disturbed', async () => {
  const bridge = await startBridge();
  const session = await joinedSession(bridge);
  const pending = session.call('ping', {});
  const request = await bridge.received();

  const messages = ['{"type":', '{"type":"request"}', Buffer.from([0xff, 0]), Buffer.alloc(MAX_MESSAGE_BYTES + 1)];
  for (const message of messages) {
    const client = dial(bridge.announcement).on('error', () => {});
    await once(client, 'open');
    client.send(message);
    expect(await bridge.next()).toMatchObject({ type: 'gone' });
  }
  const raw = connect(bridge.announcement.address).end('not even HTTP\r\n\r\n');
  await once(raw.resume(), 'close');
  bridge.send({ type: 'reply', client: request.client });
  bridge.send({ type: 'reply', client: 999, reply: {} });
  bridge.send('nonsense');

  bridge.send({ type: 'reply', client: request.client, reply: { id: request.id, result: PONG } });
  expect(await pending).toEqual(PONG);
});

test('a call that is aborted or times out ends at once, and the extension is told to cancel it', async () => {
  const bridge = await startBridge();
  const session = await joinedSession(bridge, { requestTimeoutMs: 1000 });
  const stop = new AbortController();
  const aborted = session.call('console', {}, stop.signal);
  const { id } = await bridge.received();
  stop.abort();
  await expect(aborted).rejects.toMatchObject({ kind: 'cancelled' });
  expect(await bridge.received()).toMatchObject({ type: 'cancel', id });

  await expect(session.call('console', {})).rejects.toMatchObject({ kind: 'timeout' });
  const late = await bridge.received();
  expect(await bridge.received()).toMatchObject({ type: 'cancel', id: late.id });
});

test('a call cut off by a killed bridge is not sent again, and the next waits for the new bridge', async () => {
  const first = await startBridge();
  const session = await joinedSession(first);
  const table = {
    observation: 41,
    url: '',
    title: '',
    text: '',
    rows: [],
    disabled: [],
    notes: [],
    notListed: [],
    withoutTarget: [],
  };
  await Promise.all([session.call('observe', {}), first.answer({ steps: [], events: [], table })]);

  const cutOff = session.call('console', {});
  await first.received();
  first.child.kill('SIGKILL');
  await expect(cutOff).rejects.toMatchObject({ kind: 'lost_session' });

  const next = session.call('ping', {});
  const second = await startBridge(first.home);
  expect(await second.answer({ tabs: 1 })).toMatchObject({ method: 'join', params: { lastObservation: 41 } });
  expect(await second.answer(PONG)).toMatchObject({ method: 'ping' });
  expect(await next).toEqual(PONG);
});

test('a reading cut off by a killed bridge is asked for again by itself', async () => {
  const first = await startBridge();
  const reading = (await joinedSession(first)).call('read', { offset: 0, maxChars: 1 });
  await first.received();
  first.child.kill('SIGKILL');
  const second = await startBridge(first.home);
  await second.answer({ tabs: 1 });
  await second.answer({ kind: 'busy', progress: 'Again' });
  expect(await reading).toMatchObject({ progress: 'Again' });
});

test('a session whose tabs could not be closed is closed again before it is used', async () => {
  const bridge = await startBridge();
  const session = await joinedSession(bridge);
  const closing = session.close();
  const { client, id } = await bridge.received();
  bridge.send({ type: 'reply', client, reply: { id, error: { kind: 'browser_error', message: 'Tabs are busy' } } });
  await expect(closing).rejects.toThrow('Tabs are busy');

  const next = session.call('ping', {});
  const methods = [];
  const results = [{ tabs: 1 }, { events: [] }, { tabs: 0 }, PONG];
  for (const result of results) methods.push((await bridge.answer(result)).method);
  expect(methods).toEqual(['join', 'close', 'join', 'ping']);
  expect(await next).toEqual(PONG);
});

test.each([
  [PROTOCOL_VERSION + 1, 'Upgrade dsh-tabhand'],
  [PROTOCOL_VERSION - 1, 'Run "tabhand install"'],
])('an extension that speaks protocol %i is refused with the fix', async (protocol, fix) => {
  await startBridge(undefined, { protocol });
  const error = { kind: 'no_browser', message: expect.stringContaining(fix) };
  await expect(attachedSession().call('ping', {})).rejects.toMatchObject(error);
  const { problems } = await diagnose(settingsWith({ mode: 'attach' }));
  expect(problems).toMatchObject([{ link: 'versions', fix: expect.stringContaining(fix) }]);
});

test('the doctor notices an extension left over from an older release', async () => {
  const bridge = await startBridge();
  const [{ problems }] = await Promise.all([diagnose(settingsWith({ mode: 'attach' })), bridge.answer(PONG)]);
  expect(problems).toMatchObject([{ link: 'versions', cause: expect.stringContaining('the extension is 0.0.1') }]);
});
