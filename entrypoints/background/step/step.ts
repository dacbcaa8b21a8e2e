/*
 * The life of a step, and what each stage protects against.
 *
 * 1. Look up. The ledger turns the number into a frame and the guard that the named observation showed.
 * 2. Check. The page script reads the target again and compares: the page may have changed while the model thought.
 * 3. Aim. It scrolls if it must, and hit-tests the point in its own frame and in each one above: something may cover it.
 * 4. Arm. It starts to expect the input. A few milliseconds remain, and a page can re-sort its rows in one.
 * 5. Send. The debugger delivers trusted input, once.
 * 6. Judge. The page script sees the event before the page does, checks place and meaning a last time, and either
 *    stops the event or sends a receipt. Only a receipt makes the step `executed`.
 * 7. Settle. Wait for what the input started.
 * 8. Read back. A field may have rewritten or refused the text, and says so only now.
 */
import { messageOf } from '../../../shared/errors.ts';
import type { Declined } from '../../../shared/page-api.ts';
import type { Operation, Step, StepOutcome } from '../../../shared/steps.ts';
import { type Aimed, delivered, deliverInPage, type Delivery } from './delivery.ts';
import { drag } from './drag.ts';
import { Unreadable } from '../tab/frames.ts';
import { Interruption } from '../base/interruption.ts';
import { chordEvents } from './key-chord.ts';
import { focusIn, pressKey, typeText } from './keyboard.ts';
import type { Target } from '../session/ledger.ts';
import { answerDialog, moveInHistory, wait } from './page-moves.ts';
import { coverOfFrame, point } from './pointer.ts';
import { settle } from './settle.ts';
import type { Tab } from '../tab/tab.ts';
import { upload } from './upload.ts';

export const DIALOG_ANSWERS: Operation[] = ['ACCEPT_DIALOG', 'DISMISS_DIALOG'];

export interface Decision {
  observation: number;
  /** Earlier steps of its list have run, and may have changed states, values and nearby text. */
  later: boolean;
}

class Decline extends Error {
  readonly declined: Declined;

  constructor(declined: Declined) {
    super(declined.reason);
    this.declined = declined;
  }
}

function aimed(target: Target | Declined, { later }: Decision): Aimed {
  if ('kind' in target) throw new Decline(target);
  return { ...target, check: { guard: target.guard, identityOnly: later } };
}

async function focusTarget(tab: Tab, decision: Decision, chord: string): Promise<Aimed> {
  const now = decision.later ? await focusIn(await tab.frames.top()) : undefined;
  const presses = chordEvents(chord)?.some(({ key }) => key === 'Enter' || key === ' ');
  if (presses && now?.unlistedButton) {
    throw new Decline({ kind: 'stale', reason: `the focus is on ${now.unlistedButton}, which no table has shown.` });
  }
  const focus = decision.later ? now : tab.session.ledger.sceneOf(decision.observation).focus;
  const reason = 'the focus is not in a page or frame that can be read. Give a target.';
  return aimed(focus ?? { kind: 'refused', reason }, decision);
}

async function send(tab: Tab, step: Step, decision: Decision): Promise<Delivery> {
  const { ledger } = tab.session;
  const { operation, text, option } = step;
  const numbered = (number = 0): Aimed => aimed(ledger.targetOf(number, decision.observation), decision);

  if (tab.dialog && !DIALOG_ANSWERS.includes(operation)) {
    return { kind: 'refused', reason: new Interruption('dialog').message };
  }
  switch (operation) {
    case 'CLICK':
    case 'DOUBLE_CLICK':
    case 'RIGHT_CLICK':
    case 'HOVER':
      return point(numbered(step.target), operation);
    case 'DRAG':
      return drag(numbered(step.target), numbered(step.to));
    case 'TYPE_TEXT':
      return typeText(numbered(step.target), step);
    case 'PRESS_KEY':
      return pressKey(
        step.target === undefined ? await focusTarget(tab, decision, text ?? '') : numbered(step.target),
        text ?? '',
        step.target === undefined,
      );
    case 'UPLOAD':
      return upload(numbered(step.target), step.files ?? []);
    case 'SELECT':
      return select(numbered(step.target), option === undefined ? { label: text } : { place: option });
    case 'SCROLL_UP':
    case 'SCROLL_DOWN':
    case 'SCROLL_LEFT':
    case 'SCROLL_RIGHT':
      return scroll(tab, operation, step.target === undefined ? undefined : numbered(step.target));
    case 'WAIT':
      return wait(tab, text);
    case 'BACK':
    case 'FORWARD':
    case 'RELOAD':
      return moveInHistory(tab, operation);
    case 'ACCEPT_DIALOG':
    case 'DISMISS_DIALOG':
      if (tab.dialog && !decision.later && ledger.sceneOf(decision.observation).dialog !== tab.dialog) {
        return { kind: 'stale', reason: `this dialog opened after observation ${decision.observation}.` };
      }
      return answerDialog(tab, operation === 'ACCEPT_DIALOG', text);
  }
}

async function select(target: Aimed, choice: { place?: number; label?: string }): Promise<Delivery> {
  const { frame, check } = target;
  const chosen =
    (await coverOfFrame(target, 'SELECT')) ?? (await deliverInPage(target, () => frame.call('select', check, choice)));
  return chosen.kind === 'ready' ? delivered(frame, chosen.label, { readsBack: true }) : chosen;
}

async function scroll(tab: Tab, operation: Operation, target: Target | undefined): Promise<Delivery> {
  const frame = target?.frame ?? (await tab.frames.top());
  const scrolled = await frame.call('scroll', operation, target?.guard ?? null);
  return scrolled.kind === 'ready'
    ? delivered(frame, scrolled.label, { settling: { frame, awaits: 'none', afterFrame: true } })
    : scrolled;
}

/** Errors here come from before the input: `deliver` reports the ones after it as outcomes. */
function outcomeOfError(error: unknown): Declined {
  if (error instanceof Decline) return error.declined;
  if (error instanceof Interruption) return { kind: 'stale', reason: error.message };
  if (error instanceof Unreadable) return { kind: 'refused', reason: error.message };
  throw error;
}

export async function runStep(
  tab: Tab,
  step: Step,
  decision: Decision,
): Promise<{ outcome: StepOutcome; stillLoading: boolean }> {
  const { session } = tab;
  const { operation } = step;
  const looksOnly = operation === 'WAIT' || operation.startsWith('SCROLL_');
  tab.chooser = undefined;
  tab.loading.beginStep(operation === 'WAIT' || DIALOG_ANSWERS.includes(operation));
  session.downloads.beginStep();

  const delivery = await send(tab, step, decision).catch(outcomeOfError);
  if (delivery.kind === 'stale' || delivery.kind === 'refused') return { outcome: delivery, stillLoading: false };
  if (!looksOnly) session.ledger.spend();
  const settling = delivery.kind === 'delivered' ? delivery.settling : { awaits: 'none' as const };
  // The input has gone in, so from here on nothing may hide that from the caller.
  const stillLoading = await settle(session, settling).catch((error) => {
    session.signal.throwIfAborted();
    session.announce({ kind: 'note', text: `The page may not have settled: ${messageOf(error)}` });
    return false;
  });
  await session.downloads.finish();
  if (delivery.kind === 'unknown') return { outcome: delivery, stillLoading };

  if (tab.chooser) {
    session.announce({ kind: 'note', text: 'This opens a file chooser. Use UPLOAD on the same target.' });
  }
  const { label, readsBack, byScript } = delivery;
  const mismatch = readsBack
    ? await settling.frame?.call('readBack').catch(() => settling.frame?.tell('disarm'))
    : undefined;
  return {
    outcome: {
      kind: 'executed',
      operation,
      label: label || undefined,
      mismatch: mismatch ?? undefined,
      byScript: byScript || undefined,
    },
    stillLoading,
  };
}
