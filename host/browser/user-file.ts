// The JSON files that people write by hand: config.json and flows. They may have comments, bare keys or a comma too
// many. Each gives what was written, or a message with the line and the cause.
import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { type AnyNode, evaluate, type ObjectNode, parse, type ValueNode } from '@humanwhocodes/momoa';
import * as z from 'zod';
import { type ErrorKind, messageOf, TabhandError } from '../../shared/errors.ts';

type Shape = z.core.JSONSchema._JSONSchema | undefined;

export interface UserFile {
  value: unknown;
  /** The line of the value at a path such as a zod issue's, or of the nearest thing around it that exists. */
  lineOf(path: readonly PropertyKey[]): number;
}

const BACKSLASHES = 'Write each backslash twice, as in "C:\\\\Users", or use / in a path';

/** The escapes that someone may have meant. JSON5 would drop any other backslash, or read `\x64` as a letter. */
const MEANT_ESCAPE = /\\["'\\/bfnrtu\r\n]/g;

/** `"C:\temp"` is good JSON for a tab and "emp". No path that a person means holds one. */
export const pathSchema = z.string().regex(/^\P{Cc}*$/u, `the path holds a control character. ${BACKSLASHES}`);

/**
 * Undefined if there is no such file; any other fault is thrown as `kind`. The value is not checked against `schema`,
 * which only says where text belongs, so that a bare `1.50` or a long order number keeps its digits there.
 */
export function readUserFile(file: string, schema: z.ZodType, kind: ErrorKind): UserFile | undefined {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw new TabhandError(kind, `${file} cannot be read: ${messageOf(error)}.`);
  }
  const text = legacyHookDecode(bytes);
  if (text.trim() === '') return { value: {}, lineOf: () => 1 };

  // No message repeats the text around a fault, which may be a key.
  const fault = (line: number, cause: string): TabhandError =>
    new TabhandError(kind, `${file}, line ${line}: ${cause}.`);
  const written = ({ loc }: AnyNode): string => text.slice(loc.start.offset, loc.end.offset);

  function valueOf(node: ValueNode, shape: Shape): unknown {
    const { type, properties, additionalProperties, items } = typeof shape === 'object' ? shape : ({} as never);
    const { line } = node.loc.start;
    switch (node.type) {
      case 'Object':
        return Object.fromEntries(
          Array.from(membersOf(node), ([key, value]) => [
            key,
            valueOf(value, properties?.[key] ?? additionalProperties),
          ]),
        );
      case 'Array':
        return node.elements.map(({ value }) => valueOf(value, items as Shape));
      case 'String':
        if (node.value.includes('\ufffd') && !isUtf8(bytes)) throw fault(line, 'it is not UTF-8. Save it as UTF-8');
        if (written(node).replace(MEANT_ESCAPE, '').includes('\\')) {
          throw fault(line, `a backslash stands alone. ${BACKSLASHES}`);
        }
        return node.value;
      case 'Number':
        if (type === 'string') return written(node);
        if (Math.abs(node.value) <= Number.MAX_SAFE_INTEGER) return node.value;
        throw fault(line, 'a number is too long to keep its digits. Put it in quotes');
      default:
        return evaluate(node);
    }
  }

  function membersOf({ members }: ObjectNode): Map<string, ValueNode> {
    const found = new Map<string, ValueNode>();
    for (const { name, value } of members) {
      const key = name.type === 'String' ? (valueOf(name, undefined) as string) : name.name;
      const first = found.get(key)?.loc.start.line;
      if (first) throw fault(name.loc.start.line, `"${key}" is given twice, first on line ${first}. Join the two`);
      found.set(key, value);
    }
    return found;
  }

  function lineIn(node: ValueNode, [step, ...rest]: readonly PropertyKey[]): number {
    const inner =
      (node.type === 'Object' && membersOf(node).get(step as string)) ||
      (node.type === 'Array' && node.elements[step as number]?.value);
    return inner ? lineIn(inner, rest) : node.loc.start.line;
  }

  let root: ValueNode;
  try {
    root = parse(text, { mode: 'json5' }).body;
  } catch (error) {
    const { line = 1, column = 1 } = error as { line?: number; column?: number };
    const advice = text.split('\n')[line - 1]?.includes('\\') ? BACKSLASHES : 'Check the quotes, commas and brackets';
    throw fault(line, `it is not JSON at column ${column}. ${advice}`);
  }
  return { value: valueOf(root, z.toJSONSchema(schema, { io: 'input' })), lineOf: (path) => lineIn(root, path) };
}
