// How the page script asks the hook about a code editor, which only the page's own world can reach.

export const EDITOR_EVENTS = {
  /** Sent from the editor's outermost element. A span as JSON in its `detail` is selected first. */
  question: 'tabhand-editor-question',
  /** Sent back on the window, at once, with an `EditorState` as JSON in its `detail`. */
  answer: 'tabhand-editor-answer',
} as const;

/** Offsets in a text that has `\n` between its lines. */
export interface Span {
  from: number;
  to: number;
}

export interface EditorState {
  text: string;
  /** Missing where the editor does not tell. */
  selection?: Span;
}
