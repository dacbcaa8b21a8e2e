// Four editors with long texts. Monaco is bundled, so the page has no global through which to ask it.
import ace from 'ace-builds';
import { EditorView } from 'codemirror';
import CodeMirror from 'codemirror5';
import 'codemirror5/lib/codemirror.css';
import * as monaco from 'monaco-editor/editor/editor.api.js';
import 'monaco-editor/editor/contrib/cursorUndo/browser/cursorUndo.js';

const code = (name) => Array.from({ length: 400 }, (_, n) => `${'\t'.repeat(n % 3)}${name} "${n}"  `).join('\n');

function box() {
  const element = document.getElementById('app').appendChild(document.createElement('div'));
  element.style = 'height: 140px; overflow: auto';
  return element;
}

const label = EditorView.contentAttributes.of({ 'aria-label': 'CodeMirror6' });
new EditorView({ parent: box(), doc: code('CodeMirror6'), extensions: [label] });
CodeMirror(box(), { value: code('CodeMirror5'), screenReaderLabel: 'CodeMirror5' }).setSize(null, 130);
ace.edit(box(), { value: code('Ace') }).textInput.getElement().ariaLabel = 'Ace';
const editor = monaco.editor.create(box(), { value: code('Monaco'), ariaLabel: 'Monaco' });
editor.setSelection({ startLineNumber: 2, startColumn: 2, endLineNumber: 2, endColumn: 5 });

window.state = () => [editor.getSelection(), editor.getScrollTop(), document.activeElement.tagName];
