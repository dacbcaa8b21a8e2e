// How chat endpoints differ, against stand-ins on loopback that refuse or answer as those services are reported to.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CHAT_KEY, startChat } from '../../bench/scripted-models.ts';
import { Meter } from '../../host/decide/models/meter.ts';
import { deciderFor } from '../../host/decide/models/models.ts';
import { settingsSchema } from '../../host/tools/settings.ts';
import { question, row } from './tables.ts';

const CLICK = JSON.stringify({ steps: [{ operation: 'CLICK', target: 1 }] });
const json = (status, body) => (response) => response.writeHead(status).end(JSON.stringify(body));
const completion = (content, more = {}) => json(200, { choices: [{ message: { content }, ...more }] });

async function endpoint(textModel = {}) {
  const server = await startChat(() => CLICK);
  onTestFinished(() => server.close());
  return {
    server,
    bodies: () => server.requests.map(({ body }) => JSON.parse(body)),
    async decide(baseURL = server.url) {
      const { jev } = settingsSchema.parse({ jev: { textModel: { baseURL, apiKey: CHAT_KEY, ...textModel } } });
      const decider = await deciderFor({ jev, resolveKey: async () => undefined }, new Meter(jev.timeoutMs));
      return decider.decide(question([row(1, 'button', 'Buy')]));
    },
  };
}

test('refused fields are renamed or dropped, and a later goal does not send them again', async () => {
  const { server, bodies, decide } = await endpoint();
  server.faults.push(
    json(400, { error: { message: "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead." } }),
    json(400, { error: { message: 'Only the default (1) value is supported.', param: 'temperature' } }),
    json(400, { error: "'response_format.type' must be 'json_schema' or 'text'" }),
  );
  expect([(await decide()).kind, (await decide()).kind]).toEqual(['steps', 'steps']);
  expect(bodies().slice(3).map(Object.keys)).toEqual(Array(2).fill(['model', 'messages', 'max_completion_tokens']));
});

test('a 400 that dropping a field does not cure is reported, and teaches nothing', async () => {
  const { server, bodies, decide } = await endpoint();
  server.faults.push(...Array(2).fill(json(400, { error: { message: 'The prompt and max_tokens are too long' } })));
  await expect(decide()).rejects.toThrow(/answered 400 \(The prompt and max_tokens are too long\)/);
  await decide();
  expect(bodies()[2].max_tokens).toBe(2048);
});

test('extraBody is merged last, its null removes a field, and its own fields are never dropped', async () => {
  const extraBody = { reasoning_effort: 'low', response_format: null, temperature: 1, max_completion_tokens: 99 };
  const { server, bodies, decide } = await endpoint({ extraBody });
  server.faults.push(json(400, { error: 'bad temperature' }));
  await expect(decide()).rejects.toThrow(/bad temperature/);
  const [{ model: _model, messages: _messages, ...rest }] = bodies();
  expect(rest).toEqual({ reasoning_effort: 'low', temperature: 1, max_completion_tokens: 99 });
});

test('of content in parts, only the text counts', async () => {
  const { server, decide } = await endpoint();
  const thinking = { type: 'thinking', thinking: [{ type: 'text', text: '{"done":"no"}' }] };
  const halves = [CLICK.slice(0, 9), CLICK.slice(9)].map((text) => ({ type: 'text', text }));
  server.faults.push(completion([thinking, ...halves]));
  expect([(await decide()).kind, server.requests.length]).toEqual(['steps', 1]);
});

test.each([
  [{ error: { code: 402, message: 'Buy credits' } }, /answered 402 \(Buy credits\)\. The account has no credit/],
  [
    { error: { code: 'model_not_found', message: `No such model for ${CHAT_KEY}` } },
    /\(No such model for \[key\]\)\.$/,
  ],
  [{ choices: [{ error: { code: 403, message: 'Flagged' } }] }, /answered 403 \(Flagged\)/],
  [{ choices: [{ message: { content: null }, finish_reason: 'content_filter' }] }, /content filter/],
])('a 200 that holds a failure is reported by its cause: %j', async (body, message) => {
  const { server, decide } = await endpoint();
  server.faults.push(json(200, body));
  await expect(decide()).rejects.toThrow(message);
});

test('a 200 that holds a passing failure is tried again', async () => {
  const { server, decide } = await endpoint();
  server.faults.push(json(200, { error: { code: 502, message: 'Upstream is down' } }));
  expect((await decide()).kind).toBe('steps');
});

test('a reply that is cut off gets a higher limit once, and is then reported as that', async () => {
  const { server, bodies, decide } = await endpoint();
  const cut = completion('Perhaps {"done":"yes"} but', { finish_reason: 'length' });
  server.faults.push(cut);
  expect((await decide()).kind).toBe('steps');
  expect(bodies().map((body) => body.max_tokens)).toEqual([2048, 16_384]);
  server.faults.push(cut, cut);
  await expect(decide()).rejects.toThrow(/cut off by the limit on its length/);
});

test('a request goes through the proxy that the environment names, unless it is for this machine', async () => {
  const { server, decide } = await endpoint();
  const tunnels = [];
  const proxy = createServer().on('connect', (request, client) => {
    tunnels.push(request.url);
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    client.pipe(connect(new URL(server.url).port, '127.0.0.1')).pipe(client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void (proxy.close(), vi.unstubAllEnvs()));
  vi.stubEnv('http_proxy', `127.0.0.1:${proxy.address().port}`).stubEnv('no_proxy', '');

  await decide();
  expect(tunnels).toEqual([]);
  expect((await decide('http://model.test:8000/v1')).kind).toBe('steps');
  expect(tunnels).toEqual(['model.test:8000']);
});
