// The built files that ship beside this code.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

// Bundled, this module sits in dist/ itself; as source, two folders below the project's root.
const here = import.meta.dirname;
const dist = existsSync(join(here, 'keeper.mjs')) ? here : join(here, '..', '..', 'dist');

export const packageFiles = {
  root: dirname(dist),
  extension: join(dist, 'extension'),
  bridge: join(dist, 'bridge.mjs'),
  keeper: join(dist, 'keeper.mjs'),
};
