import browser from 'webextension-polyfill';
import * as z from 'zod';
import { MAX_PROFILE_NAME } from '../../../shared/popup.ts';
import { oneLine } from '../../../shared/text.ts';
import { news } from '../base/news.ts';

const profileSchema = z.object({ version: z.literal(1), id: z.string(), name: z.string() });
export type Profile = z.infer<typeof profileSchema>;

let loading: Promise<Profile> | undefined;

/** How this browser profile is known to clients. */
export function loadProfile(): Promise<Profile> {
  return (loading ??= readOrCreate());
}

/** An empty name changes nothing. */
export async function renameProfile(typed: string): Promise<void> {
  const profile = await loadProfile();
  profile.name = oneLine(typed, MAX_PROFILE_NAME) || profile.name;
  await browser.storage.local.set({ profile });
  news.notify();
}

async function readOrCreate(): Promise<Profile> {
  const stored = profileSchema.safeParse((await browser.storage.local.get('profile')).profile);
  if (stored.success) return stored.data;
  const id = crypto.randomUUID();
  const profile: Profile = { version: 1, id, name: `${browserName().split(' ')[0]?.toLowerCase()}-${id.slice(0, 4)}` };
  await browser.storage.local.set({ profile });
  return profile;
}

export function isHeadless(): boolean {
  return navigator.userAgent.includes('Headless');
}

/** Such as `Chrome 156`. */
export function browserName(): string {
  const { brands } = Reflect.get(navigator, 'userAgentData') as { brands: { brand: string; version: string }[] };
  const real = brands.filter(({ brand }) => !/brand/i.test(brand));
  const own = real.find(({ brand }) => brand !== 'Chromium') ?? real[0];
  return own ? `${own.brand.replace(/^(Google|Microsoft) /, '')} ${own.version}` : 'Chromium';
}
