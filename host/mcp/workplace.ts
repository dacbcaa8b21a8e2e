// Where a server's files go. A desktop client may start it anywhere: in `/`, or among its own program files.
import { accessSync, constants } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { RootsListChangedNotificationSchema } from '@modelcontextprotocol/sdk/types.js';
import { tabhandHome } from '../browser/home.ts';
import { contains } from '../tools/paths.ts';
import type { Caller } from '../tools/tool.ts';

export type Workplace = Pick<Caller, 'cwd' | 'outputDir'>;

/** A client answers this from memory, if it answers at all. */
const ROOTS_TIMEOUT_MS = 5000;

/** An administrator can write to these, and on Windows `access` says that anyone can. */
function systemFolders(): string[] {
  const { SYSTEMROOT, PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windows = [
    SYSTEMROOT,
    PROGRAMFILES,
    PROGRAMFILES && `${PROGRAMFILES} (x86)`,
    LOCALAPPDATA && join(LOCALAPPDATA, 'Programs'),
  ];
  const programs = ['/', '/usr', '/usr/local'].flatMap((prefix) =>
    ['bin', 'sbin', 'lib', 'share', 'etc'].map((name) => join(prefix, name)),
  );
  const unix = [...programs, '/dev', '/proc', '/sys', '/Applications', '/Library', '/System'];
  return process.platform === 'win32' ? windows.filter((folder): folder is string => Boolean(folder)) : unix;
}

function takesFiles(folder: string): boolean {
  const reserved = [tabhandHome(), ...systemFolders()];
  if (reserved.some((other) => contains(other, folder))) return false;
  if ([homedir(), ...systemFolders()].some((other) => contains(folder, other))) return false;
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

async function rootsOf(server: Server): Promise<string[]> {
  if (!server.getClientCapabilities()?.roots) return [];
  try {
    const { roots } = await server.listRoots(undefined, { timeout: ROOTS_TIMEOUT_MS });
    return roots.map(({ uri }) => resolve(fileURLToPath(uri)));
  } catch {
    return [];
  }
}

async function findWorkplace(server: Server, started: string): Promise<Workplace> {
  const cwd = takesFiles(started) ? started : (await rootsOf(server)).find(takesFiles);
  // Downloads is no working directory: it holds private files that nobody offered for upload.
  return cwd ? { cwd } : { cwd: started, outputDir: join(homedir(), 'Downloads') };
}

/** The folder that the server started in, else the client's first root that will do, else the user's Downloads. */
export function watchWorkplace(server: Server): () => Promise<Workplace> {
  const started = process.cwd();
  let found: Promise<Workplace> | undefined;
  server.setNotificationHandler(RootsListChangedNotificationSchema, () => void (found = undefined));
  return () => (found ??= findWorkplace(server, started));
}
