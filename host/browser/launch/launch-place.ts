// Where a launched browser lives. All follows from its profile's path, which is how a later client finds it.
import { join } from 'node:path';
import { socketAddress } from '../../bridge/address.ts';
import { resolvePath, sessionKey, shortHash, tabhandHome } from '../home.ts';
import type { LaunchPlace } from '../keeper/messages.ts';
import type { BrowserSettings, SessionIdentity } from '../options.ts';

export function temporaryProfilesFolder(home: string): string {
  return join(home, 'temporary');
}

export function launchPlace(
  { userDataDir }: Pick<BrowserSettings, 'userDataDir'>,
  { name, temporary }: SessionIdentity,
): LaunchPlace {
  const home = tabhandHome();
  if (userDataDir) return placeOfProfile(home, resolvePath(userDataDir, process.cwd()), false);
  const parent = temporary ? temporaryProfilesFolder(home) : join(home, 'profiles');
  return placeOfProfile(home, join(parent, sessionKey(name)), temporary);
}

export function placeOfProfile(home: string, profile: string, temporary: boolean): LaunchPlace {
  const key = shortHash(`${home}\n${profile}`);
  return { home, profile, temporary, address: socketAddress(home, `k${key}`), run: join(home, 'run', key) };
}
