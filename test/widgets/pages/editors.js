import { Editor } from '@tiptap/core';
import StarterKit from '@tiptap/starter-kit';
import { basicSetup, EditorView } from 'codemirror';
import IMask from 'imask';

document.getElementById('app').innerHTML = `
  <div id="code" style="height: 200px; overflow: auto"></div>
  <div id="prose"></div>
  <label>Phone <input id="phone"></label>
  <button id="save">Save</button>`;
const part = (id) => document.getElementById(id);

const code = new EditorView({
  parent: part('code'),
  doc: Array.from({ length: 2000 }, (_, line) => `old line ${line}`).join('\n'),
  extensions: [basicSetup, EditorView.contentAttributes.of({ 'aria-label': 'Code' })],
});
const prose = new Editor({
  element: part('prose'),
  extensions: [StarterKit],
  content: '<h2>Old</h2><p>words</p>',
  editorProps: { attributes: { 'aria-label': 'Prose' } },
});
const phone = IMask(part('phone'), { mask: '(000) 000-0000' });

part('save').onclick = () =>
  report(
    JSON.stringify({
      code: code.state.doc.toString(),
      prose: prose.getText({ blockSeparator: '\n' }),
      phone: phone.unmaskedValue,
    }),
  );
