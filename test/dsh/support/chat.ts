// One DSH conversation. Its id rides in every prompt and task, so that its model calls can be told from others'.
import { onTestFinished, vi } from 'vitest';
import { startSite } from '../../support/site.ts';
import { EAGERLY, PATIENCE } from './model.ts';

/** A page whose count lives only in its memory, so a count that goes on shows that the page was kept. */
export async function counterSite(routes = {}) {
  const site = await startSite({
    '/': `<title>Counter</title><h1>Counter</h1><script>let count = 0</script>
      <button onclick="report(++count); this.nextElementSibling.textContent = 'Count ' + count">Add one</button><p>Count 0</p>`,
    ...routes,
  });
  onTestFinished(() => site.close());
  return site;
}

export class Chat {
  constructor(dsh, id) {
    this.dsh = dsh;
    this.id = id;
    this.mark = `(in ${id.slice(-8)})`;
  }

  send(text) {
    const content = [{ type: 'text', text: `${text} ${this.mark}` }];
    return this.dsh.api('session.prompt', { sessionId: this.id, mode: 'queue', content });
  }

  /** Sends a prompt, and resolves to the conversation's model call. */
  async prompt(text = 'Go on') {
    await this.send(text);
    return this.parent();
  }

  parent() {
    return this.dsh.model.next((turn) => turn.role === 'parent' && turn.text.includes(this.mark));
  }

  child() {
    return this.dsh.model.next((turn) => turn.role === 'child' && turn.text.includes(this.mark));
  }

  parentCalls() {
    return this.dsh.model.turns.filter((turn) => turn.role === 'parent' && turn.text.includes(this.mark)).length;
  }

  task(instruction, more = {}) {
    return { instruction: `${instruction} ${this.mark}`, ...more };
  }

  /** Has the conversation hand a task over and go idle. Resolves to the receipt. */
  async hand(instruction, more = {}) {
    const parent = await (await this.prompt()).call('browser_task', this.task(instruction, more));
    await this.finish(parent);
    return parent.result;
  }

  /** The child ends with `report`. Resolves to what the conversation then reads. */
  async report(child, report) {
    child.say(report);
    return this.woken();
  }

  /** Lets the conversation read what woke it. */
  async woken() {
    const parent = await this.parent();
    await this.finish(parent);
    return parent.news;
  }

  /** The result of one tool call by the conversation. */
  async use(name, input = {}) {
    const parent = await (await this.prompt()).call(name, input);
    await this.finish(parent);
    return parent.result;
  }

  /** Ends the conversation's turn, and waits until it is idle. */
  async finish(parent) {
    parent.say('Noted.');
    await this.idle();
  }

  idle() {
    return vi.waitUntil(() => !this.dsh.running.has(this.id), EAGERLY);
  }

  /** Reads on until DSH's notice of the child's end has come, which may be with this turn or after it. */
  async finishWithChild(parent) {
    while (!/Background subagent \S+ (was stopped|finished|failed)/.test(parent.news)) {
      parent.say('Noted.');
      parent = await this.parent();
    }
    await this.finish(parent);
    return parent;
  }

  async fork() {
    const { sessionId } = await this.dsh.api('session.fork', { sessionId: this.id });
    return new Chat(this.dsh, sessionId);
  }

  /** Has the conversation wait for its child. Resolves once DSH has taken the call; `ended` is the turn after it. */
  async waitIn(parent) {
    const id = parent.begin('browser_task_status', { wait: true });
    await vi.waitUntil(
      async () => (await this.events()).some(({ type, data }) => type === 'tool/call' && data.callId === id),
      PATIENCE,
    );
    const model = this.dsh.model;
    return {
      get ended() {
        return model.after(id);
      },
    };
  }

  async events() {
    const { events } = await this.dsh.api('session.history', { sessionId: this.id });
    return events.map(({ event }) => event);
  }

  async history() {
    return JSON.stringify(await this.events());
  }

  async command(line) {
    const reply = await this.dsh.api('commands/execute', { args: { agentId: this.id, line, images: [] } });
    return reply.result.text;
  }

  selectModel(model, provider = 'scripted') {
    return this.dsh.api('session.selectModel', { sessionId: this.id, provider, model });
  }

  cancel() {
    return this.dsh.api('session.cancel', { sessionId: this.id });
  }

  panel() {
    return this.dsh.ask('panel', { sessionId: this.id });
  }
}
