import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

/** Replaces a file in one step, so that no reader sees half of it. Missing folders are made, and links followed. */
export function writeWhole(file: string, content: string | Buffer, options?: { mode?: number; fsync?: boolean }): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileAtomic.sync(file, content, options);
}
