// The files of the running step. They come in parts, and the page gets none until the step gives them.
import { filesOf } from '../../../shared/set-files.ts';
import type { UploadFile } from '../../../shared/steps.ts';

/** The parts of each file. */
let arrived: File[][] = [];

export function addFilePart(index: number, part: UploadFile): void {
  (arrived[index] ??= []).push(...filesOf([part]));
}

export function takeFiles(): File[] {
  const files = arrived.map((parts) => new File(parts, parts[0]?.name ?? '', { type: parts[0]?.type }));
  arrived = [];
  return files;
}
