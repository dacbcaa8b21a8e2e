import { deciderKind } from '../../host/decide/models/models.ts';
import type { Settings } from '../../host/tools/settings.ts';
import type { LiveSettings } from '../live-settings.ts';
import type { FormValues, FormView } from './protocol.ts';

export function formView({ mode, attachSharing, progressDelivery, jev }: Settings): FormView {
  const { baseURL, model, apiKey, apiKeyEnv } = jev.typesafe;
  return {
    values: {
      mode,
      attachSharing,
      progressDelivery,
      'jev.decider': deciderKind(jev),
      'jev.typesafe.baseURL': baseURL,
      'jev.typesafe.model': model,
    },
    hasKey: Boolean(apiKey || apiKeyEnv),
  };
}

/** A blank key keeps the stored one, unless the address moves to another server, which that key was not given for. */
export async function saveForm(edits: FormValues, settings: LiveSettings): Promise<void> {
  const { 'jev.typesafe.apiKey': key, ...values } = edits;
  const { baseURL, apiKey, apiKeyEnv } = settings.current.jev.typesafe;
  const address = values['jev.typesafe.baseURL'] ?? baseURL;
  if (key) return settings.save({ ...values, 'jev.typesafe.apiKey': key });
  if ((apiKey || apiKeyEnv) && URL.parse(address)?.origin !== URL.parse(baseURL)?.origin) {
    throw new Error('The stored key was given for another address. Enter the key for the new one as well.');
  }
  await settings.save(values);
}
