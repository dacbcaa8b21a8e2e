// The real toolbar popup.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { NATIVE_HOST_NAME } from '../../shared/identity.ts';
import { operationSchema } from '../../shared/steps.ts';
import { UserBrowser } from '../support/user-browser.ts';
import { Desk, useDesk } from './support.ts';

const desk = useDesk();

const messagesIn = (language) =>
  JSON.parse(readFileSync(join(import.meta.dirname, `../../public/_locales/${language}/messages.json`), 'utf8'));

test("it follows a session's page and steps, shows page text as text, and never what was typed", async () => {
  const site = await desk.signIn({
    '/': `<title>&lt;img src=x&gt; Booking</title><label>Guest <input></label><button>&lt;b&gt;Book&lt;/b&gt;</button>`,
  });
  const popup = await desk.popup();
  expect(await popup.text()).toMatch(/Ready for agents.*No agent is using this browser/);

  const agent = await desk.agent();
  await agent.call('browser_open', { url: site.url });
  const { observation } = agent;
  await agent.steps(['TYPE_TEXT', /Guest/, 'Lovelace'], ['CLICK', /Book/]);
  await agent.act('CLICK', /Book/, undefined, { observation });
  await expect
    .poll(async () => (await popup.text('.session')).replace(/ \d\d:\d\d:\d\d/g, ''))
    .toBe(
      'tests · work Idle Stop <img src=x> Booking 127.0.0.1 ' +
        '✓ Open 127.0.0.1 ✓ Type in Guest ✓ Click <b>Book</b> ✕ Click Not executed',
    );

  await popup.page.click('.page');
  await expect.poll(() => desk.tabAt('/')).toMatchObject({ active: true });
});

test('the keyboard alone pauses, edits a list with addresses as people paste them, and renames the profile', async () => {
  const site = await desk.signIn();
  const popup = await desk.popup();
  const { keyboard } = popup.page;
  await popup.tabTo('Pause');
  for (const badge of ['II', '']) {
    await keyboard.press('Enter');
    await expect.poll(() => desk.badge()).toBe(badge);
    await expect.poll(() => popup.text('#pause')).toBe(badge ? 'Resume' : 'Pause');
  }

  await popup.tabTo('Blocked sites');
  await keyboard.press('Enter');
  await popup.tabTo('Site to block');
  await keyboard.type(' https://Bank.Example/login，*.例子.test my\n');
  expect(await popup.text('#block .error')).toContain('“my” is not a site');
  expect(await (await popup.page.$('#block .error')).isIntersectingViewport({ threshold: 0.9 })).toBe(true);
  for (let presses = 0; presses < 2; presses++) await keyboard.press('Backspace');
  await keyboard.press('Enter');
  await expect.poll(() => popup.text('#block ul')).toBe('bank.example × xn--fsqu00a.test ×');

  await popup.page.type('#block input', 'third.test\n');
  await expect.poll(() => popup.text('#block ul')).toContain('third.test');
  await popup.page.click('[aria-label="Remove xn--fsqu00a.test"]', { count: 2, delay: 150 });
  await expect.poll(() => popup.text('#block ul')).toBe('bank.example × third.test ×');

  await popup.tabTo('Profile name');
  await keyboard.press('Enter');
  await keyboard.press('Tab');
  await keyboard.type(' 工作 profile \n');
  await expect.poll(async () => (await desk.user.bridge()).hello.profile).toBe('工作 profile');
  const agent = await desk.agent(['--profile', '工作 Profile', '--allow-sites', '127.0.0.1']);
  expect((await agent.call('browser_open', { url: `${site.url}/account` })).text).toContain('Signed in as ada');
  expect((await agent.call('browser_open', { url: 'www.bank.example' })).text).toMatch(/^Refused: .* is blocked/);
});

test('a mismatched, missing, forbidden or failing host is named with its fix, and the popup connects once it is mended', async () => {
  const file = join(desk.user.userDataDir, 'NativeMessagingHosts', `${NATIVE_HOST_NAME}.json`);
  const manifest = JSON.parse(readFileSync(file, 'utf8'));
  const rewrite = (changes) => writeFileSync(file, JSON.stringify({ ...manifest, ...changes }));
  const popup = await desk.popup();

  const bridge = join(desk.user.scratch.home, 'host', 'bridge.mjs');
  writeFileSync(bridge, readFileSync(bridge, 'utf8').replace(/(?<="ready",\s*protocol:\s*)\d+/, '999'));
  process.kill((await desk.user.bridge()).pid, 'SIGKILL');
  await expect.poll(() => popup.text('#problem')).toMatch(/do not match.*reload Tabhand.*tabhand install/);

  renameSync(file, `${file}.away`);
  process.kill((await desk.user.bridge()).pid, 'SIGKILL');
  await expect.poll(() => popup.text()).toMatch(/Not connected.*not set up.*tabhand install/);
  expect(await desk.badge()).toBe('!');
  rewrite({ allowed_origins: [`chrome-extension://${'a'.repeat(32)}/`] });
  await expect.poll(() => popup.text('#problem')).toMatch(/may not start.*tabhand doctor/);
  rewrite({ path: '/usr/bin/false' });
  await expect.poll(() => popup.text('#problem')).toMatch(/stops as soon as it starts.*tabhand doctor/);

  await desk.user.tabhand('install', '--user-data-dir', desk.user.userDataDir);
  const reopened = await desk.popup();
  await expect.poll(() => reopened.text('#state')).toBe('Ready for agents');
  expect(await desk.badge()).toBe('');
});

test('a Chinese browser gets it in Chinese, and a dark one in dark colours', async () => {
  const user = await new UserBrowser().start({ env: { LANGUAGE: 'zh_CN' }, flags: ['--lang=zh-CN'] });
  onTestFinished(() => user.stop());
  const popup = await new Desk(user).popup();
  expect(await popup.text()).toMatch(/已就绪 暂停.*只能共享网页.*允许的网站/);

  const brightness = async (value) => {
    await popup.page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
    return popup.page.$eval('body', (body) => {
      const { color, backgroundColor } = getComputedStyle(body);
      return [backgroundColor, color].map((rgb) => (/\d+/.exec(rgb)[0] > 128 ? 'light' : 'dark'));
    });
  };
  expect([await brightness('light'), await brightness('dark')]).toEqual([
    ['light', 'dark'],
    ['dark', 'light'],
  ]);
});

test('both languages have every message, with the same blanks, and a word for every operation', () => {
  const shape = (language) =>
    Object.entries(messagesIn(language)).map(([key, { message }]) => [key, message.match(/\$\d/g)?.toSorted()]);
  expect(shape('zh_CN')).toEqual(shape('en'));
  for (const operation of operationSchema.options) {
    expect(messagesIn('en')).toHaveProperty(`did_${operation.replace(/^SCROLL_.*/, 'SCROLL').toLowerCase()}`);
  }
});
