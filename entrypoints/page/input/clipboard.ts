// The session's own clipboard. The browser's copy, cut and paste are stopped, and played again with this one.
import type { Clipping } from '../../../shared/hook-work.ts';
import { listen } from '../../../shared/window-events.ts';
import { isTextField, takesText } from '../describe/roles.ts';
import { isSecret } from '../describe/secrecy.ts';
import { forgetPass } from '../dom/pass.ts';
import { focusedElement, isWithin } from '../dom/tree.ts';
import { tellWorker } from '../dom/worker.ts';
import { judgeAsTrusted } from '../guard/veto.ts';
import { isAgentsTurn } from '../settle/hands.ts';

let clip: Clipping = {};

export function setClipboard(next: Clipping): void {
  clip = next;
}

export function clipboard(): Clipping {
  return clip;
}

export function copy(next: Clipping): void {
  clip = next;
  tellWorker({ copied: clip, isSecret: isSecret(focusedElement()) });
}

function selected(field: Element): Clipping {
  if (isTextField(field)) return { 'text/plain': field.type === 'password' ? '' : (getSelection()?.toString() ?? '') };
  const selection = getSelection();
  const holder = document.implementation.createHTMLDocument().body;
  if (selection?.rangeCount) holder.append(selection.getRangeAt(0).cloneContents());
  return { 'text/plain': selection?.toString() ?? '', 'text/html': holder.innerHTML };
}

/** Gives the page the event with other data. Returns that data, and whether the browser's own action is still wanted. */
function replay(type: string, target: EventTarget, content: Clipping): { data: DataTransfer; byDefault: boolean } {
  const data = new DataTransfer();
  for (const [format, text] of Object.entries(content)) data.setData(format, text);
  const event = new ClipboardEvent(type, { clipboardData: data, bubbles: true, cancelable: true, composed: true });
  judgeAsTrusted(event);
  return { data, byDefault: target.dispatchEvent(event) };
}

/** Hands text to an editor as a paste, past every clipboard. Returns whether the page left it to the browser. */
export function offerPaste(text: string): boolean {
  return replay('paste', focusedElement(), { 'text/plain': text }).byDefault;
}

function paste(content: Clipping, target: EventTarget): void {
  const { data, byDefault } = replay('paste', target, content);
  const field = focusedElement();
  const [text = '', html] = [content['text/plain'], isTextField(field) ? undefined : content['text/html']];
  if (!byDefault || !takesText(field) || !(text || html)) return;
  const asked = { inputType: 'insertFromPaste', bubbles: true, cancelable: true, composed: true };
  if (
    field.dispatchEvent(
      new InputEvent('beforeinput', { ...asked, ...(isTextField(field) ? { data: text } : { dataTransfer: data }) }),
    )
  ) {
    document.execCommand(html ? 'insertHTML' : 'insertText', false, html ?? text);
  }
}

function onClipboardEvent(event: Event): void {
  if (!event.isTrusted || !isAgentsTurn()) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  forgetPass();
  const field = focusedElement();
  const target = isWithin(field, event.target as Element) && takesText(field) ? field : (event.target ?? field);
  if (event.type === 'paste') return paste(clip, target);

  const { data, byDefault } = replay(event.type, target, {});
  forgetPass();
  const next = byDefault
    ? selected(focusedElement())
    : Object.fromEntries(data.types.map((type) => [type, data.getData(type)]));
  if (!Object.values(next).some(Boolean)) return;
  copy(next);
  // Chrome allows no editing command from within another.
  if (byDefault && event.type === 'cut') queueMicrotask(() => document.execCommand('delete'));
}

export function interceptClipboard(): void {
  for (const type of ['copy', 'cut', 'paste']) listen(type, onClipboardEvent, true);
}
