// Where a launched browser lives. All follows from its profile's path, which is how a later client finds it.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { socketAddress } from '../../bridge/address.ts';
import { resolvePath, tabhandHome } from '../home.ts';
import type { LaunchPlace } from '../keeper/messages.ts';
import type { BrowserSettings, SessionIdentity } from '../options.ts';

export function temporaryProfilesFolder(home: string): string {
  return join(home, 'temporary');
}

export function launchPlace({ userDataDir }: BrowserSettings, { name, temporary }: SessionIdentity): LaunchPlace {
  const home = tabhandHome();
  if (userDataDir) return placeOfProfile(home, resolvePath(userDataDir, process.cwd()), false);
  // The hash keeps apart names that differ only in case, or in characters that a folder cannot have.
  const folder = `${name.replace(/[^\w-]+/g, '_').slice(0, 40)}-${shortHash(name)}`;
  const parent = temporary ? temporaryProfilesFolder(home) : join(home, 'profiles');
  return placeOfProfile(home, join(parent, folder), temporary);
}

export function placeOfProfile(home: string, profile: string, temporary: boolean): LaunchPlace {
  const key = shortHash(`${home}\n${profile}`);
  return { home, profile, temporary, address: socketAddress(home, `k${key}`), bridges: join(home, 'run', key) };
}

function shortHash(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}
