// What the popup tells the user of a session's calls.
import type { Outcome, Params } from '../../../shared/methods.ts';
import type { RecentStep } from '../../../shared/popup.ts';
import { hostOf } from '../../../shared/sites.ts';
import { oneLine } from '../../../shared/text.ts';
import type { Reply } from '../../../shared/wire.ts';
import type { Session } from './session.ts';

const KEPT_STEPS = 5;

const STEP_OUTCOMES = { executed: 'done', stale: 'declined', refused: 'declined', unknown: 'unknown' } as const;

type Entry = Omit<RecentStep, 'at'>;

export function recordCall(session: Session, method: string, params: unknown, reply: Reply): void {
  // These only get the native toolset's next request ready, or word its last.
  const isAside =
    method === 'prepare' || method === 'inspect' || (method === 'observe' && (params as Params<'observe'>).brief);
  if (isAside || reply.error?.kind === 'bad_request' || session.objection()) return;
  const at = Date.now();
  const action = method === 'snapshot' ? 'observe' : method;
  const entries = action === 'act' ? stepsOf(params as Params<'act'>, reply) : [callOf(action, reply)];
  session.steps = [...session.steps, ...entries.map((entry) => ({ ...entry, at }))].slice(-KEPT_STEPS);
}

function stepsOf({ steps }: Params<'act'>, { result, error }: Reply): Entry[] {
  if (error) {
    const ranNothing = error.kind === 'refused' || error.kind === 'no_session';
    return [{ action: steps[0]?.operation ?? 'act', outcome: ranNothing ? 'declined' : 'unknown' }];
  }
  return (result as Outcome).steps.map((step, index) => ({
    action: steps[index]?.operation ?? 'act',
    subject: step.kind === 'executed' && step.label ? oneLine(step.label, 80) : undefined,
    outcome: STEP_OUTCOMES[step.kind],
  }));
}

function callOf(action: string, { result, error }: Reply): Entry {
  if (error) return { action, subject: error.site, outcome: 'declined' };
  return { action, subject: action === 'open' ? hostOf((result as Outcome).table.url) : undefined, outcome: 'done' };
}
