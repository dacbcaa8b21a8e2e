// Runs a list of steps. Every step of every front and toolset comes through here.
import { isKind } from '../../../shared/errors.ts';
import type { Params } from '../../../shared/methods.ts';
import {
  answersDialog,
  type Declined,
  deliversInput,
  isScroll,
  type Operation,
  type PlannedStep,
  ran,
  type Step,
  type StepOutcome,
  succeeded,
} from '../../../shared/steps.ts';
import { Held, type HeldTarget, type List } from '../session/held.ts';
import type { Session } from '../session/session.ts';
import type { Tab } from '../tab/tab.ts';
import { preflight, withoutUnused } from './preflight.ts';
import { type Decision, runStep } from './step.ts';

type Request = Params<'act'>;

/** Why the list's next step would meet a page that it was not decided for, if so. */
function diversion(session: Session, { place }: List, next: Operation | undefined): string | undefined {
  const { tab, documents } = place;
  if (session.current?.dialog) {
    return session.current === tab && next && answersDialog(next) ? undefined : 'a dialog opened';
  }
  if (next === 'WAIT' && session.current) return undefined;
  if (session.current !== tab) return 'the tab changed';
  return tab.loading.documents === documents && !tab.loading.navigation
    ? undefined
    : 'the step before led to another page';
}

function placeOf(tab: Tab): List['place'] {
  return { tab, documents: tab.loading.documents };
}

function listFor(session: Session, tab: Tab, { list, observation }: Request): List | undefined {
  if (list === 'continued') return session.list;
  const { ledger, standing, lastView: view } = session;
  const held = list === 'standing' ? standing : new Held();
  return {
    held,
    scene: ledger.sceneOf(observation),
    lastNumber: ledger.lastNumber,
    place: placeOf(tab),
    view,
    sent: 0,
  };
}

function blaming(index: number, declined: Declined): Declined {
  return index === 0
    ? declined
    : { ...declined, reason: `no step ran, because of step ${index + 1}: ${declined.reason}` };
}

/** Takes hold of every target of the list, and compares each with what the model saw. Returns why nothing may run. */
async function checkTargets(
  session: Session,
  tab: Tab,
  { held }: List,
  request: Request,
): Promise<Declined | undefined> {
  const steps: PlannedStep[] = [...request.steps, ...(request.ahead ?? [])];
  const wanted: [index: number, target: HeldTarget][] = [];
  for (const [index, { operation, target, to, live }] of steps.entries()) {
    for (const number of [target, to].filter((each) => each !== undefined)) {
      const found: HeldTarget | Declined =
        held.targets.get(number) ?? session.ledger.targetOf(number, request.observation);
      if ('kind' in found) return blaming(index, found);
      const identityOnly = operation !== undefined && isScroll(operation);
      // Where two steps share a target, the stricter one's check stands.
      const { leeway = { identityOnly, live } } = found;
      found.leeway = { identityOnly: identityOnly && leeway.identityOnly, live: live && leeway.live };
      held.hold(number, found);
      wanted.push([index, found]);
    }
  }
  // A lone step checks its own target.
  if (!request.list && steps.length === 1 && request.steps.length === 1) return undefined;
  const changes = await held.compare(tab, held.delivered && steps[0]?.operation === 'WAIT');
  if (held.delivered || request.list === 'standing') return undefined;
  for (const [index, target] of wanted) {
    const change = changes.get(target);
    if (change) return blaming(index, change);
  }
  return undefined;
}

/** With no step yet there may be no target to check, and steps that are still to be worked out must not meet another page. */
async function pageChange(tab: Tab, { scene }: List): Promise<Declined | undefined> {
  const [before, now] = [scene.url, (await tab.address()).url].map((url) => url?.split(/[?#]/)[0]);
  return before && before !== now
    ? { kind: 'stale', reason: 'the tab shows another page now. Decide again on this table.' }
    : undefined;
}

function decisionFor(list: List, step: Step, request: Request): Decision {
  const { held, scene } = list;
  // A standing list's key or answer goes by the last result, if that knew of a focus or a dialog.
  const known = answersDialog(step.operation) ? scene.dialog : scene.focus;
  return {
    observation: request.observation,
    scene: (request.list === 'standing' ? known : !held.delivered) ? scene : undefined,
    patience: request.patienceMs === undefined ? undefined : { ms: request.patienceMs, mayBeEnabled: held.delivered },
    knows: (number) => number !== undefined && (number <= list.lastNumber || held.targets.has(number)),
    aimed(number) {
      const target = held.targets.get(number ?? 0);
      return (
        target && { ...target, check: { guard: target.guard, identityOnly: held.isReadAgain(target), live: step.live } }
      );
    },
  };
}

async function runSteps(session: Session, list: List, request: Request): Promise<StepOutcome[]> {
  const outcomes: StepOutcome[] = (session.outcomes = []);
  let loading = false;
  for (const [index, step] of request.steps.entries()) {
    session.turn.check();
    const diverted =
      (index > 0 || list.held.delivered) && request.list !== 'standing' && diversion(session, list, step.operation);
    if (diverted) {
      outcomes.push({ kind: 'stale', reason: `step ${index + 1} was not tried, as ${diverted}.` });
      break;
    }
    const tab = await session.currentTab();
    const { outcome, stillLoading } = await runStep(session, tab, step, decisionFor(list, step, request)).catch(
      (error) => {
        // With nothing done yet, the client may get the site approved and send the whole call again.
        if (!isKind(error, 'refused', 'browser_error') || (index === 0 && error.site)) throw error;
        return { outcome: { kind: 'refused', reason: error.message } as const, stillLoading: false };
      },
    );
    outcomes.push(outcome);
    loading = stillLoading;
    if (ran(outcome)) list.held.noteStep(deliversInput(step.operation));
    if (tab.fault === 'closed' && session.current) {
      session.announce({ kind: 'note', text: `The tab closed. Tab ${session.current.id} is the current one now.` });
    }
    if (!succeeded(outcome)) break;
    if (step.operation === 'WAIT' && list.held.delivered && session.current) list.place = placeOf(session.current);
  }
  if (loading) session.announce({ kind: 'stillLoading' });
  return outcomes;
}

async function whyNotBegin(session: Session, tab: Tab, list: List, request: Request): Promise<Declined | undefined> {
  const fault = await preflight(request.steps, session, tab);
  if (fault) return { kind: 'refused', reason: fault };
  return (
    (request.steps.length === 0 ? await pageChange(tab, list) : undefined) ?? checkTargets(session, tab, list, request)
  );
}

export interface Ran {
  steps: StepOutcome[];

  /** Set if the list was begun. */
  list?: List;
}

export async function runList(session: Session, given: Request): Promise<Ran> {
  const tab = await session.currentTab();
  const tidied = given.steps.map(withoutUnused);
  const request = { ...given, steps: tidied.map(({ step }) => step) };
  for (const text of new Set(tidied.flatMap(({ note }) => note ?? []))) session.announce({ kind: 'note', text });
  const spent = request.list === 'standing' ? undefined : session.ledger.objectionTo(request.observation);
  if (spent) return { steps: [spent] };
  const list = listFor(session, tab, request);
  session.list = undefined;
  if (!list) {
    return { steps: [{ kind: 'stale', reason: 'another call has ended the list. Decide again on the table below.' }] };
  }
  const objection = await whyNotBegin(session, tab, list, request);
  if (objection) return { steps: [objection], list };

  const mayChoose = request.steps.some(({ operation }) => /CLICK|UPLOAD|PRESS_KEY|DIALOG/.test(operation));
  session.stepping = true;
  if (mayChoose) tab.debugger.interceptChoosers(true);
  const steps = await runSteps(session, list, request).finally(() => {
    session.stepping = false;
    if (mayChoose) tab.debugger.interceptChoosers(false);
    for (const each of session.tabs.values()) each.loading.endStep();
  });

  const [next] = request.ahead ?? [];
  const goesOn = next && steps.every(succeeded) && !(steps.length > 0 && diversion(session, list, next.operation));
  if (goesOn) session.list = list;
  if (goesOn || request.list === 'standing') await list.held.readAgain(tab);
  return { steps, list };
}
