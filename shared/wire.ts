// The messages between client, bridge and extension. The bridge reads the envelopes and never what they carry.
import * as z from 'zod';
import { failureSchema } from './errors.ts';

export const clientMessageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('request'), id: z.int(), session: z.string(), method: z.string(), params: z.unknown() }),
  /** Stops that request before its next input. It is still answered. */
  z.object({ type: z.literal('cancel'), id: z.int() }),
]);
export type ClientMessage = z.infer<typeof clientMessageSchema>;

export const replySchema = z.object({ id: z.int(), result: z.unknown().optional(), error: failureSchema.optional() });
export type Reply = z.infer<typeof replySchema>;

/** The extension's first message to a bridge, sent again when the user renames the profile. */
export const helloSchema = z.object({
  type: z.literal('hello'),
  protocol: z.int(),
  extensionVersion: z.string(),
  /** Such as `Chromium 156`. */
  browser: z.string(),
  /** Random, and fixed for the life of the browser profile. */
  profileId: z.string(),
  /** The name that the `profile` setting selects. */
  profile: z.string(),
});
export type Hello = z.infer<typeof helloSchema>;

export const fromExtensionSchema = z.discriminatedUnion('type', [
  helloSchema,
  z.object({ type: z.literal('reply'), client: z.int(), reply: z.unknown() }),
]);
export type FromExtension = z.infer<typeof fromExtensionSchema>;

export const fromBridgeSchema = z.discriminatedUnion('type', [
  /** The answer to `hello`, once the bridge listens. */
  z.object({ type: z.literal('ready'), protocol: z.int(), version: z.string() }),
  /**
   * A piece of one `ClientMessage`'s JSON text. Chrome drops a host that sends over 1 MiB at once, so long text
   * comes in several pieces, in order, with `more` set on all but the last.
   */
  z.object({ type: z.literal('text'), client: z.int(), text: z.string(), more: z.boolean() }),
  z.object({ type: z.literal('gone'), client: z.int() }),
]);
export type FromBridge = z.infer<typeof fromBridgeSchema>;
