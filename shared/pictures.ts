import { z } from 'zod';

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
