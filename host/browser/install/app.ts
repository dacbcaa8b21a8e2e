// A copy of the package in TABHAND_HOME, for clients to start. The package itself may sit in npx's cache, and go.
import { join, relative, sep } from 'node:path';
import manifest from '../../../package.json' with { type: 'json' };
import { copyFolder } from '../copy-folder.ts';
import { writeWhole } from '../json-file.ts';
import { shellCommand } from '../launch/launcher.ts';
import { packageFiles } from '../package-files.ts';

/** What starts the MCP server. */
export interface ServerEntry {
  command: string;
  args: string[];
}

/** Clients pass few variables on, so the copy finds its home by its own place. */
const STARTER = `import { dirname } from 'node:path';
process.env.TABHAND_HOME = dirname(import.meta.dirname);
await import('./dist/cli.js');
`;

export function appFolder(home: string): string {
  return join(home, 'app');
}

/** Clients on Windows cannot all start a batch file, and Node keeps its place there when it is upgraded. */
export function serverEntry(home: string): ServerEntry {
  if (process.platform !== 'win32') return { command: join(appFolder(home), 'tabhand'), args: ['mcp'] };
  return { command: process.execPath, args: [join(appFolder(home), 'tabhand.mjs'), 'mcp'] };
}

export function copyApp(home: string): void {
  const folder = appFolder(home);
  const isShipped = (path: string): boolean => {
    const name = relative(packageFiles.root, path).replaceAll(sep, '/');
    return (
      name === '' || manifest.files.some((file) => `${file}/`.startsWith(`${name}/`) || name.startsWith(`${file}/`))
    );
  };
  copyFolder(packageFiles.root, folder, isShipped);
  // With its scripts, a package manager would try to build it again.
  writeWhole(join(folder, 'package.json'), JSON.stringify({ ...manifest, scripts: {}, devDependencies: {} }, null, 2));
  const script = join(folder, 'tabhand.mjs');
  writeWhole(script, STARTER);
  writeWhole(join(folder, 'tabhand'), shellCommand({ node: process.execPath, script }), { mode: 0o755 });
}
