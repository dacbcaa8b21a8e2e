import type { Command } from 'commander';
import { z } from 'zod';
import { TabhandError } from '../../shared/errors.ts';
import { loadSettings, type Settings, settingsSchema } from '../tools/settings.ts';
import { flagsFor, valuesOf } from './schema-flags.ts';

export const DEFAULT_SESSION = 'default';

const flags = flagsFor(z.toJSONSchema(settingsSchema, { io: 'input' }));

/** They belong to the program, so they work before and after a command's name. */
export function addSettingFlags(program: Command): void {
  for (const option of flags.flatMap((flag) => flag.options)) {
    program.addOption(option.helpGroup('Settings (--no-NAME turns one off):'));
  }
}

/** The settings for a command: config.json, overridden by the flags. */
export function settingsOf(command: Command): Settings {
  return loadSettings(valuesOf(flags, command.optsWithGlobals()));
}

export function sessionNameOf(command: Command): string | undefined {
  const name = command.optsWithGlobals<{ session?: string }>().session?.trim();
  if (name === '') throw new TabhandError('bad_request', '--session needs a name, such as --session work.');
  return name;
}
