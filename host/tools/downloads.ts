import { constants } from 'node:fs';
import { copyFile, mkdir, rm } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { messageOf } from '../../shared/errors.ts';
import type { PageEvent } from '../../shared/outcome.ts';
import { resolvePath } from '../browser/home.ts';
import { requireWritable } from './paths.ts';
import { DEFAULT_DOWNLOAD_DIR } from './settings.ts';
import type { Caller } from './tool.ts';

/** File systems take 255 bytes a name; this leaves room for three-byte characters, a counter and an extension. */
const MAX_STEM_LENGTH = 70;

/** Throws `refused` if the caller's sandbox forbids writing there. */
export async function downloadFolder(caller: Caller): Promise<string> {
  const { settings, cwd, outputDir } = caller;
  // In a folder that is only for output, downloads need no folder of their own.
  const isOutputDir = outputDir && settings.downloadDir === DEFAULT_DOWNLOAD_DIR;
  const folder = isOutputDir ? outputDir : resolvePath(settings.downloadDir, outputDir ?? cwd);
  await requireWritable(folder, caller);
  return folder;
}

/** Moves each finished download from the browser's folder to `downloadDir`. */
export async function fileDownloads(events: PageEvent[], caller: Caller): Promise<PageEvent[]> {
  const filed: PageEvent[] = [];
  for (const event of events) {
    filed.push(event.kind === 'download' ? await fileDownload(event, caller) : event);
  }
  return filed;
}

async function fileDownload(event: PageEvent & { kind: 'download' }, caller: Caller): Promise<PageEvent> {
  try {
    const folder = await downloadFolder(caller);
    return { ...event, path: await moveWithoutOverwriting(event.path, folder, safeName(event.name)) };
  } catch (error) {
    const reason = `it stays at ${event.path}, as it could not be moved (${messageOf(error)}). Check downloadDir`;
    return { kind: 'downloadUnfinished', name: event.name, reason };
  }
}

/** The page chooses the name, so it may hold separators, or be that of a dotfile. */
export function safeName(name: string): string {
  const plain = name.replace(/[\\/:*?"<>|\p{C}]/gu, '_').replace(/^[.\s]+|[.\s]+$/g, '');
  const extension = extname(plain).slice(0, 12);
  const stem = Array.from(basename(plain, extname(plain)))
    .slice(0, MAX_STEM_LENGTH)
    .join('');
  return (stem || 'download') + extension;
}

/** Returns the new path: `name`, or `name (2)` and so on if that is taken. */
export async function moveWithoutOverwriting(source: string, folder: string, name: string): Promise<string> {
  await mkdir(folder, { recursive: true });
  const extension = extname(name);
  for (let copy = 1; ; copy++) {
    const path = join(folder, copy === 1 ? name : `${basename(name, extension)} (${copy})${extension}`);
    if (path === source) return path;
    try {
      await copyFile(source, path, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EEXIST') continue;
      throw error;
    }
    await rm(source);
    return path;
  }
}
