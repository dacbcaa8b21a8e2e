import { attaches } from '../../host/browser/options.ts';
import { deciderKind } from '../../host/decide/models/models.ts';
import type { Settings } from '../../host/tools/settings.ts';
import { storeCredential } from '../adapter/credentials.ts';
import type { Context } from '../adapter/dsh.ts';
import { ADDRESS_BOUND } from '../adapter/settings-store.ts';
import type { LiveSettings } from '../live-settings.ts';
import { savedKey, savedKeyName, withSavedKey } from '../saved-key.ts';
import { ADDRESS_FIELD, type FormEdits, FormRefusal, type FormView, KEY_FIELD } from './protocol.ts';

export async function formView(ctx: Context, settings: Settings): Promise<FormView> {
  const { attachSharing, progressDelivery, cdpEndpoint, jev } = await withSavedKey(ctx, settings);
  return {
    values: {
      mode: attaches(settings) ? 'attach' : 'launch',
      attachSharing,
      progressDelivery,
      'jev.decider': deciderKind(jev),
      [ADDRESS_FIELD]: jev.typesafe.baseURL,
      'jev.typesafe.model': jev.typesafe.model,
    },
    keys: { saved: Boolean(await savedKey(ctx, settings)), configured: hasKey(settings) },
    deciderChosen: jev.decider !== undefined,
    attachesByEndpoint: cdpEndpoint !== '',
  };
}

/** Stores nothing if a value is wrong. A blank key keeps the saved one, which goes when its address does. */
export async function saveForm(ctx: Context, live: LiveSettings, edits: FormEdits): Promise<void> {
  const { [KEY_FIELD]: key, ...values } = edits.values;
  const [before, after] = [live.current, live.preview(values)];
  const saved = await savedKey(ctx, before);
  const moved = savedKeyName(before) !== savedKeyName(after);
  if (moved && !key && !hasKey(await withSavedKey(ctx, after))) {
    if (hasKey(before)) throw new FormRefusal('configuredKeyStays');
    if (saved && !edits.clearKey && values[ADDRESS_FIELD]) throw new FormRefusal('savedKeyStays');
  }

  // Where the form writes into the row itself, no later layer keeps the row's key from the new address.
  const dropped = ADDRESS_BOUND.filter((name) => before.jev.typesafe[name] && !after.jev.typesafe[name]);
  if (key) await storeCredential(ctx, savedKeyName(after), key);
  await live.save({ ...values, ...Object.fromEntries(dropped.map((name) => [`jev.typesafe.${name}`, undefined])) });
  if (saved && (moved || (edits.clearKey && !key))) await storeCredential(ctx, savedKeyName(before), undefined);
}

function hasKey({ jev }: Settings): boolean {
  return Boolean(jev.typesafe.apiKey || jev.typesafe.apiKeyEnv);
}
