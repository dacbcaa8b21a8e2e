// Four code editors that close brackets and indent by themselves, and a terminal.
import { Terminal } from '@xterm/xterm';
import '@xterm/xterm/css/xterm.css';
import ace from 'ace-builds';
import 'ace-builds/src-noconflict/mode-javascript.js';
import { basicSetup, EditorView } from 'codemirror';
import CodeMirror from 'codemirror5';
import 'codemirror5/addon/edit/closebrackets.js';
import 'codemirror5/lib/codemirror.css';
import 'codemirror5/mode/javascript/javascript.js';
import * as monaco from 'monaco-editor/editor/editor.api.js';

const value = Array.from({ length: 300 }, (_, line) => `\tlet item${line} = "🙂 ${line}";`).join('\n');

function box() {
  const element = document.getElementById('app').appendChild(document.createElement('div'));
  element.style = 'height: 120px; overflow: auto';
  return element;
}

const label = EditorView.contentAttributes.of({ 'aria-label': 'CodeMirror6' });
const six = new EditorView({ parent: box(), doc: value, extensions: [basicSetup, label] });

const five = CodeMirror(box(), {
  value,
  mode: 'javascript',
  autoCloseBrackets: true,
  screenReaderLabel: 'CodeMirror5',
});
five.setSize(null, 110);

const aceEditor = ace.edit(box(), { value, mode: 'ace/mode/javascript', useWorker: false });
aceEditor.setOption('textInputAriaLabel', 'Ace');
aceEditor.textInput.setAriaLabel();

monaco.languages.register({ id: 'braces' });
monaco.languages.setLanguageConfiguration('braces', {
  brackets: [
    ['{', '}'],
    ['(', ')'],
  ],
});
const monacoEditor = monaco.editor.create(box(), { value, language: 'braces', ariaLabel: 'Monaco', wordWrap: 'on' });

const terminal = new Terminal({ rows: 5 });
let sent = '';
terminal.open(box());
terminal.onData((data) => {
  sent += data;
  terminal.write(data.replaceAll('\r', '\r\n'));
});

window.original = value;
window.held = {
  CodeMirror6: () => six.state.doc.toString(),
  CodeMirror5: () => five.getValue(),
  Ace: () => aceEditor.getValue(),
  Monaco: () => monacoEditor.getValue(),
  Terminal: () => sent,
};
