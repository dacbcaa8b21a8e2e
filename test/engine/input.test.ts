import { expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';

const agent = useAgent({ flags: ['--headless', '--allow-eval'] });

test('clicks are trusted, and reach a wrapped link, a rotated button and a zoomed one', async () => {
  const site = await agent.visit(`<body onclick="report(event.target.textContent + event.isTrusted); return false">
    <p style="width: 130px">Some words <a href="/x">wrap here</a> and go on</p>
    <p style="transform: rotate(40deg) scale(1.5); width: 200px; margin: 90px"><button>Tilted</button></p>
    <p style="zoom: 2.5"><button>Zoomed</button></p><p style="margin-top: 2000px"><button>Far</button></p>`);
  await agent.steps(['CLICK', /wrap/], ['CLICK', /Tilted/], ['CLICK', /Zoomed/], ['CLICK', /Far \(off-screen\)/]);
  expect(site.reports).toEqual(['wrap heretrue', 'Tiltedtrue', 'Zoomedtrue', 'Fartrue']);
});

test('an icon that shows its words under the pointer keeps its label', async () => {
  const site = await agent.visit(`<style>a span { display: none } a:hover span { display: inline }</style>
    <a href="#" title="Edit page [e]" onclick="report('edit')"><svg width="20" height="20"></svg><span>Edit page</span></a>`);
  await agent.run('CLICK', /link Edit page —/);
  expect(site.reports).toEqual(['edit']);
});

test('a click on a card avoids the button at its centre', async () => {
  const site = await agent.visit(`<div onclick="report(event.target.localName)"
    style="cursor: pointer; display: grid; place-items: center; width: 300px; height: 120px">
    <button style="grid-area: 1 / 1">Delete</button><span style="grid-area: 1 / 1; place-self: start">Report</span></div>`);
  await agent.run('CLICK', /clickable.*Report/);
  expect(site.reports).toEqual(['div']);
});

test('double clicks, right clicks and hovering work on plain text that find gives a row', async () => {
  const site = await agent.visit(`<style>nav a { display: none } nav:hover a { display: block }</style>
    <nav><span>Crème brûlée</span><a href="/x">Recipe</a></nav><p>file.txt</p>
    <script>for (const type of ['dblclick', 'contextmenu']) addEventListener(type, () => report(type))</script>`);
  await agent.page({ find: 'file.txt' });
  await agent.steps(['DOUBLE_CLICK', /text file/], ['RIGHT_CLICK', /text file/]);
  expect(site.reports).toEqual(['dblclick', 'contextmenu']);
  await agent.page({ find: 'CREME brulee' });
  await agent.run('HOVER', /text Crème/);
  expect(agent.rows(/link Recipe/)).toHaveLength(1);
});

test.each([
  ['an input', '<input id="f" aria-label="F" value="old">', 'f.value', '日本語 café 👩‍👩‍👧 مرحبا'],
  ['a textarea', '<textarea id="f" aria-label="F">old</textarea>', 'f.value', 'one\n\ttwo\n\nthree'],
  ['an editable area', '<div id="f" aria-label="F" contenteditable><b>old</b></div>', 'f.innerText.trim()', 'one\ntwo'],
  ['a number input', '<input id="f" aria-label="F" type="number" value="7">', 'f.value', '-12.5'],
  [
    'a field that blocks select-all and hears each key',
    '<input id="f" aria-label="F" value="old" onkeydown="return !event.ctrlKey">',
    'f.value',
    'Añb 1!中',
  ],
])('typing replaces what %s holds, and empty text clears it', async (_name, html, held, text) => {
  await agent.visit(html);
  await agent.run('TYPE_TEXT', /F/, text);
  expect(await agent.evaluate(held)).toBe(text);
  await agent.run('TYPE_TEXT', /F/, '');
  expect(await agent.evaluate(held)).toBe('');
});

test('a field that rewrites or drops the text says what it holds', async () => {
  await agent.visit(`<input aria-label="Digits" oninput="this.value = this.value.replace(/\\D/g, '')">
    <input aria-label="Late" oninput="setTimeout(() => (this.value = ''), 100)">`);
  expect(await agent.act('TYPE_TEXT', /Digits/, 'a1b2')).toMatch(/^Executed TYPE_TEXT on Digits, but .* "12"/);
  expect(await agent.act('TYPE_TEXT', /Late/, 'gone')).toMatch(/^Executed TYPE_TEXT on Late, but .* ""/);
});

test('a code goes one digit to a box, whether or not the page moves the focus', async () => {
  const boxes = (more) => `<p>${`<input maxlength="1" size="1" ${more}>`.repeat(4)}</p>`;
  await agent.visit(boxes('oninput="this.nextSibling?.focus()"') + boxes(''));
  const first = agent.numberOf(/textbox/);
  await agent.steps(['TYPE_TEXT', first, '1234'], ['TYPE_TEXT', first + 4, '56-78']);
  expect(await agent.evaluate("[...document.querySelectorAll('input')].map((box) => box.value).join('')")).toBe(
    '12345678',
  );
});

test('date, time, colour and range inputs take their standard form, and a bad date stops the list before it starts', async () => {
  const types = ['text', 'date', 'time', 'color', 'range'];
  const site = await agent.visit(
    types.map((type) => `<input type="${type}" aria-label="the ${type}" oninput="report(this.value)">`).join(''),
  );
  const refusal = await agent.steps(['TYPE_TEXT', /the text/, 'x'], ['TYPE_TEXT', /the date/, '2031-02-30']);
  expect(refusal).toMatch(/^Refused: .*2031-03-09/);
  await agent.steps(
    ['TYPE_TEXT', /the date/, '2031-02-28'],
    ['TYPE_TEXT', /the time/, '9:05'],
    ['TYPE_TEXT', /the color/, '#FF8800'],
    ['TYPE_TEXT', /the range/, '70'],
  );
  expect(site.reports).toEqual(['2031-02-28', '09:05', '#ff8800', '70']);
});

test('options are chosen by place or label, and a label that fits none lists some', async () => {
  const site = await agent.visit(`<select aria-label="Size" onchange="report(this.selectedIndex)">
    <option value="x">Small<option value="x">Médium<option value="x">Large</select>`);
  await agent.run('SELECT', `${agent.numberOf(/Size/)}:3`);
  await agent.run('SELECT', /Size/, 'medium');
  expect(await agent.act('SELECT', /Size/, 'Huge')).toMatch(/^Refused: .*"Small"/);
  expect(site.reports).toEqual(['2', '1']);
});

test('keys go with their modifiers to the target', async () => {
  const site = await agent.visit(`<input aria-label="F"
    onkeydown="if (event.key !== 'Control') report([event.key, event.ctrlKey, event.isTrusted])">`);
  await agent.steps(['PRESS_KEY', /F/, 'ctrl+k'], ['PRESS_KEY', undefined, 'esc'], ['PRESS_KEY', undefined, 'Down']);
  expect(site.reports).toEqual(['k,true,true', 'Escape,false,true', 'ArrowDown,false,true']);
});

test('dragging works by HTML and by pointer, and to a place that must be scrolled to', async () => {
  const site = await agent.visit(`<body style="user-select: none">
    <p draggable="true" ondragstart="event.dataTransfer.setData('text/plain', 'card')" style="width: 99px">Card</p>
    <p id="piece" style="cursor: grab; width: 99px">Piece</p>
    <p id="tray" style="margin-top: 1500px; padding: 30px" ondragover="return false"
      ondrop="report(event.dataTransfer.getData('text/plain')); return false">Tray</p>
    <script>piece.onpointerdown = () => (onpointerup = (event) => report(event.target.id))</script>`);
  const [card, piece] = [agent.numberOf(/Card/), agent.numberOf(/Piece/)];
  await agent.page({ find: 'Tray' });
  const to = agent.numberOf(/Tray/);
  await agent.run('DRAG', card, undefined, { to });
  await agent.run('DRAG', piece, undefined, { to });
  expect(site.reports).toEqual(['card', 'tray']);
});

test('a region scrolls alone, in both directions, and a virtual list renumbers the rows that it recycles', async () => {
  const site =
    await agent.visit(`<div id="pane" aria-label="Orders" style="height: 200px; width: 200px; overflow: auto">
      <ul id="list" style="height: 4000px; width: 900px; margin: 0; box-sizing: border-box"></ul></div>
    <p style="height: 2000px"></p><script>
      list.innerHTML = '<li style="height: 40px"><b></b> <button>Open</button></li>'.repeat(6);
      list.onclick = ({ target }) => report(target.previousElementSibling.textContent);
      (pane.onscroll = () => {
        const first = Math.floor(pane.scrollTop / 40);
        list.style.paddingTop = first * 40 + 'px';
        list.querySelectorAll('b').forEach((name, index) => (name.textContent = 'Order ' + (first + index)));
      })();</script>`);
  const [pane, first] = [agent.numberOf(/region Orders/), agent.numberOf(/Order 0/)];
  await agent.steps(['SCROLL_DOWN', pane], ['SCROLL_DOWN', pane]);
  expect(await agent.act('CLICK', first)).toMatch(/^Nothing was executed/);
  await agent.run('CLICK', /Order 9/);
  await agent.run('SCROLL_RIGHT', pane);
  expect(site.reports).toEqual(['Order 9']);
  expect(await agent.evaluate('[scrollY, pane.scrollLeft > 0]')).toEqual([0, true]);
});

test('bad steps are refused with the fix, and touch nothing', async () => {
  const site = await agent.visit(`<body onclick="report('click')" onkeydown="report('key')"><button>Go</button>
    <input aria-label="Fixed" readonly>`);
  expect(await agent.act('CLICK', 9999)).toMatch(/^Refused: number 9999/);
  expect(await agent.act('CLICK')).toMatch(/^Refused: CLICK needs a target/);
  expect(await agent.act('TYPE_TEXT', /Fixed/, 'x')).toMatch(/^Refused: .*offers CLICK/);
  expect(await agent.steps(['CLICK', /Go/], ['PRESS_KEY', undefined, 'Entr'])).toMatch(
    /^Refused: .*"Entr" is not a key/,
  );
  const go = agent.numberOf(/Go/);
  const act = (input) => agent.call('browser_act', { observation: agent.observation, ...input });
  expect((await act({ operation: 'SMASH', target: go })).text).toMatch(/SMASH.*CLICK/);
  expect((await act({ steps: Array(101).fill({ operation: 'CLICK', target: go }) })).text).toContain('100');
  expect((await act({ operation: 'TYPE_TEXT', target: go, text: 'x'.repeat(200_001) })).text).toMatch(/200,?000/);
  expect(site.reports).toEqual([]);
  await agent.run('click', `[${go}]`);
  expect(site.reports).toEqual(['click']);
});

test('image maps, stretched links, boxless links and the parents in a tree are clicked where they are', async () => {
  const site = await agent.visit(`<body onclick="report(event.target.id); return false">
    <style>#card::after { content: ''; position: absolute; inset: 0 }</style>
    <img usemap="#m" width="200" height="50" src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>">
    <map name="m"><area id="east" href="/e" alt="East" coords="150,0,200,50"></map>
    <div style="position: relative; height: 40px"><a id="card" href="/c" aria-label="Card"></a></div>
    <p><a id="bare" href="/b" style="display: contents">Bare</a></p>
    <ul role="tree"><li id="parent" role="treeitem">Docs<ul role="group">${'<li role="treeitem">File'.repeat(12)}</ul></ul>`);
  await agent.steps(['CLICK', /East/], ['CLICK', /Card/], ['CLICK', /Bare/], ['CLICK', /Docs —/]);
  expect(site.reports).toEqual(['east', 'card', 'bare', 'parent']);
});

test('a field that the page draws anew is typed into, and read back, in its new form', async () => {
  await agent.visit(`<p id="a"><input aria-label="Kept" onkeydown=""></p><p id="b"><input aria-label="Lost"></p><script>
    a.oninput = ({ target }) => { const next = target.cloneNode(); target.replaceWith(next); next.focus(); next.selectionStart = 99 };
    b.oninput = () => (b.innerHTML = '<input aria-label="Lost">');</script>`);
  expect(await agent.run('TYPE_TEXT', /Kept/, 'Alice')).toContain('Kept · "Alice"');
  expect(await agent.act('TYPE_TEXT', /Lost/, 'Bob')).toContain('but the field holds ""');
});

test('a form that the browser will not send says why', async () => {
  await agent.visit('<form><input aria-label="Email" required><button>Send</button></form>');
  expect(await agent.run('CLICK', /Send/)).toMatch(/^Alert: "Email": "Please fill/m);
  expect(agent.rows(/Email \(.*invalid/)).toHaveLength(1);
});

test.each([
  ['the label', 'label { position: relative }'],
  ['a box around it', 'li { position: relative } label::before { left: 70px; top: 2px }'],
  ['the page', 'label::before { margin-left: 30px }'],
])('a hidden checkbox is ticked where its empty label draws it, placed within %s', async (_name, style) => {
  const row = (name) =>
    `<li>${name} <input type="checkbox" id="${name}" hidden onchange="report(id)"><label for="${name}"></label>`;
  const site = await agent.visit(`<style>label::before { content: ''; position: absolute; width: 12px; height: 12px;
    background: gray } ${style}</style><ul>${row('Ann')}${row('Bob')}<p style="height: 2000px"></p>${row('Cy')}</ul>`);
  await agent.steps(['CLICK', /checkbox {Bob/], ['CLICK', /checkbox {Cy.*off-screen/]);
  expect(site.reports).toEqual(['Bob', 'Cy']);
});

test('a menu that opens by style on the focus has a row, and a paragraph that takes the focus has none', async () => {
  await agent.visit(`<style>nav a { display: none } nav:focus-within a { display: block }</style>
    <nav><div tabindex="0">Account</div><a href="/x">Sign out</a></nav>
    <div tabindex="0">These terms take the focus so that a screen reader reads them.</div>`);
  expect(agent.rows()).toHaveLength(1);
  await agent.run('CLICK', /clickable Account/);
  expect(agent.rows(/link Sign out/)).toHaveLength(1);
});
