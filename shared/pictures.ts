// Pictures of a page: what a client can ask of the extension, and what that asks of the page script.
import { z } from 'zod';
import type { Box } from './geometry.ts';

export const pictureMethods = {
  screenshot: {
    params: z.object({
      target: z.int().optional(),
      uid: z.string().optional(),
      fullPage: z.boolean().optional(),
      format: z.enum(['jpeg', 'png']),
      quality: z.int().optional(),
      /** Scales the picture down so that neither side is longer. */
      maxSide: z.int().optional(),
    }),
    result: z.object({ base64: z.string(), width: z.int(), height: z.int(), url: z.string(), cut: z.boolean() }),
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
