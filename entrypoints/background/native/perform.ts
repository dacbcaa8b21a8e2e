// One step on a uid.
import type { Outcome, Params } from '../../../shared/methods.ts';
import { type Step, type StepOutcome, succeeded } from '../../../shared/steps.ts';
import { quote } from '../../../shared/text.ts';
import { Interruption } from '../base/interruption.ts';
import { aimAt } from '../step/pointer.ts';
import { preflight } from '../step/preflight.ts';
import { report } from '../table/report.ts';
import type { Session } from '../session/session.ts';
import { DIALOG_ANSWERS, runStep } from '../step/step.ts';
import type { Tab } from '../tab/tab.ts';
import { type Resolved, uidsOf } from './uids.ts';

/** A cover can fade or slide away with no event that says so. */
const LOOK_EVERY_MS = 100;

const TICKS = /^(true|1|yes|on|checked)$/i;

/** Runs a step as `act` does. With `later`, only the target's identity is checked. */
export async function runAlone(tab: Tab, step: Step, later: boolean): Promise<StepOutcome> {
  const { session } = tab;
  const fault = await preflight([step], tab);
  if (fault) return { kind: 'refused', reason: fault };
  session.stepping = true;
  tab.debugger.interceptChoosers(true);
  try {
    const { outcome, stillLoading } = await runStep(tab, step, { observation: session.ledger.lastObservation, later });
    if (stillLoading) session.announce({ kind: 'stillLoading' });
    return outcome;
  } finally {
    session.stepping = false;
    tab.debugger.interceptChoosers(false);
    for (const each of session.tabs.values()) each.loading.endStep();
  }
}

/**
 * Waits, with no input sent, while the target is covered, hidden or disabled. Resolves to whether it has been
 * enabled meanwhile as a late effect of the session's own input, as when a form is checked by its server.
 */
async function awaitTarget(target: Resolved, hovering: boolean, patienceMs: number): Promise<boolean> {
  const { frame, guard } = target;
  const { session } = frame.tab;
  if (target.inspection.change) return false;
  const wasDisabled = target.inspection.disabled && !hovering && uidsOf(session).acted;
  const aimed = { ...target, check: { guard, identityOnly: wasDisabled } };
  const deadline = Date.now() + patienceMs;
  while ((await aimAt(aimed, hovering ? 'HOVER' : 'CLICK', null)).kind !== 'ready') {
    const [same] = await frame.call('unchanged', [guard]);
    if (Date.now() >= deadline || (!same && !wasDisabled)) return false;
    await session.until(() => frame.tab.dialog, LOOK_EVERY_MS);
  }
  return wasDisabled;
}

async function tick(target: Resolved, text: string, later: boolean): Promise<StepOutcome> {
  const { frame, guard, label, number, inspection } = target;
  const wanted = TICKS.test(text.trim());
  if (inspection.checked === wanted) return unneeded(target);
  if (inspection.radio && !wanted) {
    return { kind: 'refused', reason: `${quote(label)} is a radio button. To clear it, choose another of its group.` };
  }

  const click = (isLater: boolean): Promise<StepOutcome> =>
    runAlone(frame.tab, { operation: 'CLICK', target: number }, isLater);
  const state = async (): Promise<boolean | 'mixed'> =>
    (await frame.call('inspect', guard, '').catch(() => null))?.checked ?? wanted;
  let outcome = await click(later);
  // A partly ticked box goes to one end, and the page chooses which.
  if (inspection.checked === 'mixed' && succeeded(outcome) && (await state()) === !wanted) outcome = await click(true);
  if (outcome.kind !== 'executed' || (await state()) === wanted) return outcome;
  return { ...outcome, mismatch: { holds: wanted ? 'not checked' : 'checked' } };
}

function unneeded({ frame, label, inspection }: Resolved): StepOutcome {
  if (inspection.change) return inspection.change;
  frame.tab.session.announce({ kind: 'note', text: 'It had that value already, so no input was sent.' });
  return { kind: 'executed', operation: 'SELECT', label: label || undefined };
}

async function runOnTarget(target: Resolved, step: Step, patienceMs: number): Promise<StepOutcome> {
  const { tab } = target.frame;
  const { takes, chosen } = target.inspection;
  const later = await awaitTarget(target, step.operation === 'HOVER', patienceMs);
  const numbered = { ...step, target: target.number };
  // A secret is only ever typed.
  if (step.operation !== 'TYPE_TEXT' || takes === 'text' || step.secretSites) return runAlone(tab, numbered, later);
  if (takes === 'tick') return tick(target, step.text ?? '', later);
  return chosen ? unneeded(target) : runAlone(tab, { ...numbered, operation: 'SELECT' }, later);
}

/** A key goes by the focus, and an answer by the dialog, that the last result knew of. Without one, by the present. */
function runUntargeted(tab: Tab, step: Step): Promise<StepOutcome> {
  const { ledger } = tab.session;
  const { focus, dialog } = ledger.sceneOf(ledger.lastObservation);
  return runAlone(tab, step, !(DIALOG_ANSWERS.includes(step.operation) ? dialog : focus));
}

/** Thrown through `across`, so that a step that did not run leaves every guard as it was. */
class NotRun extends Error {
  readonly outcome: StepOutcome;

  constructor(outcome: StepOutcome) {
    super(outcome.kind);
    this.outcome = outcome;
  }
}

export async function performStep(tab: Tab, params: Params<'perform'>): Promise<StepOutcome> {
  const { steps, uid, toUid, patienceMs } = params;
  const [step] = steps;
  const uids = uidsOf(tab.session);
  if (tab.dialog && !DIALOG_ANSWERS.includes(step.operation)) throw new Interruption('dialog');
  const target = uid === undefined ? undefined : await uids.resolve(uid, tab, step.text);
  const to = toUid === undefined ? undefined : (await uids.resolve(toUid, tab)).number;
  try {
    return await uids.across(tab, async () => {
      const outcome = await (target ? runOnTarget(target, { ...step, to }, patienceMs) : runUntargeted(tab, step));
      if (outcome.kind === 'stale' || outcome.kind === 'refused') throw new NotRun(outcome);
      uids.acted = true;
      return outcome;
    });
  } catch (error) {
    if (error instanceof NotRun) return error.outcome;
    throw error;
  }
}

export async function perform(session: Session, params: Params<'perform'>): Promise<Outcome> {
  const outcome = await performStep(await session.currentTab(), params).catch((error): StepOutcome => {
    // Such an error comes before any input. The report names the dialog, if that was the cause.
    if (error instanceof Interruption) return { kind: 'refused', reason: error.message };
    throw error;
  });
  return report(session, [outcome]);
}
