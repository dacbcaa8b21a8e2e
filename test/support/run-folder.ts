// A folder for what the files of one test run make once and share. They get it by `inject('runFolder')`.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export default function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), 'tabhand-run-'));
  project.provide('runFolder', folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
