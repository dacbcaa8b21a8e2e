// What a goal gives back when it was asked for something, and the check of that against the caller's JSON Schema.
import { messageOf, TabhandError } from '../../../shared/errors.ts';
import { parseJson } from '../../../shared/json.ts';
import { oneLine } from '../../../shared/text.ts';
import * as z from 'zod';
import { Unusable } from '../models/ask-json.ts';

/** The schema is part of every question. */
const MAX_SCHEMA_LENGTH = 8000;

export interface AnswerForm {
  /** The schema, as JSON. */
  text: string;
  /** How an answer departs from it, if it does. */
  misfit(answer: unknown): string | undefined;
}

/** Throws `bad_request` for what is not a JSON Schema. */
export async function answerFormOf({ $schema, ...schema }: Record<string, unknown>): Promise<AnswerForm> {
  const text = JSON.stringify(schema);
  if (text.length > MAX_SCHEMA_LENGTH) {
    throw new TabhandError('bad_request', `schema is longer than ${MAX_SCHEMA_LENGTH} characters. Shorten it.`);
  }
  const { validatorFor } = await import('./json-schema.ts'); // No other goal should wait for the library.
  try {
    return { text, misfit: validatorFor(schema, String($schema)) };
  } catch (error) {
    const example = '{"type":"object","properties":{"price":{"type":"number"}}}';
    throw new TabhandError('bad_request', `schema is not a JSON Schema such as ${example}: ${messageOf(error)}.`);
  }
}

/** The answer in a model's reply, or undefined if it has none. Throws `Unusable` if it does not fit the form. */
export function checkedAnswer(said: unknown, form: AnswerForm | undefined): unknown {
  if (!form) return said === null || said === '' ? undefined : said;
  if (said === undefined) throw new Unusable('"answer" is missing');
  const misfit = form.misfit(said);
  if (!misfit) return said;
  // Models often put the JSON in a string.
  const inner = typeof said === 'string' ? parseJson(z.unknown(), said) : undefined;
  if (inner !== undefined && !form.misfit(inner)) return inner;
  throw new Unusable(`the answer does not fit the schema: ${oneLine(misfit, 500)}`);
}

/** One line, as it is made of page text. */
export function answerLine(answer: unknown, form: AnswerForm | undefined): string {
  if (!form && typeof answer === 'string') return `Answer: ${oneLine(answer)}`;
  const escaped = (text: string): string =>
    text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return `Answer: ${JSON.stringify(answer).replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, escaped)}`;
}
