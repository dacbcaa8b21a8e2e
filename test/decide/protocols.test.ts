// The deciders against scripted stand-ins: this proves the protocols and the checks, not the quality of decisions.
import { choice, TypeSafeClient } from '@typesafe-ai/sdk';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CHAT_KEY, JEV_KEY, jevAnswer, startChat, startJev } from '../../bench/scripted-models.ts';
import { jevRequest } from '../../host/decide/goals/jev-request.ts';
import { Meter } from '../../host/decide/models/meter.ts';
import { deciderFor } from '../../host/decide/models/models.ts';
import { settingsSchema } from '../../host/tools/settings.ts';
import { question, row, table } from './tables.ts';

const ROWS = [row(1, 'button', 'Buy'), row(2, 'button', 'Cancel')];
const BUY = { operation: 'CLICK', click_target: '1' };

async function started(standIn) {
  const server = await standIn;
  onTestFinished(() => server.close());
  return server;
}

async function deciderWith(jev, { keys = {}, chatModel = undefined, signal = undefined } = {}) {
  const settings = settingsSchema.parse({ jev }).jev;
  const meter = new Meter(settings.timeoutMs, signal);
  const decider = await deciderFor({ jev: settings, chatModel, resolveKey: async (name) => keys[name] }, meter);
  return { meter, decide: (rows = ROWS, more = {}) => decider.decide(question(rows, more)) };
}

async function withJev(script = () => BUY, typesafe = {}, more = {}) {
  const server = await started(startJev(script));
  return {
    server,
    ...(await deciderWith({ typesafe: { baseURL: server.url, apiKey: JEV_KEY, ...typesafe }, ...more })),
  };
}

async function withChat(script = () => ({ steps: [{ operation: 'CLICK', target: 1 }] }), textModel = {}, more = {}) {
  const server = await started(startChat(script));
  const baseURL = server.url.replace('chat/completions', '');
  return { server, ...(await deciderWith({ textModel: { baseURL, apiKey: CHAT_KEY, ...textModel }, ...more })) };
}

const answer =
  (status, body = '', headers = {}) =>
  (response) =>
    response.writeHead(status, { 'retry-after-ms': '1', ...headers }).end(body);

test('the official SDK accepts the Jev stand-in: its answers, compression and errors', async () => {
  const server = await started(startJev(() => ({ topic: 'billing' })));
  const baseURL = new URL(server.url).origin;
  const ask = (apiKey, criteria) =>
    new TypeSafeClient({ apiKey, baseURL }).systemOne({
      state: { document: 'I was charged twice. '.repeat(100) },
      questions: { topic: choice('What is it about?', criteria) },
    });

  const { answers } = await ask(JEV_KEY, { billing: null, other: null });
  expect(answers.topic).toMatchObject({ choice: 'billing', probabilities: { billing: 0.9, other: 0.1 } });
  await expect(ask('wrong', { billing: null, other: null })).rejects.toMatchObject({ status: 401 });
  const tooMany = Object.fromEntries(Array.from({ length: 256 }, (_, n) => [`c${n}`, null]));
  await expect(ask(JEV_KEY, tooMany)).rejects.toMatchObject({ status: 400 });
});

describe.each([
  ['Jev', withJev, JEV_KEY],
  ['chat', withChat, CHAT_KEY],
])('the %s endpoint', (_name, start, key) => {
  test('is tried again after a 429 and a 5xx', async () => {
    const { server, decide } = await start();
    server.faults.push(answer(429), answer(529));
    expect((await decide()).steps).toMatchObject([{ operation: 'CLICK', target: 1 }]);
    expect(server.requests).toHaveLength(3);
  });

  test('is tried again after a dropped connection', async () => {
    const { server, decide } = await start();
    server.faults.push((response) => response.destroy());
    expect((await decide()).kind).toBe('steps');
  });

  test.each([
    ['a lasting outage', Array(3).fill(answer(503, '<h1>Down</h1>')), /answered 503.*Try again later/, 3],
    ['a long rate limit', [answer(429, '', { 'retry-after-ms': '', 'retry-after': '60' })], /rate limit/, 1],
    ['a reply that is not JSON', [answer(200, '<html>')], /other than JSON/, 1],
    ['an empty reply', [answer(200)], /an empty reply/, 1],
    ['JSON of another kind', [answer(200, '{"hello":1}')], /baseURL/, 1],
    ['a redirect', [answer(307, '', { location: '/elsewhere' })], /answered 307/, 1],
  ])('reports %s', async (_what, faults, message, requests) => {
    const { server, decide } = await start();
    server.faults.push(...faults);
    await expect(decide()).rejects.toMatchObject({ kind: 'refused', message: expect.stringMatching(message) });
    expect(server.requests).toHaveLength(requests);
  });

  test('is given up on after jev.timeoutMs', async () => {
    const { server, decide } = await start(undefined, {}, { timeoutMs: 100 });
    server.faults.push(() => {});
    await expect(decide()).rejects.toThrow(/did not answer within 100 ms/);
  });

  test('may quote a wrong key back, and the message still hides it', async () => {
    const { decide } = await start(undefined, { apiKey: `${key}-wrong` });
    const { message } = await decide().catch((error) => error);
    expect(message).toMatch(/answered 401.*Check the key/);
    expect(message).not.toContain(key);
  });

  test('keeps its connections alive', async () => {
    const { server, decide } = await start();
    for (let turn = 0; turn < 6; turn++) await decide();
    expect(new Set(server.requests.map(({ port }) => port)).size).toBeLessThanOrEqual(2);
  });
});

describe('Jev', () => {
  test('gets the operation and every target in one request, and only the winning target is used', async () => {
    const guests = row(3, 'combobox', 'Guests', { options: [{ place: 4, label: 'Four' }] });
    const { server, decide } = await withJev(() => ({ operation: 'SELECT', click_target: { broken: true } }));
    expect((await decide([...ROWS, guests])).steps).toMatchObject([{ operation: 'SELECT', target: 3, option: 4 }]);
    expect(server.requests.map(({ body }) => Object.keys(JSON.parse(body).questions))).toEqual([
      ['operation', 'click_target', 'select_target'],
    ]);
  });

  test.each([
    ['SELECT', row(3, 'combobox', 'Size', { operations: ['SELECT', 'CLICK'] })],
    ['INSERT_TEXT', row(3, 'textbox', 'Terminal', { operations: ['INSERT_TEXT', 'PRESS_KEY', 'CLICK'] })],
  ])('is offered %s where a chat model must write its text', (operation, target) => {
    const { offer } = jevRequest(question([target]), true);
    expect([...offer.get(operation).values()]).toEqual([{ operation, target: 3 }]);
  });

  test('is kept within its limits on a huge table, whose rounded odds still pass', async () => {
    const rows = Array.from({ length: 900 }, (_, n) => row(n + 1, 'link', `商品 ${n}`, { context: '说明'.repeat(40) }));
    const { server, decide } = await withJev();
    expect((await decide(rows)).steps).toMatchObject([{ target: 1 }]);
    expect((await decide(rows.slice(0, 300).map((item) => ({ ...item, context: '' })))).kind).toBe('steps');
    expect(server.requests).toHaveLength(2);
  });

  test('gets a shorter request after it counts too many tokens', async () => {
    const rows = Array.from({ length: 250 }, (_, n) =>
      row(n + 1, 'link', `Item ${n}`, { context: 'word '.repeat(20) }),
    );
    const { server, decide } = await withJev();
    server.faults.push(answer(400, '{"detail":{"error_type":"max_tokens_exceeded"}}'));
    expect((await decide(rows)).kind).toBe('steps');
    expect(server.requests[1].body.length).toBeLessThan(server.requests[0].body.length / 2);
  });

  test.each([
    [{ choice: '7', confidence: 1, probabilities: { 1: 0, 2: 0, 7: 1 } }, /was not offered/],
    [{ choice: '1', confidence: 1, probabilities: { 1: 1 } }, /other choices/],
    [{ choice: '1', confidence: 1, probabilities: { 1: 0.9, 2: 0.9 } }, /add up to 1.80/],
    [{ choice: '1', confidence: 1, probabilities: { 1: 0.2, 2: 0.8 } }, /not its most probable/],
    [{ choice: '1' }, /malformed/],
  ])('is not obeyed when it answers %j', async (target, message) => {
    const { decide } = await withJev(() => ({ operation: 'CLICK', click_target: target }));
    await expect(decide()).rejects.toThrow(message);
  });

  test('hands an uncertain choice back with its odds', async () => {
    const { decide } = await withJev(() => ({ operation: 'CLICK', click_target: jevAnswer(['1', '2'], '1', 0.55) }));
    expect(await decide()).toEqual({
      kind: 'unsure',
      reason: expect.stringMatching(/CLICK 1 "Buy".*0\.10.*2 \(0\.45\)/),
    });
  });

  test('moves to the fallback address after a 429, and stays there', async () => {
    const fallback = await started(startJev(() => BUY));
    const { server, decide } = await withJev(undefined, { fallbackURL: fallback.url });
    server.faults.push(answer(429));
    await decide();
    await decide();
    expect([server.requests.length, fallback.requests.length]).toEqual([1, 2]);
  });

  test('has field text written while it decides, and each key goes only to its own endpoint', async () => {
    const writing = {};
    writing.promise = new Promise((resolve) => (writing.resolve = resolve));
    const chat = await started(startChat(() => (writing.resolve(), { 3: 'Lisbon' })));
    // Jev answers only once the text has been asked for, so calls in series would never end.
    const { server, decide, meter } = await withJev(
      () => writing.promise.then(() => ({ operation: 'TYPE_TEXT' })),
      {},
      { textModel: { baseURL: chat.url, apiKey: CHAT_KEY } },
    );
    expect((await decide([row(3, 'textbox', 'City')])).steps).toMatchObject([{ target: 3, text: 'Lisbon' }]);
    expect(meter.cost).toMatchObject({ calls: 2, callsInSeries: 1 });
    expect(JSON.stringify(server.requests)).not.toContain(CHAT_KEY);
    expect(JSON.stringify(chat.requests)).not.toContain(JEV_KEY);
  });

  test('reads on from where it was, and has its search and its answer written from what it saw', async () => {
    const chat = await started(startChat((prompt) => ({ find: 'Pay', answer: /costs (\d+)/.exec(prompt)?.[1] })));
    const { server, decide } = await withJev(undefined, {}, { textModel: { baseURL: chat.url, apiKey: CHAT_KEY } });
    const choosing = (choices, more) => ((server.script = () => choices), decide(ROWS, more));
    const sights = ['Tea costs 4'];

    const reading = { input: {}, text: '' };
    expect(await choosing({ operation: 'READ' }, { reading })).toEqual({ kind: 'read', input: { offset: 6000 } });
    expect(await choosing({ operation: 'DONE', asks: 'no' }, { sights })).toEqual({ kind: 'done', reason: '' });
    expect(server.requests.at(-1).body).toContain('Tea costs 4');
    expect(chat.requests).toHaveLength(0);
    expect(await choosing({ operation: 'DONE', asks: 'yes' }, { sights })).toMatchObject({ answer: '4' });
    const long = table(ROWS, { unlisted: ['below'] });
    expect(await choosing({ operation: 'FIND' }, { table: long })).toEqual({ kind: 'find', text: 'Pay' });
  });

  test('stops at a figure that keeps changing', async () => {
    const { server, decide } = await withJev();
    const trace = [{ operation: 'CLICK', label: 'Buy', fault: 'it keeps changing', keepsChanging: true }];
    expect(await decide(ROWS, { trace })).toEqual({ kind: 'unsure', reason: 'CLICK Buy — it keeps changing' });
    expect(server.requests).toHaveLength(0);
  });

  test('types nothing when the text model does not know the value, or there is none', async () => {
    const chat = await started(startChat(() => ({ 3: null })));
    const field = [row(3, 'textbox', 'Passport')];
    const typing = () => ({ operation: 'TYPE_TEXT' });
    const knowing = await withJev(typing, {}, { textModel: { baseURL: chat.url, apiKey: CHAT_KEY } });
    await expect(knowing.decide(field)).rejects.toThrow(/does not know what belongs in "Passport"/);
    await expect((await withJev(typing)).decide(field)).rejects.toThrow(/Set jev.textModel/);
  });
});

describe('the chat decider', () => {
  test('reads a fenced reply, and drops a verdict that follows steps', async () => {
    const steps = [{ operation: 'click', target: '[1]' }, { operation: 'DONE' }];
    const { decide } = await withChat(() => `Sure:\n\`\`\`json\n${JSON.stringify({ steps, done: true })}\n\`\`\``);
    expect(await decide()).toEqual({ kind: 'steps', steps: [{ operation: 'CLICK', target: 1 }] });
  });

  test.each([
    ['   ', /empty/],
    ['I would click Buy.', /not a JSON object/],
    [
      {
        steps: [
          { operation: 'CLICK', target: 1 },
          { operation: 'CLICK', target: 9 },
        ],
      },
      /no row 9/,
    ],
    [{ steps: [{ operation: 'TYPE_TEXT', target: 1, text: 'x' }] }, /does not offer TYPE_TEXT/],
    [{ steps: [{ operation: 'CLICK', target: '#buy' }] }, /not a number/],
    [{ steps: [{ operation: 'UPLOAD', target: 1 }] }, /cannot choose files/],
  ])('is corrected once, then fails, for %j', async (reply, message) => {
    const { server, decide } = await withChat(() => reply);
    await expect(decide()).rejects.toThrow(message);
    expect(server.requests).toHaveLength(2);
    expect(JSON.parse(server.requests[1].body).messages.at(-1).content).toMatch(message);
  });

  test('does not take a verdict that says no for one that says yes', async () => {
    const { decide } = await withChat(() => ({ steps: [], done: 'false', blocked: 'None' }));
    await expect(decide()).rejects.toThrow(/no step and no verdict/);
  });

  test('starts each prompt as the last one started', async () => {
    const { server, decide } = await withChat();
    const clicked = { operation: 'CLICK', label: 'Buy', pageChanged: true };
    await decide(ROWS, { trace: [clicked] });
    await decide([ROWS[0]], { trace: [clicked, clicked] });
    const [first, second] = server.requests.map(({ body }) => body);
    const head = first.slice(0, first.indexOf('1. CLICK Buy') + '1. CLICK Buy'.length);
    expect(head).toContain('Rules:');
    expect(second.startsWith(head)).toBe(true);
  });

  test('sends the headers and the reasoning switch of the settings', async () => {
    const { server, decide } = await withChat(undefined, {
      headers: { 'x-team': 'a' },
      reasoning: 'thinking-disabled',
    });
    await decide();
    expect(server.requests[0].headers['x-team']).toBe('a');
    expect(JSON.parse(server.requests[0].body).thinking).toEqual({ type: 'disabled' });
  });

  test("uses the conversation's model unless jev.source is custom", async () => {
    const server = await started(startChat(() => ({ blocked: 'custom' })));
    const chatModel = { name: 'route', complete: async () => ({ text: '{"blocked":"session"}' }) };
    const textModel = { baseURL: server.url, apiKeyEnv: 'MY_KEY' };
    for (const source of ['session', 'custom']) {
      const { decide } = await deciderWith({ source, textModel }, { chatModel, keys: { MY_KEY: `${CHAT_KEY}\n` } });
      expect((await decide()).reason).toBe(source);
    }
  });
});

test('a missing key is named before anything is sent', async () => {
  await expect(deciderWith({})).rejects.toThrow(/no model is set up/);
  await expect(deciderWith({ decider: 'typesafe' })).rejects.toThrow(/jev.typesafe.apiKey/);
  await expect(deciderWith({ typesafe: { apiKeyEnv: 'JEV_KEY' } })).rejects.toThrow(/no key in JEV_KEY/);
});
