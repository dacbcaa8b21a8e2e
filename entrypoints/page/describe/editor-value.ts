// The whole text of a code editor. Such an editor draws only the lines in view, so its elements do not hold it.
import { EDITOR_EVENTS, type EditorState, type Span } from '../../../shared/editors.ts';
import { forgetPass } from '../dom/pass.ts';
import { focusedElement } from '../dom/tree.ts';
import { monacoInputOf, monacoState, selectInMonaco } from './monaco.ts';

/** The outermost elements of Monaco, CodeMirror 6 and 5, and Ace. */
export const CODE_EDITOR = '.monaco-editor[data-uri], .cm-editor, .CodeMirror, .ace_editor';

/** Boxes inside an editor that hold a text of their own, such as that of its search. */
const SIDE_PANEL = '.cm-panels, .CodeMirror-dialog, .ace_search, .overlayWidgets, .overflowingContentWidgets';

/** The code editor that this element is, or is the input or the text of. */
export function codeEditorOf(element: Element): Element | undefined {
  const nearest: Element | null = Element.prototype.closest.call(element, `${CODE_EDITOR}, ${SIDE_PANEL}`);
  return nearest?.matches(CODE_EDITOR) ? nearest : undefined;
}

/** The editor's own account of itself, once it has selected `span`. Undefined if it gives none. */
function askEditor(editor: Element, span?: Span): EditorState | undefined {
  let state: EditorState | undefined;
  const take = (answer: Event): unknown => (state = JSON.parse((answer as CustomEvent).detail) ?? undefined);
  addEventListener(EDITOR_EVENTS.answer, take);
  editor.dispatchEvent(new CustomEvent(EDITOR_EVENTS.question, { composed: true, detail: JSON.stringify(span) }));
  removeEventListener(EDITOR_EVENTS.answer, take);
  return state;
}

/** The editor's own text, by its own account. This leaves the page untouched. */
export function statedValue(editor: Element): string | undefined {
  return askEditor(editor)?.text;
}

function copiedState(editor: Element): EditorState | undefined {
  const input = monacoInputOf(editor);
  if (!input) return undefined;
  const focused = focusedElement();
  input.focus({ preventScroll: true });
  const state = monacoState(input);
  if (focused !== input) {
    input.blur();
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }
  forgetPass();
  // Nothing selected in an editor that shows text: the page has taken the keys for itself.
  return state.text === '' && editor.querySelector('.view-lines')?.textContent ? undefined : state;
}

/** The text with the selection. It may move the focus and put it back. */
export function editorState(editor: Element): EditorState | undefined {
  const stated = askEditor(editor);
  return stated?.selection ? stated : copiedState(editor);
}

/** The editor must have the focus. `length` is that of its whole text. */
export function selectInEditor(editor: Element, span: Span, length: number): void {
  const input = monacoInputOf(editor);
  if (input) selectInMonaco(input, span, length);
  else askEditor(editor, span);
  forgetPass();
}

/**
 * The exact text of the code editor that this element belongs to, with `\n` between lines. Undefined if there is no
 * such editor, or it cannot be read whole. It may move the focus and put it back, so it is not for tables or guards.
 */
export function editorValue(element: Element): string | undefined {
  const editor = codeEditorOf(element);
  return editor && (statedValue(editor) ?? copiedState(editor)?.text);
}
