import { createInterface } from 'node:readline/promises';

/** Undefined if there is no terminal to ask in, or the answer is neither. */
export async function askYesOrNo(question: string, signal?: AbortSignal): Promise<boolean | undefined> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return undefined;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    const answer = await terminal.question(`${question} [y/n] `, { signal });
    if (/^\s*y(es)?\s*$/i.test(answer)) return true;
    return /^\s*no?\s*$/i.test(answer) ? false : undefined;
  } catch {
    return undefined; // Ctrl+C or Ctrl+D is no answer.
  } finally {
    terminal.close();
  }
}
