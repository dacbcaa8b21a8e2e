// The `channel` setting: which brand and release of browser to launch, in Playwright's names.
import { type Brand, BRANDS, type System } from '../install/browsers.ts';
import { findProgram } from './find-browser.ts';

const BRAND_OF_CHANNEL: Record<string, string> = {
  chrome: 'Chrome',
  msedge: 'Edge',
  chromium: 'Chromium',
  brave: 'Brave',
};

/** Chrome and Edge install each early release beside the stable one, under its name with a suffix. */
export function brandOf(channel: string): Brand | undefined {
  const [name = '', release] = channel.split('-');
  const brand = BRANDS.find((known) => known.name === BRAND_OF_CHANNEL[name]);
  if (!brand || !release) return brand;
  const title = release.charAt(0).toUpperCase() + release.slice(1);
  const linuxSuffix = channel === 'chrome-dev' ? 'unstable' : release;
  const { linux, mac, windows } = brand;
  return {
    ...brand,
    linux: {
      ...linux,
      commands: [`${linux.commands.at(-1)}-${linuxSuffix}`],
      program: linux.program.replace(/(?=\/[^/]+$)/, `-${linuxSuffix}`),
    },
    mac: { ...mac, app: `${mac.app} ${title}` },
    windows: { ...windows, folder: `${windows.folder} ${release === 'canary' ? 'SxS' : title}` },
  };
}

/** Undefined if that browser is not installed, and any other will then do. */
export function programOfChannel(channel: string, system: System): string | undefined {
  const brand = brandOf(channel);
  return brand && findProgram(brand, system);
}
