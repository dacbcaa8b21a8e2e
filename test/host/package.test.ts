// What a user installs: the packed tarball, outside the checkout, on the machine's own Node.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BUTTON_PAGE, processesUsing, run, scratchHome, serve } from './support.ts';

const PROJECT = resolve(import.meta.dirname, '../..');

test('the tarball installs with no scripts or downloads, and its command opens and clicks a page', async () => {
  const { root, home, cwd } = scratchHome();
  const options = { cwd, env: { PATH: process.env.PATH, HOME: process.env.HOME, TABHAND_HOME: home } };
  // Packed from a copy without scripts: npm 10 would otherwise rebuild dist/, which other tests are running from.
  const manifest = JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8'));
  const copy = join(root, 'copy');
  cpSync(PROJECT, copy, { recursive: true, filter: (path) => !/(node_modules|^\.\w+)$/.test(relative(PROJECT, path)) });
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const packed = await run('npm', ['pack', copy, '--loglevel=error'], options);
  writeFileSync(join(cwd, 'package.json'), '{}');
  const flags = ['--ignore-scripts', '--offline', '--no-audit', '--cache', join(root, 'cache')];
  expect(await run('npm', ['install', `./${packed.text.trim()}`, ...flags], options)).toMatchObject({ code: 0 });

  const installed = (...args) => run(join(cwd, 'node_modules/.bin/tabhand'), [...args, '--headless'], options);
  onTestFinished(() => installed('close'));
  const site = await serve({ '/': BUTTON_PAGE });
  expect((await installed('open', site.url)).text).toContain('[1] button Press');
  expect(await installed('act', '1', 'CLICK', '1')).toMatchObject({ code: 0 });
  expect(site.reports).toEqual(['pressed']);
  await installed('close');
  expect(processesUsing(home)).toEqual([]);

  const notices = (folder) =>
    readFileSync(join(cwd, 'node_modules/dsh-tabhand', folder, 'THIRD_PARTY_LICENSES.txt'), 'utf8');
  expect(notices('dist')).toMatch(/^ws \d.*Permission is hereby granted/ms);
  expect(notices('dist/extension')).toMatch(/^zod \d/m);
});
