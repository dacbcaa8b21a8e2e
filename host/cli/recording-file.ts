// Each command is a new process, so a session's recorder is kept in a file between them.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeFile } from 'atomically';
import { messageOf } from '../../shared/errors.ts';
import { parseJson } from '../../shared/json.ts';
import { tabhandHome } from '../browser/home.ts';
import type { BrowserSession } from '../browser/session.ts';
import { recorderOf } from '../tools/deciding.ts';
import { type Recording, recordingSchema } from '../tools/flows.ts';

function fileFor(session: string): string {
  return join(tabhandHome(), 'recordings', `${createHash('sha256').update(session).digest('hex').slice(0, 16)}.json`);
}

/** A file that is missing or damaged is a session with no steps. */
export async function readRecording(session: string): Promise<Recording | undefined> {
  return parseJson(recordingSchema, await readFile(fileFor(session), 'utf8').catch(() => ''));
}

export async function writeRecording(session: string, recording: Recording): Promise<void> {
  // It need not survive a power cut, and waiting for the disk would slow every command.
  await writeFile(fileFor(session), JSON.stringify(recording), { mode: 0o600, fsync: false }).catch((error) => {
    // The step has run, so its result must still be printed.
    console.error(`tabhand: this command's steps were not kept for flows save: ${messageOf(error)}`);
  });
}

/** Runs a command with what the session's earlier commands left, and leaves that for the next. */
export async function withRecording<T>(session: BrowserSession, name: string, command: () => Promise<T>): Promise<T> {
  const recorder = recorderOf(session);
  recorder.recording = (await readRecording(name)) ?? recorder.recording;
  try {
    return await command();
  } finally {
    await writeRecording(name, recorder.recording);
  }
}
