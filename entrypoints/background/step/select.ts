// SELECT and SELECT_TEXT.
import type { Step } from '../../../shared/steps.ts';
import type { Session } from '../session/session.ts';
import { type Aimed, delivered, deliverInPage, type Delivery } from './delivery.ts';
import { makeMoves } from './moves.ts';
import { coverOfFrame } from './pointer.ts';

export async function select(session: Session, target: Aimed, { option, text }: Step): Promise<Delivery> {
  const choice = option === undefined ? { label: text } : { place: option };
  const { frame, check } = target;
  const chosen =
    (await coverOfFrame(target, 'SELECT')) ?? (await deliverInPage(target, () => frame.call('select', check, choice)));
  if (chosen.kind !== 'ready') return chosen;
  return 'way' in chosen
    ? makeMoves(session, target, chosen.label)
    : delivered(frame, chosen.label, { readsBack: true });
}

export async function selectText(target: Aimed, words = ''): Promise<Delivery> {
  const { frame, check } = target;
  const selected =
    (await coverOfFrame(target, 'SELECT_TEXT')) ??
    (await deliverInPage(target, () => frame.call('selectText', check, words.replace(/\r\n?/g, '\n'))));
  if (selected.kind !== 'ready') return selected;
  if (selected.note) frame.tab.scope.announce({ kind: 'note', text: selected.note });
  // A toolbar that follows the selection hears of it a moment later.
  return delivered(frame, selected.label, { readsBack: true, settling: { frame, awaits: 'none', afterFrame: true } });
}
