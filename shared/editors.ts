// How the page script asks the hook for a code editor's text, which only the page's own world can reach.

export const EDITOR_EVENTS = {
  /** Sent from the editor's outermost element. */
  question: 'tabhand-editor-question',
  /** Sent back on the window, at once, with the text as its `detail`. */
  answer: 'tabhand-editor-answer',
} as const;
