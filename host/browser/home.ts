import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** The folder that holds everything Tabhand stores outside the browser. */
export function tabhandHome(): string {
  return resolve(process.env.TABHAND_HOME || join(homedir(), '.tabhand'));
}

/** An absolute path for one that a person wrote, where `~` is their home folder. */
export function resolvePath(path: string, cwd: string): string {
  return resolve(
    cwd,
    path.replace(/^~(?=$|[\\/])/, () => homedir()),
  );
}
