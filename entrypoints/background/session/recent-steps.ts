// What the popup tells the user of a session's calls.
import type { Params } from '../../../shared/methods.ts';
import type { Outcome } from '../../../shared/outcome.ts';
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
  if (isAside || reply.error?.kind === 'bad_request') return;
  // A stopped agent's retries must not push out what it did before.
  if (session.objection() && reply.error?.kind !== 'lost_session') return;
  const at = Date.now();
  const action = method === 'snapshot' ? 'observe' : method;
  const entries = action === 'act' ? stepsOf(params as Params<'act'>, reply, session) : [callOf(action, reply)];
  session.steps = [...session.steps, ...entries.map((entry) => ({ ...entry, at }))].slice(-KEPT_STEPS);
}

function stepsOf({ steps }: Params<'act'>, { result, error }: Reply, session: Session): Entry[] {
  const ranNothing = error?.kind === 'refused' || error?.kind === 'no_session';
  const entries: Entry[] = (ranNothing ? [] : error ? session.outcomes : (result as Outcome).steps).map(
    (step, index) => ({
      action: steps[index]?.operation ?? 'act',
      subject: step.kind === 'executed' && step.label ? oneLine(session.secrets.scrub(step.label), 80) : undefined,
      outcome: STEP_OUTCOMES[step.kind],
    }),
  );
  const next = error && steps[entries.length];
  return next ? [...entries, { action: next.operation, outcome: ranNothing ? 'declined' : 'unknown' }] : entries;
}

function callOf(action: string, { result, error }: Reply): Entry {
  if (error) return { action, subject: error.site, outcome: error.kind === 'lost_session' ? 'unknown' : 'declined' };
  return { action, subject: action === 'open' ? hostOf((result as Outcome).table.url) : undefined, outcome: 'done' };
}
