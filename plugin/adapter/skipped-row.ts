import { ROW_ID } from '../names.ts';
import type { Context } from './dsh.ts';

const REPLACED_PACKAGE = '@ricardochen1996/dsh-browser-use';

/**
 * The config of a row that still names the package which Tabhand replaces. DSH's own form writes that name into the
 * row, and once the package is gone DSH skips the row without a word.
 */
export function skippedRowConfig({ fiber: { entry } }: Context): Record<string, unknown> {
  const patches = entry?.parent.tree.config?.patches ?? [];
  const row = patches.findLast(({ id, name, config }) => id === ROW_ID && name === REPLACED_PACKAGE && config);
  // YAML's `!!js` values are still expressions here.
  return JSON.parse(JSON.stringify(row?.config ?? {}), (_key, value) =>
    typeof value?.['__jsExpr'] === 'string' ? entry?.evaluate(value['__jsExpr']) : value,
  );
}
