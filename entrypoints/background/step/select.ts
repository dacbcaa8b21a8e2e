// SELECT.
import type { Step } from '../../../shared/steps.ts';
import { type Aimed, delivered, deliverInPage, type Delivery } from './delivery.ts';
import { coverOfFrame } from './pointer.ts';

export async function select(target: Aimed, { option, text }: Step): Promise<Delivery> {
  const choice = option === undefined ? { label: text } : { place: option };
  const { frame, check } = target;
  const chosen =
    (await coverOfFrame(target, 'SELECT')) ?? (await deliverInPage(target, () => frame.call('select', check, choice)));
  return chosen.kind === 'ready' ? delivered(frame, chosen.label, { readsBack: true }) : chosen;
}
