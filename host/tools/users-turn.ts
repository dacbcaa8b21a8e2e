// While the user has the browser: the client's own question beside the extension's notice, and the wait for them.
import { isKind, TabhandError } from '../../shared/errors.ts';
import type { Call, Method, Params, Result } from '../../shared/methods.ts';
import type { Outcome } from '../../shared/outcome.ts';
import type { SessionState } from '../../shared/panel.ts';
import { hostOf } from '../../shared/sites.ts';
import { tableText } from '../../shared/table-text.ts';
import { isWithheld } from '../../shared/table.ts';
import { quote } from '../../shared/text.ts';
import type { Caller, HandOverRequest } from './tool.ts';

/** These change nothing, so they are as good after the user's turn as before it. */
const LOOKING: Method[] = ['observe', 'read', 'snapshot', 'screenshot', 'console'];

const HANDED_BACK = 'the user took the browser over, and has handed it back. The page may have changed.';

export function handOverQuestion({ ask, site }: HandOverRequest): string {
  const request = `The agent needs you in the browser${site ? `, on ${site}` : ''}${ask ? `: ${quote(ask, 300)}` : '.'}`;
  return `${request} It sees nothing until you hand back. Have you done it?`;
}

/** Resolves when the session is held, or with `held` false when it no longer is. */
async function until({ session }: Caller, held: boolean, signal?: AbortSignal): Promise<Result<'watch'>> {
  let known: SessionState = held ? 'idle' : 'held';
  for (;;) {
    const seen: Result<'watch'> = await session.call('watch', { blind: true, known }, signal);
    if ((seen.state === 'held') === held) return seen;
    known = seen.state;
  }
}

/** It is put once the session is held, so a refused hand-over asks nobody. */
async function putQuestion(caller: Caller, over: AbortSignal): Promise<void> {
  const { session, askToHandBack } = caller;
  if (!askToHandBack) return;
  const { ask, page } = await until(caller, true, over);
  const reply = await askToHandBack({ ask, site: page && hostOf(page.url) }, over);
  if (reply) await session.call('hold', { held: false, reply });
}

function isHandOver({ steps }: Params<'act'>): boolean {
  return steps.length === 1 && steps[0]?.operation === 'HAND_OVER';
}

async function handOver(call: Call, params: Params<'act'>, caller: Caller): Promise<Outcome> {
  const isOpenEnded = caller.waitsForUser && params.steps[0]?.seconds === undefined;
  for (;;) {
    const outcome = await call('act', params);
    if (!isOpenEnded || !isWithheld(outcome.table)) return outcome;
  }
}

async function isHeld({ session, signal }: Caller): Promise<boolean> {
  const seen = await session.call('watch', { blind: true }, signal).catch(() => undefined);
  return seen?.state === 'held';
}

/** What was decided before the user's turn never runs after it: the model gets the page as they left it. */
async function resume(
  call: Call,
  method: Method,
  params: Params<Method>,
  cause: TabhandError,
  caller: Caller,
): Promise<unknown> {
  if (LOOKING.includes(method)) return call(method, params);
  const kind = cause.kind === 'refused' ? 'stale' : 'unknown';
  if (method === 'act') return { ...(await call('observe', {})), steps: [{ kind, reason: HANDED_BACK }] };
  const fate = kind === 'stale' ? 'This call did not run.' : 'Part of this call may have run.';
  const page =
    caller.settings.toolset === 'native' ? 'Take a new snapshot.' : `\n${tableText((await call('observe', {})).table)}`;
  throw new TabhandError('refused', `${HANDED_BACK} ${fate}\n${page}`);
}

/** A goal or a flow waits in parts, through which one question stands. `callOver` withdraws it at the latest. */
export function withUsersTurns(call: Call, caller: Caller, callOver: AbortSignal): Call {
  let question: AbortController | undefined;

  function ask(): void {
    if (question) return;
    question = new AbortController();
    // If the question fails, the extension's notice still stands. A lost browser ends the wait by itself.
    putQuestion(caller, AbortSignal.any([question.signal, callOver])).catch(() => {});
  }

  function withdraw(): void {
    question?.abort();
    question = undefined;
  }

  async function send(method: Method, params: Params<Method>): Promise<unknown> {
    const asAct = params as Params<'act'>;
    if (method === 'act' && isHandOver(asAct)) {
      ask();
      const outcome = await handOver(call, asAct, caller);
      if (!isWithheld(outcome.table)) withdraw();
      return outcome;
    }
    try {
      return await call(method, params);
    } catch (error) {
      if (!caller.waitsForUser || !isKind(error, 'refused', 'lost_session') || !(await isHeld(caller))) throw error;
      ask();
      await until(caller, false, caller.signal).finally(withdraw);
      return resume(send as Call, method, params, error, caller);
    }
  }
  return send as Call;
}
