// Reads and selects the text of CodeMirror, Ace and Monaco editors through their own objects.
import { EDITOR_EVENTS, type EditorState, type Span } from '../../shared/editors.ts';
import { listen } from '../../shared/window-events.ts';
import { dispatchEvent } from './builtins.ts';

interface CodeMirror6 {
  state: { doc: object; selection: { main: Span } };
  dispatch(change: object): void;
}

interface CodeMirror5 {
  getValue(separator: string): string;
  getCursor(end: 'from' | 'to'): object;
  indexFromPos(position: object): number;
  posFromIndex(index: number): object;
  setSelection(anchor: object, head: object): void;
}

interface AcePosition {
  row: number;
  column: number;
}

interface Ace {
  getValue(): string;
  selection: {
    getRange(): { start: AcePosition; end: AcePosition };
    setRange(range: { start: AcePosition; end: AcePosition }): void;
  };
  renderer: { scrollCursorIntoView(): void };
}

/** What each editor leaves on its elements. */
interface EditorElement extends Element {
  CodeMirror?: CodeMirror5;
  env?: { editor?: Ace };
  cmTile?: { root?: { view?: CodeMirror6 } };
  cmView?: { view?: CodeMirror6 };
}

interface Monaco {
  editor?: { getModels?(): { uri: object; getValue(): string }[] };
}

function askCodeMirror6(view: CodeMirror6, span: Span | undefined): EditorState {
  if (span) view.dispatch({ selection: { anchor: span.from, head: span.to }, scrollIntoView: true });
  const { from, to } = view.state.selection.main;
  return { text: String(view.state.doc), selection: { from, to } };
}

function askCodeMirror5(editor: CodeMirror5, span: Span | undefined): EditorState {
  if (span) editor.setSelection(editor.posFromIndex(span.from), editor.posFromIndex(span.to));
  const offsetOf = (end: 'from' | 'to'): number => editor.indexFromPos(editor.getCursor(end));
  return { text: editor.getValue('\n'), selection: { from: offsetOf('from'), to: offsetOf('to') } };
}

/** Ace's own offsets count a Windows line end as two. */
function askAce(editor: Ace, span: Span | undefined): EditorState {
  const text = editor.getValue().replaceAll('\r\n', '\n');
  const positionOf = (offset: number): AcePosition => {
    const lines = text.slice(0, offset).split('\n');
    return { row: lines.length - 1, column: lines.at(-1)?.length ?? 0 };
  };
  const offsetOf = ({ row, column }: AcePosition): number =>
    text.split('\n', row).reduce((sum, line) => sum + line.length + 1, column);
  if (span) {
    editor.selection.setRange({ start: positionOf(span.from), end: positionOf(span.to) });
    editor.renderer.scrollCursorIntoView();
  }
  const { start, end } = editor.selection.getRange();
  return { text, selection: { from: offsetOf(start), to: offsetOf(end) } };
}

function ask(root: EditorElement, span: Span | undefined): EditorState | undefined {
  const content = root.querySelector<EditorElement>('.cm-content');
  const view = content?.cmTile?.root?.view ?? content?.cmView?.view;
  if (view) return askCodeMirror6(view, span);
  if (root.CodeMirror) return askCodeMirror5(root.CodeMirror, span);
  if (root.env?.editor) return askAce(root.env.editor, span);
  const models = (window as { monaco?: Monaco }).monaco?.editor?.getModels?.();
  const model = models?.find(({ uri }) => String(uri) === root.getAttribute('data-uri'));
  return model && { text: model.getValue().replaceAll('\r\n', '\n') };
}

export function answerForEditors(): void {
  listen(
    EDITOR_EVENTS.question,
    (question) => {
      const span: Span | undefined = JSON.parse((question as CustomEvent).detail) ?? undefined;
      const detail = JSON.stringify(ask(question.composedPath()[0] as Element, span));
      dispatchEvent(new CustomEvent(EDITOR_EVENTS.answer, { detail }));
    },
    true,
  );
}
