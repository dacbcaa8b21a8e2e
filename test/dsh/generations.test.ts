// The packed plugin on real DSH 0.1.0-rc.8, and on later generations as support/later-dsh.mjs simulates them.
// The model is scripted.
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { counterSite } from './support/chat.ts';
import { LATER_DSH, useDsh } from './support/dsh.ts';
import { refusingJev } from './support/jev.ts';
import { GENERATIONS } from './support/later-dsh.mjs';

const dsh = useDsh({ rows: [LATER_DSH], standingBrowser: true });

const idIn = (text) => /Browser subagent "([^"]+)"/.exec(text)[1];
const otherTools = (turn) => turn.tools.filter((name) => !name.startsWith('browser_') && name !== 'report');

async function simulate(conditions) {
  await dsh.api('set', conditions, '/later');
  const unset = Object.fromEntries(Object.keys(conditions).map((name) => [name, null]));
  onTestFinished(() => dsh.api('set', unset, '/later'));
}

/** In code mode a conversation can hand over only from a program. */
async function hand(chat, preset, instruction) {
  if (preset !== 'code') return chat.hand(instruction);
  const code = `return (await tools.browser_task(${JSON.stringify(chat.task(instruction))})).text`;
  return chat.use('run_code', { code, description: 'Hand over' });
}

describe.each(GENERATIONS)('on %s', (generation) => {
  beforeAll(() => dsh.become(generation));

  test('a task clicks through a real page and reports, and a later task goes on there', async () => {
    const site = await counterSite();
    const chat = await dsh.chat();
    const id = idIn(await chat.hand('Add one', { url: site.url }));
    let child = await (await chat.child()).call('browser_open', { url: site.url });
    expect(await chat.report(await child.act('CLICK', /Add one/), 'The count is 1.')).toContain('The count is 1.');

    await chat.selectModel('text-only');
    onTestFinished(() => chat.selectModel('seeing'));
    expect(await chat.hand('Once more')).toContain(`"${id}" has taken the task`);
    child = await (await (await chat.child()).call('browser_page')).act('CLICK', /Add one/);
    expect(child.body.model).toBe('text-only');
    expect(site.reports).toEqual(['1', '2']);
    expect(await chat.panel()).toMatchObject({ working: true, page: { title: 'Counter' } });
    expect(await chat.report(child, 'The count is 2.')).toContain('The count is 2.');
  });

  test.each(['standard', 'code', 'minimal', 'cordis'])(
    'under the preset %s the child has its browser tools and prompt, and no other',
    async (preset) => {
      const chat = await dsh.chat({ agentPreset: preset });
      // The second task wakes the child from its stored session.
      for (const instruction of ['Look', 'Look again']) {
        await hand(chat, preset, instruction);
        let child = await chat.child();
        expect(child.tools).toContain('browser_open');
        expect(otherTools(child)).toEqual([]);
        expect(child.system).not.toContain('software engineer');
        child = await child.call('send_message', { subagent_id: chat.id, message: 'Hello' });
        expect(child.result).toContain('write the report as your last message');
        expect(await chat.report(child, `${instruction}: done.`)).toContain(`${instruction}: done.`);
      }
    },
  );

  test('the child is found again after a reload, and fresh replaces it', async () => {
    const chat = await dsh.chat();
    const id = idIn(await chat.hand('First'));
    await chat.report(await chat.child(), 'Done.');
    await dsh.reconfigure({});
    expect(await chat.use('browser_task_status')).toContain(`"${id}" is idle`);
    expect(idIn(await chat.hand('Second', { fresh: true }))).not.toBe(id);
    const child = await chat.child();
    expect(child.text).not.toContain('First');
    await chat.report(child, 'Done.');
  });

  test('a one-shot task returns its report, and the form saves a key as a credential', async () => {
    await dsh.reconfigure({ delegateMode: 'one-shot' });
    const chat = await dsh.chat();
    const returned = (await chat.prompt()).call('browser_task', chat.task('Look'));
    const child = await chat.child();
    expect(otherTools(child)).toEqual([]);
    child.say('Looked.');
    const parent = await returned;
    expect(parent.result).toContain('Looked.');
    await chat.finish(parent);

    const values = { attachSharing: 'shared', 'jev.typesafe.apiKey': 'a-key' };
    expect(await dsh.ask('save', { values })).toMatchObject({
      values: { attachSharing: 'shared' },
      keys: { saved: true },
    });
    const cleared = await dsh.ask('save', { values: { attachSharing: 'exclusive' }, clearKey: true });
    expect(cleared).toMatchObject({ values: { attachSharing: 'exclusive' }, keys: { saved: false } });
  });
});

describe('on 0.2.3 alone', () => {
  beforeAll(() => dsh.become('0.2.3'));

  test('a child that is left in code mode fails, and the conversation is told why', async () => {
    await simulate({ presetsIgnored: true });
    const chat = await dsh.chat({ agentPreset: 'code' });
    const code = `await tools.browser_task(${JSON.stringify(chat.task('Look'))})`;
    const parent = await (await chat.prompt()).call('run_code', { code, description: 'Hand over' });
    const last = await chat.finishWithChild(parent);
    expect(last.text).toContain('offers the browser subagent none of its tools');
    expect(await chat.panel()).toMatchObject({ stopReason: 'error', error: expect.stringContaining('code mode') });
  });

  test('saving the form during a step leaves that step its tools', async () => {
    const chat = await dsh.chat();
    await chat.hand('Look');
    const [child, parent] = [await chat.child(), await chat.prompt()];
    await dsh.ask('save', { values: { attachSharing: 'shared' } });
    const status = await parent.call('browser_task_status');
    expect(status.result).toContain('is working');
    await chat.finish(status);
    const looked = await child.call('browser_page');
    expect(looked.result).toContain('browser_open');
    await chat.report(looked, 'No page.');
  });

  test("the guidance follows DSH's own sections on tools, and code mode can type the tools' input", async () => {
    const chat = await dsh.chat({ agentPreset: 'code' });
    const parent = await chat.prompt();
    expect(parent.system).toMatch(/browser_task: \{[^}]*instruction: string/);
    expect(parent.system).toMatch(/browser_task_status: \{[^}]*timeout_ms\?: number/);
    expect(parent.system.indexOf('For work on web pages')).toBeGreaterThan(
      parent.system.indexOf('instruction: string'),
    );
    await chat.finish(parent);
  });

  test('a one-shot child that is woken later is still confined, and is not taken for the persistent one', async () => {
    await dsh.reconfigure({ delegateMode: 'one-shot' });
    const chat = await dsh.chat();
    const returned = (await chat.prompt()).call('browser_task', chat.task('Look'));
    (await chat.child()).say('Looked.');
    const listed = await (await returned).call('list_agents');
    const id = /once-tabhand-[\w-]+/.exec(listed.result)[0];
    await chat.finish(await listed.call('send_message', { subagent_id: id, message: 'Run a command' }));
    const woken = await chat.child();
    expect(otherTools(woken)).toEqual([]);
    woken.say('I cannot.');

    await dsh.reconfigure({});
    expect(await chat.use('browser_task_status')).toContain('No browser subagent has been started');
  });

  test('paths start from the directory that the conversation has moved to', async () => {
    const directory = join(dsh.scratch.cwd, 'moved');
    mkdirSync(directory);
    await simulate({ directory });
    await dsh.reconfigure({ delegate: false });
    const chat = await dsh.chat();
    await chat.use('browser_open', { url: (await counterSite()).url });
    await chat.use('browser_screenshot', { path: 'page.png' });
    expect(existsSync(join(directory, 'page.png'))).toBe(true);
  });

  test("the form, which writes into the row, takes the row's key along to no other server", async () => {
    const [first, second] = [await refusingJev(), await refusingJev()];
    await dsh.reconfigure({ jev: { typesafe: { baseURL: first.url, apiKey: 'row-key' } } });
    const values = { 'jev.typesafe.baseURL': second.url };
    await expect(dsh.ask('save', { values })).rejects.toThrow('given for another address');
    await dsh.ask('save', { values: { ...values, 'jev.typesafe.apiKey': 'form-key' } });
    expect((await dsh.ask('save', { values: {}, clearKey: true })).keys).toEqual({ saved: false, configured: false });
  });
});

test('where a call that delegation needs is missing, a task fails at once and names the versions that work', async () => {
  await dsh.become('unknown');
  const chat = await dsh.chat();
  expect(await chat.use('browser_task', chat.task('Look'))).toMatch(
    /no subagents\.startActivation.*works with DSH 0\.1\.0-rc\.8 to 0\.2\.3/,
  );
});
