import { writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { bundle } from '../../widgets/bundle.ts';

const PAGES = resolve(import.meta.dirname, '../pages');

/** A Chinese admin page for a purchase order. What it submits is in order.json. */
export function orders(page) {
  return async ({ folder, port }) => {
    const files = await bundle(join(PAGES, page));
    for (const { path, contents } of files) writeFileSync(join(folder, basename(path)), contents);
    return { command: [process.execPath, join(PAGES, 'orders-server.mjs'), String(port)] };
  };
}
