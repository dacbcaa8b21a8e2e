// Flags made from a JSON Schema, so that settings and tool arguments are each defined in one place.
import { type Command, Option } from 'commander';
import JSON5 from 'json5';
import type * as z from 'zod';
import { messageOf, TabhandError } from '../../shared/errors.ts';

type Schema = z.core.JSONSchema.JSONSchema;
type Values = Record<string, unknown>;

export interface Flag {
  /** Where the value goes: `['jev', 'textModel', 'baseURL']` for `--jev-text-model-base-url`. */
  path: string[];
  options: [Option, ...Option[]];
}

export function flagsFor(schema: Schema, parents: string[] = []): Flag[] {
  return Object.entries(schema.properties ?? {}).flatMap(([key, property]) => {
    if (typeof property === 'boolean') return [];
    const path = [...parents, key];
    return property.properties ? flagsFor(property, path) : [{ path, options: optionsFor(path, property) }];
  });
}

/** The values of the flags that were given, nested as the schema has them. */
export function valuesOf(flags: Flag[], given: Values): Values {
  const values: Values = {};
  for (const { path, options } of flags) {
    const value = given[options[0].attributeName()];
    if (value === undefined) continue;
    const holder = path.slice(0, -1).reduce((parent, key) => (parent[key] ??= {}) as Values, values);
    holder[path.at(-1) ?? ''] = value;
  }
  return values;
}

/** Rewrites `--headless=false` as `--no-headless`. A flag with an optional value would swallow the next word. */
export function withPlainBooleans(args: string[], program: Command): string[] {
  const options = [program, ...program.commands].flatMap((command) => command.options);
  return args.map((arg) => {
    const [, name, value] = /^--([\w-]+)=(true|false)$/.exec(arg) ?? [];
    if (!options.some((option) => option.long === `--no-${name}`)) return arg;
    return value === 'true' ? `--${name}` : `--no-${name}`;
  });
}

function optionsFor(path: string[], schema: Schema): Flag['options'] {
  const name = path
    .join('-')
    .replace(/([a-z\d])([A-Z])/g, '$1-$2')
    .replaceAll('_', '-')
    .toLowerCase();
  const help = helpFor(schema);
  const taking = <T>(value: string, parse: (text: string, earlier: T) => T): Flag['options'] => [
    new Option(`--${name} <${value}>`, help).argParser((text: string, earlier: T) => {
      try {
        return parse(text, earlier);
      } catch (error) {
        // Commander's own error would repeat the value, which may hold a key or a password.
        throw new TabhandError('bad_request', `--${name} must be ${messageOf(error)}.`);
      }
    }),
  ];

  switch (schema.type) {
    case 'boolean':
      return [new Option(`--${name}`, help), new Option(`--no-${name}`).hideHelp()];
    case 'integer':
    case 'number':
      return taking('n', parseNumber);
    case 'array':
      if (holdsObjects(schema.items)) return taking('json', parseJson);
      return taking('value', (text, earlier: string[] = []) => [...earlier, text]);
    case 'object':
      return holdsObjects(schema.additionalProperties) ? taking('json', parseJson) : taking('name=value', parsePair);
    default:
      return taking('value', (text) => text);
  }
}

function holdsObjects(schema: Schema['items']): boolean {
  return typeof schema === 'object' && !Array.isArray(schema) && schema.type === 'object';
}

function helpFor(schema: Schema): string {
  const fallback = typeof schema.default === 'object' || schema.default === '' ? undefined : schema.default;
  const remarks = [
    schema.enum?.filter(Boolean).join(' | '),
    schema.type === 'array' && !holdsObjects(schema.items) && 'repeat for more',
    fallback !== undefined && `default: ${String(fallback)}`,
  ].filter(Boolean);
  return [schema.description, remarks.length > 0 && `(${remarks.join('; ')})`].filter(Boolean).join(' ');
}

function parseNumber(text: string): number {
  if (text.trim() === '' || Number.isNaN(Number(text))) throw new Error('a number');
  return Number(text);
}

function parseJson(text: string): unknown {
  try {
    return JSON5.parse(text);
  } catch (error) {
    throw new Error(`JSON (${messageOf(error).replace('JSON5: ', '')})`, { cause: error });
  }
}

function parsePair(text: string, earlier: Values = {}): Values {
  if (text.trimStart().startsWith('{')) return { ...earlier, ...(parseJson(text) as Values) };
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined) throw new Error('name=value, or a JSON object');
  return { ...earlier, [name.trim()]: value };
}
