// What `install` has put on this machine, and where.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { type Brand, BRANDS, dataFolder, type System } from './browsers.ts';
import { findProgram } from '../launch/find-browser.ts';
import { readJsonFile } from '../json-file.ts';
import {
  brandRegistration,
  folderRegistration,
  hostFiles,
  registeredLauncher,
  type Registration,
} from './native-host.ts';
import { writeWhole } from '../../bridge/write-whole.ts';

const installedBrowserSchema = z.object({
  name: z.string(),
  /** Its user data folder. */
  folder: z.string(),
  registration: z.union([z.object({ file: z.string() }), z.object({ key: z.string() })]),
});
export type InstalledBrowser = z.infer<typeof installedBrowserSchema>;

const recordSchema = z.object({ version: z.literal(1), browsers: z.array(installedBrowserSchema) });

/** The copy that the user loads. Its path never changes, so an upgrade needs only a reload. */
export function extensionFolder(home: string): string {
  return join(home, 'extension');
}

export function recordedBrowsers(home: string): InstalledBrowser[] {
  return readJsonFile(recordSchema, recordFile(home))?.browsers ?? [];
}

export function recordBrowsers(home: string, browsers: InstalledBrowser[]): void {
  writeWhole(recordFile(home), JSON.stringify({ version: 1, browsers }, null, 2));
}

function recordFile(home: string): string {
  return join(hostFiles(home).folder, 'installed.json');
}

/** The browsers that are installed, or have been run, on this machine. */
export function presentBrands(system: System): Brand[] {
  return BRANDS.filter(
    (brand) => findProgram(brand, system) ?? existsSync(join(dataFolder(brand, system), 'Local State')),
  );
}

export function brandBrowser(brand: Brand, system: System): InstalledBrowser {
  return { name: brand.name, folder: dataFolder(brand, system), registration: brandRegistration(brand, system) };
}

export function folderBrowser(folder: string, system: System): InstalledBrowser {
  return { name: `the browser in ${folder}`, folder, registration: folderRegistration(folder, system.platform) };
}

/** One browser has one host of a name, so another TABHAND_HOME may have taken the registration over. */
export function isRegistered(registration: Registration, home: string): boolean {
  return registeredLauncher(registration) === hostFiles(home).launcher;
}
