import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { numberIn } from '../../bench/hotel-scripts.ts';
import { CHAT_KEY, startChat } from '../../bench/scripted-models.ts';
import { CLI, makeScratch } from '../support/agent.ts';
import { startSite } from '../support/site.ts';
import { runNode } from './run.ts';

const scratch = makeScratch();
const tabhand = (...args) => runNode(CLI, ['--headless', ...args], scratch);
const json = async (...args) => JSON.parse((await tabhand(...args, '--json')).stdout);

const site = await startSite({
  '/': `<form onsubmit="report(city.value); said.textContent = 'Sent ' + city.value; return false">
    <label>City <input id=city></label></form><p id=said></p>`,
});
const chat = await startChat(() => ({ done: 'Nothing to do.' }));
const chatFlags = ['--jev-text-model-base-url', chat.url, '--jev-text-model-api-key', CHAT_KEY];

afterAll(async () => {
  await tabhand('close');
  site.close();
  chat.close();
  scratch.remove();
});

function writeConfig(content) {
  const file = join(scratch.home, 'config.json');
  mkdirSync(scratch.home, { recursive: true });
  writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
  onTestFinished(() => rmSync(file, { force: true }));
}

describe('without a browser', () => {
  test('--help has the commands, nested settings and examples', async () => {
    const { code, stdout } = await tabhand('--help');
    expect(code).toBe(0);
    for (const part of ['--jev-text-model-base-url', '--allow-sites', 'replay', 'tabhand open example.com']) {
      expect(stdout).toContain(part);
    }
    expect((await tabhand('act', '--help')).stdout).toContain('tabhand act 4 PRESS_KEY Enter');
  });

  test.each([
    [['opne', 'example.com'], 2, /Did you mean open/],
    [['open'], 2, /url is required/],
    [['page', '--mode', 'atach'], 2, /mode must be one of "launch", "attach"/],
    [['page', '--request-timeout-ms', 'soon'], 2, /must be a number/],
    [['act', '1', 'WAIT', 'two', 'words'], 2, /Put text in quotes/],
    [['eval', '1'], 2, /--allow-eval/],
    [['goal', 'Do it', '--jev-enabled=false'], 2, /jev.enabled/],
    [['goal', 'example.com'], 2, /goal is required/],
    [['page'], 3, /open/],
    [['open', 'about:blank', '--executable-path', '/no/such/chrome'], 3, /\/no\/such\/chrome/],
  ])('%j exits with %i and says why', async (args, code, message) => {
    expect(await tabhand(...args)).toEqual({ code, stdout: '', stderr: expect.stringMatching(message) });
  });

  test.each([
    ['--jev-api-key=hunter2'],
    ['--secrets={"pin": {"value": hunter2}}'],
    ['--jev-text-model-headers=Authorization: hunter2'],
    ['--jev-text-model-base-url=http://me:hunter2@127.0.0.1/v1'],
  ])('the error for %s does not repeat its value', async (flag) => {
    const { code, stdout, stderr } = await tabhand('goal', 'Do it', '--json', flag);
    expect(code).toBe(2);
    expect(stdout + stderr).not.toContain('hunter2');
  });

  test.each([
    ['{"headless": tru}', /config\.json, line 1: it is not JSON/],
    [{ jev: { typesafe: { apikey: 'x' } } }, /config\.json: jev\.typesafe\.apikey is not known/],
    [{ secrets: { pin: { value: '1234' } } }, /secrets\.pin\.sites is required/],
    [{ allowGoalMode: false }, /goal is turned off/],
  ])('config.json holding %j is explained, in JSON too', async (content, message) => {
    writeConfig(content);
    expect(await json('goal', 'Do it')).toMatchObject({ ok: false, text: expect.stringMatching(message) });
  });
});

describe('a session', () => {
  test('lasts across commands, and its steps become a flow', async () => {
    const opened = await json('open', site.url);
    expect(Object.keys(opened)).toEqual(['ok', 'text', 'observation']);
    const typed = await json(
      'act',
      `${opened.observation}`,
      'type_text',
      numberIn(opened.text, 'textbox City'),
      'Oslo',
    );
    const press = ['act', `${typed.observation}`, 'PRESS_KEY', 'Enter'];
    const pressed = await json(...press);
    expect(await tabhand(...press)).toMatchObject({ code: 1, stdout: expect.stringMatching(/^Nothing was executed/) });
    expect((await tabhand('act', `${pressed.observation}`, 'WAIT', 'Sent Oslo')).code).toBe(0);

    expect((await tabhand('flows', 'save', 'city')).code).toBe(0);
    expect((await tabhand('flows')).stdout).toBe(`city: 3 step(s) from ${site.url}/; values: City\n`);
    const replayed = await tabhand('replay', 'city', '--values', 'City=a=b');
    expect(replayed).toMatchObject({ code: 0, stderr: expect.stringContaining('1. TYPE_TEXT City "a=b"') });
    expect(site.reports).toEqual(['Oslo', 'a=b']);
    await tabhand('flows', 'delete', 'city');
    expect(await tabhand('replay', 'city')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('no flow named'),
    });
  });

  test('takes an intent, and is not seen from another session', async () => {
    const { observation } = await json('open', site.url);
    expect((await json('act', `${observation}`, 'type "Rome" into "City"')).text).toContain('City · "Rome"');
    expect((await tabhand('page', '--session', 'other')).code).toBe(3);
  });

  test('saves each screenshot to a new file', async () => {
    for (const name of ['screenshot.png', 'screenshot-2.png']) {
      expect((await tabhand('screenshot')).stdout).toContain(name);
      expect(readFileSync(join(scratch.cwd, name)).toString('latin1', 1, 4)).toBe('PNG');
    }
  });

  test('takes a list setting from repeated flags', async () => {
    const blocked = await tabhand('open', site.otherUrl, '--block-sites', 'localhost', '--block-sites', 'b.test');
    expect(blocked).toMatchObject({ code: 1, stdout: expect.stringMatching(/^Refused: /) });
  });

  test('keeps a key in config.json from an address given as a flag', async () => {
    writeConfig({ jev: { textModel: { baseURL: `${site.url}/v1`, apiKey: CHAT_KEY } } });
    expect((await tabhand('goal', site.url, 'Look', '--jev-text-model-base-url', chat.url)).code).toBe(1);
    expect(chat.requests.at(-1).headers.authorization).toBeUndefined();
  });

  test('prints how far an interrupted goal got', async () => {
    const running = tabhand('goal', site.url, 'Look', ...chatFlags);
    chat.faults.push(() => running.child.kill('SIGINT'));
    expect(await running).toMatchObject({ code: 130, stdout: expect.stringMatching(/cancelled[^]*textbox City/) });
    expect((await tabhand('goal', 'Look', ...chatFlags)).code).toBe(0);
  });

  test('ends with close', async () => {
    expect((await tabhand('close')).code).toBe(0);
    expect((await tabhand('page')).code).toBe(3);
  });
});
