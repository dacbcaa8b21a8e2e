// The requests by which a client's panel shows a session's page to the user, and lets them take over. No tool sends them.
import * as z from 'zod';
import { MAX_TEXT_LENGTH, MAX_USER_INPUTS } from './limits.ts';
import { dialogSchema } from './table.ts';

export const sessionStateSchema = z.enum(['working', 'idle', 'held', 'paused', 'stopped']);
export type SessionState = z.infer<typeof sessionStateSchema>;

/** A JPEG of the viewport, whose size in CSS pixels is `width` by `height`. The picture itself may be smaller. */
const screenSchema = z.object({ id: z.number(), base64: z.string(), width: z.number(), height: z.number() });
export type Screen = z.infer<typeof screenSchema>;

/** Alt is 1, Control 2, Meta 4 and Shift 8. */
const modifiers = z.int().min(0).max(15).optional();
const point = { x: z.number(), y: z.number(), modifiers };
const text = z.string().max(MAX_TEXT_LENGTH);

/** The fields are those of the DOM's events. */
export const userInputSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.enum(['mousedown', 'mouseup', 'mousemove']),
    ...point,
    button: z.int().optional(),
    buttons: z.int().optional(),
    detail: z.int().optional(),
  }),
  z.object({ type: z.literal('wheel'), ...point, deltaX: z.number(), deltaY: z.number() }),
  z.object({ type: z.enum(['keydown', 'keyup']), key: z.string(), code: z.string(), keyCode: z.int(), modifiers }),
  /** `compose` shows what an input method has so far. `text` is what it commits, or what was pasted. */
  z.object({ type: z.enum(['compose', 'text']), text }),
  z.object({ type: z.literal('dialog'), accept: z.boolean(), text: text.optional() }),
  // What a browser's own toolbar and tab strip do.
  z.object({ type: z.enum(['back', 'reload']) }),
  z.object({ type: z.literal('address'), text }),
  z.object({ type: z.enum(['selectTab', 'closeTab']), tab: z.int() }),
]);
export type UserInput = z.infer<typeof userInputSchema>;

export const userInputsSchema = z.array(userInputSchema).max(MAX_USER_INPUTS);

const address = { url: z.string(), title: z.string() };

/** `site` is who asks for a sign-in. `text` is what a prompt's field holds at first. */
const shownDialogSchema = dialogSchema.extend({ site: z.string().optional(), text: z.string().optional() });
export type ShownDialog = z.infer<typeof shownDialogSchema>;

/** How the user answers what the agent asked of them. */
const replySchema = z.object({ declined: z.boolean().optional(), text: text.optional() });
export type UsersReply = z.infer<typeof replySchema>;

export const panelMethods = {
  /** Answers when the screen is another than `after` or the state another than `known`, and otherwise within a second. */
  watch: {
    /** With `blind` the page is not recorded, no screen comes, and only a `known` state is waited out. */
    params: z.object({
      after: z.number().optional(),
      known: sessionStateSchema.optional(),
      blind: z.boolean().optional(),
    }),
    result: z.object({
      state: sessionStateSchema,
      /** What the agent has asked the user to do. */
      ask: z.string().optional(),
      page: z.object({ id: z.int(), ...address, dialog: shownDialogSchema.optional() }).optional(),
      tabs: z.array(z.object({ id: z.int(), ...address })),
      screen: screenSchema.optional(),
    }),
  },
  /** Takes the session over for the user, or hands it back. `withdrawn`: whoever asked no longer waits for an answer. */
  hold: {
    params: z.object({ held: z.boolean(), reply: replySchema.optional(), withdrawn: z.boolean().optional() }),
    result: z.object({}),
  },
  /** Refused unless the session is held. */
  userInput: { params: z.object({ inputs: userInputsSchema }), result: z.object({}) },
};
