// Where bridges and keepers listen: sockets that only this user can reach, never a TCP port.
import { lstatSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** macOS allows a socket's path 103 bytes and Linux 107, and a longer one is cut short without an error. */
const MAX_SOCKET_PATH_BYTES = 103;

/** Set in a launched browser's environment: its bridge announces itself there, out of sight of attach mode. */
export const LAUNCHED_FOLDER_VARIABLE = 'TABHAND_LAUNCHED_FOLDER';

/** Where the bridges of the user's own browsers announce themselves. */
export function attachableFolder(home: string): string {
  return join(home, 'bridges');
}

/** `name` must be short, and unique on this machine. */
export function socketAddress(home: string, name: string, platform = process.platform): string {
  if (platform === 'win32') return `\\\\.\\pipe\\tabhand-${name}`;
  const inHome = join(home, 'run', `${name}.sock`);
  if (Buffer.byteLength(inHome) <= MAX_SOCKET_PATH_BYTES) return inHome;
  // Not TMPDIR, which may be long too, and differs between processes that must agree on the address.
  return join('/tmp', `tabhand-${process.getuid?.()}`, `${name}.sock`);
}

export function makeSocketFolder(address: string): void {
  if (process.platform !== 'win32') makePrivateFolder(dirname(address));
}

export function makePrivateFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (process.platform === 'win32') return;
  const { uid, mode } = lstatSync(folder);
  if (uid !== process.getuid?.() || mode & 0o077) {
    throw new Error(`${folder} must belong to you and be closed to other users. Remove it, or run chmod 700 on it`);
  }
}
