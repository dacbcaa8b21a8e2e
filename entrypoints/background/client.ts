// One client of the bridge: its messages, its running requests and the sessions that it has joined.
import { messageOf, TabhandError, toFailure } from '../../shared/errors.ts';
import { type ClientMessage, clientMessageSchema, type Reply } from '../../shared/wire.ts';
import { handleRequest } from './requests.ts';
import { leaveSessions } from './sessions.ts';

export class Client {
  private pieces: string[] = [];
  private readonly running = new Map<number, AbortController>();
  private readonly reply: (reply: Reply) => void;

  constructor(reply: (reply: Reply) => void) {
    this.reply = reply;
  }

  receive(piece: string, more: boolean): void {
    this.pieces.push(piece);
    if (more) return;
    const text = this.pieces.join('');
    this.pieces = [];
    let message: ClientMessage;
    try {
      message = clientMessageSchema.parse(JSON.parse(text));
    } catch {
      this.reply({ id: 0, error: { kind: 'bad_request', message: 'The message is not a Tabhand request.' } });
      return;
    }
    if (message.type === 'cancel') this.cancel(message.id);
    else void this.run(message);
  }

  /** Nobody is left to hear of further steps, so none is taken. */
  leave(): void {
    for (const id of this.running.keys()) this.cancel(id);
    leaveSessions(this);
  }

  private cancel(id: number): void {
    this.running.get(id)?.abort(new TabhandError('cancelled', 'The call was cancelled.'));
  }

  private async run({ id, session, method, params }: ClientMessage & { type: 'request' }): Promise<void> {
    const controller = new AbortController();
    this.running.set(id, controller);
    let reply: Reply;
    try {
      reply = {
        id,
        result: await handleRequest({ client: this, name: session, method, params, signal: controller.signal }),
      };
    } catch (error) {
      reply = { id, error: toFailure(error) };
    }
    this.running.delete(id);
    try {
      this.reply(reply);
    } catch (error) {
      this.reply({
        id,
        error: { kind: 'browser_error', message: `The result could not be sent (${messageOf(error)}). Ask for less.` },
      });
    }
  }
}
