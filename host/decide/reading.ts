import type { Reading } from './flows/flow.ts';

/** Runs `browser_read` or `browser_download` with these arguments. It is not `ok` if what it sought was not there. */
export type ReadOut = (operation: Reading, input: Record<string, unknown>) => Promise<{ ok: boolean; text: string }>;
