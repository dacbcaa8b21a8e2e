// When no browser is connected: looks at the host, the extension and the browser in turn, to say which is at fault.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as z from 'zod';
import { EXTENSION_ID, PROTOCOL_VERSION } from '../../../shared/identity.ts';
import type { Hello } from '../../../shared/wire.ts';
import { LAUNCHED_FOLDER_VARIABLE } from '../../bridge/address.ts';
import { encodeFrame } from '../../bridge/framing.ts';
import type { System } from '../install/browsers.ts';
import type { Problem } from './diagnosis.ts';
import { resolvePath, tabhandHome } from '../home.ts';
import { namesOf } from '../install/install.ts';
import {
  brandBrowser,
  extensionFolder,
  folderBrowser,
  type InstalledBrowser,
  isRegistered,
  presentBrands,
  recordedBrowsers,
} from '../install/installation.ts';
import { readJsonFile } from '../json-file.ts';
import { hostFiles } from '../install/native-host.ts';
import { commandToGetBrowser } from '../launch/find-browser.ts';
import type { BrowserSettings } from '../options.ts';
import { isInUse } from '../processes.ts';

/** A ping takes a millisecond and a bridge starts in a tenth of a second; this allows for a very busy machine. */
export const ANSWER_MS = 10_000;

export const RELOAD = 'press Reload on Tabhand in chrome://extensions';

const preferencesSchema = z.object({
  extensions: z.object({
    // The reasons are a set of bits in older browsers, and a list in newer ones.
    settings: z.record(z.string(), z.object({ disable_reasons: z.union([z.int(), z.array(z.int())]).optional() })),
  }),
});

export function findBrokenLink({ userDataDir, storeExtensionIds }: BrowserSettings, system: System): Problem[] {
  const ids = [EXTENSION_ID, ...storeExtensionIds];
  const home = tabhandHome();
  const browsers = userDataDir
    ? [folderBrowser(resolvePath(userDataDir, process.cwd()), system)]
    : knownBrowsers(home, system);
  if (browsers.length === 0) {
    return [
      {
        link: 'browser',
        cause: 'No Chrome, Edge, Chromium or Brave was found.',
        fix: `Install one, then run "tabhand install". This gets one: ${commandToGetBrowser(system)}`,
      },
    ];
  }

  const withExtension = browsers.filter(({ folder }) => extensionStates(folder, ids).length > 0);
  const suspects = withExtension.length > 0 ? withExtension : browsers;
  const registered = suspects.filter(({ registration }) => isRegistered(registration, home));
  const installing = `Run "tabhand install${userDataDir && ` --user-data-dir ${userDataDir}`}".`;
  if (registered.length === 0) {
    return [{ link: 'host', cause: `It is not registered for ${namesOf(suspects)}.`, fix: installing }];
  }
  const failure = tryLauncher(hostFiles(home).launcher, system);
  if (failure) return [{ link: 'host', cause: `It does not start: ${failure}`, fix: installing }];
  if (withExtension.length > 0) return registered.map((browser) => problemIn(browser, ids));
  return [
    {
      link: 'extension',
      cause: `It is not loaded in ${namesOf(registered)}.`,
      fix: `Open chrome://extensions, turn on Developer mode, press "Load unpacked" and choose ${extensionFolder(home)}`,
    },
  ];
}

function knownBrowsers(home: string, system: System): InstalledBrowser[] {
  const all = [...presentBrands(system).map((brand) => brandBrowser(brand, system)), ...recordedBrowsers(home)];
  return [...new Map(all.map((browser) => [browser.folder, browser])).values()];
}

/** For a browser that has the extension and a working host. */
function problemIn({ name, folder }: InstalledBrowser, ids: string[]): Problem {
  if (!extensionStates(folder, ids).includes('on')) {
    const fix = 'Turn on Developer mode and Tabhand in chrome://extensions.';
    return { link: 'extension', cause: `It is turned off in ${name}.`, fix };
  }
  if (!isInUse(folder)) {
    return { link: 'browser', cause: `The extension is in ${name}, which is not running.`, fix: 'Start it.' };
  }
  return {
    link: 'extension',
    cause: `It is in ${name}, but has not connected.`,
    fix: `Open a window of the profile that has it and look at its popup, or ${RELOAD}.`,
  };
}

/** One for each profile that has the extension. */
function extensionStates(dataFolder: string, ids: string[]): ('on' | 'off')[] {
  const profiles = existsSync(dataFolder) ? readdirSync(dataFolder) : [];
  return profiles
    .flatMap((profile) => ['Preferences', 'Secure Preferences'].map((file) => join(dataFolder, profile, file)))
    .map((file) => readJsonFile(preferencesSchema, file)?.extensions.settings)
    .flatMap((settings) => ids.flatMap((id) => settings?.[id] ?? []))
    .map(({ disable_reasons: reasons = 0 }) => ([reasons].flat().some(Boolean) ? 'off' : 'on'));
}

/** Starts the host as a browser on the desktop would, and greets it. Returns why it did not answer, if it did not. */
function tryLauncher(launcher: string, { platform, userHome, env }: System): string | undefined {
  const hello: Hello = {
    type: 'hello',
    protocol: PROTOCOL_VERSION,
    extensionVersion: '',
    browser: '',
    profileId: '',
    profile: '',
  };
  const folder = mkdtempSync(join(tmpdir(), 'tabhand-doctor-'));
  const onWindows = platform === 'win32';
  const { stdout, stderr, error } = spawnSync(onWindows ? `"${launcher}"` : launcher, {
    shell: onWindows,
    input: encodeFrame(hello),
    env: { ...(onWindows ? env : { PATH: '/usr/bin:/bin', HOME: userHome }), [LAUNCHED_FOLDER_VARIABLE]: folder },
    timeout: ANSWER_MS,
    encoding: 'utf8',
    windowsHide: true,
  });
  rmSync(folder, { recursive: true, force: true });
  if (stdout?.includes('"ready"')) return undefined;
  return /^\w*Error\b.*/m.exec(stderr ?? '')?.[0] ?? (stderr?.trim() || error?.message || 'it gave no answer');
}
