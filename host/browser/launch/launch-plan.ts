// How a dedicated browser is started: which program, on which profile, with which flags and environment.
import { basename, join } from 'node:path';
import { BrokenLink } from '../broken-link.ts';
import { type System, thisSystem, windowsVariables } from '../install/browsers.ts';
import { programOfChannel } from './channel.ts';
import { commandToGetBrowser, findBrowser, findCommand, isProgram } from './find-browser.ts';
import { resolvePath } from '../home.ts';
import type { LaunchPlace, LaunchPlan } from '../keeper/messages.ts';
import { launchRegistrations } from '../install/native-host.ts';
import type { BrowserSettings } from '../options.ts';

/** Holds the headless viewport below the toolbars and Chrome's debugging bar. */
const WINDOW_SIZE = '1280,920';

const DISABLED_FEATURES = [
  'Translate',
  'MediaRouter',
  'OptimizationHints',
  'AutofillServerCommunication',
  'PrivacySandboxSettings4',
  'PasswordLeakDetection',
  // It sends every link of a page to the browser's main thread, where the table's request then waits.
  'NavigationPredictor',
  // The address bar's menus are web pages, each loaded at start-up while the extension waits for the processor.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // After a click or a key, it would hold back all else in the page, the new table too, until the next drawing.
  'DeferRendererTasksAfterInput',
];

const FLAGS = [
  '--remote-debugging-pipe',
  // Branded Chrome before 149 refuses Extensions.loadUnpacked without it.
  '--enable-unsafe-extension-debugging',
  // The pipe alone would set navigator.webdriver, and sites would not behave as they do for a person.
  '--disable-blink-features=AutomationControlled',
  '--silent-debugger-extension-api',
  '--no-first-run',
  '--no-default-browser-check',
  '--disable-search-engine-choice-screen',
  '--hide-crash-restore-bubble',
  '--disable-default-apps',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-breakpad',
  // The window is often behind others, and its pages must keep their pace there.
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
  // Pages can then offer tools of their own, which get rows.
  '--enable-features=WebMCP',
  `--disable-features=${DISABLED_FEATURES.join(',')}`,
  `--window-size=${WINDOW_SIZE}`,
];

/** What a browser needs to find its display, fonts, language and proxy. API keys and the rest stay behind. */
const KEPT_VARIABLES = [
  /^(PATH|HOME|USER|LOGNAME|TMPDIR|TZ|LANG|LANGUAGE|LC_\w+|LD_LIBRARY_PATH|FONTCONFIG_\w+|CHROME_DEVEL_SANDBOX)$/,
  /^(DISPLAY|XAUTHORITY|WAYLAND_DISPLAY|XDG_\w+|DBUS_SESSION_BUS_ADDRESS|DESKTOP_SESSION|GTK_IM_MODULE|XMODIFIERS)$/,
  /^(HTTPS?|ALL|NO)_PROXY$/,
  /^(SYSTEMROOT|SYSTEMDRIVE|WINDIR|COMSPEC|PATHEXT|TEMP|TMP|USERNAME|USERPROFILE|HOMEDRIVE|HOMEPATH)$/,
  /^((LOCAL)?APPDATA|PROGRAMDATA|PROGRAMFILES.*)$/,
];

export function browserEnvironment(system: System = thisSystem()): NodeJS.ProcessEnv {
  const isKept = (name: string): boolean => KEPT_VARIABLES.some((pattern) => pattern.test(name.toUpperCase()));
  const kept = Object.fromEntries(Object.entries(system.env).filter(([name]) => isKept(name)));
  return system.platform === 'win32' ? { ...kept, ...windowsVariables(system) } : kept;
}

export function planLaunch(settings: BrowserSettings, place: LaunchPlace, system: System = thisSystem()): LaunchPlan {
  const program = chooseProgram(settings, system);
  const headless = settings.headless ?? !hasDisplay(system);
  if (!headless && !hasDisplay(system)) {
    throw new BrokenLink({
      link: 'browser',
      cause: 'There is no display to open a window on.',
      fix: 'Set headless (--headless).',
    });
  }
  const flags = [...FLAGS, `--user-data-dir=${place.profile}`];
  if (headless) flags.push('--headless=new', '--mute-audio');
  // Chrome refuses to start its sandbox as root.
  if (process.getuid?.() === 0) flags.push('--no-sandbox');
  // Started as an administrator, Chrome would start itself again without the pipe.
  if (system.platform === 'win32') flags.push('--do-not-de-elevate');
  // These avoid a keyring prompt, but would make the cookies of a profile that the user already had unreadable.
  if (!settings.userDataDir) flags.push('--password-store=basic', '--use-mock-keychain');
  const registrations = launchRegistrations(program, place.profile, system);
  return {
    ...place,
    program,
    headless,
    registrations,
    borrowed: settings.userDataDir !== '',
    flags: [...flags, 'about:blank'],
  };
}

export function chooseProgram({ executablePath, channel }: BrowserSettings, system: System = thisSystem()): string {
  const program = executablePath
    ? namedProgram(executablePath, system)
    : (programOfChannel(channel, system) ?? findBrowser(system));
  if (program) return program;
  const problem = executablePath
    ? {
        cause: `There is no browser at ${executablePath}.`,
        fix: 'Correct executablePath (--executable-path), or leave it out.',
      }
    : {
        cause: 'No Chrome, Edge, Chromium or Brave was found (snap and Flatpak builds cannot be used).',
        fix: `Install one, or set executablePath (--executable-path). This gets one: ${commandToGetBrowser(system)}`,
      };
  throw new BrokenLink({ link: 'browser', ...problem });
}

/** People give a path, a command on the PATH, or a macOS application. */
function namedProgram(name: string, system: System): string | undefined {
  const path = resolvePath(name, process.cwd());
  const inApplication = join(path, 'Contents', 'MacOS', basename(path, '.app'));
  return [path, inApplication].find(isProgram) ?? (basename(name) === name ? findCommand(name, system) : undefined);
}

function hasDisplay({ platform, env }: System): boolean {
  return platform === 'win32' || platform === 'darwin' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}
