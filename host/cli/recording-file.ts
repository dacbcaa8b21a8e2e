// Each command is a new process, so a session's recorder is kept in a file between them.
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../../shared/errors.ts';
import { tabhandHome } from '../browser/home.ts';
import { readJsonFile, writeWhole } from '../browser/json-file.ts';
import type { BrowserSession } from '../browser/session.ts';
import { recorderOf } from '../tools/deciding.ts';
import { emptyRecording, type Recording, recordingSchema } from '../tools/flows.ts';
import { LongRun } from '../tools/long-run.ts';

function fileFor(session: string): string {
  return join(tabhandHome(), 'recordings', `${createHash('sha256').update(session).digest('hex').slice(0, 16)}.json`);
}

/** A file that cannot be read is kept, and leaves a gap: the later steps alone would make a flow that starts midway. */
export function readRecording(session: string): Recording {
  const file = fileFor(session);
  const recording = existsSync(file) ? readJsonFile(recordingSchema, file) : emptyRecording();
  if (recording) return recording;

  const gap = `the earlier steps in ${file} are damaged, or from a later Tabhand`;
  try {
    copyFileSync(file, `${file}.unread`);
    return { ...emptyRecording(), gap: `${gap} (a copy is in ${file}.unread)` };
  } catch (error) {
    return { ...emptyRecording(), gap: `${gap} (${messageOf(error)})` };
  }
}

/** Runs a command with what the session's earlier commands left, and leaves that for the next. */
export async function withRecording<T>(session: BrowserSession, name: string, command: () => Promise<T>): Promise<T> {
  const recorder = recorderOf(session);
  recorder.recording = readRecording(name);
  try {
    return await command();
  } finally {
    // The steps have run, so whatever fails here, their result must still be printed.
    await LongRun.handOver(session).catch((error: unknown) => {
      console.error(`tabhand: this run cannot be continued: ${messageOf(error)}`);
    });
    try {
      // It need not survive a power cut, and waiting for the disk would slow every command.
      writeWhole(fileFor(name), JSON.stringify(recorder.recording), { mode: 0o600, fsync: false });
    } catch (error) {
      console.error(`tabhand: this command's steps were not kept for flows save: ${messageOf(error)}`);
    }
  }
}
