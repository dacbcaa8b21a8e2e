// Models and people write a value in many ways that can mean only one thing. Its schema says which thing.
import type * as z from 'zod';

type Schema = z.core.JSONSchema.JSONSchema;

/** Under these names, empty text is something to type: it clears a field. */
const TYPED = /^(text|value|promptText)$/;

const NUMBER = /^\s*-?\d+(\.\d+)?\s*$/;

/** The value in the form that `schema` asks for. What has no such form is left as it is, for the check to name. */
export function mendSlips(value: unknown, schema: Schema): unknown {
  switch (schema.type) {
    case 'object':
      return mendObject(fromJson(value), schema);
    case 'array':
      return mendList(fromJson(value), (schema.items ?? {}) as Schema);
    case 'integer':
    case 'number':
      return typeof value === 'string' && NUMBER.test(value) ? Number(value) : value;
    case 'boolean':
      return chosen(value, [true, false]);
    case 'string':
      return schema.enum ? chosen(value, schema.enum) : asText(value);
    default:
      return value;
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function mendObject(value: unknown, { properties, required = [], additionalProperties }: Schema): unknown {
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).flatMap(([key, item]) => {
    const schema = (properties?.[key] ?? (additionalProperties || {})) as Schema;
    // Where anything may stand, as in a JSON Schema that is itself an argument, null is a value.
    if (!properties && !schema.type) return [[key, item]];
    const optional = properties?.[key] !== undefined && !required.includes(key);
    const unused = item === null || item === undefined || (optional && isBlank(key, item, schema));
    return unused ? [] : [[key, mendSlips(key === 'keys' && Array.isArray(item) ? item.join('+') : item, schema)]];
  });
  return Object.fromEntries(entries);
}

/** Models fill an argument that they do not need with an empty string or list. */
function isBlank(key: string, value: unknown, schema: Schema): boolean {
  if (Array.isArray(value)) return value.length === 0;
  const typed = TYPED.test(key) && schema.type === 'string' && !schema.minLength;
  return !typed && typeof value === 'string' && value.trim() === '';
}

function mendList(value: unknown, items: Schema): unknown[] {
  // Only numbers are split: a file's name may hold a comma.
  const ofNumbers = items.type === 'number' || items.type === 'integer';
  return (ofNumbers ? numbersIn(value) : [value].flat()).map((item) => mendSlips(item, items));
}

/** A point comes as `{x, y}` or `10,20`, and from a flag as a list that holds one of those. */
function numbersIn(given: unknown): unknown[] {
  const value = fromJson(given);
  if (Array.isArray(value)) return value.flatMap(numbersIn);
  if (isRecord(value) && Object.keys(value).sort().join() === 'x,y') return [value.x, value.y];
  return typeof value === 'string'
    ? value
        .replace(/^\s*\(|\)\s*$/g, '')
        .trim()
        .split(/\s*[,，]\s*|\s+/)
    : [value];
}

function fromJson(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

function chosen(value: unknown, choices: unknown[]): unknown {
  if (typeof value !== 'string') return value;
  return choices.find((choice) => String(choice).toLowerCase() === value.trim().toLowerCase()) ?? value;
}

/** A longer number has lost digits on its way here, and must not be typed. */
function asText(value: unknown): unknown {
  const exact = typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER;
  return exact || typeof value === 'boolean' ? String(value) : value;
}
