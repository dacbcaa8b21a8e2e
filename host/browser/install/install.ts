// Makes the user's own browsers ready for attach mode, and undoes that.
import { existsSync, rmSync } from 'node:fs';
import { messageOf, TabhandError } from '../../../shared/errors.ts';
import { attachableFolder } from '../../bridge/address.ts';
import { readBridges } from '../link/bridges.ts';
import { BRANDS, type System, thisSystem } from './browsers.ts';
import { Connection } from '../link/connection.ts';
import { copyFolder } from '../copy-folder.ts';
import { commandToGetBrowser } from '../launch/find-browser.ts';
import { removeFolder } from '../keeper/tidy.ts';
import { resolvePath, tabhandHome } from '../home.ts';
import {
  brandBrowser,
  extensionFolder,
  folderBrowser,
  type InstalledBrowser,
  isRegistered,
  presentBrands,
  recordBrowsers,
  recordedBrowsers,
} from './installation.ts';
import { hostFiles, reg, register, writeHostFiles } from './native-host.ts';
import { confinements } from './obstacles.ts';
import { packageFiles } from '../package-files.ts';
import { waitForExit } from '../processes.ts';

/** A process that was told to end does so at once, unless the machine is very busy. */
const EXIT_MS = 5000;

export interface InstallOptions {
  /** For a browser that is started with a data folder of its own. Otherwise, every browser that is found. */
  userDataDir?: string;
  storeExtensionIds?: string[];
}

export interface Installed {
  browsers: InstalledBrowser[];
  /** The folder to load in the browser. */
  extension: string;
  /** A browser has the extension already, and keeps running the old copy until it is reloaded. */
  connected: boolean;
}

export interface Uninstalled {
  browsers: InstalledBrowser[];
  /** The browsers that still use the host, whose files were therefore kept. */
  remaining: InstalledBrowser[];
}

/** Safe to repeat, which is also how an upgrade is installed. */
export async function install(
  { userDataDir, storeExtensionIds }: InstallOptions = {},
  system = thisSystem(),
): Promise<Installed> {
  const home = tabhandHome();
  const browsers = userDataDir
    ? [folderBrowser(resolvePath(userDataDir, process.cwd()), system)]
    : presentBrands(system).map((brand) => brandBrowser(brand, system));
  if (browsers.length === 0) throw nothingToInstallFor(system);
  try {
    writeHostFiles(home, storeExtensionIds);
    copyFolder(packageFiles.extension, extensionFolder(home));
    recordBrowsers(home, [...without(recordedBrowsers(home), browsers), ...browsers]);
    for (const { registration } of browsers) register(registration, home);
  } catch (error) {
    throw new TabhandError(
      'browser_error',
      `Tabhand could not be installed: ${messageOf(error)}. Correct that and run it again.`,
    );
  }
  return { browsers, extension: extensionFolder(home), connected: readBridges(attachableFolder(home)).length > 0 };
}

/** Settings, saved flows and launched profiles are the user's, and stay. */
export async function uninstall({ userDataDir }: InstallOptions = {}, system = thisSystem()): Promise<Uninstalled> {
  const home = tabhandHome();
  const recorded = recordedBrowsers(home);
  const brands = BRANDS.map((brand) => brandBrowser(brand, system));
  const chosen = userDataDir
    ? [folderBrowser(resolvePath(userDataDir, process.cwd()), system)]
    : [...recorded, ...without(brands, recorded)];

  const browsers: InstalledBrowser[] = [];
  for (const browser of chosen) {
    const { registration } = browser;
    if (!isRegistered(registration, home)) continue;
    if ('file' in registration) rmSync(registration.file);
    else reg(['delete', registration.key, '/f']);
    browsers.push(browser);
  }

  const remaining = without(recorded, chosen);
  if (remaining.length > 0) recordBrowsers(home, remaining);
  else await removeFiles(home);
  return { browsers, remaining };
}

export function renderInstalled({ browsers, extension, connected }: Installed): string {
  const step = connected
    ? [
        'One step is left: open chrome://extensions and press Reload on Tabhand.',
        'To add it to another profile, turn on Developer mode there, press "Load unpacked" and choose:',
      ]
    : ['One step is left: open chrome://extensions, turn on Developer mode, press "Load unpacked" and choose:'];
  return [
    `The Tabhand host is registered for ${namesOf(browsers)}.`,
    ...step,
    `  ${extension}`,
    'Then check it with: tabhand doctor --mode attach',
  ].join('\n');
}

export function renderUninstalled({ browsers, remaining }: Uninstalled): string {
  const lines =
    browsers.length > 0
      ? [
          `The Tabhand host is no longer registered for ${namesOf(browsers)}.`,
          'Remove the extension there on chrome://extensions.',
        ]
      : ['The Tabhand host was not registered there.'];
  if (remaining.length > 0) lines.push(`Its files are kept for ${namesOf(remaining)}.`);
  return lines.join('\n');
}

export function namesOf(browsers: InstalledBrowser[]): string {
  return new Intl.ListFormat('en').format(browsers.map(({ name }) => name));
}

function without(browsers: InstalledBrowser[], unwanted: InstalledBrowser[]): InstalledBrowser[] {
  return browsers.filter(({ folder }) => !unwanted.some((other) => other.folder === folder));
}

async function removeFiles(home: string): Promise<void> {
  if (!existsSync(home)) return;
  // A bridge would go on serving agents until its browser closed. On Windows it also holds the host's folder.
  for (const bridge of readBridges(attachableFolder(home))) {
    // Only a bridge that answers is certain to be the process that its announcement names.
    const connection = await Connection.open(bridge);
    if (!connection) continue;
    connection.leave();
    process.kill(bridge.pid);
    await waitForExit(bridge.pid, EXIT_MS);
    // The command shell that ran the launcher.
    if (process.platform === 'win32') await waitForExit(bridge.parentPid, EXIT_MS);
  }
  [hostFiles(home).folder, extensionFolder(home), attachableFolder(home)].forEach(removeFolder);
}

function nothingToInstallFor(system: System): TabhandError {
  const reasons = confinements(system).map(({ cause, fix }) => `${cause} ${fix}`);
  const advice =
    reasons.join(' ') ||
    `Install one, or give your browser's data folder with --user-data-dir. This gets one: ${commandToGetBrowser(system)}`;
  return new TabhandError('no_browser', `No usable Chrome, Edge, Chromium or Brave was found. ${advice}`);
}
