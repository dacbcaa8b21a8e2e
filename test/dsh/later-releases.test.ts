// The adapter against stand-ins for DSH releases that the tests do not run. Their shapes come from DSH's source,
// so these tests show that the right call is chosen, not that a later DSH accepts it.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { serveWebHalf } from '../../plugin/adapter/channel.ts';
import { noticeFor } from '../../plugin/adapter/messages.ts';
import { Config } from '../../plugin/adapter/settings-store.ts';
import * as adapter from '../../plugin/adapter/subagents.ts';
import { connectToHost } from '../../plugin/adapter/web-page.ts';
import { LiveSettings } from '../../plugin/live-settings.ts';
import { makeScratch } from '../support/agent.ts';

const parent = { id: 'parent', ctx: { tools: { get: (name) => name === 'send_message' } } };
const task = { provider: 'spawn', parent, text: 'Go', maxDepth: 0, signal: new AbortController().signal };
const prompt = [{ type: 'text', text: 'Go' }];

function subagentsWith(methods, capabilities = { toolFilter: true }) {
  const calls = methods.map((name) => [name, vi.fn(async () => ({ result: Promise.resolve() }))]);
  return { getProvider: () => ({ capabilities, prepareContinuable() {} }), ...Object.fromEntries(calls) };
}

/** A context in which every injected service is already there. */
function contextWith(services) {
  const ctx = {
    ...services,
    fiber: {},
    get: (name) => services[name],
    inject: (_names, run) => run(ctx),
    effect: (start) => start(),
  };
  return ctx;
}

describe('0.1.5 to 0.2.0', () => {
  test('a later task goes by sendMessage, and the child keeps only the tool that answers it', async () => {
    const subagents = subagentsWith(['start', 'startContinuable', 'sendMessage']);
    expect(adapter.supportedMode(subagents, 'spawn')).toBe('persistent');
    await adapter.startPersistent(subagents, 'child', task);
    await adapter.sendTask(subagents, 'child', task);
    expect(subagents.startContinuable.mock.calls[0][0]).toMatchObject({
      childId: 'child',
      request: { prompt, toolFilter: { allow: ['send_message'] } },
    });
    expect(subagents.sendMessage).toHaveBeenCalledWith(parent, 'child', prompt, { signal: task.signal });
  });

  test("a message names its sender in the way that the session's log version allows", () => {
    const sourceIn = (version) => noticeFor({ session: { header: { version } } }, 'Summary', 'Text').source;
    expect(sourceIn(3)).toMatchObject({ kind: 'plugin', plugin: 'dsh-tabhand' });
    expect(sourceIn(4)).toEqual({ kind: 'plugin:dsh-tabhand', form: 'notice', summary: 'Summary' });
  });

  test('the web half finds the host on the shared channel, and sends a request once', async () => {
    let route;
    const answer = vi.fn(async ({ name }) => ({ reply: name }));
    serveWebHalf(contextWith({ connection: { fetch: { register: (added) => (route = added) } } }), answer);

    async function call(channel, method, payload) {
      if (`${channel}/${method}` !== route.path) throw new Error('HTTP 405');
      const body = JSON.stringify({ type: 'client-request', rpcId: 'r1', method, payload });
      const response = await route.fetch(new Request(`http://dsh.test${route.path}`, { method: 'POST', body }));
      const { type, rpcId, result } = await response.json();
      expect([type, rpcId]).toEqual(['server-response', 'r1']);
      return result;
    }
    expect(await connectToHost({ connection: { rpc: { call } } })('stop', { sessionId: 's' })).toBe('stop');
    expect(answer.mock.calls.map(([{ name }]) => name)).toEqual(['hello', 'stop']);
  });

  test("the form writes to the row's volatile fields, and a change there applies without a reload", async () => {
    const scratch = makeScratch();
    vi.stubEnv('TABHAND_HOME', scratch.home);
    onTestFinished(() => {
      vi.unstubAllEnvs();
      scratch.remove();
    });
    const config = Config({ mode: 'launch', headless: true });
    const listeners = {};
    const mutate = vi.fn(async () => undefined);
    const ctx = contextWith({ settings: { mutate, configure() {} }, on: (name, run) => (listeners[name] = run) });
    const settings = new LiveSettings(ctx, config);
    const changed = vi.fn();
    settings.watch(changed);

    await settings.save({ mode: 'attach' });
    expect(mutate).toHaveBeenCalledWith('dsh-browser-use', [{ op: 'set', path: ['mode'], value: 'attach' }]);
    config.mode[Symbol.for('cosmokit.volatile.write')]('attach');
    listeners['loader/volatile-update']();
    expect(settings.current).toMatchObject({ mode: 'attach', headless: true });
    expect(changed).toHaveBeenCalledOnce();
  });
});

describe('after 0.2.0', () => {
  test("the child takes the conversation's model as its own selection", () => {
    const picked = { provider: 'scripted', model: 'picked' };
    const child = { model: { select: vi.fn() } };
    adapter.followModel(child, { model: { current: () => picked } });
    expect(child.model.select).toHaveBeenCalledWith(picked);
  });

  test('both modes start by startActivation, with the request nested and flat', async () => {
    const subagents = subagentsWith(['startActivation', 'sendMessage'], {});
    expect(adapter.supportedMode(subagents, 'spawn')).toBe('persistent');
    await adapter.startPersistent(subagents, 'child', task);
    await adapter.startOneShot(subagents, task);
    const [[persistent], [oneShot]] = subagents.startActivation.mock.calls;
    expect(persistent).toMatchObject({ childId: 'child', delivery: 'parent', prompt, request: { prompt } });
    expect(oneShot).toMatchObject({ label: 'browser-task', delivery: 'caller', prompt, request: { prompt } });
    expect(persistent.request).not.toHaveProperty('toolFilter');
  });
});
