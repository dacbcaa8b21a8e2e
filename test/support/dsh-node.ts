import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

const fromCondaForge = resolve(import.meta.dirname, '../../node_modules/.cache/node/bin/node');

/** DSH needs Node 22.19 or later. Where the user's own is older, scripts/setup.mjs installs one. */
export const DSH_NODE = existsSync(fromCondaForge) ? fromCondaForge : process.execPath;
