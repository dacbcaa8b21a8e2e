// Makes a user data folder ready for a launch.
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureHostFiles, register, registeredLauncher } from '../install/native-host.ts';
import { isInUse, waitWhile } from '../processes.ts';
import { LaunchFailure, type LaunchPlan } from './messages.ts';
import { writeWhole } from '../../bridge/write-whole.ts';

/** A browser whose keeper was killed takes a moment to notice and exit. */
const PREVIOUS_BROWSER_MS = 5000;

/** Chrome's value for "allow" in a content setting. */
const ALLOW = 1;

type Preferences = Record<string, unknown>;

export async function prepareProfile({ home, profile, registrations }: LaunchPlan): Promise<void> {
  if (!(await waitWhile(() => isInUse(profile), PREVIOUS_BROWSER_MS))) {
    throw new LaunchFailure({
      link: 'browser',
      cause: `Another browser is using ${profile}.`,
      fix: 'Close it, choose another userDataDir, or use attach mode.',
    });
  }
  mkdirSync(profile, { recursive: true, mode: 0o700 });
  ensureHostFiles(home);
  for (const registration of registrations) {
    // Any Tabhand's launcher serves a launched browser, and attach mode may depend on the one that is there.
    if (!existsSync(registeredLauncher(registration) ?? '')) register(registration, home);
  }
  fillPreferences(profile);
  if (process.platform === 'win32') fill(join(profile, 'Local State'), passwordCheckDone(Date.now()));
}

/** Nobody is there to answer a prompt. */
function fillPreferences(profile: string): void {
  const downloads = join(profile, 'Downloads');
  const wanted = {
    download: { default_directory: downloads, prompt_for_download: false },
    savefile: { default_directory: downloads },
    profile: {
      default_content_setting_values: { automatic_downloads: ALLOW },
      password_manager_leak_detection: false,
    },
    credentials_enable_service: false,
    autofill: { profile_enabled: false, credit_card_enabled: false },
    translate: { enabled: false },
  };
  mkdirSync(downloads, { recursive: true });
  fill(join(profile, 'Default', 'Preferences'), wanted);
}

/**
 * In each new data folder, Chrome for Windows tests for a blank password by logging on with one. A few temporary
 * profiles in a row could so lock the user's account.
 */
export function passwordCheckDone(now: number): Preferences {
  const microseconds = BigInt(now - Date.UTC(1601, 0)) * 1000n;
  return { password_manager: { os_password_blank: false, os_password_last_changed: String(microseconds) } };
}

/** Choices that the file already holds are kept. */
function fill(file: string, wanted: Preferences): void {
  const stored = readPreferences(file);
  if (stored) writeWhole(file, JSON.stringify(withDefaults(stored, wanted)), { fsync: false });
}

/** Undefined for a damaged file, which is left for Chrome to recover. */
function readPreferences(file: string): Preferences | undefined {
  try {
    return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Preferences) : {};
  } catch {
    return undefined;
  }
}

function withDefaults(stored: Preferences, defaults: Preferences): Preferences {
  const filled = { ...stored };
  for (const [key, value] of Object.entries(defaults)) {
    if (typeof value === 'object') filled[key] = withDefaults((stored[key] ?? {}) as Preferences, value as Preferences);
    else filled[key] ??= value;
  }
  return filled;
}
