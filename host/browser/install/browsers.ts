// The browsers that Tabhand knows, and where each keeps its program and its data on each system.
import { homedir } from 'node:os';
import { posix, win32 } from 'node:path';

/** The facts that paths depend on, so that those of other systems can be tested. */
export interface System {
  platform: NodeJS.Platform;
  userHome: string;
  env: NodeJS.ProcessEnv;
}

export function thisSystem(): System {
  return { platform: process.platform, userHome: homedir(), env: process.env };
}

type WindowsVariable = 'SYSTEMROOT' | 'COMSPEC' | 'PROGRAMFILES' | 'PROGRAMFILES(X86)' | 'APPDATA' | 'LOCALAPPDATA';

/** MCP clients pass few variables on. Edge is found by one of these, and Chrome starts a batch file by another. */
export function windowsVariables({ userHome, env }: System): Record<WindowsVariable, string> {
  const drive = env.SYSTEMDRIVE ?? 'C:';
  const root = env.SYSTEMROOT ?? `${drive}\\Windows`;
  return {
    SYSTEMROOT: root,
    COMSPEC: env.COMSPEC ?? win32.join(root, 'System32', 'cmd.exe'),
    PROGRAMFILES: env.PROGRAMFILES ?? `${drive}\\Program Files`,
    'PROGRAMFILES(X86)': env['PROGRAMFILES(X86)'] ?? `${drive}\\Program Files (x86)`,
    APPDATA: env.APPDATA ?? win32.join(userHome, 'AppData', 'Roaming'),
    LOCALAPPDATA: env.LOCALAPPDATA ?? win32.join(userHome, 'AppData', 'Local'),
  };
}

export interface Brand {
  name: string;
  linux: { commands: string[]; program: string; data: string; policies: string; flatpak: string };
  /** `hosts` is set where native hosts are read from a folder other than `data`. */
  mac: { app: string; data: string; bundle: string; hosts?: string };
  /** `folder` holds Application and User Data; `registry` and `policies` are keys below Software. */
  windows: { folder: string; program: string; registry: string; policies: string };
}

/** In the order that launch mode prefers them. */
export const BRANDS: Brand[] = [
  {
    name: 'Chrome',
    linux: {
      commands: ['google-chrome-stable', 'google-chrome'],
      program: '/opt/google/chrome/chrome',
      data: 'google-chrome',
      policies: '/etc/opt/chrome/policies/managed',
      flatpak: 'com.google.Chrome',
    },
    mac: { app: 'Google Chrome', data: 'Google/Chrome', bundle: 'com.google.Chrome' },
    windows: {
      folder: 'Google\\Chrome',
      program: 'chrome.exe',
      registry: 'Google\\Chrome',
      policies: 'Policies\\Google\\Chrome',
    },
  },
  {
    name: 'Edge',
    linux: {
      commands: ['microsoft-edge-stable', 'microsoft-edge'],
      program: '/opt/microsoft/msedge/msedge',
      data: 'microsoft-edge',
      policies: '/etc/opt/edge/policies/managed',
      flatpak: 'com.microsoft.Edge',
    },
    mac: { app: 'Microsoft Edge', data: 'Microsoft Edge', bundle: 'com.microsoft.Edge' },
    windows: {
      folder: 'Microsoft\\Edge',
      program: 'msedge.exe',
      registry: 'Microsoft\\Edge',
      policies: 'Policies\\Microsoft\\Edge',
    },
  },
  {
    name: 'Chromium',
    linux: {
      commands: ['chromium', 'chromium-browser'],
      program: '/usr/bin/chromium',
      data: 'chromium',
      policies: '/etc/chromium/policies/managed',
      flatpak: 'org.chromium.Chromium',
    },
    mac: { app: 'Chromium', data: 'Chromium', bundle: 'org.chromium.Chromium' },
    windows: { folder: 'Chromium', program: 'chrome.exe', registry: 'Chromium', policies: 'Policies\\Chromium' },
  },
  {
    name: 'Brave',
    linux: {
      commands: ['brave-browser', 'brave'],
      program: '/opt/brave.com/brave/brave',
      data: 'BraveSoftware/Brave-Browser',
      policies: '/etc/brave/policies/managed',
      flatpak: 'com.brave.Browser',
    },
    // On macOS and Windows, Brave reads the native hosts that are registered for Chrome.
    mac: {
      app: 'Brave Browser',
      data: 'BraveSoftware/Brave-Browser',
      bundle: 'com.brave.Browser',
      hosts: 'Google/Chrome',
    },
    windows: {
      folder: 'BraveSoftware\\Brave-Browser',
      program: 'brave.exe',
      registry: 'Google\\Chrome',
      policies: 'Policies\\BraveSoftware\\Brave',
    },
  },
];

export function programPaths({ linux, mac, windows }: Brand, { platform, userHome, env }: System): string[] {
  if (platform === 'win32') {
    const known = windowsVariables({ platform, userHome, env });
    const roots = [known.PROGRAMFILES, known['PROGRAMFILES(X86)'], known.LOCALAPPDATA];
    return roots.map((root) => win32.join(root, windows.folder, 'Application', windows.program));
  }
  if (platform === 'darwin') {
    const program = `Applications/${mac.app}.app/Contents/MacOS/${mac.app}`;
    return [posix.join('/', program), posix.join(userHome, program)];
  }
  const folders = (env.PATH ?? '').split(':').filter((folder) => posix.isAbsolute(folder));
  return [...linux.commands.flatMap((command) => folders.map((folder) => posix.join(folder, command))), linux.program];
}

/** The user data folder that the browser uses when it is given none. */
export function dataFolder({ linux, mac, windows }: Brand, { platform, userHome, env }: System): string {
  if (platform === 'win32') {
    return win32.join(windowsVariables({ platform, userHome, env }).LOCALAPPDATA, windows.folder, 'User Data');
  }
  if (platform === 'darwin') return posix.join(userHome, 'Library/Application Support', mac.data);
  return posix.join(env.XDG_CONFIG_HOME || posix.join(userHome, '.config'), linux.data);
}
