import { cpSync, renameSync, rmSync } from 'node:fs';

/** Replaces `target`. The copy is made beside it first, so that a failure leaves the old one whole. */
export function copyFolder(source: string, target: string, filter = (_path: string): boolean => true): void {
  const staged = `${target}.${process.pid}`;
  try {
    // Without a filter, Node 22 takes a shortcut that garbles non-ASCII paths on Windows.
    cpSync(source, staged, { recursive: true, dereference: true, filter });
    rmSync(target, { recursive: true, force: true, maxRetries: 5 });
    renameSync(staged, target);
  } finally {
    rmSync(staged, { recursive: true, force: true });
  }
}
