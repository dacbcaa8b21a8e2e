// TypeSafe's Jev as decider: one request and one step for each decision.
import * as z from 'zod';
import { TabhandError } from '../../../shared/errors.ts';
import { DEFAULT_MAX_CHARS } from '../../../shared/limits.ts';
import { quote } from '../../../shared/text.ts';
import type { Usage } from '../models/chat-model.ts';
import { type Decider, type Decision, lacksText, type Question, rowOf, stepKey, traceLine } from './decider.ts';
import { type Endpoint, EndpointError, postJson, withoutKeys } from '../models/endpoint.ts';
import type { FieldWriter } from './field-writer.ts';
import { type JevRequest, jevRequest, targetQuestionId } from './jev-request.ts';
import type { Meter } from '../models/meter.ts';
import { DEFAULT_URLS, type JevSettings } from '../settings.ts';

const DEFAULT_MODEL = 'jev-latest';

/** Probabilities come rounded to two decimals, so each may be off by this much. */
const ROUNDING = 0.005;
const MIN_SUM_TOLERANCE = 0.02;

const share = z.number().min(0).max(1);
const answerSchema = z.object({ choice: z.string(), confidence: share, probabilities: z.record(z.string(), share) });
type Answer = z.infer<typeof answerSchema>;

const replySchema = z.object({
  // Only the answers that are used are checked: a fault in a target that was not needed harms nothing.
  answers: z.record(z.string(), z.unknown()),
  usage: z.object({ input_tokens: z.number().nullish(), output_tokens: z.number().nullish() }).nullish(),
});

interface Reply {
  request: JevRequest;
  answers: Record<string, unknown>;
  usage: Usage;
}

export function jevDecider(jev: JevSettings, key: string | undefined, writer: FieldWriter, meter: Meter): Decider {
  const { baseURL, fallbackURL, model: chosenModel } = jev.typesafe;
  const endpoint: Endpoint = {
    url: baseURL || DEFAULT_URLS.typesafe,
    fallbackUrl: fallbackURL,
    key,
    setting: 'jev.typesafe',
  };
  const model = chosenModel || DEFAULT_MODEL;

  async function ask(question: Question, signal: AbortSignal, tokenShare = 1): Promise<Reply> {
    const request = jevRequest(question, writer.hasModel, tokenShare);
    let json: unknown;
    try {
      json = await postJson(endpoint, { model, state: request.state, questions: request.questions }, signal);
    } catch (error) {
      // Our count of tokens is an estimate, and a gateway may allow fewer.
      const tooLong = error instanceof EndpointError && error.body.includes('max_tokens_exceeded');
      if (tooLong && tokenShare === 1) return ask(question, signal, 0.25);
      throw error;
    }
    const reply = replySchema.safeParse(json).data;
    if (!reply) throw new Error('the reply holds no answers. Check jev.typesafe.baseURL.');
    const usage = { inputTokens: reply.usage?.input_tokens ?? 0, outputTokens: reply.usage?.output_tokens ?? 0 };
    return { request, answers: reply.answers, usage };
  }

  async function decide(question: Question): Promise<Decision> {
    const { given = {} } = question;
    const last = question.trace.at(-1);
    // Only a model that can read the refusal may tell the guard to ignore a figure.
    if (last?.keepsChanging) return { kind: 'unsure', reason: traceLine(last) };
    if (question.scope === 'goal') writer.writeAhead(question);
    const reply = await meter.call((signal) => ask(question, signal));

    const operation = checkedChoice(reply, 'operation', endpoint);
    const id = targetQuestionId(operation.choice);
    const target = id in reply.request.questions ? checkedChoice(reply, id, endpoint) : undefined;
    const step = reply.request.offer.get(operation.choice)?.get(target?.choice ?? 'page');
    const row = rowOf(question.table, step?.target);

    const weakest = target && target.confidence < operation.confidence ? target : operation;
    const { confidence } = weakest;
    if (confidence < jev.minConfidence) {
      const choice = step ? `${stepKey(step)}${row ? ` ${quote(row.label)}` : ''}` : operation.choice;
      const doubt = `confidence ${confidence.toFixed(2)}, below jev.minConfidence`;
      return { kind: 'unsure', reason: `Jev leans to ${choice} with ${doubt}. Its odds: ${odds(weakest)}.` };
    }
    if (!step) return otherMove(operation.choice, reply, question);

    const chosen = { ...step, text: given.text ?? step.text };
    if (row && lacksText(chosen)) chosen.text = await writer.textFor(row, question);
    return { kind: 'steps', steps: [chosen], confidence };
  }

  async function otherMove(choice: string, reply: Reply, question: Question): Promise<Decision> {
    const { reading, form, scope } = question;
    switch (choice) {
      case 'READ':
        return { kind: 'read', input: { offset: reading && (reading.input.offset ?? 0) + DEFAULT_MAX_CHARS } };
      case 'FIND':
        return writer.searchFor(question);
      case 'CLOSE_TAB':
        return { kind: 'closeTab' };
      case 'DONE': {
        const asked =
          'asks' in reply.request.questions && answerSchema.safeParse(reply.answers.asks).data?.choice !== 'no';
        if (form || asked) return writer.verdictFor(question);
        const mute = scope === 'goal' && !writer.hasModel;
        return {
          kind: 'done',
          reason: mute ? 'Done. Jev only chooses: for an answer in words, set jev.textModel.' : '',
        };
      }
      default: {
        const reason = 'Jev sees no way forward, but the page has more controls than it can be offered. Use find.';
        return { kind: 'blocked', reason: reply.request.cut ? reason : '' };
      }
    }
  }

  return { name: model, writes: writer.hasModel, decide };
}

function checkedChoice({ request, answers }: Reply, id: string, endpoint: Endpoint): Answer {
  const answer = answerSchema.safeParse(answers[id]).data;
  const fault = answer
    ? faultIn(answer, Object.keys(request.questions[id]?.criteria ?? {}))
    : 'is missing or malformed';
  if (answer && !fault) return answer;
  throw new TabhandError('refused', `the model's answer for ${id} ${withoutKeys(fault ?? '', endpoint)}.`);
}

function faultIn({ choice, probabilities }: Answer, offered: string[]): string | undefined {
  if (!offered.includes(choice)) return `is ${quote(choice)}, which was not offered`;
  const values = Object.values(probabilities);
  if (values.length !== offered.length || !offered.every((name) => name in probabilities)) {
    return 'weighs other choices than those offered';
  }
  const slack = 1e-9; // Sums of decimals are not exact in binary.
  const sum = values.reduce((total, value) => total + value, 0);
  if (Math.abs(sum - 1) > Math.max(MIN_SUM_TOLERANCE, offered.length * ROUNDING) + slack) {
    return `has probabilities that add up to ${sum.toFixed(2)}`;
  }
  const behind = Math.max(...values) - (probabilities[choice] ?? 0);
  return behind > 2 * ROUNDING + slack ? 'is not its most probable choice' : undefined;
}

function odds({ probabilities }: Answer): string {
  const best = Object.entries(probabilities).toSorted(([, a], [, b]) => b - a);
  return best
    .slice(0, 3)
    .map(([name, probability]) => `${name} (${probability.toFixed(2)})`)
    .join(', ');
}
