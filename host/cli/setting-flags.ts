import type { Command } from 'commander';
import * as z from 'zod';
import { TabhandError } from '../../shared/errors.ts';
import { dshSettingsSchema } from '../tools/dsh-settings.ts';
import { loadSettings, type Settings, settingsSchema } from '../tools/settings.ts';
import { flagsFor, valuesOf } from './schema-flags.ts';

export const DEFAULT_SESSION = 'default';

export const SETTINGS_HEADING = 'Settings (--no-NAME turns one off):';

const flags = flagsFor(z.toJSONSchema(settingsSchema, { io: 'input' }));

/** They belong to the program, so they work before and after a command's name. */
export function addSettingFlags(program: Command): void {
  for (const { path, options } of flags) {
    const onlyForDsh = (path[0] ?? '') in dshSettingsSchema.shape;
    for (const option of options) {
      program.addOption(option.helpGroup(SETTINGS_HEADING).hideHelp(option.hidden || onlyForDsh));
    }
  }
}

/** The settings for a command: config.json, overridden by the flags. */
export function settingsOf(command: Command): Settings {
  return loadSettings(valuesOf(flags, command.optsWithGlobals()));
}

/** Only the settings that this command gives as flags. */
export function settingsFlaggedIn(command: Command): Partial<Settings> {
  const flagged = valuesOf(flags, command.optsWithGlobals());
  return Object.fromEntries(Object.entries(settingsOf(command)).filter(([key]) => key in flagged));
}

export function sessionNameOf(command: Command): string | undefined {
  const name = command.optsWithGlobals<{ session?: string }>().session?.trim();
  if (name === '') throw new TabhandError('bad_request', '--session needs a name, such as --session work.');
  return name;
}
