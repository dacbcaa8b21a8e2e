// Builds everything that ships into dist/. All libraries are bundled, so an install fetches and runs nothing.
import { createHash } from 'node:crypto';
import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { build, type BuildOptions } from 'esbuild';
import { build as buildExtension } from 'wxt';
import { extensionConfig } from './extension-config.ts';
import { Licences } from './licences.ts';

const licences = new Licences();

const forNode: BuildOptions = {
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  outdir: 'dist',
  // Node keeps each script's text in memory. Names stay, for stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  logLevel: 'warning',
  plugins: [licences.forEsbuild()],
  mainFields: ['module', 'main'],
  // Bundled CommonJS libraries expect `__filename` and `require`.
  define: { __filename: 'import.meta.filename' },
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
};

// DSH loads the web half as a classic script that registers a factory, and hands that factory its own React.
const forDshPage: BuildOptions = {
  bundle: true,
  format: 'cjs',
  outdir: 'dist',
  logLevel: 'warning',
  external: ['react', 'react/jsx-runtime', '@deepseek-ai/dsh-client-ui-primitives'],
  loader: { '.css': 'text' },
  banner: { js: "window.__ModuleLoader__.load({ id: 'dsh-tabhand', factory(require) { const module = {};" },
  footer: { js: 'return module.exports; } });' },
};

rmSync('dist', { recursive: true, force: true });
await Promise.all([
  build({ ...forNode, entryPoints: { cli: 'host/cli/main.ts', plugin: 'plugin/index.ts' }, splitting: true }),
  // Each is one file: the bridge is copied out of the package, and both are started anew for every launch.
  build({
    ...forNode,
    entryPoints: { bridge: 'host/bridge/main.ts', keeper: 'host/browser/keeper/main.ts' },
    outExtension: { '.js': '.mjs' },
  }),
  build({ ...forDshPage, entryPoints: { client: 'plugin/client/index.tsx' } }),
  buildExtension(extensionConfig()),
]);
cpSync('.output/chrome-mv3', 'dist/extension', { recursive: true });
nameWorkerByContent('dist/extension');
// Last, because scripts/setup.mjs takes this file as the sign of a finished build.
licences.writeTo('dist');

/** A profile goes on running the worker that it has cached under a name, whatever the file or the version is now. */
function nameWorkerByContent(folder: string): void {
  const manifest = JSON.parse(readFileSync(`${folder}/manifest.json`, 'utf8'));
  const worker = `${folder}/${manifest.background.service_worker}`;
  const name = `background-${createHash('sha256').update(readFileSync(worker)).digest('hex').slice(0, 12)}.js`;
  renameSync(worker, `${folder}/${name}`);
  manifest.background.service_worker = name;
  writeFileSync(`${folder}/manifest.json`, JSON.stringify(manifest));
}
