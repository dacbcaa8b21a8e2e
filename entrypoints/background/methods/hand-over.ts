// HAND_OVER. It is no step like the others: it waits outside the session's turn, and may not look at the page afterwards.
import { TabhandError } from '../../../shared/errors.ts';
import type { Params } from '../../../shared/methods.ts';
import type { Outcome } from '../../../shared/outcome.ts';
import type { Step } from '../../../shared/steps.ts';
import { oneLine } from '../../../shared/text.ts';
import { Turn } from '../base/turn.ts';
import { isHeadless } from '../consent/profile.ts';
import { takeOver, wasDeclined } from '../session/hold.ts';
import type { Session } from '../session/session.ts';
import { settle } from '../step/settle.ts';
import { observe } from '../table/observe.ts';

/** Within the minute that MCP clients allow a call. */
const DEFAULT_SECONDS = 50;

const NOBODY_THERE =
  'this browser has no window, so there is nothing for a person to operate. To sign in, type a named secret, or ' +
  'have the user sign in once with headless off and the same --session or userDataDir, or use their own browser (mode: attach).';

const DECLINED = 'the user has handed the browser back without doing that. Do not ask again: report what is missing.';

async function ask(session: Session, { text = '' }: Step, signal: AbortSignal): Promise<void> {
  const request = oneLine(text, 300);
  if (session.state === 'held') return takeOver(session, request || session.hold?.ask || '');
  await session.inTurn(signal, () => session.currentTab());
  if (isHeadless() && !session.options.hasPanel) throw new TabhandError('refused', NOBODY_THERE);
  if (!request) throw new TabhandError('refused', 'HAND_OVER needs text: what the user is to do.');
  takeOver(session, request);
}

/** Asks the user, and waits for them. Returns the call's outcome if they still have the browser. */
export async function handOver(session: Session, step: Step, signal: AbortSignal): Promise<Outcome | undefined> {
  if (!session.askWasAnswered) await ask(session, step, signal);
  const seconds = step.seconds ?? DEFAULT_SECONDS;
  if (await new Turn(session.changes, signal).until(() => !session.hold || session.closed, seconds * 1000)) return;
  const reason = `the user has not handed the browser back within ${seconds} s. Send HAND_OVER again to go on waiting.`;
  const table: Outcome['table'] = {
    observation: session.ledger.lastObservation,
    url: 'withheld',
    title: '',
    text: '',
    rows: [],
    disabled: [],
    notes: ['Not read: the user has the browser.'],
    notListed: [],
    withoutTarget: ['HAND_OVER'],
  };
  return { steps: [{ kind: 'stale', reason }], events: [], table };
}

export async function lookAfterHandOver(session: Session, { maxChars }: Params<'act'>): Promise<Outcome> {
  if (await settle(session, { awaits: 'none' })) session.announce({ kind: 'stillLoading' });
  const { table, changes, failed } = await observe(session, { maxChars });
  return {
    steps: [
      wasDeclined(session) ? { kind: 'refused', reason: DECLINED } : { kind: 'executed', operation: 'HAND_OVER' },
    ],
    events: session.takeEvents(),
    changes,
    table,
    failed,
  };
}
