// A sample counts only if its call did what was asked.
import { isDeepStrictEqual } from 'node:util';
import type { Visit } from './site.ts';

export interface Timed<T> {
  ms: number;
  reply: T;
}

export async function timed<T>(call: () => Promise<T>): Promise<Timed<T>> {
  const start = performance.now();
  const reply = await call();
  return { ms: performance.now() - start, reply };
}

/** Times a call whose reply must hold `text`. */
export async function timedShowing(text: string, call: () => Promise<string>): Promise<Timed<string>> {
  const result = await timed(call);
  if (!result.reply.includes(text)) throw new Error(`The reply lacks "${text}":\n${result.reply.slice(0, 2000)}`);
  return result;
}

export async function expectInPage(page: Visit, expression: string, expected: unknown): Promise<void> {
  const found = await page.evaluate(expression);
  if (isDeepStrictEqual(found, expected)) return;
  throw new Error(`In the page, ${expression} is ${JSON.stringify(found)}, not ${JSON.stringify(expected)}.`);
}
