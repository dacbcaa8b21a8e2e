import type { Operation } from '../../../shared/steps.ts';
import type { Target } from '../session/ledger.ts';
import type { Tab } from '../tab/tab.ts';
import { delivered, type Delivery } from './delivery.ts';

export async function scroll(tab: Tab, operation: Operation, target: Target | undefined): Promise<Delivery> {
  const frame = target?.frame ?? (await tab.frames.top());
  const scrolled = await frame.call('scroll', operation, target?.guard ?? null);
  return scrolled.kind === 'ready'
    ? delivered(frame, scrolled.label, { settling: { frame, awaits: 'none', afterFrame: true } })
    : scrolled;
}
