// `dsh --profile headless`, which exits as soon as its agent idles. The model is scripted.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { counterSite } from './support/chat.ts';
import { Dsh } from './support/dsh.ts';

const dsh = new Dsh();
beforeAll(() => dsh.install('headless'));
afterAll(() => dsh.remove());

const next = (role) => dsh.model.next((turn) => turn.role === role);

test('a task finishes and reports before DSH exits, nobody can be handed the page, and no browser is left', async () => {
  const site = await counterSite();
  dsh.configure();
  const run = dsh.command('--profile', 'headless', 'Add one');
  const returned = (await next('parent')).call('browser_task', { instruction: 'Add one', url: site.url });
  const child = await (await next('child')).call('browser_open', { url: site.url });
  const clicked = await child.act('CLICK', /Add one/);
  const refused = await clicked.call('browser_act', {
    observation: clicked.observation,
    operation: 'HAND_OVER',
    text: 'Sign in',
  });
  expect(refused.result).toMatch(/^Refused: this browser has no window.*To sign in/);
  refused.say('The count is 1.');
  const parent = await returned;
  expect(parent.result).toContain('The count is 1.');
  parent.say('It is at 1.');

  expect((await run).stdout).toBe('It is at 1.\n');
  expect(site.reports).toEqual(['1']);
  await expect.poll(() => dsh.browserProcesses()).toEqual([]);
});

test('DSH boots without a browser, with a warning, and the doctor gives the fix', async () => {
  dsh.configure({ executablePath: '/no/such/browser' });
  const run = dsh.command('--profile', 'headless', 'Check');
  const parent = await (await next('parent')).call('browser_doctor');
  parent.say('Checked.');
  expect((await run).stderr).toContain('dsh-browser-use: There is no browser at /no/such/browser');
  expect(parent.result).toMatch(/Problems[^]*\/no\/such\/browser[^]*fix: /);
});

test('a row that still names the replaced package is warned of, with the fix', async () => {
  const patch = join(dsh.home, 'profiles/headless/cordis.patch.yml');
  onTestFinished(() => writeFileSync(patch, '[]'));
  writeFileSync(
    patch,
    `- id: dsh-browser-use
  name: '@ricardochen1996/dsh-browser-use'
  config:
    delegate: false`,
  );
  dsh.configure();
  const run = dsh.command('--profile', 'headless', 'Look');
  (await next('parent')).say('Looked.');
  expect((await run).stderr).toMatch(/DSH ignores the row dsh-browser-use.*Delete its "name:" line/);
});

test('a wrong config value fails the load, naming the key and the allowed values', async () => {
  dsh.configure({ mode: 'borrow', jev: { deciders: 'chat' } });
  const { stderr } = await dsh.command('--profile', 'headless', 'Anything').catch((error) => error);
  expect(stderr).toContain('mode must be one of "launch", "attach"');
  expect(stderr).toContain('jev.deciders is not known');
});
