// Makes the moves of a step that needs several, as the page script works them out. Each is sent once, and settles.
import type { Ready } from '../../../shared/page-target.ts';
import type { Move } from '../../../shared/page-typing.ts';
import type { Declined } from '../../../shared/steps.ts';
import { Interruption } from '../base/interruption.ts';
import type { Session } from '../session/session.ts';
import { type Aimed, deliver, delivered, type Delivery } from './delivery.ts';
import { chordEvents } from './key-chord.ts';
import { sendKeys } from './keyboard.ts';
import { point } from './pointer.ts';
import { settle } from './settle.ts';
import { sendText } from './strokes.ts';

async function make(target: Aimed, move: Move): Promise<Delivery> {
  const { frame } = target;
  const after = (awaits: 'change' | 'content' | 'none'): Delivery =>
    delivered(frame, '', { settling: { frame, awaits, afterFrame: true } });
  switch (move.kind) {
    case 'click':
      return point({ ...target, check: move.check }, 'CLICK');
    case 'type':
      return (await deliver(frame, () => sendText(frame, move.plan, move.text, { left: 0 }))) ?? after('content');
    case 'press': {
      const events = Array.from({ length: move.times }, () => chordEvents(move.chord) ?? []).flat();
      return (await deliver(frame, () => sendKeys(frame, events))) ?? after('change');
    }
    case 'wait':
      return after('none');
  }
}

export async function makeMoves(session: Session, target: Aimed, label: string): Promise<Delivery> {
  const { frame } = target;
  const done = (name: string, readsBack: boolean): Delivery =>
    delivered(frame, name, { readsBack, settling: { frame, awaits: 'none' }, byScript: frame.tookScriptInput });
  let progress: 'none' | 'begun' | 'decided' = 'none';
  try {
    for (let fault: Declined | null = null; ;) {
      session.turn.check();
      const move: Move | Ready | Declined = await frame.call('nextMove', fault);
      if (move.kind === 'ready') return done(move.label, true);
      if ('reason' in move) return move;
      const delivery = await make(target, move);
      fault = delivery.kind === 'stale' || delivery.kind === 'refused' ? delivery : null;
      if (delivery.kind === 'unknown') return delivery;
      if (delivery.kind !== 'delivered') continue;
      session.ledger.spend();
      if (progress !== 'decided') progress = move.kind === 'click' && move.decides ? 'decided' : 'begun';
      await settle(session, delivery.settling);
    }
  } catch (error) {
    if (progress === 'none' || !(error instanceof Interruption)) throw error;
    // A choice may lead to another page, or to a question.
    if (progress === 'decided') return done(label, false);
    return { kind: 'unknown', reason: `the step had begun, and then: ${error.message} Look at the page.` };
  }
}
