// Runs a list of steps, or its next part, and looks once at the end.
import type { Outcome, Params } from '../../../shared/methods.ts';
import { ran } from '../../../shared/steps.ts';
import type { Session } from '../session/session.ts';
import { runList } from '../step/list.ts';
import { withTimeLimit } from '../step/time-limit.ts';
import { changesBetween } from '../table/changes.ts';
import { observe } from '../table/observe.ts';
import { report } from '../table/report.ts';

export async function act(session: Session, request: Params<'act'>): Promise<Outcome> {
  const { steps, since } = (await withTimeLimit(session, request, () => runList(session, request))) ?? { steps: [] };
  if (request.brief) return report(session, steps);
  const { table, changes, failed, pdf } = await observe(session, { maxChars: request.maxChars });
  const { lastView, list } = session;
  return {
    steps,
    events: session.takeEvents(),
    changes: steps.some(ran) ? changes : undefined,
    listChanges: request.list === 'continued' && lastView ? changesBetween(since, lastView) : undefined,
    goesOn: list !== undefined,
    table,
    failed,
    pdf,
  };
}
