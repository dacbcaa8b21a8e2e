import * as z from 'zod';
import { TabhandError } from '../../shared/errors.ts';
import { browserSettingsSchema } from '../browser/options.ts';
import { pathSchema } from '../browser/user-file.ts';
import { decideSettingsSchema, DEFAULT_URLS } from '../decide/settings.ts';
import { type Layer, readConfig } from './config-file.ts';
import { dshSettingsSchema } from './dsh-settings.ts';
import { explainIssues } from './input-errors.ts';
import { NATIVE_DEFAULTS, nativeSettingsSchema } from './native/settings.ts';
import { isRecord } from './slips.ts';

export const DEFAULT_DOWNLOAD_DIR = './downloads';

/** Every setting, whether it comes as a DSH config key, from config.json or as a flag. */
export const settingsSchema = z.strictObject({
  ...browserSettingsSchema.shape,
  ...dshSettingsSchema.shape,
  allowPaths: z
    .array(pathSchema.min(1))
    .default([])
    .describe('Files and folders, besides the working directory, for uploads and screenshots'),
  downloadDir: pathSchema.min(1).default(DEFAULT_DOWNLOAD_DIR).describe('Where downloads are saved'),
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

/** The settings in config.json, overridden by each layer in turn. Throws `bad_request`, naming the wrong key. */
export function loadSettings(...layers: Layer[]): Settings {
  const given = layers.reduce(merge, readConfig(settingsSchema));
  const parsed = settingsSchema.safeParse(given.toolset === 'native' ? merge(NATIVE_DEFAULTS, given) : given, {
    reportInput: true,
  });
  if (parsed.success) return parsed.data;
  throw new TabhandError('bad_request', `Wrong value in the settings: ${explainIssues(parsed.error, settingsSchema)}`);
}

/** The server that a group's key goes to, given its `baseURL`. Two addresses may share a key only if this is equal. */
export function keyOrigin(group: keyof typeof DEFAULT_URLS, baseURL: unknown): string | undefined {
  return URL.parse(String(baseURL ?? '').trim() || DEFAULT_URLS[group])?.origin;
}

function merge(base: Layer, over: Layer): Layer {
  const merged = { ...base };
  for (const [key, value] of Object.entries(over)) {
    if (value !== null && value !== undefined) merged[key] = mergeSetting(key, merged[key], value);
  }
  return merged;
}

function mergeSetting(key: string, old: unknown, value: unknown): unknown {
  // Blocked sites add up, so that no layer can lift a block by naming another site.
  if (key === 'blockSites' && Array.isArray(old) && Array.isArray(value)) return [...old, ...value];
  if (!isRecord(old) || !isRecord(value)) return value;
  if (key === 'extraBody') return { ...old, ...value }; // There null is a value: it removes a field of the request.
  return merge(key in DEFAULT_URLS ? forAddress(key as keyof typeof DEFAULT_URLS, old, value.baseURL) : old, value);
}

/** A key stays with the address that it was given for: a layer that names another server does not inherit it. */
function forAddress(group: keyof typeof DEFAULT_URLS, layer: Layer, baseURL: unknown): Layer {
  if (typeof baseURL !== 'string' || keyOrigin(group, layer.baseURL) === keyOrigin(group, baseURL)) return layer;
  const forOneServer = ['apiKey', 'apiKeyEnv', 'headers', 'extraBody', 'fallbackURL'];
  return Object.fromEntries(Object.entries(layer).filter(([key]) => !forOneServer.includes(key)));
}
