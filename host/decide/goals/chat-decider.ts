// A chat model as decider: one call gives every step that the table already allows, with its text.
import { z } from 'zod';
import { MAX_STEPS, MAX_TEXT_LENGTH } from '../../../shared/limits.ts';
import { parseOperation, parseTarget, type Step } from '../../../shared/steps.ts';
import { tableText } from '../../../shared/table-text.ts';
import { oneLine, quote } from '../../../shared/text.ts';
import { askJson, Unusable } from '../models/ask-json.ts';
import type { ChatModel } from '../models/chat-model.ts';
import { type Decider, type Decision, lacksText, objectionTo, type Question, RULES, traceLine } from './decider.ts';
import type { Meter } from '../models/meter.ts';

const SYSTEM = `You operate a web page for a user. You get a goal, the steps so far, and the page as a table of numbered controls.
Answer with one JSON object, in one of these forms:
{"steps":[{"operation":"TYPE_TEXT","target":"3","text":"Oslo"},{"operation":"SELECT","target":"6:2"},{"operation":"CLICK","target":"7"}]}
{"find":"words to look for among the controls that are not listed"}
{"done":"what the page shows that proves it"}
{"blocked":"what stands in the way"}

Give every step that this table already allows, in order: a whole form and its submit button at once. End the list after a step whose effect you must see first.
A row lists its operations. TYPE_TEXT replaces the value. SELECT takes an option such as 6:2, or the row with the option's label in text.
Any row also takes HOVER, DOUBLE_CLICK, RIGHT_CLICK, DRAG (with "to") and PRESS_KEY (text: Enter, Escape).
Without a target: what the table's last line names, and BACK. WAIT may have text to wait for.

Rules:
${RULES.map((rule) => `- ${rule}`).join('\n')}
- Never invent personal data or credentials. Type a listed secret as its placeholder; if a value is unknown, answer blocked.`;

const scalar = z.union([z.string(), z.number().transform(String)]).nullish();
/** Models fill in every key of the examples, and say no to a verdict in words. */
const verdict = z
  .union([
    z.string().transform((said) => (/^\s*(false|no|null|none|n\/a|not yet)?[\s.]*$/i.test(said) ? '' : said)),
    z.boolean(),
  ])
  .nullish();
const stepReply = z.object({ operation: z.string(), target: scalar, text: scalar, to: scalar });
const replySchema = z.object({
  steps: z.array(stepReply).max(MAX_STEPS).nullish(),
  find: z.string().max(1000).nullish(),
  done: verdict,
  blocked: verdict,
});

export function chatDecider(model: ChatModel, meter: Meter): Decider {
  return {
    name: model.name,
    decide: (question) =>
      askJson(model, meter, { system: SYSTEM, prompt: promptFor(question), read: (reply) => read(reply, question) }),
  };
}

/** What never changes comes first, then what only grows, then the page: each call shares the most with the last. */
function promptFor({ goal, scope, secrets, given = {}, trace, avoid, remark, table }: Question): string {
  const history = trace.map((entry, index) => `${index + 1}. ${traceLine(entry)}`);
  return [
    `Goal: ${goal}`,
    scope === 'intent' && 'Do only this, on this page.',
    given.operation && `The operation must be ${given.operation}.`,
    given.target !== undefined && `The target must be ${given.target}.`,
    given.text !== undefined && 'The text is supplied; leave it out.',
    secrets.length > 0 && `Secrets: ${secrets.join('; ')}`,
    'Steps so far:',
    ...(history.length > 0 ? history : ['(none)']),
    avoid.size > 0 && `These led nowhere, so choose something else: ${[...avoid].join(', ')}`,
    remark,
    `\n${tableText(table)}`,
  ]
    .filter(Boolean)
    .join('\n');
}

function read(json: unknown, question: Question): Decision {
  const reply = replySchema.safeParse(json).data;
  if (!reply) throw new Unusable('the object has none of the four forms');

  // A verdict after steps is a forecast. The page must show it first, so only the steps count.
  const listed = reply.steps ?? [];
  const end = listed.findIndex(({ operation }) => /^(done|blocked)$/i.test(operation));
  const steps = listed.slice(0, end < 0 ? undefined : end).map((step) => toStep(step, question));
  // The caller's text belongs in one field. With a list, a password could land in the user name as well.
  if (steps.length > 1 && question.given?.text !== undefined) throw new Unusable('give exactly one step');
  if (steps.length > 0) return { kind: 'steps', steps };
  if (reply.find?.trim()) return { kind: 'find', text: reply.find };

  for (const kind of ['blocked', 'done'] as const) {
    const said = reply[kind];
    const reason = typeof said === 'string' ? oneLine(said, 300) : '';
    if (said || listed[0]?.operation.toLowerCase() === kind) return { kind, reason };
  }
  throw new Unusable('it holds no step and no verdict');
}

function toStep(reply: z.infer<typeof stepReply>, question: Question): Step {
  const operation = parseOperation(reply.operation);
  if (!operation) throw new Unusable(`${quote(reply.operation)} is not an operation`);
  const target = reply.target ? parseTarget(reply.target) : {};
  if (!target) throw new Unusable(`${quote(reply.target ?? '')} is not a number from the table`);

  const text = question.given?.text ?? reply.text ?? undefined;
  const to = question.given?.to ?? parseTarget(reply.to ?? '')?.target;
  const step: Step = { operation, ...target, text, to };
  if (lacksText(step)) throw new Unusable(`${operation} needs text`);
  if (text && text.length > MAX_TEXT_LENGTH) throw new Unusable('the text is too long');
  const objection = objectionTo(step, question);
  if (objection) throw new Unusable(objection);
  return step;
}
