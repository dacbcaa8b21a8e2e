// On macOS the system, not the browser, turns keys into editing commands, so the debugger has to name each one.

/** By the modifiers in the order Control, Alt, Meta, and the key. With Shift each of these extends the selection. */
const MOVES: Record<string, string> = {
  'Alt+ArrowLeft': 'moveWordLeft',
  'Alt+ArrowRight': 'moveWordRight',
  'Alt+ArrowUp': 'moveToBeginningOfParagraph',
  'Alt+ArrowDown': 'moveToEndOfParagraph',
  'Meta+ArrowLeft': 'moveToLeftEndOfLine',
  'Meta+ArrowRight': 'moveToRightEndOfLine',
  'Meta+ArrowUp': 'moveToBeginningOfDocument',
  'Meta+ArrowDown': 'moveToEndOfDocument',
  'Control+a': 'moveToBeginningOfParagraph',
  'Control+e': 'moveToEndOfParagraph',
  'Control+b': 'moveBackward',
  'Control+f': 'moveForward',
  'Control+p': 'moveUp',
  'Control+n': 'moveDown',
  ArrowLeft: 'moveLeft',
  ArrowRight: 'moveRight',
  ArrowUp: 'moveUp',
  ArrowDown: 'moveDown',
};

const EDITS: Record<string, string> = {
  'Meta+a': 'selectAll',
  'Meta+c': 'copy',
  'Meta+x': 'cut',
  'Meta+v': 'paste',
  'Meta+Shift+v': 'pasteAndMatchStyle',
  'Meta+z': 'undo',
  'Meta+Shift+z': 'redo',
  'Meta+Backspace': 'deleteToBeginningOfLine',
  'Alt+Backspace': 'deleteWordBackward',
  'Alt+Delete': 'deleteWordForward',
  'Control+d': 'deleteForward',
  'Control+h': 'deleteBackward',
  'Control+k': 'deleteToEndOfParagraph',
  Backspace: 'deleteBackward',
  Delete: 'deleteForward',
  Home: 'scrollToBeginningOfDocument',
  End: 'scrollToEndOfDocument',
  'Shift+Home': 'moveToBeginningOfDocumentAndModifySelection',
  'Shift+End': 'moveToEndOfDocumentAndModifySelection',
};

export function macCommand(key: string, held: (modifier: string) => boolean): string | undefined {
  const chord = (modifiers: string[]): string =>
    [...modifiers.filter(held), key.length === 1 ? key.toLowerCase() : key].join('+');
  const move = MOVES[chord(['Control', 'Alt', 'Meta'])];
  if (move) return held('Shift') ? `${move}AndModifySelection` : move;
  return EDITS[chord(['Control', 'Alt', 'Meta', 'Shift'])];
}
