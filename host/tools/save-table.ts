// Saves a table of the open page as a file in downloadDir.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf, TabhandError } from '../../shared/errors.ts';
import { noteLines, type Patience, readPart, textIn, whyEmpty } from '../../shared/reading-text.ts';
import type { Format } from '../../shared/reading.ts';
import { downloadFolder, moveWithoutOverwriting, safeName } from './downloads.ts';
import { eventLine } from './render.ts';
import type { Caller, ToolContext, ToolResult } from './tool.ts';

/** At three bytes a character, this is well within the 64 MiB of one extension message. */
const PART_CHARS = 10_000_000;

/** Without it, Excel takes a CSV for the system's own code page. */
const BYTE_ORDER_MARK = '\ufeff';

/** A cell that Excel would turn into another number: one with a leading zero, or more digits than it keeps. */
const FRAGILE_NUMBER = /(^|,)(0\d+|\d{16,})(,|$)/m;

export function patienceOf({ onProgress, settings: { answerWithin } }: Caller): Patience {
  return { onProgress, deadline: answerWithin ? Date.now() + answerWithin * 1000 : undefined };
}

/** The file is written elsewhere first, so that a failure leaves no part of it under its name. */
async function saveAs(name: string, text: string, folder: string): Promise<string> {
  const scratch = await mkdtemp(join(tmpdir(), 'tabhand-table-'));
  try {
    await writeFile(join(scratch, name), text);
    return await moveWithoutOverwriting(join(scratch, name), folder, name);
  } catch (error) {
    throw new TabhandError('refused', `the table cannot be saved (${messageOf(error)}). Check downloadDir.`);
  } finally {
    await rm(scratch, { recursive: true });
  }
}

export async function saveTable(
  table: { format: Format; find?: string; within?: number },
  context: ToolContext,
): Promise<ToolResult> {
  const folder = await downloadFolder(context);
  const request = { ...table, offset: 0, maxChars: PART_CHARS };
  let part = await readPart(context.call, request, patienceOf(context));
  if ('ok' in part) return part;
  if (part.end === 0) return { ok: false, text: [...whyEmpty(part, table), ...noteLines(part)].join('\n') };
  let text = textIn(part);
  while (part.more) {
    // A later call would begin again at the first part, so there is no deadline now.
    part = await readPart(context.call, { ...request, offset: part.end }, { onProgress: context.onProgress });
    if ('ok' in part) return part;
    text += textIn(part);
  }

  const isCsv = table.format === 'csv';
  const name = safeName(`${part.title || 'table'}.${table.format}`);
  const path = await saveAs(name, isCsv ? BYTE_ORDER_MARK + text : text, folder);
  const lines = [eventLine({ kind: 'download', name, path }), `Rows saved: ${part.rows}.`, ...noteLines(part)];
  if (isCsv && FRAGILE_NUMBER.test(text)) {
    lines.push('Note: Excel drops leading zeros, and digits past the 15th, unless such columns are imported as text.');
  }
  return { ok: true, text: lines.join('\n') };
}
