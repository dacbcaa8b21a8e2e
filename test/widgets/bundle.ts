import { resolve } from 'node:path';
import { build } from 'esbuild';

export const PACKAGES = resolve(import.meta.dirname, 'packages/node_modules');

/** One file of pages/, or any other by its whole path, with the libraries it imports: page.js, and maybe page.css. */
export async function bundle(file) {
  const { outputFiles } = await build({
    entryPoints: { page: resolve(import.meta.dirname, 'pages', file) },
    nodePaths: [PACKAGES],
    bundle: true,
    write: false,
    outdir: '/',
    jsx: 'automatic',
    define: { 'process.env.NODE_ENV': '"production"' },
  });
  return outputFiles;
}

/** The routes that serve such a bundle. */
export async function widgetRoutes(file) {
  const outputFiles = await bundle(file);
  const serve = (extension, type) => (_request, response) => {
    const output = outputFiles.find(({ path }) => path.endsWith(extension));
    response.writeHead(200, { 'content-type': `${type}; charset=utf-8` }).end(output?.contents);
  };
  return {
    '/': '<link rel="stylesheet" href="/page.css"><div id="app" style="padding: 24px"></div><script src="/page.js"></script>',
    '/page.js': serve('.js', 'text/javascript'),
    '/page.css': serve('.css', 'text/css'),
  };
}
