// The Jev key that the form saves. It is a DSH credential whose name is made from the server that it was given for,
// so whatever changes the address, the key for another server is never found.
import { createHash } from 'node:crypto';
import { keyOrigin, type Settings } from '../host/tools/settings.ts';
import { credential } from './adapter/credentials.ts';
import type { Context } from './adapter/dsh.ts';

/** The fallback address gets the key too, so it counts. A credential's name must be a shell identifier. */
export function savedKeyName({ jev }: Settings): string {
  const { baseURL, fallbackURL } = jev.typesafe;
  const origins = new Set([baseURL, fallbackURL || baseURL].map((url) => keyOrigin('typesafe', url)));
  const hash = createHash('sha256').update([...origins].join(' '));
  return `TABHAND_JEV_KEY_${hash.digest('hex').slice(0, 32).toUpperCase()}`;
}

export function savedKey(ctx: Context, settings: Settings): Promise<string | undefined> {
  return credential(ctx, savedKeyName(settings));
}

/** Like all that the form saves, its key overrides the row's. */
export async function withSavedKey(ctx: Context, settings: Settings): Promise<Settings> {
  const apiKey = await savedKey(ctx, settings);
  const { jev } = settings;
  return apiKey ? { ...settings, jev: { ...jev, typesafe: { ...jev.typesafe, apiKey, apiKeyEnv: '' } } } : settings;
}
