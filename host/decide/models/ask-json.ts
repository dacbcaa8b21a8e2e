import { TabhandError } from '../../../shared/errors.ts';
import type { ChatModel, ChatRequest } from './chat-model.ts';
import type { Meter } from './meter.ts';

/** Room for the steps of a long form. */
const REPLY_TOKENS = 2048;

/** Reasoning counts against the limit too, and so does a long answer. */
const RAISED_REPLY_TOKENS = 16_384;

/** The models that have needed the raised limit, and so start with it. */
const wordy = new WeakSet<ChatModel>();

/** What is wrong with a reply, in words that the model can act on. */
export class Unusable extends Error {}

interface JsonQuestion<T> {
  system: string;
  prompt: string;
  /** Throws `Unusable`. */
  read(reply: Record<string, unknown>): T;
  alongside?: boolean;
}

/** Asks for one JSON object. An unusable reply is sent back once with its fault. */
export async function askJson<T>(model: ChatModel, meter: Meter, question: JsonQuestion<T>): Promise<T> {
  const { system, prompt, read, alongside } = question;
  let messages: ChatRequest['messages'] = [{ role: 'user', content: prompt }];
  for (let attempt = 1; ; attempt++) {
    const text = await wholeReply(model, meter, { system, messages }, alongside);
    try {
      return read(jsonIn(text));
    } catch (error) {
      if (!(error instanceof Unusable)) throw error;
      if (attempt > 1) throw new TabhandError('refused', `the model's answer was unusable twice: ${error.message}.`);
      messages = [
        ...messages,
        { role: 'assistant', content: text.trim() || '(nothing)' },
        { role: 'user', content: `That cannot be used: ${error.message}. Answer again, with only the JSON object.` },
      ];
    }
  }
}

async function wholeReply(
  model: ChatModel,
  meter: Meter,
  request: Pick<ChatRequest, 'system' | 'messages'>,
  alongside: boolean | undefined,
): Promise<string> {
  const maxTokens = wordy.has(model) ? RAISED_REPLY_TOKENS : REPLY_TOKENS;
  const { text, cutOff } = await meter.call((signal) => model.complete({ ...request, maxTokens, signal }), alongside);
  if (!cutOff) return text;
  if (maxTokens === RAISED_REPLY_TOKENS) {
    const advice = 'Turn its reasoning down, or raise the limit, in jev.textModel.extraBody';
    throw new TabhandError('refused', `the model's reply was cut off by the limit on its length in tokens. ${advice}.`);
  }
  wordy.add(model);
  return wholeReply(model, meter, request, alongside);
}

/** Routes without a JSON mode wrap the object in a code fence, a sentence or their reasoning. */
function jsonIn(reply: string): Record<string, unknown> {
  const text = reply.replace(/^\s*<think>.*?<\/think>/s, '');
  if (text.trim() === '') throw new Unusable('the reply was empty');
  try {
    return JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  } catch {
    throw new Unusable('the reply was not a JSON object');
  }
}
