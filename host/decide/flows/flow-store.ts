// Flows on disk: one JSON file each, in TABHAND_HOME/flows.
import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type * as z from 'zod';
import { messageOf, TabhandError } from '../../../shared/errors.ts';
import { quote } from '../../../shared/text.ts';
import { tabhandHome } from '../../browser/home.ts';
import { writeWhole } from '../../browser/json-file.ts';
import { readUserFile } from '../../browser/user-file.ts';
import { type Flow, FLOW_VERSION, flowSchema } from './flow.ts';

/** The name is a file name on every system, so it has no separators and starts with no dot. */
const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} _.-]{0,63}$/u;

function flowsFolder(): string {
  return join(tabhandHome(), 'flows');
}

/** Throws `refused` for a name that cannot be a flow's. */
function flowFile(typed: string): string {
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

/** Throws `refused` for a bad name, and for one that is taken unless its flow may be replaced. */
export function freeFlowFile(name: string, overwrite: boolean | undefined): string {
  const file = flowFile(name);
  if (overwrite || !existsSync(file)) return file;
  const fix = 'Choose another name, or replace it with overwrite: true (--overwrite)';
  throw new TabhandError('refused', `there is already a flow named ${quote(name)}. ${fix}.`);
}

/** Returns the file's path. */
export function saveFlow(name: string, flow: Flow, overwrite: boolean | undefined): string {
  const file = freeFlowFile(name, overwrite);
  try {
    writeWhole(file, `${JSON.stringify(flow, undefined, 2)}\n`, { mode: 0o600 });
  } catch (error) {
    throw new TabhandError('refused', `${file} cannot be written (${messageOf(error)}).`);
  }
  return file;
}

export async function deleteFlow(name: string): Promise<void> {
  const file = flowFile(name);
  if (!existsSync(file)) throw await noSuchFlow(name);
  await rm(file).catch((error: unknown) => {
    throw new TabhandError('refused', `${messageOf(error)}.`);
  });
}

/** Throws `refused`, naming the place, for a file that is not a flow. */
export async function loadFlow(name: string): Promise<Flow> {
  const file = flowFile(name);
  const written = readUserFile(file, flowSchema, 'refused');
  if (!written) throw await noSuchFlow(name);

  const parsed = flowSchema.safeParse(written.value, { reportInput: true });
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  const version = issues.find(({ path }) => path[0] === 'version');
  if (version) {
    const found = JSON.stringify(version.input);
    throw new TabhandError('refused', `${file} has version ${found}, and this Tabhand reads version ${FLOW_VERSION}.`);
  }
  const faults = issues.slice(0, 5).map((issue) => `${explain(issue)} (line ${written.lineOf(issue.path)}).`);
  throw new TabhandError('refused', `${file} is not a flow. ${faults.join(' ')}`);
}

function explain({ path, message, code, input }: z.core.$ZodIssue): string {
  const [first, index, ...rest] = path;
  const place = first === 'steps' && typeof index === 'number' ? [`Step ${index + 1}`, ...rest] : path;
  const fault = code === 'invalid_type' && input === undefined ? 'it is missing' : message;
  return `${place.join(', ') || 'Top level'}: ${fault}`;
}

async function noSuchFlow(name: string): Promise<TabhandError> {
  const names = await flowNames();
  const known = names.length > 0 ? `The flows are: ${names.join(', ')}.` : 'None has been saved yet.';
  return new TabhandError('refused', `there is no flow named ${quote(name)}. ${known}`);
}
