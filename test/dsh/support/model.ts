// An OpenAI-protocol model on loopback whose every reply is written by the test. It shows plumbing, not decisions.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { vi } from 'vitest';

/** Long enough for a browser to start on a busy machine. */
export const PATIENCE = { timeout: 60_000, interval: 50 };

/** For what this process already knows, which costs nothing to look at. */
export const EAGERLY = { ...PATIENCE, interval: 5 };

function textOf({ content }) {
  return typeof content === 'string' ? content : (content ?? []).map((part) => part.text ?? '').join('\n');
}

/** One model call that waits for its reply. */
class Turn {
  taken = false;
  /** DSH gave the call up, or it has been answered. */
  closed = false;

  constructor(model, body, response) {
    Object.assign(this, { model, body, response, authorization: response.req.headers.authorization });
    response.on('close', () => (this.closed = true));
    this.tools = (body.tools ?? []).map((tool) => tool.function.name);
    this.system = textOf(body.messages[0]);
    this.text = body.messages.slice(1).map(textOf).join('\n');
    /** What has come in since the model last spoke. */
    const since = body.messages.slice(body.messages.findLastIndex(({ role }) => role === 'assistant') + 1);
    this.news = since.map(textOf).join('\n');
    this.result = textOf(since.find(({ role }) => role === 'tool') ?? {});
    if (this.tools.length === 0) this.role = 'decider';
    else this.role = this.system.startsWith('You operate a web browser') ? 'child' : 'parent';
  }

  say(content) {
    this.#reply({ content }, 'stop');
  }

  /** Calls a tool, and resolves to the turn that holds its result. */
  call(name, input = {}) {
    return this.model.after(this.begin(name, input));
  }

  /** Calls a tool whose result may never come. */
  begin(name, input = {}) {
    const id = `call_${++this.model.calls}`;
    const call = { index: 0, id, type: 'function', function: { name, arguments: JSON.stringify(input) } };
    this.#reply({ tool_calls: [call] }, 'tool_calls');
    return id;
  }

  get observation() {
    return Number(/^Observation (\d+)/m.exec(this.result)?.[1]);
  }

  /** The number of the row that matches `row` in the table of this turn's result. */
  numberOf(row) {
    const line = this.result.split('\n').find((candidate) => candidate.startsWith('[') && row.test(candidate));
    if (!line) throw new Error(`No row matches ${row} in:\n${this.result}`);
    return /\d+/.exec(line)[0];
  }

  act(operation, row, text = undefined) {
    return this.call('browser_act', { observation: this.observation, operation, target: this.numberOf(row), text });
  }

  fail(message) {
    this.response.writeHead(400, { 'content-type': 'application/json' }).end(JSON.stringify({ error: { message } }));
  }

  #reply(delta, reason) {
    const chunks = [
      { choices: [{ index: 0, delta: { role: 'assistant', ...delta } }] },
      { choices: [{ index: 0, delta: {}, finish_reason: reason }], usage: { prompt_tokens: 70, completion_tokens: 5 } },
    ];
    this.response.writeHead(200, { 'content-type': 'text/event-stream' });
    this.response.end(
      [...chunks.map((chunk) => JSON.stringify(chunk)), '[DONE]'].map((data) => `data: ${data}\n\n`).join(''),
    );
  }
}

export class ScriptedModel {
  turns = [];
  calls = 0;

  async start() {
    this.server = createServer(async (request, response) => {
      const body = JSON.parse(Buffer.concat(await request.toArray()).toString());
      this.turns.push(new Turn(this, body, response));
    });
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.server.address().port}/v1`;
    return this;
  }

  /** The first unanswered call that matches. */
  async next(matches) {
    const waiting = () => this.turns.filter((turn) => !turn.taken && !turn.closed);
    function take() {
      const turn = waiting().find(matches);
      if (turn) turn.taken = true;
      return turn;
    }
    return vi.waitUntil(take, EAGERLY).catch(() => {
      const others = waiting().map(({ role, news }) => `${role}: ${news}`);
      throw new Error(`No such model call. Waiting:\n${others.join('\n')}`);
    });
  }

  /** The call that holds the result of a tool call. */
  after(id) {
    return this.next((turn) => turn.body.messages.some((message) => message.tool_call_id === id));
  }

  stop() {
    this.server.close().closeAllConnections();
  }
}
