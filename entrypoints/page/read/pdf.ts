// The text of the PDF that this frame shows. Chrome's viewer gives none, so the file is fetched again and parsed.
import { MAX_PDF_BYTES } from '../../../shared/reading-limits.ts';
import type { PdfFile, PdfGlobals, ReadItem } from '../../../shared/reading.ts';
import { quote } from '../../../shared/text.ts';
import { type Matcher, matchersOf } from '../table/matching.ts';
import { shownFile } from './pdf-viewer.ts';

declare const tabhandOpenPdf: PdfGlobals['tabhandOpenPdf'];

const OTHER_WAYS = 'Use browser_screenshot or browser_download.';

const FAULTS = {
  encrypted: 'The PDF is protected by a password, so its text cannot be read.',
  damaged: 'The PDF is damaged, so its text cannot be read.',
  oversized: `The PDF is larger than the limit of ${MAX_PDF_BYTES / 1024 / 1024} MiB.`,
  withheld: 'The site does not give this PDF a second time, and the viewer gives no text of it.',
};

/** Pages without text that a note lists. */
const MAX_LISTED = 20;

/** A slow download reports its progress this often. */
const REPORT_MS = 1000;

async function fetchFile(onBytes: (count: number) => void): Promise<Uint8Array | 'oversized' | 'withheld'> {
  // The cache still holds the file where its address works only once.
  const response = await fetch(location.href, { cache: 'force-cache', credentials: 'include', redirect: 'error' });
  if (!response.ok || !response.body || /html/.test(response.headers.get('content-type') ?? '')) return 'withheld';
  const stream = response.body.getReader();
  const stated = Number(response.headers.get('content-length'));
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; Math.max(size, stated) <= MAX_PDF_BYTES; onBytes(size)) {
    const { value } = await stream.read();
    if (!value) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    chunks.push(value);
    size += value.length;
  }
  await stream.cancel();
  return 'oversized';
}

type Opened = PdfFile | keyof typeof FAULTS;

async function open(isPosted: boolean, onBytes: (count: number) => void): Promise<Opened> {
  const bytes = isPosted ? 'withheld' : await fetchFile(onBytes).catch(() => 'withheld' as const);
  if (bytes === 'withheld') return (await shownFile()) ?? bytes;
  return bytes === 'oversized' ? bytes : tabhandOpenPdf(bytes);
}

async function* opened(isPosted: boolean): AsyncGenerator<ReadItem, Opened> {
  let fetched = 0;
  const opening = open(isPosted, (count) => (fetched = count));
  for (;;) {
    const file = await Promise.race([opening, new Promise<void>((resolve) => setTimeout(resolve, REPORT_MS))]);
    if (file) return file;
    yield { kind: 'progress', text: `${Math.round(fetched / 1024)} KiB of the PDF` };
  }
}

async function* pagesOf(file: PdfFile, find: string | undefined): AsyncGenerator<ReadItem> {
  const [phrase, words] = find === undefined ? [] : matchersOf(find);
  // Chinese breaks its lines inside words.
  const holds = (text: string, fits: Matcher): boolean => fits(text) || fits(text.replaceAll('\n', ''));
  const nextBest: [page: number, text: string][] = [];
  const textless: number[] = [];
  let written = 0;
  const write = (page: number, text: string): ReadItem => ({
    kind: 'text',
    text: `${written++ > 0 ? '\n\n' : ''}## ${file.unit} ${page} of ${file.pages}\n\n${text}`,
  });

  for (let page = 1; page <= file.pages; page++) {
    const text = await file.textOf(page);
    if (!text) textless.push(page);
    else if (!phrase || holds(text, phrase)) yield write(page, text);
    else if (words && written === 0 && holds(text, words)) nextBest.push([page, text]);
    yield { kind: 'progress', text: `${page} of ${file.pages} pages` };
  }
  if (written === 0) for (const [page, text] of nextBest) yield write(page, text);

  if (textless.length === file.pages) {
    yield { kind: 'note', text: `The PDF has no text: its pages are only pictures, or blank. ${OTHER_WAYS}` };
    return;
  }
  if (written === 0) yield { kind: 'note', text: `No page of the PDF matches ${quote(find ?? '')}.` };
  if (textless.length > 0) {
    const listed = textless.slice(0, MAX_LISTED).join(', ') + (textless.length > MAX_LISTED ? ', …' : '');
    yield { kind: 'note', text: `These pages gave no text, being pictures, blank or damaged: ${listed}.` };
  }
}

/** With `find`, only the pages that match. */
export async function* pdfItems(find: string | undefined, isPosted: boolean): AsyncGenerator<ReadItem> {
  const file = yield* opened(isPosted);
  if (typeof file === 'string') return yield { kind: 'note', text: `${FAULTS[file]} ${OTHER_WAYS}` };
  try {
    yield* pagesOf(file, find);
  } finally {
    await file.close();
  }
}
