// CALL: one of the page's own WebMCP tools.
import { quote } from '../../../shared/text.ts';
import { type Aimed, delivered, deliverInPage, type Delivery } from './delivery.ts';

const MAX_ANSWER = 4000;

export async function callPageTool(target: Aimed, input: string | undefined): Promise<Delivery> {
  const { frame, guard } = target;
  const called = await deliverInPage(target, () => frame.call('callTool', guard, input?.trim() || '{}'));
  if (called.kind !== 'ready') return called;
  const { label, answer } = called;
  if (typeof answer !== 'string') {
    return {
      kind: 'unknown',
      reason: `${label} was called, and ${answer.failure}. Look at the page before you repeat the step.`,
    };
  }
  frame.tab.scope.announce({ kind: 'note', text: `The page answers: ${quote(answer, MAX_ANSWER)}` });
  return delivered(frame, label, { settling: { frame, awaits: 'none', afterFrame: true } });
}
