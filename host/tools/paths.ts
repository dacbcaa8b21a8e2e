// Which local files the agent may read for an upload, or write to.
import { lstat, mkdir, readFile, realpath, stat, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import mime from 'mime';
import { messageOf, TabhandError } from '../../shared/errors.ts';
import { MAX_UPLOAD_BYTES } from '../../shared/limits.ts';
import type { UploadFile } from '../../shared/steps.ts';
import { resolvePath, tabhandHome } from '../browser/home.ts';
import type { Caller } from './tool.ts';

/** The real location of `path`, which need not exist. Throws `refused` unless the agent may write there. */
export async function allowedPath(path: string, caller: Caller): Promise<string> {
  const real = await reachablePath(path, caller.outputDir ?? caller.cwd, caller);
  await requireWritable(real, caller);
  return real;
}

/** Throws `refused` if the caller's sandbox forbids writing at this absolute path. */
export async function requireWritable(path: string, caller: Caller): Promise<void> {
  const { writableRoots: roots, cwd } = caller;
  requireWriting(caller);
  if (!roots || (await liesIn(roots, await resolveLinks(path), cwd))) return;
  const fix = 'Use a place there, or ask the user to widen the sandbox';
  throw new TabhandError('refused', `the sandbox allows writing only in ${roots.join(', ')}, not at ${path}. ${fix}.`);
}

/** Throws `refused` in a read-only sandbox. Any other lets a tool add to Tabhand's own folder, as a flow does. */
export function requireWriting({ writableRoots }: Caller): void {
  if (writableRoots?.length !== 0) return;
  throw new TabhandError('refused', 'the sandbox is read-only, so no file is written. Only the user can change that.');
}

async function liesIn(folders: string[], real: string, cwd: string): Promise<boolean> {
  const reals = await Promise.all(folders.map((folder) => resolveLinks(resolvePath(folder, cwd))));
  return reals.some((folder) => contains(folder, real));
}

async function reachablePath(path: string, start: string, { cwd, settings }: Caller): Promise<string> {
  const real = await resolveLinks(resolvePath(path, start));
  if (await liesIn(settings.allowPaths, real, cwd)) return real;

  const objection = await objectionTo(real, await resolveLinks(start));
  if (!objection) return real;
  throw new TabhandError('refused', `${path} ${objection}. The user can allow it with allowPaths (--allow-paths).`);
}

async function objectionTo(path: string, cwd: string): Promise<string | undefined> {
  if (!contains(cwd, path)) return 'is outside the working directory';
  if (contains(cwd, await resolveLinks(homedir())) || dirname(cwd) === cwd) {
    return 'is in a working directory that is the home or root folder';
  }
  if (contains(await resolveLinks(tabhandHome()), path)) return "is in Tabhand's own folder";
  if (
    relative(cwd, path)
      .split(sep)
      .some((part) => part.startsWith('.'))
  ) {
    return 'is a dotfile or inside one';
  }
  return undefined;
}

export function contains(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}

async function resolveLinks(path: string): Promise<string> {
  const real = await realpath(path).catch(() => undefined);
  if (real !== undefined || dirname(path) === path) return real ?? path;
  // Writing to a link whose target is missing would create that target, wherever it is.
  if (await lstat(path).catch(() => undefined)) {
    throw new TabhandError('refused', `${path} is a link that leads nowhere. Give another path.`);
  }
  return join(await resolveLinks(dirname(path)), basename(path));
}

/** Reads the files of one upload, once all of them have passed their checks. `room` is the bytes left to this call. */
export async function readUploads(paths: string[], caller: Caller, room = MAX_UPLOAD_BYTES): Promise<UploadFile[]> {
  const checked: { name: string; real: string }[] = [];
  for (const path of paths) {
    const real = await reachablePath(path, caller.cwd, caller);
    const info = await stat(real).catch(() => undefined);
    if (!info?.isFile()) {
      throw new TabhandError('refused', `there is no file at ${real}. Relative paths start from ${caller.cwd}.`);
    }
    room -= info.size;
    if (room < 0) {
      const limit = `${MAX_UPLOAD_BYTES / 1024 / 1024} MiB`;
      throw new TabhandError('refused', `with ${path}, the files exceed the ${limit} that one call can upload.`);
    }
    checked.push({ name: basename(path), real });
  }
  return Promise.all(
    checked.map(async ({ name, real }) => ({
      name,
      type: mime.getType(name) ?? '',
      base64: (await readFile(real)).toString('base64'),
    })),
  );
}

/** Checks the place at once, so that a refusal costs no work. The function that it gives returns the file's path. */
export async function fileSaver(
  path: string,
  overwrite: boolean | undefined,
  caller: Caller,
): Promise<(data: Buffer | string) => Promise<string>> {
  const file = await allowedPath(path, caller);
  const found = await stat(file).catch(() => undefined);
  if (found?.isDirectory() || /[\\/]$/.test(path)) {
    throw new TabhandError('refused', `${file} is a folder. Give the path of a file.`);
  }
  if (found && !overwrite) {
    throw new TabhandError(
      'refused',
      `${file} exists. Give another path, or overwrite: true (--overwrite) to replace it.`,
    );
  }
  return async (data) => {
    try {
      await mkdir(dirname(file), { recursive: true });
      // The file may have appeared since the check.
      await writeFile(file, data, { flag: overwrite ? 'w' : 'wx' });
      return file;
    } catch (error) {
      throw new TabhandError('refused', `${file} cannot be written (${messageOf(error)}). Give another path.`);
    }
  };
}
