// Finds bridges by their announcements, and waits for one that is on its way.
import { existsSync, readdirSync, rmSync, watch } from 'node:fs';
import { join } from 'node:path';
import { PROTOCOL_VERSION } from '../../../shared/identity.ts';
import { makePrivateFolder } from '../../bridge/address.ts';
import { type Announcement, announcementSchema } from '../../bridge/announcement.ts';
import { readJsonFile } from '../json-file.ts';
import { isRunning } from '../processes.ts';
import { poll, unlessAborted, within } from '../waiting.ts';

/** A service worker that Chrome stopped is woken by an alarm within 30 s, and then starts a new bridge. */
export const WORKER_RETURN_MS = 35_000;

/** A browser that exits changes nothing in the folder, so it is also looked at this often. */
const RECHECK_MS = 200;

/** The bridges that listen, and those that are expected back because their browser still runs. */
export function readBridges(folder: string): Announcement[] {
  return announcementsIn(folder)
    .filter(({ file, bridge }) => {
      const hasGone = !isRunning(bridge.parentPid) || Date.now() - (bridge.endedAt ?? Infinity) > WORKER_RETURN_MS;
      if (hasGone) remove(file, bridge);
      return !hasGone;
    })
    .map(({ bridge }) => bridge);
}

/** Stops expecting a bridge that was waited for in vain. */
export function forgetBridge(folder: string, { address }: Announcement): void {
  for (const { file, bridge } of announcementsIn(folder)) {
    if (bridge.address === address && !isRunning(bridge.pid)) remove(file, bridge);
  }
}

/** Tries now, and again whenever the folder changes, until there is a result or `limitMs` have passed. */
export async function whenAnnounced<T>(
  folder: string,
  attempt: () => Promise<T | undefined>,
  { limitMs, signal }: { limitMs: number; signal?: AbortSignal },
): Promise<T | undefined> {
  const immediate = await attempt();
  if (immediate !== undefined) return immediate;

  let changed: Promise<void>;
  let wake = (): void => {};
  makePrivateFolder(folder);
  const watcher = watch(folder, () => wake()).on('error', () => {});
  const watchedAttempt = (): Promise<T | undefined> => {
    changed = new Promise((resolve) => (wake = resolve));
    return attempt();
  };
  try {
    return await poll(watchedAttempt, { limitMs, pause: () => unlessAborted(signal, within(RECHECK_MS, changed)) });
  } finally {
    watcher.close();
  }
}

/** What stands between this client and that bridge and extension, if they speak different protocols. */
export function protocolProblem({
  bridgeProtocol,
  bridgeVersion,
  hello,
}: Announcement): { cause: string; fix: string } | undefined {
  if (bridgeProtocol === PROTOCOL_VERSION && hello.protocol === PROTOCOL_VERSION) return undefined;
  const cause =
    `This Tabhand speaks protocol ${PROTOCOL_VERSION}, but in ${hello.browser} the extension ` +
    `(${hello.extensionVersion}) speaks ${hello.protocol} and the host (${bridgeVersion}) ${bridgeProtocol}.`;
  const isNewer = Math.max(bridgeProtocol, hello.protocol) > PROTOCOL_VERSION;
  const first = isNewer ? 'Upgrade dsh-tabhand, run' : 'Run';
  return { cause, fix: `${first} "tabhand install", then reload Tabhand on chrome://extensions.` };
}

function announcementsIn(folder: string): { file: string; bridge: Announcement }[] {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
  return names.sort().flatMap((name) => {
    const file = join(folder, name);
    const bridge = readJsonFile(announcementSchema, file);
    return bridge ? [{ file, bridge }] : [];
  });
}

function remove(file: string, { address }: Announcement): void {
  rmSync(file, { force: true });
  if (address.endsWith('.sock')) rmSync(address, { force: true });
}
