// Deletes the temporary profiles, cookies and all, that were left when a keeper and its client both died.
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { placeOfProfile, temporaryProfilesFolder } from '../launch/launch-place.ts';
import { dial } from './socket.ts';

/** Until then, the profile's own session may still come back and launch on it. */
const ABANDONED_MS = 60 * 60_000;

export async function sweepTemporaryProfiles(home: string): Promise<void> {
  const folder = temporaryProfilesFolder(home);
  for (const name of await readdir(folder)) {
    const { profile, address, bridges } = placeOfProfile(home, join(folder, name), true);
    if (Date.now() - (await stat(profile)).mtimeMs < ABANDONED_MS) continue;
    const keeper = await dial(address);
    keeper?.destroy();
    if (!keeper) await Promise.all([profile, bridges].map((path) => rm(path, { recursive: true, force: true })));
  }
}
