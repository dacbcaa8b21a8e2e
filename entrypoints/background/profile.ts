import browser from 'webextension-polyfill';
import { z } from 'zod';

const profileSchema = z.object({ version: z.literal(1), id: z.string(), name: z.string() });
export type Profile = z.infer<typeof profileSchema>;

/** How this browser profile is known to clients. */
export async function loadProfile(): Promise<Profile> {
  const stored = profileSchema.safeParse((await browser.storage.local.get('profile')).profile);
  if (stored.success) return stored.data;
  const id = crypto.randomUUID();
  const profile: Profile = { version: 1, id, name: `${browserName().split(' ')[0]?.toLowerCase()}-${id.slice(0, 4)}` };
  await browser.storage.local.set({ profile });
  return profile;
}

/** Such as `Chrome 156`. */
export function browserName(): string {
  const { brands } = Reflect.get(navigator, 'userAgentData') as { brands: { brand: string; version: string }[] };
  const real = brands.filter(({ brand }) => !/brand/i.test(brand));
  const own = real.find(({ brand }) => brand !== 'Chromium') ?? real[0];
  return own ? `${own.brand.replace(/^(Google|Microsoft) /, '')} ${own.version}` : 'Chromium';
}
