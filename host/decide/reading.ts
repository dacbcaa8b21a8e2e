import type { ExpectedTable } from './flows/expected-table.ts';
import type { Reading } from './flows/flow.ts';

export interface ReadResult {
  /** What it sought was there. */
  ok: boolean;
  /** The time ran out, and the same call will go on from there. */
  busy?: boolean;
  text: string;
}

/** Runs `browser_read` or `browser_download` with these arguments. */
export type ReadOut = (
  operation: Reading,
  input: Record<string, unknown>,
  expected?: ExpectedTable,
) => Promise<ReadResult>;
