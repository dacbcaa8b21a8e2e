import * as z from 'zod';
import { messageOf, TabhandError } from '../../shared/errors.ts';
import { userInputsSchema } from '../../shared/panel.ts';
import { within } from '../../host/browser/waiting.ts';
import type { Context } from '../adapter/dsh.ts';
import type { Conversation } from '../conversation.ts';
import type { Conversations } from '../conversations.ts';
import type { LiveSettings } from '../live-settings.ts';
import { askInLanguage } from '../tools/cards.ts';
import { formView, saveForm } from './form.ts';
import { type Answer, FORM_FIELDS, FormRefusal, LANGUAGES, type PanelView } from './protocol.ts';

/** Longer than any real address or key. */
const MAX_VALUE_LENGTH = 4096;

/** A browser that is stuck must not keep the panel from showing Stop and Close. */
const STATUS_MS = 300;

const requestSchema = z.discriminatedUnion('name', [
  z.object({ name: z.enum(['hello', 'form']) }),
  z.object({ name: z.literal('language'), language: z.enum(LANGUAGES) }),
  z.object({ name: z.enum(['panel', 'stop', 'close']), sessionId: z.string() }),
  z.object({ name: z.literal('watch'), sessionId: z.string(), after: z.number().optional() }),
  z.object({ name: z.literal('hold'), sessionId: z.string(), held: z.boolean() }),
  z.object({ name: z.literal('input'), sessionId: z.string(), inputs: userInputsSchema }),
  z.object({
    name: z.literal('save'),
    values: z.partialRecord(z.enum(FORM_FIELDS.map(({ key }) => key)), z.string().trim().max(MAX_VALUE_LENGTH)),
    clearKey: z.boolean().optional(),
  }),
]);

export async function answerWebHalf(
  ctx: Context,
  raw: unknown,
  settings: LiveSettings,
  conversations: Conversations,
): Promise<Answer> {
  const parsed = requestSchema.safeParse(raw);
  if (!parsed.success) return { error: z.prettifyError(parsed.error) };
  try {
    return { reply: await replyTo(ctx, parsed.data, settings, conversations) };
  } catch (error) {
    return { error: messageOf(error), ...(error instanceof FormRefusal && { reason: error.reason }) };
  }
}

async function replyTo(
  ctx: Context,
  request: z.output<typeof requestSchema>,
  settings: LiveSettings,
  conversations: Conversations,
): Promise<unknown> {
  const conversation = 'sessionId' in request ? conversations.shownIn(request.sessionId) : undefined;
  switch (request.name) {
    case 'hello':
      return true;
    case 'language':
      askInLanguage(request.language);
      return true;
    case 'panel':
      if (conversation) await within(STATUS_MS, conversation.live.refresh());
      return panelView(conversation);
    case 'watch':
      return (await conversation?.live.watch({ after: request.after })) ?? null;
    case 'hold':
      await livePageOf(conversation).hold(request.held);
      return panelView(conversation);
    case 'input':
      await livePageOf(conversation).give(request.inputs);
      return true;
    case 'stop':
      await conversation?.stopForUser();
      return panelView(conversation);
    case 'close':
      await conversation?.closeForUser();
      return panelView(conversation);
    case 'form':
      return formView(ctx, settings.current);
    case 'save':
      await saveForm(ctx, settings, request);
      return formView(ctx, settings.current);
  }
}

function livePageOf(conversation: Conversation | undefined): Conversation['live'] {
  if (!conversation) throw new TabhandError('no_session', 'No page is open.');
  return conversation.live;
}

function panelView(conversation: Conversation | undefined): PanelView {
  if (!conversation) return { working: false, held: false, open: false, withUser: false, summons: 0, actions: [] };
  const { task } = conversation.subagent;
  const { held, open, page: lastRead, seen, actions } = conversation.activity;
  const { withUser, status, summons } = conversation.live;
  const page = open ? (status?.page ?? lastRead) : undefined;
  return {
    working: conversation.working,
    elapsed: task.working ? task.elapsed() : undefined,
    instruction: task.instruction,
    stopReason: task.ending?.stopReason,
    error: task.ending?.error,
    held,
    open,
    withUser,
    ask: withUser ? status?.ask : undefined,
    summons,
    page: page && { url: page.url, title: page.title, seen },
    actions,
  };
}
