import { isDeepStrictEqual } from 'node:util';
import { messageOf } from '../shared/errors.ts';
import { loadSettings, type Settings } from '../host/tools/settings.ts';
import type { Context } from './adapter/dsh.ts';
import { type Layer, SettingsStore } from './adapter/settings-store.ts';
import { warn } from './warn.ts';

/** The settings in force: config.json, then the plugin's row, then what the form saved. */
export class LiveSettings {
  current: Settings;
  /** Why the latest stored values are not in force. */
  fault: string | undefined;
  readonly #store: SettingsStore;
  #onChange = (): void => undefined;

  /** Throws on a wrong value, which fails the plugin's load. */
  constructor(ctx: Context, config: Layer) {
    this.#store = new SettingsStore(ctx, config);
    try {
      this.current = loadSettings(...this.#store.layers());
    } catch (error) {
      // A running DSH goes back to the row's earlier config without saying why.
      warn(messageOf(error));
      throw error;
    }
  }

  watch(onChange: () => void): void {
    this.#onChange = onChange;
    this.#store.watch(() => this.#refresh());
  }

  /** Takes values by dotted key. Stores none of them if one is wrong. */
  async save(values: Record<string, unknown>): Promise<void> {
    const layers = Object.entries(values).map(
      ([key, value]) => key.split('.').reduceRight((inner, name) => ({ [name]: inner }), value) as Layer,
    );
    loadSettings(...this.#store.layers(), ...layers);
    await this.#store.save(values);
    this.#refresh();
  }

  #refresh(): void {
    const before = this.current;
    try {
      this.current = loadSettings(...this.#store.layers());
      this.fault = undefined;
    } catch (error) {
      this.fault = messageOf(error);
      warn(`${this.fault} The earlier settings stay in force.`);
    }
    if (!isDeepStrictEqual(before, this.current)) this.#onChange();
  }
}
