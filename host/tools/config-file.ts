// TABHAND_HOME/config.json, which only the user writes.
import { join } from 'node:path';
import * as z from 'zod';
import { TabhandError } from '../../shared/errors.ts';
import { tabhandHome } from '../browser/home.ts';
import { readUserFile } from '../browser/user-file.ts';
import { explainIssues } from './input-errors.ts';
import { isRecord, mendSlips } from './slips.ts';

const CONFIG_VERSION = 1;

/** Settings from one source, not yet checked. */
export type Layer = Record<string, unknown>;

/** Throws `bad_request`, naming the line and the key, unless the file's settings fit `schema`. */
export function readConfig(schema: z.ZodObject): Layer {
  const file = join(tabhandHome(), 'config.json');
  const config = readUserFile(file, schema, 'bad_request');
  if (!config) return {};
  if (!isRecord(config.value)) throw new TabhandError('bad_request', `${file} must hold one JSON object of settings.`);

  const { version = CONFIG_VERSION, ...written } = config.value;
  if (Number(version) !== CONFIG_VERSION) {
    const found = JSON.stringify(version);
    throw new TabhandError(
      'bad_request',
      `${file} has version ${found}, and this Tabhand reads version ${CONFIG_VERSION}. Upgrade Tabhand.`,
    );
  }
  const layer = mendSlips(fromPythonPlugin(written), z.toJSONSchema(schema, { io: 'input' })) as Layer;
  const { error } = schema.safeParse(layer, { reportInput: true });
  if (!error) return layer;
  throw new TabhandError('bad_request', `Wrong value in ${file}: ${explainIssues(error, schema, config.lineOf)}`);
}

/**
 * Translates the keys of the Python plugin that Tabhand replaces. They are no settings of ours, but that plugin's DSH
 * row holds them, and so may a stored config.json.
 */
export function fromPythonPlugin({
  allowGoalMode,
  projectPath: _project,
  pythonPath: _python,
  ...layer
}: Layer): Layer {
  const jev = layer.jev ?? {};
  if (allowGoalMode === undefined || !isRecord(jev)) return layer;
  return { ...layer, jev: { ...jev, enabled: jev.enabled ?? allowGoalMode } };
}
