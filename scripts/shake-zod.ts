import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';

/** esbuild drops zod's unused parts, 570 KB that every command would parse, only behind a namespace import. */
export const shakeZod: Plugin = {
  name: 'shake-zod',
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      return { loader: 'ts', contents: source.replace("import { z } from 'zod'", "import * as z from 'zod'") };
    });
  },
};
