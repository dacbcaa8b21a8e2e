// The peers and the pages from npm. They are fetched when first needed, and are no dependencies of the product.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const CACHE = resolve(import.meta.dirname, '../../.cache/bench');

export const PINNED = {
  '@playwright/mcp': '0.0.86',
  'chrome-devtools-mcp': '1.13.0',
  'agent-browser': '0.41.2',
  'admin-lte': '2.4.18',
};
type PackageName = keyof typeof PINNED;

const NPM_FLAGS = ['--ignore-scripts', '--no-audit', '--no-fund', '--no-update-notifier', '--loglevel=error'];

/** Done before the first work, so that no install is timed. */
export function installPeers(): void {
  for (const name of ['@playwright/mcp', 'chrome-devtools-mcp', 'agent-browser'] as const) installed(name);
}

/** The folder of a package, installed with its dependencies. */
export function installed(name: PackageName): string {
  const folder = cached(name, (spec, cwd) => run('npm', ['install', '--prefix', '.', ...NPM_FLAGS, spec], cwd));
  return join(folder, 'node_modules', name);
}

/** The folder of a package that is wanted only for its files. */
export function unpacked(name: PackageName): string {
  const folder = cached(name, (spec, cwd) => {
    run('npm', ['pack', ...NPM_FLAGS, spec], cwd);
    run('tar', ['-xzf', ...readdirSync(cwd)], cwd);
  });
  return join(folder, 'package');
}

/** The folder gets its name last, so that an interrupted install is never taken for a whole one. */
function cached(name: PackageName, fill: (spec: string, folder: string) => void): string {
  const spec = `${name}@${PINNED[name]}`;
  const folder = join(CACHE, spec.replace('/', '-'));
  if (existsSync(folder)) return folder;
  console.error(`Installing ${spec} into .cache/bench`);
  const partial = `${folder}.partial`;
  rmSync(partial, { recursive: true, force: true });
  mkdirSync(partial, { recursive: true });
  fill(spec, partial);
  renameSync(partial, folder);
  return folder;
}

function run(command: string, args: string[], cwd: string): void {
  execFileSync(command, args, { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
}
