// Runs a list of steps, or its next part, and looks once at the end.
import type { Params } from '../../../shared/methods.ts';
import type { Outcome } from '../../../shared/outcome.ts';
import { deliversInput, ran } from '../../../shared/steps.ts';
import { anyChange } from '../../../shared/table.ts';
import type { Session } from '../session/session.ts';
import { runList } from '../step/list.ts';
import { awaitLateEffect } from '../step/settle.ts';
import { withTimeLimit } from '../step/time-limit.ts';
import { changesBetween } from '../table/changes.ts';
import { observe, type Observed } from '../table/observe.ts';
import { report } from '../table/report.ts';

export async function act(session: Session, request: Params<'act'>): Promise<Outcome> {
  const { loading } = await session.currentTab();
  const sentBefore = loading.sent;
  const { steps, list } = (await withTimeLimit(session, request, () => runList(session, request))) ?? { steps: [] };
  if (request.brief) return report(session, steps);

  const look = (): Promise<Observed> => observe(session, { maxChars: request.maxChars });
  let seen = await look();
  const last = steps.at(-1);
  const showsNothing =
    last?.kind === 'executed' && deliversInput(last.operation) && seen.changes && !anyChange(seen.changes);
  if (showsNothing && (await awaitLateEffect(session))) seen = await look();

  const { table, changes, failed, pdf } = seen;
  const sent = loading.sent - sentBefore;
  if (list) list.sent += sent;
  const { lastView } = session;
  const continued = request.list === 'continued' && list && lastView;
  return {
    steps,
    events: session.takeEvents(),
    changes: changes && steps.some(ran) ? { ...changes, sent } : undefined,
    listChanges: continued ? { ...changesBetween(list.view, lastView), sent: list.sent } : undefined,
    goesOn: session.list !== undefined,
    table,
    failed,
    pdf,
  };
}
