// Sends text in the way that the page script has planned for its field.
import type { TypingPlan } from '../../../shared/page-typing.ts';
import type { Frame } from '../tab/frame.ts';
import { sendInput } from '../tab/input.ts';
import { characterEvents, chordEvents, type KeyEvent } from './key-chord.ts';
import { sendKeys } from './keyboard.ts';

/** Pages that filter on `keyup` must hear one after text that came in at once, as they do from a phone's keyboard. */
const TEXT_ENDED: KeyEvent = { type: 'keyUp', key: 'Unidentified' };

/** What a page hears of a key that an input method has taken. */
const COMPOSING: KeyEvent = { type: 'rawKeyDown', key: 'Process', windowsVirtualKeyCode: 229 };

/** One part of the input. Before each but the first, the page is asked whether the field still has the focus. */
type Stroke = () => Promise<unknown>;

function insertText(frame: Frame, text: string): Promise<void> {
  return sendInput(frame, () => frame.tab.debugger.send('Input.insertText', { text }), { kind: 'text', text });
}

function insertAtOnce(frame: Frame, text: string): Promise<unknown> {
  return Promise.all([insertText(frame, text), sendKeys(frame, [TEXT_ENDED])]);
}

function compose(frame: Frame, text: string): Promise<unknown> {
  const composition = { text, selectionStart: text.length, selectionEnd: text.length };
  // Where the debugger is shut out, the text still goes in by script.
  return frame.tab.debugger.send('Input.imeSetComposition', composition).catch(() => {});
}

/** No composition can hold a line end, so only the last line is composed. */
function byInputMethod(frame: Frame, text: string): Stroke[] {
  const words = text.trimEnd();
  const start = words.lastIndexOf('\n') + 1;
  const plainly = (part: string): Stroke[] => (part ? [() => insertAtOnce(frame, part)] : []);
  return [
    ...plainly(text.slice(0, start)),
    // No page can stop a composition, and so neither can the veto. It judges the key that comes before.
    () => sendKeys(frame, [COMPOSING]),
    () => compose(frame, words.slice(start)),
    ...plainly(words.slice(start)),
    ...plainly(text.slice(words.length)),
  ];
}

function keyByKey(frame: Frame, text: string): Stroke[] {
  return Array.from(
    new Intl.Segmenter().segment(text),
    ({ segment }) =>
      () =>
        segment.length === 1 ? sendKeys(frame, characterEvents(segment)) : insertText(frame, segment),
  );
}

function strokesOf(frame: Frame, { way }: TypingPlan, text: string): Stroke[] {
  const press = (chord: string): Promise<unknown> => sendKeys(frame, chordEvents(chord));
  if (text === '') return [() => press(way === 'keys' ? 'Delete' : 'Backspace')];
  switch (way) {
    case 'insert':
      return [() => insertAtOnce(frame, text)];
    case 'keys':
      return keyByKey(frame, text);
    case 'boxes':
      return keyByKey(frame, text.replace(/[\s-]/g, ''));
    case 'compose':
      return byInputMethod(frame, text);
    case 'code':
      return [() => frame.call('offerPaste', text)];
    case 'blocks':
      return [async () => (await frame.call('offerPaste', text)) && insertAtOnce(frame, text)];
    case 'terminal':
      return (text.match(/[\n\t]|[^\n\t]+/g) ?? []).map(
        (part) => () => (/[\n\t]/.test(part) ? press(part === '\n' ? 'Enter' : 'Tab') : insertAtOnce(frame, part)),
      );
  }
}

/** Replaces what the page script has selected. `progress.left` counts the strokes not sent. */
export async function sendText(
  frame: Frame,
  plan: TypingPlan,
  text: string,
  progress: { left: number },
): Promise<void> {
  const { tab } = frame;
  const { first, way } = plan;
  const strokes = [...(first ? [() => sendKeys(frame, chordEvents(first))] : []), ...strokesOf(frame, plan, text)];
  for (const [index, stroke] of strokes.entries()) {
    progress.left = strokes.length - index;
    // Any key may move the focus into another frame, or start for another page, where no veto would stop the rest.
    const mayGoOn = (index === 0 && way !== 'boxes') || (await frame.call('readyForKey', index));
    if (!mayGoOn || frame.receipt.state === 'stopped' || (index > 0 && tab.loading.navigation)) return;
    progress.left--;
    await tab.race(stroke());
  }
}
