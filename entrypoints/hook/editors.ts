import { EDITOR_EVENTS } from '../../shared/editors.ts';

interface Holder {
  getValue(): string;
}

interface CodeMirrorView {
  state: { doc: object };
}

/** What each editor leaves on its elements. */
interface EditorElement extends Element {
  CodeMirror?: Holder;
  env?: { editor?: Holder };
  cmTile?: { root?: { view?: CodeMirrorView } };
  cmView?: { view?: CodeMirrorView };
}

interface Monaco {
  editor?: { getModels?(): (Holder & { uri: object })[] };
}

function textIn(root: EditorElement): string | undefined {
  const content = root.querySelector<EditorElement>('.cm-content');
  const view = content?.cmTile?.root?.view ?? content?.cmView?.view;
  if (view) return String(view.state.doc);
  const models = (window as { monaco?: Monaco }).monaco?.editor?.getModels?.();
  const model = models?.find(({ uri }) => String(uri) === root.getAttribute('data-uri'));
  return (root.CodeMirror ?? root.env?.editor ?? model)?.getValue();
}

/** Answers with the whole text of a CodeMirror, Ace or Monaco editor. */
export function answerForEditors(): void {
  addEventListener(
    EDITOR_EVENTS.question,
    (question) => {
      const detail = textIn(question.composedPath()[0] as Element);
      dispatchEvent(new CustomEvent(EDITOR_EVENTS.answer, { detail }));
    },
    true,
  );
}
