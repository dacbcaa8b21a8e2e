// Where DSH keeps what the settings form saves: before 0.1.7 in a namespace of its settings file, and since then in
// the row's own config, whose "volatile" fields change without reloading the plugin.
import Schema from '@deepseek-ai/schemastery';
import { ROW_ID } from '../names.ts';
import { FORM_FIELDS } from '../web/protocol.ts';
import type { Context } from './dsh.ts';
import { skippedRowConfig } from './skipped-row.ts';

export type Layer = Record<string, unknown>;

/** Declares only the form's fields, and takes any value: Tabhand's own schema checks every key, in its own words. */
function formSchema(volatile: boolean): Schema {
  const root = Schema.object({});
  for (const field of FORM_FIELDS) {
    const path = field.key.split('.');
    const parent = path.slice(0, -1).reduce<Schema>((node, key) => (node.dict![key] ??= Schema.object({})), root);
    const leaf = field.kind === 'secret' ? Schema.any().role('secret') : Schema.any();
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
  readonly #skipped: Layer;
  #saved: { get(): unknown } | undefined;

  constructor(ctx: Context, config: Layer) {
    this.#ctx = ctx;
    this.#config = config;
    this.#skipped = skippedRowConfig(ctx);
  }

  watch(onChange: () => void): void {
    this.#ctx.on('loader/volatile-update', onChange);
    this.#ctx.inject(['settings'], (ctx) => {
      const { settings } = ctx;
      if (settings.configure) ctx.effect(() => settings.configure!({ auto: false }, this.#ctx.fiber));
      const saved = settings.register?.(ROW_ID, formSchema(false), {});
      if (!saved) return;
      this.#saved = saved;
      ctx.effect(() => saved.watch(onChange));
      onChange();
    });
  }

  /** Later layers win. */
  layers(): Layer[] {
    return [this.#skipped, this.#config, this.#saved?.get() ?? {}].map((layer) => plain(layer) as Layer);
  }

  async save(values: Record<string, unknown>): Promise<void> {
    const settings = this.#ctx.get('settings');
    if (!settings) {
      throw new Error("This DSH profile stores no settings. Edit the row in the profile's cordis.patch.yml.");
    }
    const edits = Object.entries(values).map(([key, value]) => ({ op: 'set' as const, path: key.split('.'), value }));
    await settings.mutate(ROW_ID, edits);
  }
}
