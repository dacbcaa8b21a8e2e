import { createHash } from 'node:crypto';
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

/** A session's name as a file's. The hash keeps apart names that differ only in case, or in what a file cannot have. */
export function sessionKey(name: string): string {
  return `${name.replace(/[^\w-]+/g, '_').slice(0, 40)}-${shortHash(name)}`;
}

export function shortHash(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}
