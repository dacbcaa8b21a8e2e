// Which decider and which text model the settings ask for, each with its own key.
import { TabhandError } from '../../../shared/errors.ts';
import { chatDecider } from '../goals/chat-decider.ts';
import type { ChatModel } from './chat-model.ts';
import type { Decider } from '../goals/decider.ts';
import { FieldWriter } from '../goals/field-writer.ts';
import { jevDecider } from '../goals/jev-decider.ts';
import type { Meter } from './meter.ts';
import { openAiModel } from './openai-model.ts';
import { type JevSettings, type ResolveKey, variableName } from '../settings.ts';

export interface ModelSources {
  jev: JevSettings;
  /** The conversation's model, in DSH. */
  chatModel?: ChatModel;
  resolveKey: ResolveKey;
}

type Access = Pick<JevSettings['typesafe'], 'baseURL' | 'apiKey' | 'apiKeyEnv'>;

function isSet({ baseURL, apiKey, apiKeyEnv }: Access): boolean {
  return Boolean(baseURL || apiKey || apiKeyEnv);
}

export function deciderKind(jev: JevSettings): 'typesafe' | 'chat' {
  return jev.decider ?? (isSet(jev.typesafe) ? 'typesafe' : 'chat');
}

/** Whether the settings alone name a model that can decide. */
export function hasOwnDecider(jev: JevSettings): boolean {
  return jev.enabled && isSet(deciderKind(jev) === 'typesafe' ? jev.typesafe : jev.textModel);
}

/** Throws `refused`, saying what to set, if there is no model. */
export async function deciderFor(sources: ModelSources, meter: Meter): Promise<Decider> {
  const { jev, resolveKey } = sources;
  if (deciderKind(jev) === 'typesafe') {
    if (!isSet(jev.typesafe)) {
      throw new TabhandError('refused', 'the Jev decider has no key. Set jev.typesafe.apiKey or apiKeyEnv.');
    }
    const key = await keyFor(jev.typesafe, 'jev.typesafe', resolveKey);
    return jevDecider(jev, key, await writerFor(sources, meter), meter);
  }
  const model = await chatModelFor(sources);
  if (model) return chatDecider(model, meter);
  throw new TabhandError(
    'refused',
    'no model is set up to decide. Set jev.textModel (baseURL, model, apiKey or apiKeyEnv), or jev.typesafe.apiKey.',
  );
}

export async function writerFor(sources: ModelSources, meter: Meter): Promise<FieldWriter> {
  return new FieldWriter(await chatModelFor(sources), meter);
}

async function chatModelFor({ jev, chatModel, resolveKey }: ModelSources): Promise<ChatModel | undefined> {
  if (chatModel && jev.source === 'session') return chatModel;
  if (!isSet(jev.textModel)) return undefined;
  return openAiModel(jev.textModel, await keyFor(jev.textModel, 'jev.textModel', resolveKey));
}

/** An address with no key is a local server, or a gateway that needs none. */
async function keyFor(access: Access, setting: string, resolveKey: ResolveKey): Promise<string | undefined> {
  const { apiKey, apiKeyEnv } = access;
  const key = apiKey || (apiKeyEnv ? (await resolveKey(apiKeyEnv))?.trim() : undefined);
  if (apiKeyEnv && !key) {
    throw new TabhandError(
      'refused',
      `there is no key in ${variableName(apiKeyEnv)}, which ${setting}.apiKeyEnv names. Set it.`,
    );
  }
  if (key && !/^[\x21-\x7e]+$/.test(key)) {
    throw new TabhandError(
      'refused',
      `the key for ${setting} holds a space or a character outside ASCII. Copy it again.`,
    );
  }
  return key;
}
