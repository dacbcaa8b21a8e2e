// Flows on disk: one JSON file each, in TABHAND_HOME/flows.
import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeFile } from 'atomically';
import JSON5 from 'json5';
import type { z } from 'zod';
import { messageOf, TabhandError } from '../../../shared/errors.ts';
import { quote } from '../../../shared/text.ts';
import { tabhandHome } from '../../browser/home.ts';
import { type Flow, FLOW_VERSION, flowSchema } from './flow.ts';

/** The name is a file name on every system, so it has no separators and starts with no dot. */
const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} _.-]{0,63}$/u;

function flowsFolder(): string {
  return join(tabhandHome(), 'flows');
}

/** Throws `refused` for a name that cannot be a flow's. */
export function flowFile(typed: string): string {
  const name = typed
    .trim()
    .replace(/\.json$/i, '')
    .normalize();
  if (NAME.test(name)) return join(flowsFolder(), `${name}.json`);
  const rule = 'Use up to 64 letters, digits, spaces, dots, dashes and underscores';
  throw new TabhandError('refused', `${quote(typed)} cannot name a flow. ${rule}.`);
}

export async function flowNames(): Promise<string[]> {
  const files = await readdir(flowsFolder()).catch(() => []);
  return files.flatMap((file) => /^([^.].*)\.json$/.exec(file)?.[1] ?? []).toSorted();
}

/** Returns the file's path. */
export async function saveFlow(name: string, flow: Flow): Promise<string> {
  const file = flowFile(name);
  try {
    await writeFile(file, `${JSON.stringify(flow, undefined, 2)}\n`, { mode: 0o600 });
  } catch (error) {
    throw new TabhandError('refused', `${file} cannot be written (${messageOf(error)}).`);
  }
  return file;
}

export async function deleteFlow(name: string): Promise<void> {
  const file = flowFile(name);
  await rm(file).catch((error: unknown) => unreadable(name, error));
}

/** Throws `refused`, naming the place, for a file that is not a flow. */
export async function loadFlow(name: string): Promise<Flow> {
  const file = flowFile(name);
  const text = new TextDecoder().decode(await readFile(file).catch((error: unknown) => unreadable(name, error)));

  let json: unknown;
  try {
    json = JSON5.parse(text); // A file edited by hand may have comments, or a comma too many.
  } catch (error) {
    const fault = messageOf(error).replace(/^JSON5: (.*) at (\d+):(\d+)$/s, '$1 at line $2, column $3');
    throw new TabhandError('refused', `${file} is not JSON: ${fault}.`);
  }
  const parsed = flowSchema.safeParse(json, { reportInput: true });
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  const version = issues.find(({ path }) => path[0] === 'version');
  if (version) {
    const found = JSON.stringify(version.input);
    throw new TabhandError('refused', `${file} has version ${found}, and this Tabhand reads version ${FLOW_VERSION}.`);
  }
  throw new TabhandError('refused', `${file} is not a flow. ${issues.slice(0, 5).map(explain).join(' ')}`);
}

function explain({ path, message, code, input }: z.core.$ZodIssue): string {
  const [first, index, ...rest] = path;
  const place = first === 'steps' && typeof index === 'number' ? [`Step ${index + 1}`, ...rest] : path;
  const fault = code === 'invalid_type' && input === undefined ? 'it is missing' : message;
  return `${place.join(', ') || 'Top level'}: ${fault}.`;
}

async function unreadable(name: string, error: unknown): Promise<never> {
  if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw new TabhandError('refused', `${messageOf(error)}.`);
  const names = await flowNames();
  const known = names.length > 0 ? `The flows are: ${names.join(', ')}.` : 'None has been saved yet.';
  throw new TabhandError('refused', `there is no flow named ${quote(name)}. ${known}`);
}
