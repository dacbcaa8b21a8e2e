// What is deleted once a launched browser has ended.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { placeOfProfile, temporaryProfilesFolder } from '../launch/launch-place.ts';
import { isHeld } from '../session/holder.ts';
import type { LaunchPlace } from './messages.ts';
import { isListening } from './socket.ts';

/** Until then, the profile's own session may still come back and launch on it. */
const ABANDONED_MS = 60 * 60_000;

export function removeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
}

/** A temporary profile goes, unless its server still runs. Any other loses its tab records, but for those `spared`. */
export async function tidyProfile({ home, profile, temporary }: LaunchPlace, spared: string[] = []): Promise<void> {
  if (temporary && !(await isHeld(home, basename(profile)))) return removeFolder(profile);
  for (const file of tabRecords(profile)) if (!spared.includes(file)) removeFolder(file);
}

/** The files from which Chrome reopens tabs. They hold what was typed into forms, and the bodies that were posted. */
export function tabRecords(dataFolder: string): string[] {
  const within = (folder: string): string[] =>
    existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
  return within(dataFolder)
    .flatMap((profile) => [join(profile, 'Sessions'), join(profile, 'Sessions_Encrypted')])
    .flatMap(within);
}

/** Deletes the temporary profiles, cookies and all, that were left when a keeper and its client both died. */
export async function sweepTemporaryProfiles(home: string): Promise<void> {
  const folder = temporaryProfilesFolder(home);
  for (const name of await readdir(folder)) {
    const place = placeOfProfile(home, join(folder, name), true);
    if (Date.now() - (await stat(place.profile)).mtimeMs < ABANDONED_MS || (await isListening(place.address))) continue;
    removeFolder(place.run);
    await tidyProfile(place);
  }
}
