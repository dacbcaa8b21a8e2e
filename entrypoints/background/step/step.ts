/*
 * The life of a step, and what each stage protects against.
 *
 * 1. Look up. The ledger turns the number into a frame and the guard that the named observation showed (`list.ts`).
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
import {
  answersDialog,
  type Declined,
  deliversInput,
  type Operation,
  type Step,
  type StepOutcome,
} from '../../../shared/steps.ts';
import { Interruption } from '../base/interruption.ts';
import type { Scene } from '../session/ledger.ts';
import type { Session } from '../session/session.ts';
import { Unreadable } from '../tab/frames.ts';
import type { Tab } from '../tab/tab.ts';
import { focusIn } from '../table/report.ts';
import { callPageTool } from './call-tool.ts';
import type { Aimed, Delivery } from './delivery.ts';
import { drag } from './drag.ts';
import { chordEvents } from './key-chord.ts';
import { pressKey } from './keyboard.ts';
import { answerDialog, moveInHistory } from './page-moves.ts';
import { aimAt, point } from './pointer.ts';
import { atPoint } from './points.ts';
import { mismatchOf, rewritesIn } from './read-back.ts';
import { scroll } from './scroll.ts';
import { select, selectText } from './select.ts';
import { settle } from './settle.ts';
import { typeText } from './typing.ts';
import { upload } from './upload.ts';
import { wait } from './wait.ts';

/** A cover can fade or slide away with no event that says so. */
const LOOK_EVERY_MS = 100;

const LETTING_GO = ' To let go elsewhere, name a row in to, or give no target and take at and toAt from a screenshot.';

/** What a step was decided on. */
export interface Decision {
  observation: number;
  /** What that showed besides rows. Unset once earlier steps of the list may have moved the focus or opened a dialog. */
  scene: Scene | undefined;
  /** How long to wait for a target that is covered, hidden or disabled, and whether an earlier step may yet enable it. */
  patience: { ms: number; mayBeEnabled: boolean } | undefined;
  /** Whether whoever decided has seen this number. */
  knows(number: number | undefined): boolean;
  aimed(number: number | undefined): Aimed | undefined;
}

class Decline extends Error {
  readonly declined: Declined;

  constructor(declined: Declined) {
    super(declined.reason);
    this.declined = declined;
  }
}

async function focusTarget(
  { ledger }: Session,
  tab: Tab,
  decision: Decision,
  { operation, text = '', live }: Step,
): Promise<Aimed> {
  const now = decision.scene ? undefined : await focusIn(await tab.frames.top());
  const presses = operation === 'PRESS_KEY' && chordEvents(text)?.some(({ key }) => key === 'Enter' || key === ' ');
  if (presses && now?.button && !decision.knows(ledger.numberOf(now.frame, now.button.key))) {
    throw new Decline({ kind: 'stale', reason: `the focus is on ${now.button.name}, which no table has shown.` });
  }
  const focus = now ?? decision.scene?.focus;
  if (focus) return { ...focus, check: { guard: focus.guard, identityOnly: !decision.scene, live } };
  throw new Decline({
    kind: 'refused',
    reason: 'the focus is not in a page or frame that can be read. Give a target.',
  });
}

/** Waits, with no input sent, while the target is covered, hidden or disabled. */
async function whenReachable(target: Aimed, operation: Operation, { patience }: Decision): Promise<Aimed> {
  if (!patience) return target;
  const { tab } = target.frame;
  const { turn } = tab.scope;
  let aimed = target;
  const look = async (): Promise<boolean> => {
    const aim = await aimAt(aimed, operation === 'HOVER' ? 'HOVER' : 'CLICK', null);
    const cause = aim.kind === 'stale' && aim.cause;
    // As when a form is checked by its server: being enabled is then a late effect of the session's own input.
    if (cause === 'disabled' && patience.mayBeEnabled) {
      aimed = { ...target, check: { ...target.check, identityOnly: true } };
    }
    return cause !== 'disabled' && cause !== 'unreachable';
  };
  await turn.poll(look, Boolean, patience.ms, () => turn.until(() => tab.dialog, LOOK_EVERY_MS));
  return aimed;
}

async function send(session: Session, tab: Tab, step: Step, decision: Decision): Promise<Delivery> {
  const { operation, text, keys, option } = step;
  if (tab.dialog && !answersDialog(operation)) {
    return { kind: 'refused', reason: new Interruption('dialog').message };
  }
  const named = decision.aimed(step.target);
  const pointed = async (aimed: Aimed | undefined, at: Step['at'], advice = ''): Promise<Aimed | undefined> => {
    const found = at ? await atPoint(session, tab, aimed, at) : aimed;
    if (!found || !('kind' in found)) return found;
    throw new Decline(found.kind === 'refused' && aimed ? { ...found, reason: found.reason + advice } : found);
  };
  const target = await pointed(named && (await whenReachable(named, operation, decision)), step.at);
  const needed = (aimed: Aimed | undefined): Aimed => {
    if (aimed) return aimed;
    throw new Decline({ kind: 'refused', reason: `${operation} needs a target: a number from the table.` });
  };
  switch (operation) {
    case 'CLICK':
    case 'DOUBLE_CLICK':
    case 'RIGHT_CLICK':
    case 'HOVER':
      return point({ ...needed(target), check: { ...needed(target).check, option } }, operation, keys);
    case 'DRAG':
      return drag(needed(target), needed(await pointed(decision.aimed(step.to) ?? named, step.toAt, LETTING_GO)), keys);
    case 'CALL':
      return callPageTool(needed(target), text);
    case 'TYPE_TEXT':
      return typeText(session, needed(target), step);
    case 'INSERT_TEXT':
      return typeText(session, target ?? (await focusTarget(session, tab, decision, step)), step);
    case 'SELECT_TEXT':
      return selectText(needed(target), text);
    case 'PRESS_KEY':
      return pressKey(target ?? (await focusTarget(session, tab, decision, step)), text ?? '', !target);
    case 'UPLOAD':
      return upload(needed(target), step.files ?? []);
    case 'SELECT':
      return select(session, needed(target), step);
    case 'SCROLL_UP':
    case 'SCROLL_DOWN':
    case 'SCROLL_LEFT':
    case 'SCROLL_RIGHT':
      return scroll(tab, step, target);
    case 'WAIT':
      return wait(tab, step);
    case 'HAND_OVER':
      return { kind: 'refused', reason: 'HAND_OVER must be the only step of its call.' };
    case 'BACK':
    case 'FORWARD':
    case 'RELOAD':
      return moveInHistory(tab, operation);
    case 'ACCEPT_DIALOG':
    case 'DISMISS_DIALOG':
      if (tab.dialog && decision.scene && decision.scene.dialog !== tab.dialog) {
        return { kind: 'stale', reason: `this dialog opened after observation ${decision.observation}.` };
      }
      return answerDialog(tab, step, session.secrets);
  }
}

/** Errors here come from before the input: `deliver` reports the ones after it as outcomes. */
function outcomeOfError(error: unknown): Declined {
  if (error instanceof Decline) return error.declined;
  if (error instanceof Interruption) return { kind: 'stale', reason: error.message };
  if (error instanceof Unreadable) return { kind: 'refused', reason: error.message };
  throw error;
}

export async function runStep(
  session: Session,
  tab: Tab,
  step: Step,
  decision: Decision,
): Promise<{ outcome: StepOutcome; stillLoading: boolean }> {
  const { operation } = step;

  tab.chooser = undefined;
  for (const frame of tab.frames.connected()) frame.picker = undefined;
  tab.loading.beginStep(operation === 'WAIT' || answersDialog(operation));
  session.downloads.beginStep();

  const delivery = await send(session, tab, step, decision).catch(outcomeOfError);
  if (delivery.kind === 'stale' || delivery.kind === 'refused') {
    // A click that was stopped for a rewritten value has told of it, and may be repeated.
    if (delivery.kind === 'stale') await rewritesIn(tab);
    return { outcome: delivery, stillLoading: false };
  }
  if (deliversInput(operation)) session.ledger.spend();
  const settling = delivery.kind === 'delivered' ? delivery.settling : { awaits: 'none' as const };
  // The input has gone in, so from here on nothing may hide that from the caller.
  const stillLoading = await settle(session, settling).catch((error) => {
    session.turn.check();
    session.announce({ kind: 'note', text: `The page may not have settled: ${messageOf(error)}` });
    return false;
  });
  await session.downloads.finish();
  if (delivery.kind === 'unknown') return { outcome: delivery, stillLoading };

  if (tab.chooser || settling.frame?.picker === 'cancelled') {
    session.announce({ kind: 'note', text: 'This opens a file chooser. Use UPLOAD on the same target.' });
  }
  const { label, byScript, secret } = delivery;
  const [rewrites, mismatch] = await Promise.all([
    rewritesIn(tab),
    mismatchOf(delivery, decision.aimed(step.target), step.checked),
  ]);
  if (rewrites.length > 0) session.announce({ kind: 'note', text: rewrites.join(' ').replace(/^t/, 'T') });
  return {
    outcome: {
      kind: 'executed',
      operation,
      label: label || undefined,
      mismatch,
      rewrote: rewrites.length > 0 || undefined,
      byScript: byScript || undefined,
      secret: secret || undefined,
    },
    stillLoading,
  };
}
