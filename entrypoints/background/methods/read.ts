// One part of what a tab holds. The reading is kept between requests, so each part is read once.
import { TabhandError } from '../../../shared/errors.ts';
import type { Params, Result } from '../../../shared/methods.ts';
import type { Format, Part } from '../../../shared/reading.ts';
import { oneLine } from '../../../shared/text.ts';
import { Interruption } from '../base/interruption.ts';
import type { Session } from '../session/session.ts';
import type { Frame } from '../tab/frame.ts';
import type { Tab } from '../tab/tab.ts';
import { scopeFor } from '../table/scope.ts';
import { FrameReading, type Item } from './read-frames.ts';
import { type RowWriter, rowWriter } from './read-rows.ts';

/** A request that has not filled its part by now answers with its progress. */
const BUSY_MS = 2000;

/** After this long, what a kept reading holds may no longer be what the page shows. */
const KEEP_MS = 120_000;

/** How often a reading begins, if the page keeps replacing what is being read. */
const MAX_BEGINNINGS = 3;

/** Drops what a table drops, such as terminal escapes and direction overrides, but keeps lines and indentation. */
function withoutControls(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(/[\v\f\r\u0085\u2028\u2029]/g, ' ')
    .replace(/(?![\n\t])[\p{Cc}\p{Cf}]/gu, (mark) => oneLine(mark));
}

/** The text that has been read and not yet given. */
class Text {
  /** The offset up to which it has been given. */
  given = 0;
  progress = 'nothing';
  rows = 0;
  columns: string[] | undefined;
  readonly notes = new Set<string>();
  private text = '';
  /** The offset of `text`, which begins a line. */
  private start = 0;
  private gap = '';
  private done = false;
  private readonly writer: RowWriter | undefined;

  constructor(format: Format | undefined) {
    this.writer = format && rowWriter(format);
  }

  get length(): number {
    return this.start + this.text.length;
  }

  /** Whether it holds the whole of the line in which that offset lies. */
  reaches(end: number): boolean {
    return this.done || (this.length > end && this.text.includes('\n', end - this.start));
  }

  /** Undefined ends it. */
  add(item: Item | void): void {
    if (!item) {
      this.done = true;
      this.text += this.writer?.end() ?? '';
    } else if (item.kind === 'border') this.gap = this.length > 0 ? '\n\n' : '';
    else if ('cells' in item) {
      if (item.kind === 'row') this.rows++;
      else this.columns = item.cells.map(withoutControls);
      this.text += this.writer?.[item.kind](item.cells.map(withoutControls));
    } else if (item.kind === 'note') this.notes.add(item.text);
    else if (item.kind === 'progress') this.progress = item.text;
    else {
      this.text += this.gap + withoutControls(item.text);
      this.gap = '';
    }
  }

  take(offset: number, maxChars: number): Pick<Part, 'pieces' | 'end' | 'more'> {
    const { text, start } = this;
    const lineStart = (at: number): number => (at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1);
    const lineEnd = (at: number): number => text.indexOf('\n', at) + 1 || text.length;
    const from = Math.min(offset - start, text.length);
    let to = Math.min(from + maxChars, text.length);
    const more = to < text.length;
    // Half of a row would read as other values.
    if (more && this.writer && lineStart(to) > from) to = lineStart(to);

    const cuts = [...new Set([lineStart(from), lineEnd(from), lineStart(to), lineEnd(to)])].sort((a, b) => a - b);
    const pieces = cuts.slice(1).map((stop, index) => {
      const begin = cuts[index] ?? 0;
      return { text: text.slice(begin, stop), from: Math.max(from - begin, 0), to: to < stop ? to - begin : undefined };
    });
    this.given = start + to;
    this.start += lineStart(to);
    this.text = text.slice(lineStart(to));
    return { pieces, end: this.given, more };
  }
}

interface Reading extends Pick<Part, 'language' | 'matches'> {
  frames: FrameReading;
  items: AsyncGenerator<Item, void>;
  text: Text;
}

/** For each document, the unfinished reading, and what a request must have in common with it to go on. */
const kept = new WeakMap<Frame, { reading: Reading; subject: string; until: number }>();

async function begin(session: Session, tab: Tab, { find, within, format }: Params<'read'>): Promise<Reading> {
  const target = await scopeFor(session, tab, within);
  const frames = new FrameReading();
  const request = { find, within: target?.guard, asRows: format !== undefined };
  const { frame, content, matches } = await frames.choose(target?.frame ?? (await tab.frames.top()), request);
  const language = format ?? (content === 'text' ? 'text' : 'markdown');
  return { frames, items: frames.itemsOf(frame), text: new Text(format), language, matches };
}

/** Resolves to whether the text reaches `end`. */
async function fill({ frames, items, text }: Reading, end: number, session: Session): Promise<boolean> {
  const deadline = Date.now() + BUSY_MS;
  while (!text.reaches(end)) {
    session.turn.check();
    frames.wanted = end - text.length;
    const { value: item } = await items.next();
    text.add(item);
    if (item?.kind === 'progress' && Date.now() > deadline) return false;
  }
  return true;
}

export async function read(session: Session, request: Params<'read'>): Promise<Result<'read'>> {
  const { find, within, format, offset, maxChars } = request;
  const tab = await session.currentTab();
  for (let beginnings = 1; ; beginnings++) {
    const [top, { url, title }] = await Promise.all([tab.frames.top(), tab.address()]);
    const subject = JSON.stringify([url, session.ledger.lastObservation, find, within, format]);
    const last = kept.get(top);
    kept.delete(top);
    const goesOn = last?.subject === subject && Date.now() < last.until && offset >= last.reading.text.given;
    try {
      const reading = goesOn ? last.reading : await begin(session, tab, request);
      const { text, frames, language, matches } = reading;
      const part = (await fill(reading, offset + maxChars, session)) ? text.take(offset, maxChars) : undefined;
      if (part?.more !== false) kept.set(top, { reading, subject, until: Date.now() + KEEP_MS });
      if (!part) return { kind: 'busy', progress: text.progress };
      const page = { url: oneLine(url, 300), title: oneLine(title, 150) };
      const notes = [...text.notes, ...frames.notes];
      return { kind: 'part', ...page, ...part, language, matches, rows: text.rows, columns: text.columns, notes };
    } catch (error) {
      if (!(error instanceof Interruption) || error.by !== 'navigated') throw error;
      if (beginnings === MAX_BEGINNINGS) {
        throw new TabhandError('refused', 'the page keeps replacing what is being read. Use WAIT, and read again.');
      }
    }
  }
}
