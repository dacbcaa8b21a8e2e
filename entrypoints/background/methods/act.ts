// Runs a list of steps, and observes once at its end.
import { isKind } from '../../../shared/errors.ts';
import type { Outcome, Params } from '../../../shared/methods.ts';
import { type StepOutcome, succeeded } from '../../../shared/steps.ts';
import { observe } from '../table/observe.ts';
import { preflight } from '../step/preflight.ts';
import type { Session } from '../session/session.ts';
import { DIALOG_ANSWERS, runStep } from '../step/step.ts';
import type { Tab } from '../tab/tab.ts';

/** What has happened that the rest of the list was not decided for. */
function diversion(tab: Tab, documents: number, answersDialog: boolean): string | undefined {
  if (tab.session.current !== tab) return 'the tab changed';
  if (tab.dialog) return answersDialog ? undefined : 'a dialog opened';
  return tab.loading.documents === documents && !tab.loading.navigation
    ? undefined
    : 'the step before led to another page';
}

async function runList(tab: Tab, { observation, steps, continuing = false }: Params<'act'>): Promise<StepOutcome[]> {
  const { session } = tab;
  const { documents } = tab.loading;
  const outcomes: StepOutcome[] = [];
  let loading = false;
  for (const [index, step] of steps.entries()) {
    session.signal.throwIfAborted();
    const diverted = index > 0 && diversion(tab, documents, DIALOG_ANSWERS.includes(step.operation));
    if (diverted) {
      outcomes.push({ kind: 'stale', reason: `step ${index + 1} was not tried, as ${diverted}.` });
      break;
    }
    const { outcome, stillLoading } = await runStep(tab, step, { observation, later: continuing || index > 0 }).catch(
      (error) => {
        // With nothing done yet, the client may get the site approved and send the whole call again.
        if (!isKind(error, 'refused', 'browser_error') || (index === 0 && error.site)) throw error;
        return { outcome: { kind: 'refused', reason: error.message } as const, stillLoading: false };
      },
    );
    outcomes.push(outcome);
    loading = stillLoading;
    if (!succeeded(outcome)) break;
  }
  if (tab.fault === 'closed' && session.current) {
    session.announce({ kind: 'note', text: `The tab closed. Tab ${session.current.id} is the current one now.` });
  }
  if (loading) session.announce({ kind: 'stillLoading' });
  return outcomes;
}

async function runOrDecline(tab: Tab, request: Params<'act'>): Promise<StepOutcome[]> {
  const { session } = tab;
  const objection = session.ledger.objectionTo(request.observation);
  if (objection) return [objection];
  const fault = await preflight(request.steps, tab);
  if (fault) return [{ kind: 'refused', reason: fault }];

  session.stepping = true;
  const mayChoose = request.steps.some(({ operation }) => /CLICK|UPLOAD|PRESS_KEY|DIALOG/.test(operation));
  if (mayChoose) tab.debugger.interceptChoosers(true);
  try {
    return await runList(tab, request);
  } finally {
    session.stepping = false;
    if (mayChoose) tab.debugger.interceptChoosers(false);
    for (const each of session.tabs.values()) each.loading.endStep();
  }
}

export async function act(session: Session, request: Params<'act'>): Promise<Outcome> {
  const steps = await runOrDecline(await session.currentTab(), request);
  const { table, changes, failed } = await observe(session, { maxChars: request.maxChars });
  const ran = steps.some(({ kind }) => kind === 'executed' || kind === 'unknown');
  return { steps, events: session.takeEvents(), changes: ran ? changes : undefined, table, failed };
}
