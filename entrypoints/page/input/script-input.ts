// Plays input by script, for when another extension's frame blocks the debugger. It passes the same veto.
import type { ScriptInput } from '../../../shared/script-input.ts';
import { forgetPass } from '../dom/pass.ts';
import { isInput, takesText } from '../describe/roles.ts';
import { closest, elementAt, focusedElement, matches } from '../dom/tree.ts';
import { judgeAsTrusted } from '../guard/veto.ts';

type Input<Kind> = Extract<ScriptInput, { kind: Kind }>;

const FOCUSABLE = 'a[href], button, input, select, textarea, summary, [tabindex], [contenteditable]';
const BUTTON = 'button, summary, input:is([type=button], [type=submit], [type=reset], [type=image])';
const REACHING = { bubbles: true, cancelable: true, composed: true };

/** A page that cancels a key's first event cancels what the key would do. */
function send(target: Element, event: Event): boolean {
  judgeAsTrusted(event);
  const uncancelled = target.dispatchEvent(event);
  forgetPass();
  return uncancelled;
}

function playMouse({ type, x, y, button, clickCount = 0 }: Input<'mouse'>): void {
  const hit = elementAt(x, y);
  if (!hit) return;
  const right = button === 'right';
  const init = { ...REACHING, view: window, clientX: x, clientY: y, button: right ? 2 : 0, detail: clickCount };
  const fire = (name: string, more: PointerEventInit = {}): boolean =>
    send(hit, new PointerEvent(name, { ...init, pointerId: 1, pointerType: 'mouse', isPrimary: true, ...more }));

  if (type === 'mouseMoved') {
    for (const name of ['pointerover', 'mouseover', 'pointermove', 'mousemove']) fire(name);
    for (const name of ['pointerenter', 'mouseenter']) fire(name, { bubbles: false });
  } else if (type === 'mousePressed') {
    const held = { buttons: right ? 2 : 1 };
    if (fire('pointerdown', held) && fire('mousedown', held)) {
      (closest(hit, (above) => matches(above, FOCUSABLE)) as HTMLElement | undefined)?.focus({ preventScroll: true });
    }
  } else {
    for (const name of ['pointerup', 'mouseup', right ? 'contextmenu' : 'click']) fire(name);
    if (clickCount === 2) fire('dblclick');
  }
}

/** Editors that keep their own model cancel the event and make the change themselves. */
function edit(inputType: string, command: string, data?: string): void {
  const field = focusedElement();
  if (takesText(field) && send(field, new InputEvent('beforeinput', { ...REACHING, inputType, data }))) {
    document.execCommand(command, false, data);
  }
}

function submitImplicitly({ form }: HTMLInputElement): void {
  const button = Array.from(form?.elements ?? []).find((field) => matches(field, '[type=submit], button:not([type])'));
  if (button) (button as HTMLElement).click();
  else form?.requestSubmit();
}

/** Chrome gives a key from script no default action, so the common ones are done here. */
function actOnKey(target: Element, { key, text }: Input<'key'>, shortcut: boolean): void {
  if (shortcut) {
    if (key === 'a') document.execCommand('selectAll');
  } else if (key === 'Enter' || (key === ' ' && !takesText(target))) {
    const pressable = key === 'Enter' ? matches(target, 'a[href]') : isInput(target, 'checkbox', 'radio');
    if (pressable || matches(target, BUTTON)) (target as HTMLElement).click();
    else if (key === 'Enter' && target instanceof HTMLInputElement) submitImplicitly(target);
    else edit('insertParagraph', 'insertParagraph');
  } else if (key === 'Backspace') edit('deleteContentBackward', 'delete');
  else if (key === 'Delete') edit('deleteContentForward', 'forwardDelete');
  else if (text) edit('insertText', 'insertText', text);
}

function playKey(input: Input<'key'>): void {
  const { type, key, code, keyCode, text, modifiers = 0 } = input;
  const [altKey, ctrlKey, metaKey, shiftKey] = [1, 2, 4, 8].map((bit) => (modifiers & bit) !== 0);
  const target = focusedElement();
  const init = { ...REACHING, key, code, keyCode, altKey, ctrlKey, metaKey, shiftKey };
  const fire = (name: string): boolean => send(target, new KeyboardEvent(name, init));
  if (type === 'keyUp') fire('keyup');
  else if (fire('keydown') && (!text || fire('keypress'))) actOnKey(target, input, Boolean(ctrlKey || metaKey));
}

export function playInput(input: ScriptInput): void {
  if (input.kind === 'mouse') playMouse(input);
  else if (input.kind === 'key') playKey(input);
  else edit('insertText', 'insertText', input.text);
}
