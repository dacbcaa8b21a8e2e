import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';

const agent = useAgent();

const PAGE = `<input id="field" type="file" multiple aria-label="Files" onchange="take(this.files)">
  <button onclick="field.click()">Choose</button>
  <div ondragover="return false" ondrop="take(event.dataTransfer.files); return false">Drop files here</div>
  <script>
    async function take(files) {
      const describe = async (file) => {
        const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', await file.arrayBuffer()));
        return [file.name, file.type, btoa(String.fromCharCode(...hash))].join();
      };
      report((await Promise.all(Array.from(files, describe))).join(' '));
    }
  </script>`;

function write(name, size, type) {
  const bytes = createHash('shake128', { outputLength: size }).update(name).digest();
  writeFileSync(join(agent.scratch.cwd, name), bytes);
  return [name, type, createHash('sha256').update(bytes).digest('base64')].join();
}

test.each([/file Files/, /button Choose/, /Drop files/])('large and empty files arrive whole at %s', async (row) => {
  const written = [
    write('film.mp4', 3_000_001, 'video/mp4'),
    write('empty.txt', 0, 'text/plain'),
    write('photo.png', 750_000, 'image/png'),
  ];
  const site = await agent.visit(PAGE);
  await agent.run('UPLOAD', row, undefined, { files: ['film.mp4', 'empty.txt', 'photo.png'] });
  await expect.poll(() => site.reports).toEqual([written.join(' ')]);
});

test('nothing of an upload that was refused comes with the next', async () => {
  write('private.txt', 900_000, 'text/plain');
  const wanted = write('public.txt', 10, 'text/plain');
  const site = await agent.visit(`${PAGE}<button onclick="this.remove()">Once</button>`);
  const gone = agent.numberOf(/Once/);
  await agent.run('CLICK', gone);
  expect(await agent.act('UPLOAD', gone, undefined, { files: ['private.txt'] })).toMatch(/^Nothing was executed/);
  await agent.run('UPLOAD', /file Files/, undefined, { files: ['public.txt'] });
  await expect.poll(() => site.reports).toEqual([wanted]);
});
