// Reading a page: what a client can ask of the extension, and what that asks of the page script.
import { z } from 'zod';
import type { PageFrame } from './page-frame.ts';

export const readingMethods = {
  read: {
    /** `minChars` is how much text the caller needs, so that the rest of a long page is not sent. */
    params: z.object({ find: z.string().optional(), within: z.int().optional(), minChars: z.int() }),
    result: z.object({
      url: z.string(),
      title: z.string(),
      /** What a person can read, as plain HTML with frames and shadow roots inlined. */
      html: z.string(),
      more: z.boolean(),
      /** With `find`: how many places match. */
      matches: z.int().optional(),
    }),
  },
};

export interface Reading {
  /** HTML, with frames at their places. */
  parts: (string | PageFrame)[];
  /** With `find`: the frames to search too. */
  frames: PageFrame[];
  more: boolean;
  matches?: number;
  /** How well the section fits `find`, to compare frames by. */
  score: number;
}

export interface ReadApi {
  read(request: { find?: string; within?: number; minChars: number }): Reading;
}
