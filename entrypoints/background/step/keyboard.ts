// TYPE_TEXT and PRESS_KEY.
import type { TypingPlan } from '../../../shared/page-typing.ts';
import { coversAddress, hostOf } from '../../../shared/sites.ts';
import type { Declined, Step } from '../../../shared/steps.ts';
import type { Secrets } from '../session/secrets.ts';
import type { Frame } from '../tab/frame.ts';
import { sendInput } from '../tab/input.ts';
import { focusIn } from '../table/report.ts';
import { type Aimed, deliver, delivered, deliverInPage, type Delivery } from './delivery.ts';
import { characterEvents, chordEvents, type KeyEvent } from './key-chord.ts';
import { coverOfFrame } from './pointer.ts';

/** Pages that filter on `keyup` must hear one after text that came in at once, as they do from a phone's keyboard. */
const TEXT_ENDED: KeyEvent = { type: 'keyUp', key: 'Unidentified' };

function sendKeys(frame: Frame, events: KeyEvent[] = []): Promise<unknown> {
  const sendKey = (event: KeyEvent): Promise<void> =>
    sendInput(frame, () => frame.tab.debugger.send('Input.dispatchKeyEvent', event), {
      kind: 'key',
      ...event,
      keyCode: event.windowsVirtualKeyCode,
    });
  return Promise.all(events.map(sendKey));
}

function insertText(frame: Frame, text: string): Promise<void> {
  return sendInput(frame, () => frame.tab.debugger.send('Input.insertText', { text }), { kind: 'text', text });
}

function charactersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

function typeCharacter(frame: Frame, character: string): Promise<unknown> {
  return character.length === 1 ? sendKeys(frame, characterEvents(character)) : insertText(frame, character);
}

/** Replaces the field's content, which the page script has selected. `progress.left` counts the keys not sent. */
async function sendText(
  frame: Frame,
  { way, empty }: TypingPlan,
  text: string,
  progress: { left: number },
): Promise<void> {
  // An editor keeps its own selection, and may have only a part of its text in the DOM.
  if (way === 'editor' && !empty) await sendKeys(frame, chordEvents('Mod+A'));
  if (text === '') {
    await sendKeys(frame, chordEvents(way === 'editor' ? 'Backspace' : 'Delete'));
  } else if (way === 'insert' || way === 'editor') {
    await Promise.all([insertText(frame, text), sendKeys(frame, [TEXT_ENDED])]);
  } else {
    const characters = charactersOf(way === 'boxes' ? text.replace(/[\s-]/g, '') : text);
    const { tab } = frame;
    for (const [index, character] of characters.entries()) {
      progress.left = characters.length - index;
      // Any key may move the focus into another frame, or start for another page, where no veto would stop the rest.
      const mayGoOn = (index === 0 && way === 'keys') || (await frame.call('readyForKey', index));
      if (!mayGoOn || frame.receipt.state === 'stopped' || tab.loading.navigation) return;
      progress.left--;
      await tab.race(typeCharacter(frame, character));
    }
  }
}

/** Why a named secret may not go to the first of these addresses that has a site, if so. */
export function secretObjection(secretSites: string[] | undefined, urls: string[]): Declined | undefined {
  const origin = URL.parse(urls.find(hostOf) ?? '')?.origin ?? '';
  if (!secretSites || coversAddress(secretSites, origin)) return undefined;
  return {
    kind: 'refused',
    reason: `the secret is bound to ${secretSites.join(', ')}, and this field is on ${origin}.`,
  };
}

export async function typeText(
  target: Aimed,
  { text: typed = '', secretSites }: Step,
  secrets: Secrets,
): Promise<Delivery> {
  const { frame, check } = target;
  const { tab } = frame;
  const text = typed.replace(/\r\n?/g, '\n');
  const plan =
    secretObjection(secretSites, frame.urls) ??
    (await coverOfFrame(target, 'TYPE_TEXT')) ??
    (await deliverInPage(target, () => frame.call('startTyping', check, text, secretSites !== undefined)));
  if (plan.kind !== 'ready') return plan;
  if (plan.way === 'set') return delivered(frame, plan.label, { readsBack: true });

  if (plan.secret) secrets.add(text, frame.urls);
  if (text === '' && plan.empty) {
    return delivered(frame, plan.label, { readsBack: true, settling: { frame, awaits: 'none' } });
  }
  const progress = { left: 0 };
  const fault = await deliver(frame, () => sendText(frame, plan, text, progress));
  if (!fault && progress.left > 0 && (tab.dialog || tab.loading.navigation || !frame.alive)) {
    const cause = tab.dialog ? 'a dialog opened' : 'the page went elsewhere';
    return { kind: 'unknown', reason: `only a part of the text was typed before ${cause}. Look at the field.` };
  }
  const settling = { frame, awaits: plan.suggests ? 'content' : 'change' } as const;
  return (
    fault ??
    delivered(frame, plan.label, { readsBack: true, settling, secret: plan.secret, byScript: frame.tookScriptInput })
  );
}

export async function pressKey(target: Aimed, chord: string, mustHaveFocus: boolean): Promise<Delivery> {
  const { frame, check } = target;
  const { tab } = frame;
  // Each frame keeps its own idea of the focus, so only the walk from the top can tell that it left a frame.
  if (mustHaveFocus && frame.parent && (await focusIn(await tab.frames.top()))?.frame !== frame) {
    return { kind: 'stale', reason: 'the focus has moved to another frame.' };
  }
  const ready =
    (mustHaveFocus ? undefined : await coverOfFrame(target, 'PRESS_KEY')) ??
    (await frame.call('startKey', check, mustHaveFocus));
  if (ready.kind !== 'ready') return ready;
  return (
    (await deliver(frame, () => sendKeys(frame, chordEvents(chord)))) ??
    delivered(frame, ready.label, { byScript: frame.tookScriptInput })
  );
}
