// What a user gets: the packed tarball run by npx from an empty folder, its skill, and the manifests.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { processesUsing, run, scratchHome, serve } from './support.ts';

const PROJECT = resolve(import.meta.dirname, '../..');
const read = (...path) => readFileSync(resolve(PROJECT, ...path), 'utf8');
const manifest = JSON.parse(read('package.json'));

/** The page that the skill's example shows. */
const SHOP = `<input aria-label=Search id=what><select aria-label=Size id=size><option>Small<option>Large</select>
  <button onclick="report(what.value + ' ' + size.value); done.textContent = 'Order placed'">Order</button>
  <p id=done></p><h2>Refund</h2><p>Within 30 days.</p>`;

test("npx runs the tarball with no scripts or downloads, and the skill's commands work after its cache has gone", async () => {
  const { root, home, cwd } = scratchHome();
  const cache = join(root, 'cache');
  const options = { cwd, env: { PATH: process.env.PATH, HOME: join(root, 'user'), TABHAND_HOME: home } };
  // Packed from a copy without scripts: npm 10 would otherwise rebuild dist/, which other tests are running from.
  const copy = join(root, 'copy');
  for (const file of manifest.files) cpSync(join(PROJECT, file), join(copy, file), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  expect(Object.keys(manifest.scripts).filter((name) => name.endsWith('install'))).toEqual([]);
  const tarball = join(root, (await run('npm', ['pack', copy, '--silent'], { ...options, cwd: root })).text.trim());
  const npx = (...args) => run('npx', ['--yes', '--offline', '--cache', cache, `file:${tarball}`, ...args], options);

  const site = await serve({ '/': SHOP });
  const [open, ...commands] = [...read('skills/tabhand/SKILL.md').matchAll(/^tabhand (.*)$/gm)].map(([, line]) =>
    line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', '').replace('shop.example', site.url)),
  );
  const opened = await npx(...open, '--headless');
  const app = join(root, 'app');
  const tabhand = (...args) => run(process.execPath, [join(app, 'dist/cli.js'), ...args], options);
  cpSync(join(cache, '_npx', readdirSync(join(cache, '_npx'))[0], 'node_modules/dsh-tabhand'), app, {
    recursive: true,
  });
  onTestFinished(() => tabhand('close'));
  for (const row of read('skills/tabhand/SKILL.md').match(/^\[\d\] .*/gm)) expect(opened.text).toContain(row);

  rmSync(cache, { recursive: true });
  for (const words of commands) {
    // A new page needs the extension's files again.
    if (words[0] === 'page') expect(await tabhand(...open)).toMatchObject({ code: 0 });
    expect({ words, ...(await tabhand(...words)) }).toMatchObject({ words, code: 0 });
  }
  expect(site.reports).toEqual(['green tea Large']);
  expect(processesUsing(home)).toEqual([]);

  expect(read(app, 'dist/THIRD_PARTY_LICENSES.txt')).toMatch(/^ws \d.*Permission is hereby granted/ms);
  expect(read(app, 'dist/extension/THIRD_PARTY_LICENSES.txt')).toMatch(/^zod \d/m);
});

test('the manifests name this release, within the limits of their formats', () => {
  const { name, version, mcpName } = manifest;
  expect(JSON.parse(read('server.json'))).toMatchObject({
    name: mcpName,
    version,
    description: expect.stringMatching(/^.{1,100}$/),
    packages: [{ identifier: name, version }],
  });
  const plugin = JSON.parse(read('.claude-plugin/plugin.json'));
  expect(plugin).toMatchObject({ version, mcpServers: { tabhand: { args: ['--yes', `${name}@${version}`, 'mcp'] } } });
  expect(read('skills/tabhand/SKILL.md')).toMatch(/^---\nname: tabhand\ndescription: [^\n]{1,1024}\n---\n/);
});

test('each permission that the extension asks for has its reason in the docs, and no other has', () => {
  const { permissions } = JSON.parse(read('dist/extension/manifest.json'));
  const explained = read('docs/privacy.md').match(/(?<=^\| `)\w+(?=`)/gm);
  expect(explained.toSorted()).toEqual(permissions.toSorted());
});
