// Reading a page: what a client can ask of the extension, and what that asks of the page script.
import * as z from 'zod';
import type { PageFrame } from './page-frame.ts';

export const formatSchema = z.enum(['csv', 'json']);
export type Format = z.infer<typeof formatSchema>;

const partSchema = z.object({
  kind: z.literal('part'),
  url: z.string(),
  title: z.string(),
  /** `text` is the exact value of a field or editor. */
  language: z.enum(['markdown', 'text', ...formatSchema.options]),
  /** Whole lines, to be cut only once secrets have been blanked, since half of a secret would not be known. */
  pieces: z.array(z.object({ text: z.string(), from: z.int(), to: z.int().optional() })),
  /** The offset at which this part ends. */
  end: z.int(),
  more: z.boolean(),
  /** With `find`: how many places match, where that is known. */
  matches: z.int().optional(),
  /** With `format`: how many rows have been read so far. */
  rows: z.int(),
  columns: z.array(z.string()).optional(),
  /** What was left out, and why. */
  notes: z.array(z.string()),
});
export type Part = z.infer<typeof partSchema>;

export const readingMethods = {
  read: {
    /** A request that begins where the last one ended goes on with its reading. */
    params: z.object({
      find: z.string().optional(),
      within: z.int().optional(),
      format: formatSchema.optional(),
      offset: z.int(),
      maxChars: z.int(),
    }),
    /** After `busy`, the same request goes on from where that one stopped. */
    result: z.discriminatedUnion('kind', [partSchema, z.object({ kind: z.literal('busy'), progress: z.string() })]),
  },
};

export interface ReadRequest {
  find?: string;
  /** A guard. */
  within?: number;
  /** A table is wanted, and not text. */
  asRows?: boolean;
  /** The document is the answer to a form, so its address alone may give another. */
  isPosted?: boolean;
}

export interface Opening {
  content: 'markdown' | 'text' | 'rows';
  /** The frames that may hold a better answer, and how good this frame's is. */
  frames: PageFrame[];
  score: number;
  matches?: number;
}

export type ReadItem =
  | { kind: 'text' | 'note' | 'progress'; text: string }
  /** A table's column names come before its rows. */
  | { kind: 'columns' | 'row'; cells: string[] }
  | PageFrame;

export interface Batch {
  items: ReadItem[];
  /** `changed`: what was left to read has been replaced, so the reading must begin again. */
  state: 'more' | 'done' | 'changed';
}

export interface ReadApi {
  /** Chooses what to read. It ends the frame's earlier reading. */
  read(request: ReadRequest): Opening;
  /** The next `minChars` characters or so, or less where they are slow to come. */
  readOn(minChars: number): Promise<Batch>;
}

export interface PdfFile {
  /** `Part` where the pages' ends are not known. */
  unit: 'Page' | 'Part';
  pages: number;
  /** Pages count from 1. Null for one that is damaged. */
  textOf(page: number): Promise<string | null>;
  close(): Promise<void>;
}
export type OpenPdf = (bytes: Uint8Array) => Promise<PdfFile | 'encrypted' | 'damaged'>;

/** What the PDF script offers the page script, in the world that they share. */
export interface PdfGlobals {
  tabhandOpenPdf: OpenPdf;
}
