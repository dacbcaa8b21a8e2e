// Watching and ending processes that are not this one's children, and so send no exit event.
import { closeSync, existsSync, openSync, readFileSync, readlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { poll } from './waiting.ts';

const EXIT_CHECK_MS = 5;

export function isRunning(pid: number): boolean {
  try {
    // In a container with no init, a process that has ended stays listed, as a zombie, for ever.
    if (process.platform === 'linux') return !/\) [ZX] [^)]*$/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** False if it still runs after `limitMs`. */
export function waitForExit(pid: number, limitMs: number): Promise<boolean> {
  return waitWhile(() => isRunning(pid), limitMs);
}

/** False if it still holds after `limitMs`. */
export async function waitWhile(holds: () => boolean, limitMs: number): Promise<boolean> {
  return (await poll(() => !holds() || undefined, { limitMs, pause: () => delay(EXIT_CHECK_MS) })) ?? false;
}

/** Kills a process that was started detached, with all that it started. On Windows, Chrome's own job does that. */
export function killGroup(pid: number): void {
  try {
    process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL');
  } catch {
    // None of them is left.
  }
}

/** Whether a browser runs on a data folder, going by Chrome's lock: a link to `host-pid`, or on Windows an open file. */
export function isInUse(dataFolder: string): boolean {
  try {
    if (process.platform === 'win32') {
      closeSync(openSync(join(dataFolder, 'lockfile'), 'r+'));
      return false;
    }
    const [, host, pid] = /^(.*)-(\d+)$/.exec(readlinkSync(join(dataFolder, 'SingletonLock'))) ?? [];
    // Chrome removes the socket's folder when it exits, and a restart of the machine usually does.
    return host === hostname() && existsSync(join(dataFolder, 'SingletonSocket')) && isRunning(Number(pid));
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EBUSY';
  }
}
