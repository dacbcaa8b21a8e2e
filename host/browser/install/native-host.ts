// The files, and on Windows the registry values, by which a browser finds the bridge.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { posix, win32 } from 'node:path';
import { EXTENSION_ID, NATIVE_HOST_NAME, STORE_EXTENSION_IDS } from '../../../shared/identity.ts';
import { makePrivateFolder } from '../../bridge/address.ts';
import { type Brand, BRANDS, dataFolder, type System, thisSystem, windowsVariables } from './browsers.ts';
import { batchLauncher, shellLauncher } from '../launch/launcher.ts';
import { packageFiles } from '../package-files.ts';
import { writeWhole } from '../../bridge/write-whole.ts';

const MANIFEST_NAME = `${NATIVE_HOST_NAME}.json`;

export interface HostFiles {
  folder: string;
  launcher: string;
  bridge: string;
  manifest: string;
}

/** Where one browser looks: a manifest file, or a registry key whose default value is the manifest's path. */
export type Registration = { file: string } | { key: string };

export function hostFiles(home: string, platform = process.platform): HostFiles {
  const { join } = platform === 'win32' ? win32 : posix;
  const folder = join(home, 'host');
  return {
    folder,
    launcher: join(folder, platform === 'win32' ? 'tabhand-bridge.bat' : 'tabhand-bridge'),
    bridge: join(folder, 'bridge.mjs'),
    manifest: join(folder, MANIFEST_NAME),
  };
}

export function hostManifest(launcher: string, storeIds: string[]): Record<string, unknown> {
  return {
    name: NATIVE_HOST_NAME,
    description: 'Connects the Tabhand extension to agents on this computer',
    path: launcher,
    type: 'stdio',
    allowed_origins: [...new Set([EXTENSION_ID, ...storeIds])].map((id) => `chrome-extension://${id}/`),
  };
}

/** The bridge is copied, so that it goes on working when the package is moved, upgraded or removed. */
export function writeHostFiles(home: string, storeIds = STORE_EXTENSION_IDS): void {
  const { folder, launcher, bridge, manifest } = hostFiles(home);
  const script = process.platform === 'win32' ? batchLauncher : shellLauncher;
  makePrivateFolder(folder);
  writeWhole(bridge, readFileSync(packageFiles.bridge), { fsync: false });
  const text = script({ home, node: process.execPath, bridge });
  // On Windows, the shell of a running bridge may hold the launcher open.
  const isCurrent = existsSync(launcher) && readFileSync(launcher, 'utf8') === text;
  if (!isCurrent) writeWhole(launcher, text, { mode: 0o700, fsync: false });
  writeWhole(manifest, JSON.stringify(hostManifest(launcher, storeIds), null, 2) + '\n', { fsync: false });
}

/** Leaves an installed bridge alone: it matches the extension that was installed with it. */
export function ensureHostFiles(home: string): void {
  const { launcher, manifest } = hostFiles(home);
  if (!existsSync(launcher) || !existsSync(manifest)) writeHostFiles(home);
}

export function brandRegistration(brand: Brand, system: System): Registration {
  if (system.platform === 'win32') return registryRegistration(brand.windows.registry);
  const hosts = { ...brand, mac: { ...brand.mac, data: brand.mac.hosts ?? brand.mac.data } };
  return { file: posix.join(dataFolder(hosts, system), 'NativeMessagingHosts', MANIFEST_NAME) };
}

/** Windows has only the registry, where all four browsers fall back on Chrome's key. */
export function folderRegistration(userDataDir: string, platform = process.platform): Registration {
  if (platform === 'win32') return registryRegistration('Google\\Chrome');
  return { file: posix.join(userDataDir, 'NativeMessagingHosts', MANIFEST_NAME) };
}

/** Brave reads its hosts from its usual place, whatever data folder it is given. */
export function launchRegistrations(program: string, profile: string, system: System): Registration[] {
  const isBrave = system.platform !== 'win32' && /brave/i.test(posix.basename(program));
  const usual = BRANDS.filter(({ name }) => isBrave && name === 'Brave');
  return [folderRegistration(profile, system.platform), ...usual.map((brand) => brandRegistration(brand, system))];
}

function registryRegistration(vendor: string): Registration {
  return { key: `HKCU\\Software\\${vendor}\\NativeMessagingHosts\\${NATIVE_HOST_NAME}` };
}

export function register(registration: Registration, home: string): void {
  const { manifest } = hostFiles(home);
  if ('file' in registration) writeWhole(registration.file, readFileSync(manifest), { fsync: false });
  else reg(addValueArguments(registration.key, manifest));
}

export function addValueArguments(key: string, manifest: string): string[] {
  return ['add', key, '/ve', '/t', 'REG_SZ', '/d', manifest, '/f'];
}

/** The program that a browser would start, if any. */
export function registeredLauncher(registration: Registration): string | undefined {
  try {
    const manifest = 'file' in registration ? registration.file : defaultValueOf(registration.key);
    return (JSON.parse(readFileSync(manifest, 'utf8')) as { path?: string }).path;
  } catch {
    return undefined;
  }
}

/** The key is exported, which gives UTF-16. A query would print in the console's code page. */
function defaultValueOf(key: string): string {
  const file = win32.join(tmpdir(), `tabhand-${randomUUID()}.reg`);
  try {
    reg(['export', key, file, '/y']);
    return /^@="(.*)"/m.exec(readFileSync(file, 'utf16le'))?.[1]?.replace(/\\(.)/g, '$1') ?? '';
  } finally {
    rmSync(file, { force: true });
  }
}

export function reg(args: string[]): string {
  return execFileSync(win32.join(windowsVariables(thisSystem()).SYSTEMROOT, 'System32', 'reg.exe'), args, {
    encoding: 'utf8',
    stdio: 'pipe',
    windowsHide: true,
  });
}
