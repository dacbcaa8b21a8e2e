import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { counterSite } from '../support/chat.ts';
import { refusingJev } from '../support/jev.ts';
import { addSidebar } from '../support/later-sidebar.ts';
import { dsh, page, press, shown, textOf } from './page.ts';

const KEY = 'jev-key-that-must-not-come-back';

const field = (key) => page.locator(`.tabhand-form [name="${key}"]`);

async function save() {
  await page.locator('.tabhand-form button[type=submit]').click();
  await shown('.tabhand-form [role=status]').toMatch(/^(Saved|Not saved)/);
  return textOf('.tabhand-form [role=status]');
}

const settingsFile = () => readFileSync(join(dsh.home, 'settings.yaml'), 'utf8');
const stateOf = (key) =>
  page.$eval(`.tabhand-form [name="${key}"]`, ({ value, placeholder, disabled }) => ({ value, placeholder, disabled }));

async function openForm() {
  await page.locator('::-p-text(Settings)').click();
  await page.locator('[role=dialog] ::-p-text(Browser)').click();
  await page.waitForSelector('.tabhand-field');
}

/** Has a new conversation run a goal, which Jev refuses. */
async function runGoal() {
  const chat = await dsh.chat();
  await chat.hand('Count');
  const child = await (
    await chat.child()
  ).call('browser_goal', { goal: 'Count to one', url: (await counterSite()).url });
  await chat.report(await child.call('browser_close'), 'Jev refused.');
  return chat;
}

describe('the settings form', () => {
  beforeAll(openForm);

  test('keeps unsaved edits when its dialog is closed, and has the browser ask before the page is left', async () => {
    const asksFirst = () => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
    await field('jev.typesafe.model').fill('jev-draft');
    await page.keyboard.press('Escape');
    await page.waitForSelector('.tabhand-form', { hidden: true });
    expect(await asksFirst()).toBe(true);
    await openForm();
    expect((await stateOf('jev.typesafe.model')).value).toBe('jev-draft');
    expect(await textOf('.tabhand-form [role=status]')).toBe('Unsaved changes');
    await press('.tabhand-form', 'Discard');
    expect((await stateOf('jev.typesafe.model')).value).toBe('');
    expect(await asksFirst()).toBe(false);
  });

  test('shows that a key will switch the decider before it is saved', async () => {
    expect((await stateOf('jev.decider')).value).toBe('chat');
    await field('jev.typesafe.apiKey').fill('k');
    expect((await stateOf('jev.decider')).value).toBe('typesafe');
    await shown('.tabhand-form').toContain('Saving switches the decider');
    await field('jev.decider').fill('chat');
    expect((await stateOf('jev.decider')).value).toBe('chat');
    await press('.tabhand-form', 'Discard');
  });

  test('names a wrong value, keeps what was typed and stores nothing', async () => {
    await field('jev.typesafe.model').fill('jev-test');
    await field('jev.typesafe.baseURL').fill('not an address');
    expect(await save()).toContain('jev.typesafe.baseURL: give an http or https address');
    expect((await dsh.ask('form')).values['jev.typesafe.model']).toBe('');
  });

  test('applies at once, and the key reaches the Jev address but never the page', async () => {
    const { url, requests } = await refusingJev();
    await field('jev.typesafe.baseURL').fill(url);
    await field('jev.typesafe.apiKey').fill(` ${KEY} `);
    expect(await save()).toBe('Saved');
    await field('jev.typesafe.model').fill('jev-next');
    expect(await save()).toBe('Saved');
    expect(await stateOf('jev.typesafe.apiKey')).toMatchObject({
      value: '',
      placeholder: 'Set. Leave blank to keep it',
    });

    const chat = await runGoal();
    expect(requests[0]).toEqual({ model: 'jev-next', authorization: `Bearer ${KEY}` });

    const diagnosis = await chat.use('browser_doctor');
    expect(diagnosis).toMatch(/^Browser: [^]*Jev: decider typesafe; key from jev.typesafe.apiKey\n[^]*Status: ready$/);
    const readable = [diagnosis, await dsh.ask('form'), await dsh.api('settings.describe', {}), settingsFile()];
    expect(JSON.stringify(readable)).not.toContain(KEY);
  });

  test('does not move a stored key to another server', async () => {
    await field('jev.typesafe.baseURL').fill('http://localhost:9/v1');
    expect(await save()).toContain('Enter the key for the new one');
  });

  test('clears the key, and the address', async () => {
    await press('.tabhand-form', 'Discard');
    await press('.tabhand-form', 'Clear key');
    expect(await save()).toBe('Saved');
    expect((await stateOf('jev.typesafe.apiKey')).placeholder).toBe('Not set');

    await field('jev.typesafe.apiKey').fill(KEY);
    await save();
    await page.click('.tabhand-form [name="jev.typesafe.baseURL"]', { count: 3 });
    await page.keyboard.press('Backspace');
    expect((await stateOf('jev.typesafe.apiKey')).placeholder).toBe('Removed when you save');
    expect(await save()).toBe('Saved');
    expect((await dsh.ask('form')).values).toMatchObject({ 'jev.typesafe.baseURL': '', 'jev.decider': 'chat' });
    expect(readFileSync(join(dsh.home, '.credentials.yaml'), 'utf8')).not.toContain(KEY);
  });

  test('is also on the Plugins page, in a card with the title, description and icon', async () => {
    await page.locator('[role=dialog] ::-p-text(Plugins)').click();
    await shown('.tabhand-card').toMatch(/^Tabhand\s+Hands browser work/);
    await expect.poll(() => page.$eval('.tabhand-card img', (icon) => icon.naturalWidth)).toBeGreaterThan(0);
    await page.locator('.tabhand-card summary').click();
    await field('progressDelivery').fill('wake');
    expect(await save()).toBe('Saved');
    expect((await dsh.ask('form')).values.progressDelivery).toBe('wake');
  });

  test('follows DSH into Chinese, as the panel does', async () => {
    await dsh.api('settings.update', { ns: 'locale', patch: { preference: 'zh' } });
    await shown('.tabhand-form').toContain('Jev 密钥');
    await shown('.tabhand-panel').toMatch(/最近的操作[^]*点击 <b>Go/);
    await shown('.tabhand-card summary').toContain('把浏览器任务交给子智能体');
    await dsh.api('settings.update', { ns: 'locale', patch: { preference: 'en' } });
  });
});

describe("when the row's address changes", () => {
  beforeAll(() => dsh.startStandingBrowser());

  const storeAsForm = (section) => dsh.api('settings.replace', { ns: 'dsh-browser-use', section });
  const rowFor = ({ url }) => ({ jev: { typesafe: { baseURL: url } } });

  async function keysSentAfterMoving(saveKey) {
    const [first, second] = [await refusingJev(), await refusingJev()];
    await storeAsForm({});
    await dsh.reconfigure(rowFor(first));
    await saveKey(rowFor(first));
    await runGoal();
    await dsh.reconfigure(rowFor(second));
    await runGoal();
    expect(JSON.stringify(second.requests)).not.toContain(KEY);
    expect(second.requests).not.toEqual([]);
    await dsh.reconfigure({ jev: { typesafe: { baseURL: first.url, fallbackURL: second.url } } });
    expect((await dsh.ask('form')).keys.saved).toBe(false);
    await dsh.reconfigure(rowFor(first));
    expect((await dsh.ask('form')).keys.saved).toBe(true);
    return first.requests[0].authorization;
  }

  test('a key that the form saved stays with its own server', async () => {
    const saveKey = () => dsh.ask('save', { values: { 'jev.typesafe.apiKey': KEY } });
    expect(await keysSentAfterMoving(saveKey)).toBe(`Bearer ${KEY}`);
  });

  test('so does one that Tabhand 0.1.0 left in the settings file, which it leaves', async () => {
    async function saveKey(row) {
      await storeAsForm({ jev: { typesafe: { apiKey: KEY } } });
      expect(settingsFile()).toContain(KEY);
      await dsh.reconfigure(row);
      await expect.poll(settingsFile).not.toContain(KEY);
    }
    expect(await keysSentAfterMoving(saveKey)).toBe(`Bearer ${KEY}`);
  });
});

describe('on a simulated 0.2.3', () => {
  test("the sidebar opens on the panel with a conversation's first page, and its title follows the language", async () => {
    await dsh.become('0.2.3');
    const chat = await dsh.chat();
    await chat.hand('Look');
    await page.evaluateOnNewDocument(addSidebar);
    await page.reload();
    await page.evaluate((id) => (window.shownSession = id), chat.id);
    await page.locator(`::-p-text(${chat.id.slice(-8)})`).click();
    await page.waitForSelector('.tabhand-control');
    expect(await page.$('#sidebar')).toBeNull();

    const child = await (await chat.child()).call('browser_open', { url: (await counterSite()).url });
    await shown('#sidebar').toMatch(/^Browser[^]*button Add one/);
    await dsh.api('settings.update', { ns: 'locale', patch: { preference: 'zh' } });
    await shown('#sidebar h1').toBe('浏览器');
    await dsh.api('settings.update', { ns: 'locale', patch: { preference: 'en' } });
    await chat.report(child, 'Looked.');
  });

  test('the form saves, and shows a cdpEndpoint as the browser that it is', async () => {
    await dsh.reconfigure({ cdpEndpoint: 'http://127.0.0.1:9' });
    await page.reload();
    await openForm();
    expect(await stateOf('mode')).toMatchObject({ value: 'attach', disabled: true });
    await shown('.tabhand-form').toContain('The config sets cdpEndpoint');
    await field('attachSharing').fill('shared');
    expect(await save()).toBe('Saved');
    expect((await dsh.ask('form')).values.attachSharing).toBe('shared');
  });
});
