// A Monaco that was bundled into its page cannot be reached from script. So it is read, and its text is selected,
// through its own keys and its answer to a copy. All of this needs the focus in its input.
import type { EditorState, Span } from '../../../shared/editors.ts';

const KEY_CODES = {
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  u: 85,
};
type Key = keyof typeof KEY_CODES;

const ON_MAC = navigator.userAgent.includes('Macintosh');
const [TOP, BOTTOM]: [Key, Key] = ON_MAC ? ['ArrowUp', 'ArrowDown'] : ['Home', 'End'];

/** Forwards and backwards, from the longest stride to the shortest. */
const STRIDES: [Key, Key][] = [
  ['PageDown', 'PageUp'],
  ['ArrowDown', 'ArrowUp'],
  ['ArrowRight', 'ArrowLeft'],
];

export function monacoInputOf(editor: Element): HTMLElement | null {
  return editor.querySelector('.native-edit-context, textarea.inputarea');
}

function press(input: Element, key: Key, { command = false, shiftKey = false } = {}): void {
  const init = { key, keyCode: KEY_CODES[key], [ON_MAC ? 'metaKey' : 'ctrlKey']: command, shiftKey };
  input.dispatchEvent(new KeyboardEvent('keydown', { ...init, bubbles: true, cancelable: true }));
}

/** The event carries a clipboard of its own, so no real one is touched. */
function selectedText(input: Element): string {
  const clipboardData = new DataTransfer();
  input.dispatchEvent(new ClipboardEvent('copy', { clipboardData, cancelable: true }));
  // With nothing selected it offers the caret's line.
  const isEmpty = clipboardData.getData('vscode-editor-data').includes('"isFromEmptySelection":true');
  return isEmpty ? '' : clipboardData.getData('text/plain').replaceAll('\r\n', '\n');
}

/** Selects this many characters from the caret on. Lines may wrap or be folded, so each stride is measured. */
function extend(input: Element, length: number): void {
  let reached = 0;
  for (const [forwards, backwards] of STRIDES) {
    while (reached < length) {
      press(input, forwards, { shiftKey: true });
      const before = reached;
      reached = selectedText(input).length;
      if (reached === before) break;
    }
    while (reached > length) {
      press(input, backwards, { shiftKey: true });
      const before = reached;
      reached = selectedText(input).length;
      // At the last line the way back is longer than the way there was, and may pass the start.
      if (reached > before) press(input, 'ArrowRight');
      if (reached >= before) reached = selectedText(input).length;
      if (reached === before) return;
    }
  }
}

export function selectInMonaco(input: Element, { from, to }: Span, length: number): void {
  press(input, from === length ? BOTTOM : TOP, { command: true });
  if (from > 0 && from < length) {
    extend(input, from);
    press(input, 'ArrowRight');
  }
  if (to === length) press(input, BOTTOM, { command: true, shiftKey: true });
  else extend(input, to - from);
}

/** Selects from the anchor to either end, and then puts the selection back. */
export function monacoState(input: Element): EditorState {
  const selected = selectedText(input);
  const [head = '', tail = ''] = [TOP, BOTTOM].map((end) => {
    press(input, end, { command: true, shiftKey: true });
    return selectedText(input);
  });
  const text = head + tail;
  const from = head.length - (tail.startsWith(selected) ? 0 : selected.length);
  const selection = { from, to: from + selected.length };

  // "Cursor undo" brings back the view too, but not every build has it.
  for (const moved of [tail !== head, head !== selected]) if (moved) press(input, 'u', { command: true });
  if (selectedText(input) !== selected) {
    if (tail) press(input, 'ArrowLeft');
    if (selected) selectInMonaco(input, selection, text.length);
  }
  return { text, selection };
}
