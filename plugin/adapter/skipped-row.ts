import { ROW_ID } from '../names.ts';
import type { Context } from './dsh.ts';

const REPLACED_PACKAGE = '@ricardochen1996/dsh-browser-use';

/** The form of the plugin that Tabhand replaces wrote its package's name into the row. With the package gone, DSH skips the row without a word. */
export function skippedRow({ fiber }: Context): string | undefined {
  const patches = fiber.entry?.parent.tree.config?.patches ?? [];
  if (!patches.some(({ id, name }) => id === ROW_ID && name === REPLACED_PACKAGE)) return undefined;
  return `DSH ignores the row ${ROW_ID}, because it names ${REPLACED_PACKAGE}. Delete its "name:" line in cordis.patch.yml.`;
}
