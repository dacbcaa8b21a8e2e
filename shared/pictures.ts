// Pictures of a page: what a client can ask of the extension, and what that asks of the page script.
import * as z from 'zod';
import type { Box } from './geometry.ts';
import { outcomeSchema } from './outcome.ts';

const pictureSchema = z.object({
  base64: z.string(),
  url: z.string(),
  /** A PDF has none. `scale` is the picture's pixels for each CSS pixel. */
  size: z.object({ width: z.int(), height: z.int(), scale: z.number(), cut: z.boolean() }).optional(),
});

export const pictureMethods = {
  screenshot: {
    params: z.object({
      target: z.int().optional(),
      uid: z.string().optional(),
      fullPage: z.boolean().optional(),
      format: z.enum(['jpeg', 'png', 'pdf']),
      quality: z.int().optional(),
      /** Scales the picture down so that neither side is longer. */
      maxSide: z.int().optional(),
      /** Draws each row's number on the picture. */
      numbers: z.boolean().optional(),
      /** The client's named secrets, to be masked too. */
      secrets: z.array(z.object({ value: z.string(), hosts: z.array(z.string()) })).optional(),
    }),
    /** With `numbers`, it holds the table that they belong to. */
    result: z.union([outcomeSchema.extend(pictureSchema.shape), pictureSchema]),
  },
};

/** Characters of one of the pieces that `drawnText` gave. */
export interface TextPart {
  piece: number;
  start: number;
  end: number;
}

export interface PictureApi {
  /** Masks the filled secret fields, until `unmask`. */
  maskFields(forPrint: boolean): Promise<void>;
  /** The frame's text and values in page order. The worker looks for secrets in it, so that none is sent to a page. */
  drawnText(): string[];
  maskText(parts: TextPart[]): Promise<void>;
  unmask(): void;
  /** Where each element is drawn, with no scrolling. */
  boxesOf(guards: number[]): (Box | null)[];
}
