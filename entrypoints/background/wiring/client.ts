// One client of the bridge: its messages, its running requests and the sessions that it has joined.
import { type Failure, messageOf, TabhandError, toFailure } from '../../../shared/errors.ts';
import type { Params } from '../../../shared/methods.ts';
import { type ClientMessage, clientMessageSchema, type Reply } from '../../../shared/wire.ts';
import { CutOff } from '../base/turn.ts';
import { requestSite } from '../consent/sites.ts';
import { recordCall } from '../session/recent-steps.ts';
import type { Session } from '../session/session.ts';
import { findSession, leaveSessions, restored, saveSessions } from '../session/sessions.ts';
import { takeOffer } from '../session/sharing.ts';
import { handleRequest } from './requests.ts';

type Request = ClientMessage & { type: 'request' };

/** These are not the agent's work in a page. */
const HOUSEKEEPING = new Set([
  'join',
  'ping',
  'answerSite',
  'awaitSite',
  'memo',
  'close',
  'watch',
  'hold',
  'userInput',
]);

/** Cutting one of these off leaves nothing in doubt. */
const LOOKING = new Set(['observe', 'read', 'screenshot', 'console', 'prepare', 'snapshot', 'inspect']);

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

  private async run({ id, session: name, method, params }: Request): Promise<void> {
    const controller = new AbortController();
    this.running.set(id, controller);
    await restored();
    const session = HOUSEKEEPING.has(method) ? undefined : findSession(name);
    let reply: Reply;
    try {
      if (session) takeOffer(session);
      reply = { id, result: await handleRequest({ client: this, name, method, params, signal: controller.signal }) };
    } catch (error) {
      reply = { id, error: await withoutSecrets(failureOf(error, method, params), findSession(name)) };
    }
    this.running.delete(id);
    this.send(reply);
    if (!session) return;
    recordCall(session, method, params, reply);
    // After the reply, since Chrome handles messages in turn.
    saveSessions();
    await askAboutSite(session, reply);
  }

  private send(reply: Reply): void {
    try {
      this.reply(reply);
    } catch (error) {
      const message = `The result could not be sent (${messageOf(error)}). Ask for less.`;
      this.reply({ id: reply.id, error: { kind: 'browser_error', message } });
    }
  }
}

function failureOf(error: unknown, method: string, params: unknown): Failure {
  const onlyWaits = method === 'act' && (params as Params<'act'>).steps?.every(({ operation }) => operation === 'WAIT');
  if (!(error instanceof CutOff) || LOOKING.has(method) || onlyWaits) return toFailure(error);
  return { kind: 'lost_session', message: `The call was cut off, and part of it may have run: ${error.message}` };
}

/** A failure can quote the page. A short secret is blanked only on its own site, so the address is needed. */
async function withoutSecrets(failure: Failure, session: Session | undefined): Promise<Failure> {
  if (!session) return failure;
  const { url } = (await session.current?.address()) ?? {};
  return { ...failure, message: session.secrets.scrub({ url, message: failure.message }).message };
}

/** Puts the question in the popup, whether the site was asked for or a step led there. */
async function askAboutSite(session: Session, { error }: Reply): Promise<void> {
  if (session.options.mode !== 'attach' || session.objection()) return;
  const site = error?.site ?? (await session.current?.shownAddress())?.objection?.site;
  if (site) requestSite({ site, asker: session.label });
}
