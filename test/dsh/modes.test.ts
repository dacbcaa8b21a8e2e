// The other ways to run, and loading and unloading, on real DSH with a scripted model.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { counterSite } from './support/chat.ts';
import { HARNESS_PACKAGES, OWN_BROWSER, useDsh } from './support/dsh.ts';
import { PATIENCE } from './support/model.ts';

const neighbours = [
  { id: 'browser-use', name: pathToFileURL(join(HARNESS_PACKAGES, 'dsh-browser-use/lib/index.js')).href },
  { id: 'neighbour', name: new URL('./support/neighbour.mjs', import.meta.url).href },
];
const dsh = useDsh({ rows: [{ insert: neighbours }], standingBrowser: true });

const slot = async (action = 'look') => (await dsh.api(action, {}, '/neighbour')).holder;

describe('one-shot', () => {
  test('each task has a child of its own and returns its report, and the page stays between them', async () => {
    await dsh.reconfigure({ delegateMode: 'one-shot' });
    const site = await counterSite();
    const chat = await dsh.chat();
    let parent = await chat.prompt();
    expect(parent.tools).not.toContain('browser_task_status');

    let returned = parent.call('browser_task', chat.task('Add one'));
    let child = await chat.child();
    expect(child.tools.filter((name) => !name.startsWith('browser_'))).toEqual([]);
    child = await child.call('browser_open', { url: site.url });
    (await child.act('CLICK', /Add one/)).say('The count is 1.');
    parent = await returned;
    expect(parent.result).toContain('The count is 1.');

    returned = parent.call('browser_task', chat.task('Once more'));
    child = await chat.child();
    expect(child.text).not.toContain('The count is 1.');
    (await (await child.call('browser_page')).act('CLICK', /Add one/)).say('The count is 2.');
    parent = await returned;
    expect(parent.result).toContain('The count is 2.');
    expect(site.reports).toEqual(['1', '2']);

    parent.begin('browser_task', chat.task('Endless'));
    child = await chat.child();
    await chat.cancel();
    await expect.poll(() => child.closed).toBe(true);
    await expect.poll(() => chat.panel()).toMatchObject({ working: false, stopReason: 'aborted' });
  });

  test('it is the fallback for a provider that cannot continue a child', async () => {
    await dsh.reconfigure({ subagentProvider: 'brief' });
    const chat = await dsh.chat();
    const returned = (await chat.prompt()).call('browser_task', chat.task('Look'));
    const child = await chat.child();
    expect(child.tools.filter((name) => !name.startsWith('browser_'))).toEqual([]);
    child.say('Looked.');
    const parent = await returned;
    expect(parent.result).toContain('Looked.');
    await chat.finish(parent);
    expect(await chat.use('browser_doctor')).toMatch(/Delegation.*one-shot.*"brief"/);
  });
});

describe('direct', () => {
  test('the conversation works in the page itself', async () => {
    await dsh.reconfigure({ delegate: false });
    const site = await counterSite();
    const chat = await dsh.chat();
    let parent = await chat.prompt();
    expect(parent.tools).not.toContain('browser_task');
    parent = await (await parent.call('browser_open', { url: site.url })).act('CLICK', /Add one/);
    expect(site.reports).toEqual(['1']);
    await chat.finish(parent);
  });

  test('another agent has a browser of its own, which closes when DSH disposes of that agent', async () => {
    await dsh.reconfigure({ ...OWN_BROWSER, delegate: false });
    await expect.poll(() => dsh.browserProcesses()).toEqual([]);
    const site = await counterSite();
    const chat = await dsh.chat();
    const errand = { description: 'Count', prompt: 'An errand for a helper', run_in_background: false };
    const returned = (await chat.prompt()).call('subagent', errand);
    let helper = await dsh.model.next((turn) => turn.text.startsWith(errand.prompt));
    helper = await (await helper.call('browser_open', { url: site.url })).act('CLICK', /Add one/);
    expect(site.reports).toEqual(['1']);
    expect(dsh.browserProcesses()).not.toEqual([]);

    helper.say('Counted.');
    const parent = await (await returned).call('browser_page');
    expect(parent.result).toContain('browser_open');
    await expect.poll(() => dsh.browserProcesses()).toEqual([]);
    await chat.finish(parent);
  });

  test('it is the fallback where the provider is missing', async () => {
    await dsh.reconfigure({ subagentProvider: 'absent' });
    const chat = await dsh.chat();
    const parent = await chat.prompt();
    expect(parent.tools).toContain('browser_open');
    expect(parent.tools).not.toContain('browser_task');
    await chat.finish(parent);
  });
});

describe('the native toolset', () => {
  const uidIn = (turn, pattern) => /uid=(\S+)/.exec(turn.result.split('\n').find((line) => pattern.test(line)))[1];

  test("its 17 tools mount on the conversation, take that plugin's config keys, and change a real page", async () => {
    await dsh.reconfigure({
      ...OWN_BROWSER,
      toolset: 'native',
      channel: 'chrome',
      executablePath: '',
      slowMo: 0,
      viewportWidth: 900,
      viewportHeight: 500,
      actionTimeoutMs: 5000,
      navigationTimeoutMs: 30_000,
      dialogPolicy: 'auto-accept',
      dialogTimeoutMs: 5000,
    });
    const site = await counterSite({
      '/form': `<title>Form</title><input aria-label="Name">
        <button onclick="confirm('Sure?') && report([this.previousElementSibling.value, innerWidth, innerHeight])">Send</button>`,
    });
    const chat = await dsh.chat();
    let parent = await chat.prompt();
    const offered = parent.tools.filter((name) => name.startsWith('browser_') && name !== 'browser_doctor');
    expect(offered).toHaveLength(17);
    expect(parent.system).toContain('browser_take_snapshot');

    parent = await parent.call('browser_navigate_page', { url: `${site.url}/form` });
    const snapshot = await parent.call('browser_take_snapshot');
    parent = await snapshot.call('browser_fill', { uid: uidIn(snapshot, /textbox "Name"/), value: 'Ada' });
    parent = await parent.call('browser_click', { uid: uidIn(snapshot, /button "Send"/) });
    expect(site.reports).toEqual(['Ada,900,500']);
    expect((await chat.panel()).page).toMatchObject({ title: 'Form', seen: snapshot.result });

    parent = await parent.call('browser_take_screenshot');
    expect(JSON.stringify(parent.body.messages)).toContain('data:image/png;base64,');
    await chat.finish(parent);
    await chat.command('/browser-close');
    await expect.poll(() => dsh.browserProcesses()).toEqual([]);
  });

  test('with delegate set, only the child has them', async () => {
    await dsh.reconfigure({ toolset: 'native', delegate: true });
    const site = await counterSite();
    const chat = await dsh.chat();
    await chat.hand('Add one');
    let child = await (await chat.child()).call('browser_navigate_page', { url: site.url });
    child = await child.call('browser_take_snapshot');
    child = await child.call('browser_click', { uid: uidIn(child, /Add one/) });
    expect(site.reports).toEqual(['1']);
    child.say('Done.');
    const parent = await chat.parent();
    expect(parent.news).toContain('Page: Counter');
    expect(parent.tools).not.toContain('browser_click');
    await chat.finish(parent);
  });
});

describe('deciding', () => {
  const decider = () => dsh.model.next((turn) => turn.role === 'decider');

  test("a goal is decided by the conversation's model, through DSH, and a failure of that model is named", async () => {
    await dsh.reconfigure({});
    const site = await counterSite();
    const chat = await dsh.chat();
    await chat.hand('Count to one');
    let returned = (await chat.child()).call('browser_goal', { goal: 'Count to one', url: site.url });

    let asked = await decider();
    expect(asked.body.model).toBe('seeing');
    asked.say('Let me think.');
    asked = await decider();
    expect(asked.body.messages.map(({ role }) => role).slice(1)).toEqual(['user', 'assistant', 'user']);
    const target = /\[(\d+)\] button Add one/.exec(asked.text)[1];
    asked.say(JSON.stringify({ steps: [{ operation: 'CLICK', target }] }));
    asked = await decider();
    expect(site.reports).toEqual(['1']);
    expect((await chat.panel()).actions.at(-1)).toMatchObject({ operation: 'CLICK', text: 'Add one' });
    asked.say(JSON.stringify({ done: 'Count 1' }));
    let child = await returned;
    expect(child.result).toContain('status done');
    expect(child.result).toContain('210');

    returned = child.call('browser_goal', { goal: 'Count to two' });
    (await decider()).fail('the model is out of order');
    child = await returned;
    expect(child.result).toContain('the model is out of order');
    await chat.report(child, 'Counted to one.');
  });

  test("on DeepSeek's own route the decider is asked without thinking, and jev.textModel.model picks its model", async () => {
    await dsh.reconfigure({ delegate: false, jev: { textModel: { model: 'deepseek-v4-flash' } } });
    const site = await counterSite();
    const chat = await dsh.chat();
    await chat.selectModel('deepseek-v4-pro', 'deepseek-official');
    onTestFinished(() => chat.selectModel('seeing'));
    let parent = await (await chat.prompt()).call('browser_open', { url: site.url });
    expect(parent.body).toMatchObject({ model: 'deepseek-v4-pro', thinking: { type: 'enabled' } });

    const returned = parent.call('browser_act', { observation: parent.observation, intent: 'raise the count' });
    const asked = await decider();
    expect(asked.body).toMatchObject({ model: 'deepseek-v4-flash', thinking: { type: 'disabled' } });
    asked.say(JSON.stringify({ steps: [{ operation: 'CLICK', target: parent.numberOf(/Add one/) }] }));
    parent = await returned;
    expect(site.reports).toEqual(['1']);
    await chat.finish(parent);
  });

  test("a custom endpoint gets its own key from DSH's credentials, not the conversation's", async () => {
    await dsh.api('credentials.set', { ref: 'DECIDER_KEY', value: 'stored-key' });
    const textModel = { baseURL: dsh.model.url, model: 'own', apiKeyEnv: 'DECIDER_KEY' };
    await dsh.reconfigure({ delegate: false, jev: { source: 'custom', textModel } });
    const site = await counterSite();
    const chat = await dsh.chat();
    const returned = (await chat.prompt()).call('browser_goal', { goal: 'Look', url: site.url });
    const asked = await decider();
    expect([asked.body.model, asked.authorization]).toEqual(['own', 'Bearer stored-key']);
    asked.fail('enough');
    await chat.finish(await returned);
  });
});

test('with progressDelivery wake, the first step wakes the conversation and the next is held back', async () => {
  await dsh.reconfigure({ progressDelivery: 'wake' });
  const site = await counterSite();
  const chat = await dsh.chat();
  await chat.hand('Add one');
  const child = await (await chat.child()).call('browser_open', { url: site.url });
  expect(await chat.woken()).toContain('Page: Counter');
  expect(await chat.report(await child.act('CLICK', /Add one/), 'Done.')).not.toContain('progress');
});

test("the child cannot use a tool that another plugin puts in every agent's own scope", async () => {
  await dsh.reconfigure({});
  await slot('equip');
  const chat = await dsh.chat();
  await chat.hand('Try it');
  const child = await (await chat.child()).call('neighbour_tool');
  expect(child.result).toContain('only its browser tools');
  await chat.report(child, 'Refused.');
  expect(await chat.use('neighbour_tool')).toBe('It ran.');
  await slot('release');
});

test('a subagent that hands a task over gets the report in the call, unless maxDepth forbids the level', async () => {
  async function handOverFromHelper(config, work) {
    await dsh.reconfigure(config);
    const chat = await dsh.chat();
    const errand = { description: 'Look', prompt: `An errand ${chat.id.slice(-8)}`, run_in_background: false };
    const done = (await chat.prompt()).call('subagent', errand);
    const helper = await dsh.model.next((turn) => turn.text.startsWith(errand.prompt));
    const [answered] = await Promise.all([helper.call('browser_task', chat.task('Look')), work?.(chat)]);
    answered.say('Back.');
    await chat.finish(await done);
    return answered.result;
  }
  expect(await handOverFromHelper({}, async (chat) => (await chat.child()).say('Looked.'))).toContain('Looked.');
  expect(await handOverFromHelper({ maxDepth: 1 })).toMatch(/depth 2 exceeds maxDepth 1/);
});

test('a wrong value written to the row of a running DSH is named in its terminal, and the earlier config stays', async () => {
  await dsh.reconfigure({ progressDelivery: 'wake' });
  await dsh.edit({ delegateMode: 'borrow' });
  await expect.poll(() => dsh.log, PATIENCE).toContain('delegateMode must be one of "persistent", "one-shot"');
  const form = await vi.waitFor(() => dsh.ask('form'), PATIENCE);
  expect(form.values.progressDelivery).toBe('wake');
});

describe('as a provider', () => {
  test('unloading ends the wait, the child and the browser, and only then frees the slot', async () => {
    await dsh.reconfigure(OWN_BROWSER);
    const site = await counterSite();
    const chat = await dsh.chat();
    await chat.hand('Add one');
    const child = await (await chat.child()).call('browser_open', { url: site.url });
    const waited = await chat.waitIn(await chat.prompt());
    expect(await slot()).toBe('browser-use');
    expect(dsh.browserProcesses()).not.toEqual([]);

    await dsh.edit({}, { disabled: true });
    await vi.waitUntil(async () => (await slot()) === undefined, PATIENCE);
    expect(dsh.browserProcesses()).toEqual([]);
    expect(child.closed).toBe(true);
    const parent = await waited.ended;
    expect(parent.result).toContain('the browser plugin was unloaded');
    expect(parent.tools.filter((name) => name.startsWith('browser_'))).toEqual([]);
    await chat.finishWithChild(parent);
  });

  test('where another provider holds the slot, calls are refused with the fix, which works', async () => {
    await dsh.reconfigure({ reserveBrowserUseSlot: false });
    expect(await slot('take')).toBe('neighbour');
    const chat = await dsh.chat();
    expect(await chat.use('browser_task_status')).toContain('No browser subagent');
    await dsh.reconfigure({});
    expect(await chat.use('browser_task_status')).toMatch(/held by "neighbour".*reserveBrowserUseSlot/);
    await slot('release');
  });
});
