// Turns the events of DSH's page into input for the agent's. Keys go through a hidden field, as an input method needs one.
import type { Screen, UserInput } from '../../shared/panel.ts';

type Give = (input: UserInput) => void;

/** What a browser reports for a key that an input method has taken. */
const IME_KEY_CODE = 229;

/** Firefox turns the wheel by lines. */
const LINE_PX = 40;

/** The page gets Tab and Escape, so this is the keyboard's way out of it. */
export const LEAVE_KEY = 'F6';

/** A one-time code is often taken by a row of one-letter boxes, which pass the focus on after each letter. */
const CODE = /^\s*\d{4,8}\s*$/;

function modifiersOf({ altKey, ctrlKey, metaKey, shiftKey }: MouseEvent | KeyboardEvent): number {
  return Number(altKey) | (Number(ctrlKey) << 1) | (Number(metaKey) << 2) | (Number(shiftKey) << 3);
}

/** `size` gives the page's size in its own pixels. `picture` shows all of it, with no margin. */
export function passPointer(
  picture: HTMLElement,
  size: () => Pick<Screen, 'width' | 'height'> | undefined,
  give: Give,
  signal: AbortSignal,
): void {
  function pointOf(event: MouseEvent): { x: number; y: number; modifiers: number } {
    const box = picture.getBoundingClientRect();
    const { width, height } = size() ?? box;
    const [x, y] = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    return { x: x * width, y: y * height, modifiers: modifiersOf(event) };
  }

  // A drag goes on, and ends, outside the picture.
  picture.addEventListener('pointerdown', ({ pointerId }) => picture.setPointerCapture(pointerId), { signal });
  picture.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  for (const type of ['mousedown', 'mouseup', 'mousemove'] as const) {
    const pass = (event: MouseEvent): void => {
      event.preventDefault();
      const { button, buttons, detail } = event;
      if (button <= 2) give({ type, ...pointOf(event), button, buttons, detail: detail || 1 });
    };
    picture.addEventListener(type, pass, { signal });
  }
  const turn = (event: WheelEvent): void => {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PX;
    give({ type: 'wheel', ...pointOf(event), deltaX: event.deltaX * unit, deltaY: event.deltaY * unit });
  };
  picture.addEventListener('wheel', turn, { signal, passive: false });
}

/** These bring text, which arrives by an event of its own. */
function bringsText({ isComposing, keyCode, key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): boolean {
  const pastes = ((ctrlKey || metaKey) && !altKey && keyCode === 'V'.charCodeAt(0)) || (shiftKey && key === 'Insert');
  return isComposing || keyCode === IME_KEY_CODE || key === 'Dead' || pastes;
}

export function passKeys(field: HTMLTextAreaElement, give: Give, signal: AbortSignal): void {
  function on<Type extends keyof HTMLElementEventMap>(
    type: Type,
    hear: (event: HTMLElementEventMap[Type]) => void,
  ): void {
    field.addEventListener(type, hear, { signal });
  }

  for (const type of ['keydown', 'keyup'] as const) {
    on(type, (event) => {
      if (event.key === LEAVE_KEY || bringsText(event)) return;
      event.preventDefault();
      const { key, code, keyCode } = event;
      give({ type, key, code, keyCode, modifiers: modifiersOf(event) });
    });
  }
  on('compositionupdate', ({ data }) => give({ type: 'compose', text: data }));
  on('compositionend', ({ data }) => {
    give({ type: data ? 'text' : 'compose', text: data });
    field.value = '';
  });
  // Chinese punctuation, the emoji picker and on-screen keyboards.
  on('beforeinput', (event) => {
    if (event.inputType !== 'insertText' || event.isComposing) return;
    event.preventDefault();
    give({ type: 'text', text: event.data ?? '' });
  });
  on('paste', (event) => {
    event.preventDefault();
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    for (const text of CODE.test(pasted) ? pasted.trim() : [pasted]) if (text) give({ type: 'text', text });
  });
}
