// Which strings of a result came from the page. Blanking must leave all others alone, or a password such as "secret"
// would break the protocol.
import * as z from 'zod';
import { methodSchemas } from './methods.ts';

/** Under these keys stand our own words, Chrome's, or no text at all. */
const NOT_TEXT = new Set(['role', 'type', 'level', 'method', 'notListed', 'base64', 'path']);

/** A tag's name with that of its first attribute. */
const MARKUP = /(<\/?[a-z][a-z\d]*(?: [a-z]+=")?)/;

let vocabulary: Set<string> | undefined;

/** Each fixed word that a schema allows, with its key. */
function wordsOf(schema: unknown, key: string): string[] {
  if (schema instanceof z.ZodEnum) return schema.options.map((word) => `${key}:${word}`);
  if (schema instanceof z.ZodLiteral) return Array.from(schema.values, (word) => `${key}:${word}`);
  if (schema instanceof z.ZodObject) return Object.entries(schema.shape).flatMap(([name, part]) => wordsOf(part, name));
  if (schema instanceof z.ZodUnion) return schema.options.flatMap((option) => wordsOf(option, key));
  return schema instanceof z.ZodArray || schema instanceof z.ZodOptional ? wordsOf(schema.unwrap(), key) : [];
}

function isProtocolWord(key: string, text: string): boolean {
  vocabulary ??= new Set(Object.values(methodSchemas).flatMap(({ result }) => wordsOf(result, '')));
  return vocabulary.has(`${key}:${text}`);
}

/** A copy of a result, or of a part of one, with its page text rewritten. `urls` are the addresses given around it. */
export function mapPageText<T>(result: T, rewrite: (text: string, urls: string[]) => string): T {
  function visit(value: unknown, key: string, urls: string[]): unknown {
    if (NOT_TEXT.has(key)) return value;
    if (typeof value === 'string') {
      const pieces = key === 'html' ? value.split(MARKUP) : [value];
      const rewritten = pieces.map((piece, index) => (index % 2 === 0 ? rewrite(piece, urls) : piece)).join('');
      return rewritten === value || isProtocolWord(key, value) ? value : rewritten;
    }
    if (Array.isArray(value)) return value.map((item) => visit(item, key, urls));
    if (typeof value !== 'object' || value === null) return value;
    const { url, table } = value as { url?: unknown; table?: { url?: unknown } };
    const address = url ?? table?.url;
    const inner = typeof address === 'string' ? [...urls, address] : urls;
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, visit(item, name, inner)]));
  }
  return visit(result, '', []) as T;
}
