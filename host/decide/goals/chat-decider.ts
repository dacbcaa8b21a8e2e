// A chat model as decider: one call gives every step that the table already allows, with its text.
import * as z from 'zod';
import { MAX_STEPS, MAX_TEXT_LENGTH } from '../../../shared/limits.ts';
import { formatSchema } from '../../../shared/reading.ts';
import { parseOperation, parseTarget } from '../../../shared/steps.ts';
import { oneLine, quote } from '../../../shared/text.ts';
import { resolveStep } from '../intents/named-step.ts';
import { askJson, Unusable } from '../models/ask-json.ts';
import type { ChatModel } from '../models/chat-model.ts';
import type { Meter } from '../models/meter.ts';
import { checkedAnswer } from './answer.ts';
import { promptFor, systemFor } from './chat-prompt.ts';
import {
  type DecidedStep,
  type Decider,
  type Decision,
  lacksText,
  objectionTo,
  type Question,
  type ReadInput,
  rowOf,
  shownIn,
} from './decider.ts';
import { MAX_NOTE_LENGTH, MAX_NOTES_LENGTH, notesLength } from './journal.ts';

const scalar = z.union([z.string(), z.number().transform(String)]).nullish();
/** Models fill in every key of the examples, and say no to a verdict in words. */
const verdict = z
  .union([
    z.string().transform((said) => (/^\s*(false|no|null|none|n\/a|not yet)?[\s.]*$/i.test(said) ? '' : said)),
    z.boolean(),
  ])
  .nullish();
const count = z.coerce.number().min(0).nullish();
const flag = verdict.transform((said) => Boolean(said) || undefined);
const point = z.tuple([z.number(), z.number()]).nullish();
const stepReply = z.object({
  operation: z.string(),
  target: scalar,
  label: scalar,
  in: scalar,
  // The arguments of a page's own tool come as an object.
  text: z.union([scalar, z.looseObject({}).transform((given) => JSON.stringify(given))]).optional(),
  keys: scalar,
  at: point,
  toAt: point,
  to: scalar,
  seconds: count,
  gone: flag,
  live: flag,
});
const replySchema = z.object({
  steps: z.array(stepReply).max(MAX_STEPS).nullish(),
  find: z.string().max(1000).nullish(),
  read: verdict,
  within: scalar,
  format: formatSchema.optional().catch(undefined),
  offset: count,
  closeTab: flag,
  note: z.unknown().optional(),
  answer: z.unknown().optional(),
  done: verdict,
  blocked: verdict,
});
type Reply = z.infer<typeof replySchema>;

export function chatDecider(model: ChatModel, meter: Meter): Decider {
  return {
    name: model.name,
    writes: true,
    decide: (question) =>
      askJson(model, meter, {
        system: systemFor(question),
        prompt: promptFor(question),
        read(json) {
          const reply = replySchema.safeParse(json).data;
          if (!reply) throw new Unusable('the object has none of the forms');
          return { ...moveIn(reply, { ...question, table: shownIn(question) }), note: noteIn(reply, question) };
        },
      }),
  };
}

function moveIn(reply: Reply, question: Question): Decision {
  // A verdict after steps is a forecast. The page must show it first, so only the steps count.
  const listed = reply.steps ?? [];
  const end = listed.findIndex(({ operation }) => /^(done|blocked)$/i.test(operation));
  const steps = listed.slice(0, end < 0 ? undefined : end).map((step) => toStep(step, question));
  // The caller's text belongs in one field. With a list, a password could land in the user name as well.
  if (steps.length > 1 && question.given?.text !== undefined) throw new Unusable('give exactly one step');
  const input = reply.read && question.scope === 'goal' ? readInput(reply, question) : undefined;
  if (steps.length > 0) return { kind: 'steps', steps, thenRead: input };
  if (input) return { kind: 'read', input };
  const within = question.scope === 'goal' ? withinIn(reply, question) : undefined;
  if (reply.find?.trim() || within) return { kind: 'find', text: reply.find?.trim() ?? '', within };
  if (reply.closeTab && question.inNewTab) return { kind: 'closeTab' };

  for (const kind of ['blocked', 'done'] as const) {
    const said = reply[kind];
    if (!said && listed[0]?.operation.toLowerCase() !== kind) continue;
    const reason = typeof said === 'string' ? oneLine(said, 300) : '';
    return { kind, reason, answer: kind === 'done' ? checkedAnswer(reply.answer, question.form) : undefined };
  }
  throw new Unusable('it holds no step and no verdict');
}

function readInput(reply: Reply, question: Question): ReadInput {
  const { read, find, format, offset } = reply;
  const words = typeof read === 'string' && !/^\s*true\s*$/i.test(read) ? read : find;
  const within = withinIn(reply, question);
  return {
    find: oneLine(words ?? '', 1000) || undefined,
    within,
    format,
    offset: Math.floor(offset ?? 0) || undefined,
  };
}

function withinIn({ within }: Reply, { table }: Question): number | undefined {
  const row = within ? rowOf(table, parseTarget(within)?.target) : undefined;
  if (within && !row) throw new Unusable(`there is no row ${quote(within)}`);
  return row?.number;
}

function noteIn({ note: said }: Reply, { journal = [] }: Question): string | undefined {
  if (!said) return undefined;
  const note = typeof said === 'string' ? said : JSON.stringify(said);
  const room = Math.min(MAX_NOTE_LENGTH, MAX_NOTES_LENGTH - notesLength(journal));
  if (note.length > room) throw new Unusable(`there is room for a note of only ${room} characters`);
  return note;
}

function toStep(reply: z.infer<typeof stepReply>, question: Question): DecidedStep {
  const operation = parseOperation(reply.operation);
  if (!operation) throw new Unusable(`${quote(reply.operation)} is not an operation`);
  const target = reply.target ? parseTarget(reply.target) : {};
  if (!target) throw new Unusable(`${quote(reply.target ?? '')} is not a number from the table`);

  const text = question.given?.text ?? reply.text ?? undefined;
  const to = question.given?.to ?? parseTarget(reply.to ?? '')?.target;
  const step: DecidedStep = { operation, ...target, text, to, live: reply.live };
  Object.assign(step, { keys: reply.keys || undefined, at: reply.at ?? undefined, toAt: reply.toAt ?? undefined });
  if (operation === 'WAIT') {
    step.gone = reply.gone;
    step.seconds = reply.seconds || undefined;
  } else if (reply.label && !reply.target && question.scope === 'goal') {
    const name = { label: reply.label, near: reply.in || undefined };
    // A row that the model has seen goes by its number, so that it is guarded as it was seen.
    const seen = resolveStep({ operation, ...name }, question.table);
    if (seen.kind === 'ambiguous') throw new Unusable(seen.reason);
    Object.assign(step, seen.kind === 'step' ? { target: seen.step.target } : { name });
  }
  if (lacksText(step)) throw new Unusable(`${operation} needs text`);
  if (text && text.length > MAX_TEXT_LENGTH) throw new Unusable('the text is too long');
  const objection = objectionTo(step, question);
  if (objection) throw new Unusable(objection);
  return step;
}
