import { isDeepStrictEqual } from 'node:util';
import { messageOf } from '../shared/errors.ts';
import { loadSettings, type Settings } from '../host/tools/settings.ts';
import { storeCredential } from './adapter/credentials.ts';
import type { Context } from './adapter/dsh.ts';
import { type Layer, SettingsStore } from './adapter/settings-store.ts';
import { savedKeyName } from './saved-key.ts';
import { warn } from './warn.ts';
import { KEY_FIELD } from './web/protocol.ts';

/** The settings in force: config.json, then the plugin's row, then what the form saved. */
export class LiveSettings {
  current: Settings;
  /** Why the latest stored values are not in force. */
  fault: string | undefined;
  readonly #ctx: Context;
  readonly #store: SettingsStore;
  #onChange = (): void => undefined;

  /** Throws on a wrong value, which fails the plugin's load. */
  constructor(ctx: Context, config: Layer) {
    this.#ctx = ctx;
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
    this.#store.watch(
      () => this.#refresh(),
      (key) => void this.#moveToCredentials(key),
    );
  }

  /** The settings that saving these values, given by dotted key, would put in force. Throws if one is wrong. */
  preview(values: Record<string, unknown>): Settings {
    const layers = Object.entries(values).map(
      ([key, value]) => key.split('.').reduceRight((inner, name) => ({ [name]: inner }), value) as Layer,
    );
    return loadSettings(...this.#store.layers(), ...layers);
  }

  async save(values: Record<string, unknown>): Promise<void> {
    await this.#store.save(values);
    this.#refresh();
  }

  async #moveToCredentials(key: string): Promise<void> {
    try {
      await storeCredential(this.#ctx, savedKeyName(this.preview({})), key);
      await this.save({ [KEY_FIELD]: undefined });
    } catch (error) {
      warn(`The Jev key stays in DSH's settings file: ${messageOf(error)}`);
    }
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
