// Finds a browser to launch.
import { accessSync, constants, existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, extname, isAbsolute, join } from 'node:path';
import { type Brand, BRANDS, programPaths, type System, thisSystem } from '../install/browsers.ts';

/** A shell script that only hands over to a snap is far smaller than this; a browser is far larger. */
const MAX_WRAPPER_BYTES = 16 * 1024;

const OS_RELEASE = '/etc/os-release';

/** Where the program sits in each platform's archive of Chrome for Testing. */
const CHROME_FOR_TESTING_PROGRAMS = [
  'chrome-linux64/chrome',
  'chrome-linux-arm64/chrome',
  'chrome-mac-arm64/Google Chrome for Testing.app/Contents/MacOS/Google Chrome for Testing',
  'chrome-mac-x64/Google Chrome for Testing.app/Contents/MacOS/Google Chrome for Testing',
  'chrome-win64/chrome.exe',
  'chrome-win32/chrome.exe',
];

/** The cache folder for `@puppeteer/browsers`. One download serves every TABHAND_HOME. */
export function downloadedBrowsersFolder({ userHome }: System = thisSystem()): string {
  return join(userHome, '.cache', 'tabhand');
}

export function findBrowser(system: System = thisSystem()): string | undefined {
  for (const brand of BRANDS) {
    const program = findProgram(brand, system);
    if (program) return program;
  }
  return downloadedPrograms(system).find(isProgram);
}

/** A snap is passed over, since its confinement hides both the profile and the bridge from it. */
export function findProgram(brand: Brand, system: System): string | undefined {
  return programPaths(brand, system).find((path) => isProgram(path) && !isSnap(path));
}

export function findCommand(name: string, { platform, env }: System): string | undefined {
  const onWindows = platform === 'win32';
  const names = onWindows && !extname(name) ? ['.exe', '.cmd', '.bat'].map((ending) => name + ending) : [name];
  const folders = (env.PATH ?? '').split(onWindows ? ';' : ':').filter((folder) => isAbsolute(folder));
  return folders.flatMap((folder) => names.map((file) => join(folder, file))).find(isProgram);
}

/** Debian's package brings the libraries that a browser needs. Ubuntu's is a snap, so there Chrome is downloaded. */
export function commandToGetBrowser(system: System): string {
  if (system.platform === 'win32') return 'winget install Google.Chrome';
  const release = system.platform === 'linux' && existsSync(OS_RELEASE) ? readFileSync(OS_RELEASE, 'utf8') : '';
  if (/^ID=debian$/m.test(release)) return 'sudo apt-get install chromium';
  return `npx --yes @puppeteer/browsers@2 install chrome@stable --path "${downloadedBrowsersFolder(system)}"`;
}

export function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function isSnap(program: string): boolean {
  if (basename(realpathSync(program)) === 'snap') return true;
  return statSync(program).size < MAX_WRAPPER_BYTES && readFileSync(program, 'utf8').includes('exec /snap/bin/');
}

/** Newest first. */
function downloadedPrograms(system: System): string[] {
  const folder = join(downloadedBrowsersFolder(system), 'chrome');
  const builds = existsSync(folder) ? readdirSync(folder) : [];
  return builds
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .flatMap((build) => CHROME_FOR_TESTING_PROGRAMS.map((program) => join(folder, build, program)));
}
