// A tool's arguments: the schema that a model is shown, and the check of what it sends.
import * as z from 'zod';
import { TabhandError } from '../../shared/errors.ts';
import { explainIssues } from './input-errors.ts';
import { mendSlips } from './slips.ts';
import type { Tool } from './tool.ts';

type Schema = z.core.JSONSchema.JSONSchema;

const fullSchemas = new WeakMap<z.ZodObject, Schema>();

function fullSchemaOf(input: z.ZodObject): Schema {
  const schema = fullSchemas.get(input) ?? z.toJSONSchema(input, { io: 'input' });
  fullSchemas.set(input, schema);
  return schema;
}

/** A tool's checked arguments. Throws `bad_request`, naming each fault. */
export function parseInput<Input extends z.ZodObject>(
  { name, input }: Pick<Tool<Input>, 'name' | 'input'>,
  rawInput: unknown,
): z.output<Input> {
  const parsed = input.safeParse(mendSlips(rawInput ?? {}, fullSchemaOf(input)), { reportInput: true });
  if (parsed.success) return parsed.data;
  throw new TabhandError('bad_request', `Bad arguments for ${name}: ${explainIssues(parsed.error, input)}`);
}

/** The JSON Schema to advertise. It leaves out the limits, which `parseInput` enforces. */
export function inputSchemaOf({ input }: Pick<Tool, 'input'>): { type: 'object'; [keyword: string]: unknown } {
  return { ...portable(fullSchemaOf(input)), type: 'object' };
}

/** Only keywords that Gemini, OpenAI and DSH all take. At another, Gemini answers 400 or DSH drops the tool's types. */
function portable({
  type,
  description,
  enum: choices,
  default: fallback,
  items,
  properties,
  required,
}: Schema): Schema {
  const inner = Object.entries(properties ?? {}).map(([key, property]) => [key, portable(property as Schema)]);
  const kept = {
    type,
    description,
    enum: choices,
    default: fallback,
    items: items && portable(items as Schema),
    properties: properties && Object.fromEntries(inner),
    required,
  };
  return Object.fromEntries(Object.entries(kept).filter(([, value]) => value !== undefined));
}
