import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import JSON5 from 'json5';
import { z } from 'zod';
import { messageOf, TabhandError } from '../../shared/errors.ts';
import { tabhandHome } from '../browser/home.ts';
import { browserSettingsSchema } from '../browser/options.ts';
import { dshSettingsSchema } from './dsh-settings.ts';
import { decideSettingsSchema, DEFAULT_URLS } from '../decide/settings.ts';
import { explainIssues } from './input-errors.ts';
import { NATIVE_DEFAULTS, nativeSettingsSchema } from './native/settings.ts';

const CONFIG_VERSION = 1;

/** Keys of the Python plugin that Tabhand replaces. They are accepted and have no effect. */
const IGNORED_KEYS = ['projectPath', 'pythonPath'];

/** Every setting, whether it comes as a DSH config key, from config.json or as a flag. */
export const settingsSchema = z.strictObject({
  ...browserSettingsSchema.shape,
  ...dshSettingsSchema.shape,
  allowPaths: z
    .array(z.string().min(1))
    .default([])
    .describe('Files and folders, besides the working directory, for uploads and screenshots'),
  downloadDir: z.string().min(1).default('./downloads').describe('Where downloads are saved'),
  toolset: z.enum(['indexed', 'native']).default('indexed').describe('Which set of tools is offered'),
  allowScreenshots: z.boolean().default(true).describe('Offer screenshots'),
  allowEval: z.boolean().default(false).describe('Let the agent run its own scripts in pages'),
  answerWithin: z
    .number()
    .min(0)
    .optional()
    .describe('Seconds after which a goal or replay answers, to be continued; 0 is no limit (default: 50 over MCP)'),
  ...nativeSettingsSchema.shape,
  ...decideSettingsSchema.shape,
});
export type Settings = z.infer<typeof settingsSchema>;

type Layer = Record<string, unknown>;

/** The settings in config.json, overridden by each layer in turn. Throws `bad_request`, naming the wrong key. */
export function loadSettings(...layers: Layer[]): Settings {
  const file = join(tabhandHome(), 'config.json');
  const stored = withoutAlias(readConfig(file));
  parseSettings(stored, file);
  const given = layers.map(withoutAlias).reduce(merge, stored);
  return parseSettings(given.toolset === 'native' ? merge(NATIVE_DEFAULTS, given) : given, 'the settings');
}

/** `allowGoalMode` is an older name for `jev.enabled`, which wins if a layer has both. */
function withoutAlias({ allowGoalMode, ...layer }: Layer): Layer {
  return allowGoalMode === undefined || allowGoalMode === null
    ? layer
    : merge({ jev: { enabled: allowGoalMode } }, layer);
}

function parseSettings(layer: Layer, source: string): Settings {
  const kept = Object.entries(layer).filter(([key, value]) => !IGNORED_KEYS.includes(key) && value !== null);
  const parsed = settingsSchema.safeParse(Object.fromEntries(kept), { reportInput: true });
  if (parsed.success) return parsed.data;
  throw new TabhandError('bad_request', `Wrong value in ${source}: ${explainIssues(parsed.error, settingsSchema)}`);
}

function readConfig(file: string): Layer {
  let config: unknown;
  try {
    // Unlike JSON.parse, it does not quote the text around a fault, which may be a key.
    config = JSON5.parse(new TextDecoder().decode(readFileSync(file)).trim() || '{}');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return {};
    throw new TabhandError('bad_request', `${file} cannot be read as JSON: ${messageOf(error)}. Correct or remove it.`);
  }
  if (!isLayer(config)) throw new TabhandError('bad_request', `${file} must hold one JSON object of settings.`);
  const { version = CONFIG_VERSION, ...settings } = config;
  if (version !== CONFIG_VERSION) {
    const found = JSON.stringify(version);
    throw new TabhandError(
      'bad_request',
      `${file} has version ${found}, and this Tabhand reads version ${CONFIG_VERSION}. Upgrade Tabhand.`,
    );
  }
  return settings;
}

function isLayer(value: unknown): value is Layer {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Blocked sites add up, so that no layer can lift a block by naming another site. */
function merge(base: Layer, over: Layer): Layer {
  const merged = { ...base };
  for (const [key, value] of Object.entries(over)) {
    const old = merged[key];
    if (isLayer(old) && isLayer(value)) merged[key] = merge(forAddress(key, old, value.baseURL), value);
    else if (key === 'blockSites' && Array.isArray(old) && Array.isArray(value)) merged[key] = [...old, ...value];
    else merged[key] = value ?? old;
  }
  return merged;
}

/** A key stays with the address that it was given for: a layer that names another server does not inherit it. */
function forAddress(group: string, layer: Layer, baseURL: unknown): Layer {
  const fallback: unknown = Reflect.get(DEFAULT_URLS, group);
  const [before, after] = [layer.baseURL, baseURL].map((url) => URL.parse(String(url || fallback))?.origin);
  if (!before || typeof baseURL !== 'string' || before === after) return layer;
  const { apiKey: _key, apiKeyEnv: _name, headers: _headers, fallbackURL: _fallback, ...rest } = layer;
  return rest;
}
