// A large file, which travels through every process on its way to the page.
import { createHash, randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startTabhand } from '../contenders/tabhand.ts';
import type { Bench } from '../rig/bench.ts';
import { expectInPage, timedShowing } from '../rig/checks.ts';

export const UPLOAD_MEGABYTES = 35;

const WAYS = [
  { way: 'to a file input', role: 'file', label: 'Attachment' },
  { way: 'through a chooser', role: 'button', label: 'Choose a file' },
];

export async function upload(bench: Bench): Promise<void> {
  const folder = bench.scratch.folder();
  const file = join(folder, 'archive.zip');
  const bytes = randomBytes(UPLOAD_MEGABYTES * 2 ** 20);
  writeFileSync(file, bytes);
  const digest = createHash('sha256').update(bytes).digest('base64');
  const tabhand = await bench.own(startTabhand(bench.scratch, { flags: ['--allow-paths', folder] }));

  for (let round = 0; round < bench.count(2, 1); round++) {
    for (const { way, role, label } of WAYS) {
      const page = bench.site.visit('/upload');
      const ref = tabhand.refOf(await tabhand.open(page.url), role, label);
      const { ms } = await timedShowing(`Received ${bytes.length} bytes`, () => tabhand.upload(ref, file));
      await expectInPage(page, 'digest()', digest);
      const title = `${UPLOAD_MEGABYTES} MB uploaded ${way}`;
      bench.record({ section: 'growth', title, unit: 'ms', target: { atMost: 3000 } }, ms);
    }
  }
}
