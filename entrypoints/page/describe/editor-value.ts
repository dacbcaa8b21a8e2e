// The whole text of a code editor. Such an editor draws only the lines in view, so its elements do not hold it.
import { EDITOR_EVENTS } from '../../../shared/editors.ts';
import { forgetPass } from '../dom/pass.ts';
import { focusedElement } from '../dom/tree.ts';

/** The outermost elements of Monaco, CodeMirror 6 and 5, and Ace. */
export const CODE_EDITOR = '.monaco-editor[data-uri], .cm-editor, .CodeMirror, .ace_editor';

/** Boxes inside an editor that hold a text of their own, such as that of its search. */
const SIDE_PANEL = '.cm-panels, .CodeMirror-dialog, .ace_search, .overlayWidgets, .overflowingContentWidgets';

/** The code editor that this element is, or is the input or the text of. */
export function codeEditorOf(element: Element): Element | undefined {
  const nearest: Element | null = Element.prototype.closest.call(element, `${CODE_EDITOR}, ${SIDE_PANEL}`);
  return nearest?.matches(CODE_EDITOR) ? nearest : undefined;
}

/** The editor's own text, by its own account. Undefined if it gives none. This leaves the page untouched. */
export function statedValue(editor: Element): string | undefined {
  let value: unknown;
  const take = (answer: Event): unknown => (value = (answer as CustomEvent).detail);
  addEventListener(EDITOR_EVENTS.answer, take);
  editor.dispatchEvent(new Event(EDITOR_EVENTS.question, { composed: true }));
  removeEventListener(EDITOR_EVENTS.answer, take);
  return typeof value === 'string' ? value.replaceAll('\r\n', '\n') : undefined;
}

function press(input: Element, key: string, keyCode: number, command: boolean): void {
  const modifier = navigator.userAgent.includes('Macintosh') ? 'metaKey' : 'ctrlKey';
  const init = { key, keyCode, [modifier]: command, bubbles: true, cancelable: true };
  input.dispatchEvent(new KeyboardEvent('keydown', init));
}

/** What Monaco has selected. The event carries a clipboard of its own, so no real one is touched. */
function selectionIn(input: Element): string | undefined {
  const clipboardData = new DataTransfer();
  input.dispatchEvent(new ClipboardEvent('copy', { clipboardData, cancelable: true }));
  const about = clipboardData.getData('vscode-editor-data');
  if (!about) return undefined;
  // With nothing selected it offers the caret's line.
  return about.includes('"isFromEmptySelection":true') ? '' : clipboardData.getData('text/plain');
}

/** A Monaco that was bundled into its page cannot be reached from script. So all is selected, and then put back. */
function copiedValue(editor: Element): string | undefined {
  const input = editor.querySelector<HTMLElement>('.native-edit-context, textarea.inputarea');
  if (!input) return undefined;
  const focused = focusedElement();
  input.focus({ preventScroll: true });
  const before = selectionIn(input);
  press(input, 'a', 65, true);
  const all = selectionIn(input);
  if (all !== before) {
    press(input, 'u', 85, true);
    // A build without "cursor undo" must not be left with all selected, for the next key to replace.
    if (selectionIn(input) === all) press(input, 'Escape', 27, false);
  }
  if (focused !== input) {
    input.blur();
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }
  forgetPass();
  // Nothing selected in an editor that shows text: the page has taken the key for itself.
  if (all === '' && editor.querySelector('.view-lines')?.textContent) return undefined;
  return all?.replaceAll('\r\n', '\n');
}

/**
 * The exact text of the code editor that this element belongs to, with `\n` between lines. Undefined if there is no
 * such editor, or it cannot be read whole. It may move the focus and put it back, so it is not for tables or guards.
 */
export function editorValue(element: Element): string | undefined {
  const editor = codeEditorOf(element);
  return editor && (statedValue(editor) ?? copiedValue(editor));
}
