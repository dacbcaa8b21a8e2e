import { readFileSync } from 'node:fs';
import type * as z from 'zod';
import { parseJson } from '../../shared/json.ts';

/** Undefined when the file is missing, unreadable or of another shape. */
export function readJsonFile<Schema extends z.ZodType>(schema: Schema, file: string): z.output<Schema> | undefined {
  try {
    return parseJson(schema, new TextDecoder().decode(readFileSync(file)));
  } catch {
    return undefined;
  }
}

export { writeWhole } from '../bridge/write-whole.ts';
