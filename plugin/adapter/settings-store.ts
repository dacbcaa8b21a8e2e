// Where DSH keeps what the settings form saves: before 0.1.7 in a namespace of its settings file, and since then in
// the row's own config, whose "volatile" fields change without reloading the plugin.
import Schema from '@deepseek-ai/schemastery';
import { fromPythonPlugin } from '../../host/tools/config-file.ts';
import { ROW_ID } from '../names.ts';
import { FORM_FIELDS, KEY_FIELD } from '../web/protocol.ts';
import type { Context } from './dsh.ts';

export type Layer = Record<string, unknown>;

/** What was given for one Jev address, and must leave the row when the form names another. */
export const ADDRESS_BOUND = ['apiKey', 'apiKeyEnv', 'fallbackURL'] as const;

/** Declares only what the form writes, and takes any value: Tabhand's own schema checks every key, in its own words. */
function formSchema(volatile: boolean): Schema {
  const root = Schema.object({});
  for (const key of [
    ...FORM_FIELDS.map((field) => field.key),
    ...ADDRESS_BOUND.map((name) => `jev.typesafe.${name}`),
  ]) {
    const path = key.split('.');
    const parent = path.slice(0, -1).reduce<Schema>((node, name) => (node.dict![name] ??= Schema.object({})), root);
    const leaf = key === KEY_FIELD ? Schema.any().role('secret') : Schema.any();
    parent.dict![path.at(-1)!] = volatile ? leaf.volatile() : leaf;
  }
  return root;
}

export const Config: Schema = formSchema(true);

/** A volatile field arrives as a reference to its current value. */
function plain(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  if ('get' in value && typeof value.get === 'function') return value.get();
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, plain(item)]));
}

export class SettingsStore {
  readonly #ctx: Context;
  readonly #config: Layer;
  #saved: { get(): unknown } | undefined;

  constructor(ctx: Context, config: Layer) {
    this.#ctx = ctx;
    this.#config = config;
  }

  /** `onPlainTextKey` gets a key that lies in DSH's settings file, where the form of Tabhand 0.1.0 put it. */
  watch(onChange: () => void, onPlainTextKey: (key: string) => void): void {
    this.#ctx.on('loader/volatile-update', onChange);
    this.#ctx.inject(['settings'], (ctx) => {
      const { settings } = ctx;
      if (settings.configure) ctx.effect(() => settings.configure!({ auto: false }, this.#ctx.fiber));
      const saved = settings.register?.(ROW_ID, formSchema(false), {});
      if (!saved) return;
      this.#saved = saved;
      ctx.effect(() => saved.watch(onChange));
      onChange();
      // Every profile reads that file, but the key was given for the address of the profile that has the form.
      ctx.inject(['credentials', 'connection'], () => {
        const key = (saved.get() as { jev?: { typesafe?: { apiKey?: string } } }).jev?.typesafe?.apiKey;
        if (key) onPlainTextKey(key);
      });
    });
  }

  /** Later layers win. */
  layers(): Layer[] {
    return [fromPythonPlugin(plain(this.#config) as Layer), plain(this.#saved?.get() ?? {}) as Layer];
  }

  /** Takes values by dotted key. One that is undefined is removed. */
  async save(values: Record<string, unknown>): Promise<void> {
    const settings = this.#ctx.get('settings');
    if (!settings) {
      throw new Error("This DSH profile stores no settings. Edit the row in the profile's cordis.patch.yml.");
    }
    const edits = Object.entries(values).map(([key, value]) => {
      const path = key.split('.');
      return value === undefined ? { op: 'unset' as const, path } : { op: 'set' as const, path, value };
    });
    if (edits.length > 0) await settings.mutate(ROW_ID, edits);
  }
}
