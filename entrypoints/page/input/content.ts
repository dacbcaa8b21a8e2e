// One way to read and select the text of a field, a code editor, an editable area or any other element.
import type { EditorState, Span } from '../../../shared/editors.ts';
import { codeEditorOf, editorState, selectInEditor } from '../describe/editor-value.ts';
import { drawnBoxOf } from '../describe/hidden-input.ts';
import { isTextField } from '../describe/roles.ts';
import { FlatText } from './flat-text.ts';

/** A reading of one moment. Its `selection` is missing if that lies elsewhere. */
export interface Content extends EditorState {
  kind: 'field' | 'code' | 'elements';
  /** All of it, with no span. What takes keys must have the focus first. */
  select(span?: Span): void;
}

function moveSelection(how: 'move' | 'extend', characters: string): void {
  for (const _ of new Intl.Segmenter().segment(characters)) getSelection()?.modify(how, 'forward', 'character');
}

/** Email and number inputs keep their selection from script, but it can be moved as keys move it. */
function selectUntold(field: HTMLInputElement | HTMLTextAreaElement, { from, to }: Span): void {
  field.select();
  getSelection()?.modify('move', 'backward', 'documentboundary');
  moveSelection('move', field.value.slice(0, from));
  moveSelection('extend', field.value.slice(from, to));
}

function untoldSelection(field: HTMLInputElement | HTMLTextAreaElement): Span | undefined {
  const selection = getSelection();
  if (!selection || !field.matches(':focus')) return undefined;
  const selected = String(selection);
  selection.modify('extend', 'backward', 'documentboundary');
  const anchor = String(selection).length;
  const from = field.value.startsWith(selected, anchor) ? anchor : anchor - selected.length;
  const span = { from, to: from + selected.length };
  selectUntold(field, span);
  return span;
}

function fieldContent(field: HTMLInputElement | HTMLTextAreaElement): Content {
  const { value: text, selectionStart: from, selectionEnd: to } = field;
  const isTold = from !== null && to !== null;
  function select(span?: Span): void {
    if (!span) field.select();
    else if (isTold) field.setSelectionRange(span.from, span.to);
    else selectUntold(field, span);
  }
  return {
    kind: 'field',
    text,
    select,
    // Finding an untold one lays the page out again and again, and most steps replace the whole text.
    get selection() {
      return isTold ? { from, to } : untoldSelection(field);
    },
  };
}

function codeContent(editor: Element, state: EditorState): Content {
  const { length } = state.text;
  return { kind: 'code', ...state, select: (span = { from: 0, to: length }) => selectInEditor(editor, span, length) };
}

/** The document's own selection ends at a shadow root's host. */
function selectedRangeIn(element: Element): Range | undefined {
  const root = element.getRootNode() as Node & { getSelection?(): Selection | null };
  const selection = root.getSelection?.();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  return range && element.contains(range.commonAncestorContainer) ? range : undefined;
}

function elementsContent(element: Element): Content {
  const flat = new FlatText(element);
  const { text } = flat;
  const selected = selectedRangeIn(element);
  function select(span?: Span): void {
    const selection = getSelection();
    const range = span && flat.rangeOf(span);
    if (range) {
      return selection?.setBaseAndExtent(range.startContainer, range.startOffset, range.endContainer, range.endOffset);
    }
    selection?.selectAllChildren(element);
    // The end may lie after a picture or on an empty line, where there is no text to put the caret in.
    if (span && selection?.type === 'Range') selection.modify('move', 'forward', 'character');
  }
  return { kind: 'elements', text, selection: selected && flat.spanOf(selected), select };
}

/** Undefined for an editor that draws its own text, and does not tell what that is. */
export function contentOf(element: Element): Content | undefined {
  const editor = codeEditorOf(element);
  const state = editor && editorState(editor);
  if (state) return codeContent(editor, state);
  if (editor || (drawnBoxOf(element) && element.localName !== 'input')) return undefined;
  return isTextField(element) ? fieldContent(element) : elementsContent(element);
}
