// Asks for one part of a reading, and words it for a model.
import type { Call, Params } from './methods.ts';
import type { Part } from './reading.ts';
import { quote } from './text.ts';

export interface Patience {
  /** Gets a line every few seconds while a long table or PDF is read. */
  onProgress?: (line: string) => void;
  /** The time after which an unfinished reading is left for a later call to go on with. */
  deadline?: number;
}

export interface ReadText {
  ok: boolean;
  text: string;
}

/** Resolves to the part or, past the deadline, to a result that says how to go on. */
export async function readPart(call: Call, request: Params<'read'>, patience: Patience): Promise<Part | ReadText> {
  for (;;) {
    const result = await call('read', request);
    if (result.kind === 'part') return result;
    patience.onProgress?.(result.progress);
    if (Date.now() >= (patience.deadline ?? Infinity)) {
      return { ok: false, text: `Still reading: ${result.progress} so far. Make the same call again to go on.` };
    }
  }
}

export function textIn({ pieces }: Part): string {
  return pieces.map(({ text, from, to }) => text.slice(from, to)).join('');
}

export function noteLines({ notes }: Part): string[] {
  return notes.map((note) => `Note: ${note}`);
}

/** Why a reading gave no text at all. */
export function whyEmpty({ matches, notes }: Part, { find, format }: Partial<Params<'read'>>): string[] {
  if (find && matches === 0) return [`Nothing matches ${quote(find)}. Try fewer words, or read without find.`];
  if (format) return ['No table, grid or list of cards was found there. Read without format to see what it holds.'];
  return notes.length > 0 ? [] : ['There is no text to read.'];
}

/** A code fence longer than any run of backticks inside it, so that page text cannot close it. */
export function fenced(text: string, language = ''): string {
  const longest = (text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}

export async function readText(call: Call, request: Params<'read'>, patience: Patience = {}): Promise<ReadText> {
  const part = await readPart(call, request, patience);
  if ('ok' in part) return part;
  const { find, format, offset } = request;
  const { url, title, language, end, matches } = part;
  const lines = [`Page ${url}${title ? ` — ${title}` : ''}`];

  if (end === 0) lines.push(...whyEmpty(part, request));
  else if (offset >= end) lines.push(`The text ends at offset ${end}.`);
  else {
    if (find && matches && !format) lines.push(`The best of ${matches} matches for ${quote(find)}:`);
    const text = textIn(part).toWellFormed();
    lines.push(fenced(format ? text.replace(/\n$/, '') : text, language));
  }
  lines.push(...noteLines(part));
  if (part.more) lines.push(`More follows: use offset ${end}${format ? ', or browser_download to save it all' : ''}.`);
  return { ok: true, text: lines.join('\n') };
}
