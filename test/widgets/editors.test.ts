import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';
import { startSite } from '../support/site.ts';
import { widgetRoutes } from './bundle.ts';

const agent = useAgent({ flags: ['--headless', '--allow-eval'] });

describe('code editors and terminals', async () => {
  const site = await startSite(await widgetRoutes('code-editors.js'));
  beforeAll(() => agent.call('browser_open', { url: site.url }));
  afterAll(() => site.close());

  test.each(['CodeMirror6', 'CodeMirror5', 'Ace', 'Monaco'])(
    '%s is added to, edited far from the view, replaced exactly and cleared',
    async (name) => {
      const editor = agent.numberOf(new RegExp(`textbox ${name}`));
      const held = () => agent.evaluate(`held.${name}()`);
      const original = await agent.evaluate('original');

      await agent.run('INSERT_TEXT', editor, '\nif (done) {');
      await agent.run('SELECT_TEXT', editor, 'item150 = "🙂 150"');
      await agent.run('INSERT_TEXT', undefined, 'call(');
      await agent.run('INSERT_TEXT', editor, '"中');
      expect(await held()).toBe(`${original.replace('item150 = "🙂 150"', 'call("中')}\nif (done) {`);

      const code = 'function greet(name) {\nif (name) {\n\t  return [`héllo ${name}`,\n\n}\n// (unclosed "\n';
      await agent.run('TYPE_TEXT', editor, code);
      expect(await held()).toBe(code);
      await agent.run('TYPE_TEXT', editor, '');
      expect(await held()).toBe('');
    },
  );

  test('a terminal gets each character once, and Enter for a line end', async () => {
    expect(await agent.act('TYPE_TEXT', /Terminal/, 'ls')).toMatch(/^Refused: .*offers INSERT_TEXT/);
    await agent.run('INSERT_TEXT', /Terminal/, 'echo "Añb 中文"\nls -l');
    await agent.steps(['PRESS_KEY', undefined, 'Enter'], ['INSERT_TEXT', undefined, 'q']);
    expect(await agent.evaluate('held.Terminal()')).toBe('echo "Añb 中文"\rls -l\rq');
    expect(agent.text).toContain('| ls -l');
  });
});

describe('rich text', async () => {
  const routes = await widgetRoutes('editors.js');

  test('in ProseMirror one word is made bold, and text is added after the last', async () => {
    await agent.visit(routes);
    await agent.run('INSERT_TEXT', /textbox Prose/, ' and more words\nLast');
    await agent.steps(['SELECT_TEXT', /textbox Prose/, 'more'], ['PRESS_KEY', undefined, 'Mod+B']);
    expect(await agent.evaluate("document.querySelector('.tiptap').editor.getHTML()")).toBe(
      '<h2>Old</h2><p>words and <strong>more</strong> words</p><p>Last</p>',
    );
  });

  test('a reply goes above its quoted mail, and words are selected across tags and lines', async () => {
    await agent.visit(`<div id="mail" contenteditable aria-label="Mail"><p>Hi NAME,</p>
      <blockquote>Are you <b>com</b>ing<br>on   Friday?</blockquote></div>`);
    await agent.steps(['SELECT_TEXT', /Mail/, 'NAME'], ['INSERT_TEXT', /Mail/, 'Ann']);
    await agent.run('SELECT_TEXT', /Mail/, 'coming on friday');
    expect(await agent.evaluate('String(getSelection())')).toBe('coming\non Friday');
    expect(await agent.evaluate('mail.innerText')).toBe('Hi Ann,\n\nAre you coming\non Friday?');
  });

  test('in a block editor one block is replaced, and lines become blocks', async () => {
    await agent.visit(`<div id="doc"><p contenteditable aria-label="First">one</p><p contenteditable>two</p></div><script>
      doc.onkeydown = (event) => void (event.ctrlKey && event.key === 'a' && (doc.innerHTML = ''));
      doc.onpaste = (event) => {
        const [first, ...rest] = event.clipboardData.getData('text/plain').split('\\n');
        event.target.append(first);
        event.target.insertAdjacentHTML('afterend', rest.map((line) => '<p contenteditable>' + line + '</p>').join(''));
        return false;
      };</script>`);
    const blocks = () => agent.evaluate('[...doc.children].map((block) => block.textContent)');
    await agent.run('TYPE_TEXT', /First/, 'new');
    expect(await blocks()).toEqual(['new', 'two']);
    await agent.run('TYPE_TEXT', /First/, 'a\nb\nc');
    expect(await blocks()).toEqual(['a', 'b', 'c', 'two']);
  });
});

describe('the caret in plain fields', () => {
  test.each([
    ['a textarea', '<textarea id="f" aria-label="F">ann@old</textarea>'],
    ['an email input, which hides its selection', '<input id="f" type="email" aria-label="F" value="ann@old">'],
  ])('in %s text goes to the end, over selected words, and to a caret that keys moved', async (_name, html) => {
    await agent.visit(html);
    await agent.run('INSERT_TEXT', /F/, '.org');
    await agent.run('SELECT_TEXT', /F/, 'old');
    await agent.run('INSERT_TEXT', undefined, 'new');
    await agent.run('PRESS_KEY', undefined, 'Home');
    await agent.run('INSERT_TEXT', /F/, 'jo');
    expect(await agent.evaluate('f.value')).toBe('joann@new.org');
  });

  test('a whole word is preferred, repeated words are told of, and the same step takes the next', async () => {
    await agent.visit('<input id="f" aria-label="F" value="catalog cat, cat">');
    expect(await agent.run('SELECT_TEXT', /F/, 'cat')).toMatch(/^Note: "cat" occurs 2 times/m);
    await agent.steps(['SELECT_TEXT', /F/, 'cat'], ['INSERT_TEXT', undefined, 'dog']);
    expect(await agent.evaluate('f.value')).toBe('catalog cat, dog');
  });

  test('text that has no place to go is refused, and text that a field drops is reported', async () => {
    const site = await agent.visit(`<body onkeydown="report('key')"><button>Go</button>
      <input aria-label="Short" maxlength="4" value="abc"><input aria-label="Password" type="password" value="tiger">`);
    expect(await agent.act('INSERT_TEXT', undefined, 'x')).toMatch(/^Refused: the focus is on the page/);
    expect(await agent.act('INSERT_TEXT', /Go/, 'x')).toMatch(/^Refused: .*offers CLICK/);
    expect(await agent.act('SELECT_TEXT', /Short/, 'xyz')).toMatch(/^Refused: .*does not hold "xyz"/);
    expect(await agent.act('SELECT_TEXT', /Password/, 'tig')).toMatch(/^Refused: .*is secret/);
    expect(site.reports).toEqual([]);
    expect(await agent.act('INSERT_TEXT', /Short/, 'de')).toMatch(/but the field holds "abcd"/);
  });

  test('text with no target is not typed once the focus has moved', async () => {
    const site = await agent.visit(`<input aria-label="A" autofocus><input id="b" aria-label="B" oninput="report('b')">
      <script>onSignal(() => b.focus())</script>`);
    await site.signal();
    expect(await agent.act('INSERT_TEXT', undefined, 'x')).toMatch(/^Nothing was executed: the focus moved/);
    expect(site.reports).toEqual([]);
  });

  test('Chinese reaches a field that commits only when a composition ends', async () => {
    const site = await agent.visit(`<input aria-label="Name" value="旧"><textarea aria-label="Notes"></textarea>
      <script>addEventListener('compositionend', ({ target }) => report(target.value))</script>`);
    await agent.steps(['TYPE_TEXT', /Name/, '张三'], ['INSERT_TEXT', /Name/, '丰'], ['TYPE_TEXT', /Notes/, '一\nb\n']);
    expect(site.reports).toEqual(['张三', '张三丰', '一\nb']);
  });

  test('Chinese is not doubled in a field that rewrites its value as it is composed', async () => {
    await agent.visit('<input id="f" aria-label="Plate" oninput="value = value.toUpperCase()">');
    await agent.act('TYPE_TEXT', /Plate/, '浙a123');
    expect(await agent.evaluate('f.value')).toBe('浙A123');
  });

  test('intents add and select text', async () => {
    await agent.visit('<input id="f" aria-label="Notes" value="one">');
    const steps = ['insert " two" into Notes', 'highlight "one" in Notes', 'insert "1"'].map((intent) => ({ intent }));
    await agent.call('browser_act', { observation: agent.observation, steps });
    expect(await agent.evaluate('f.value'), agent.text).toBe('1 two');
  });
});
