// Stand-ins for the two model protocols, on loopback. They enforce the protocol; a script supplies the answers,
// so they prove plumbing and cost, and say nothing of how well a real model decides.
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import zlib from 'node:zlib';
import * as z from 'zod';
import { parseJson } from '../shared/json.ts';

export const JEV_KEY = 'jev-key-0123456789abcdef';
export const CHAT_KEY = 'chat-key-0123456789abcdef';

const JEV_MODELS = ['jev-latest', 'jev-preview', 'jev-1.13.0', 'jev-1.14.0'];
const CHARS_PER_TOKEN = 3.8;

const jevBodySchema = z.object({
  model: z.string(),
  state: z.union([z.string(), z.array(z.unknown()), z.record(z.string(), z.unknown())]),
  questions: z
    .record(z.string(), z.looseObject({ type: z.literal('choice'), criteria: z.record(z.string(), z.unknown()) }))
    .refine((questions) => Object.keys(questions).length > 0),
});
export type JevBody = z.infer<typeof jevBodySchema>;

const chatBodySchema = z.looseObject({
  model: z.string().min(1),
  messages: z.array(z.object({ role: z.enum(['system', 'user', 'assistant']), content: z.string().min(1) })).min(1),
});

type Reply = [status: number, body: unknown];

export interface StandIn<Script> {
  url: string;
  script: Script;
  requests: { headers: IncomingHttpHeaders; body: string; port: number | undefined }[];
  /** Each answers one request, in order, in place of the protocol. */
  faults: ((response: ServerResponse) => void)[];
  close(): void;
}

async function startStandIn<Script>(
  path: string,
  key: string,
  script: Script,
  answer: (body: string, script: Script) => Promise<Reply>,
): Promise<StandIn<Script>> {
  const server = createServer(async (request, response) => {
    const { headers, socket } = request;
    const bytes = await buffer(request);
    // The official SDK compresses. The types are those of Node 20, which cannot.
    const { zstdDecompressSync } = zlib as unknown as { zstdDecompressSync(data: Buffer): Buffer };
    const body = (headers['content-encoding'] === 'zstd' ? zstdDecompressSync(bytes) : bytes).toString();
    standIn.requests.push({ headers, body, port: socket.remotePort });
    const fault = standIn.faults.shift();
    if (fault) return fault(response);

    let reply: Reply;
    if (request.method !== 'POST' || request.url !== path) reply = [404, { detail: 'Not found' }];
    else if (!headers['content-type']?.startsWith('application/json')) reply = [415, { detail: 'Send JSON' }];
    else if (headers.authorization === `Bearer ${key}`) reply = await answer(body, standIn.script);
    else {
      const detail = { error_type: 'authentication_error', message: `Invalid key: ${headers.authorization}` };
      reply = [headers.authorization ? 401 : 403, { detail }];
    }
    response.writeHead(reply[0], { 'content-type': 'application/json' }).end(JSON.stringify(reply[1]));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const standIn: StandIn<Script> = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    script,
    requests: [],
    faults: [],
    close: () => server.close().closeAllConnections(),
  };
  return standIn;
}

function tokensIn(value: unknown): number {
  return Math.ceil(JSON.stringify(value).length / CHARS_PER_TOKEN);
}

/** Gives a question's id its choice, or a whole answer. The other questions get their first choice. */
export type JevScript = (body: JevBody) => Record<string, string | object> | Promise<Record<string, string | object>>;

export function startJev(script: JevScript): Promise<StandIn<JevScript>> {
  return startStandIn('/v1/systemone', JEV_KEY, script, async (text, current) => {
    const body = parseJson(jevBodySchema, text);
    if (!body) return [422, { detail: [{ loc: ['body'], msg: 'Does not fit the schema', type: 'value_error' }] }];
    const refusal = jevRefusal(body);
    if (refusal) return [400, { detail: refusal }];

    const chosen = await current(body);
    const answers = Object.entries(body.questions).map(([id, { criteria }]) => {
      const names = Object.keys(criteria);
      const choice = chosen[id] ?? names[0] ?? '';
      return [id, typeof choice === 'string' ? jevAnswer(names, choice) : choice];
    });
    const usage = { input_tokens: tokensIn(body), output_tokens: 0 };
    return [200, { model: body.model, answers: Object.fromEntries(answers), usage }];
  });
}

function jevRefusal({ model, state, questions }: JevBody): unknown {
  if (!JEV_MODELS.includes(model)) return { error_type: 'api_usage_error', message: `Unknown model ${model}` };
  for (const question of Object.values(questions)) {
    const choices = Object.keys(question.criteria).length;
    if (choices < 1 || choices > 255) return 'A choice takes 1 to 255 criteria';
    if (tokensIn(state) + tokensIn(question) > 32_000) return { error_type: 'max_tokens_exceeded' };
  }
  return tokensIn(state) + tokensIn(questions) > 64_000 ? { error_type: 'max_tokens_exceeded' } : undefined;
}

/** Rounded to two decimals, as the service rounds them, so the sum drifts. */
export function jevAnswer(names: string[], choice: string, top = 0.9): object {
  const rounded = (value: number): number => Math.round(value * 100) / 100;
  const count = names.length;
  const weight = (name: string): number => (name === choice ? top : (1 - top) / (count - 1));
  return {
    type: 'choice',
    choice,
    confidence: count === 1 ? 1 : rounded((top - 1 / count) / (1 - 1 / count)),
    probabilities: Object.fromEntries(names.map((name) => [name, count === 1 ? 1 : rounded(weight(name))])),
  };
}

/** Is given the first user message. A string is sent as it is, anything else as JSON. */
export type ChatScript = (prompt: string) => unknown;

export function startChat(script: ChatScript): Promise<StandIn<ChatScript>> {
  return startStandIn('/v1/chat/completions', CHAT_KEY, script, async (text, current) => {
    const body = parseJson(chatBodySchema, text);
    if (!body) return [400, { error: { message: 'Does not fit the schema' } }];
    if (body.response_format && !/json/i.test(JSON.stringify(body.messages))) {
      return [400, { error: { message: 'JSON mode needs the word "json" in the prompt' } }];
    }
    const said = await current(body.messages.find(({ role }) => role === 'user')?.content ?? '');
    const content = typeof said === 'string' ? said : JSON.stringify(said);
    const usage = { prompt_tokens: tokensIn(body.messages), completion_tokens: tokensIn(content) };
    return [200, { choices: [{ message: { role: 'assistant', content } }], usage }];
  });
}
