// TYPE_TEXT and INSERT_TEXT.
import { coversAddress, hostOf } from '../../../shared/sites.ts';
import type { Declined, Step } from '../../../shared/steps.ts';
import type { Session } from '../session/session.ts';
import { type Aimed, deliver, delivered, deliverInPage, type Delivery } from './delivery.ts';
import { objectionToKeys } from './keyboard.ts';
import { makeMoves } from './moves.ts';
import { sendText } from './strokes.ts';

/** Why a named secret may not go to the first of these addresses that has a site, if so. */
export function secretObjection(secretSites: string[] | undefined, urls: string[]): Declined | undefined {
  const origin = URL.parse(urls.find(hostOf) ?? '')?.origin ?? '';
  if (!secretSites || coversAddress(secretSites, origin)) return undefined;
  return {
    kind: 'refused',
    reason: `the secret is bound to ${secretSites.join(', ')}, and this field is on ${origin}.`,
  };
}

export async function typeText(session: Session, target: Aimed, step: Step): Promise<Delivery> {
  const { operation, secretSites } = step;
  const { frame, check } = target;
  const { tab } = frame;
  const text = (step.text ?? '').replace(/\r\n?/g, '\n');
  const atCaret = operation === 'INSERT_TEXT';
  const mustHaveFocus = atCaret && step.target === undefined;
  const typing = { text, atCaret, mustHaveFocus, secret: secretSites !== undefined };
  const plan =
    secretObjection(secretSites, frame.urls) ??
    (await objectionToKeys(target, operation, mustHaveFocus)) ??
    (await deliverInPage(target, () => frame.call('startTyping', check, typing)));
  if (plan.kind !== 'ready') return plan;
  if (plan.way === 'moves') return makeMoves(session, target, plan.label);
  if (plan.way === 'set') return delivered(frame, plan.label, { readsBack: true });

  if (plan.secret) session.secrets.add(text, frame.urls);
  if (text === '' && plan.empty) {
    return delivered(frame, plan.label, { readsBack: true, settling: { frame, awaits: 'none' } });
  }
  const progress = { left: 0 };
  const fault = await deliver(frame, () => sendText(frame, plan, text, progress));
  const wentElsewhere = tab.loading.navigation || !frame.alive;
  // A terminal has no read-back that would tell of the missing part.
  if (!fault && progress.left > 0 && (tab.dialog || wentElsewhere || plan.way === 'terminal')) {
    const cause = tab.dialog ? 'a dialog opened' : wentElsewhere ? 'the page went elsewhere' : 'the focus moved';
    return { kind: 'unknown', reason: `only a part of the text was typed before ${cause}. Look at the field.` };
  }
  const settling = { frame, awaits: plan.suggests || plan.way === 'terminal' ? 'content' : 'change' } as const;
  return (
    fault ??
    delivered(frame, plan.label, { readsBack: true, settling, secret: plan.secret, byScript: frame.tookScriptInput })
  );
}
