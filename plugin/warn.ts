import { ROW_ID } from './names.ts';

/** Goes to DSH's terminal. Its own logger prints nothing in the stock profiles of 0.1.0. */
export function warn(text: string): void {
  process.stderr.write(`${ROW_ID}: ${text}\n`);
}
