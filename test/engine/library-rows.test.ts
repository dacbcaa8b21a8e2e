// Small pages, each built as a widget library builds its own.
import { describe, expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';

const agent = useAgent();
const names = (pattern = undefined) => agent.rows(pattern).map((line) => line.replace(/^\[\d+\] | —.*/g, ''));
const each = (items, html) => items.map(html).join('');

describe('a tick box that is drawn after its hidden input', () => {
  const TICK = `<input type="checkbox" hidden><div class="form-checkbox" style="width: 20px; height: 20px" onclick="previousSibling.click()"><i class="icon-ok"></i></div>`;

  test("shows the input's state under its caption", async () => {
    await agent.visit(`<div><label>Enabled</label><div>${TICK}</div></div>`);
    expect(names()).toEqual(['clickable Enabled (not checked)']);
    expect(await agent.run('CLICK', /Enabled/)).toContain('clickable Enabled (checked)');
  });

  test('in a pinned column is known, and guarded, by the row that it lies over', async () => {
    const site = await agent.visit(`<style>td { height: 30px; width: 80px }</style><div style="position: relative">
      <div><table>${each(['Ann', 'Bob'], (name) => `<tr><td></td><td id="${name}">${name}</td></tr>`)}</table></div>
      <div style="position: absolute; top: 0"><table>${`<tr><td>${TICK}</td></tr>`.repeat(2)}</table></div></div>
      <script>onSignal(() => (Bob.textContent = 'Cy'))</script>`);
    expect(names()).toEqual(['clickable {Ann} (not checked)', 'clickable {Bob} (not checked)']);
    await site.signal();
    expect(await agent.act('CLICK', /Bob/)).toMatch(/^Nothing was executed/);
  });
});

describe('labels and contexts', () => {
  test('keep struck prices and powers, and their plain words still name them', async () => {
    const site = await agent.visit(`<ul><li>Tea <s>$80</s> $60 <button>Buy</button><li>Milk $7 <button>Buy</button></ul>
      <button onclick="report('plan')">Plan <s>$80</s> $60</button><label><input type="radio">5 m<sup>2</sup></label>`);
    expect(names()).toEqual([
      'button Buy {Tea ~~$80~~ $60}',
      'button Buy {Milk $7}',
      'button Plan ~~$80~~ $60',
      'radio 5 m^2 (not checked)',
    ]);
    await agent.call('browser_act', { observation: agent.observation, intent: 'click "Plan $80 $60"' });
    expect(site.reports).toEqual(['plan']);
  });

  test('stay as they are when a task is struck out', async () => {
    await agent.visit(`<style>:checked + span { text-decoration: line-through }</style>
      <label><input type="checkbox"><span>Buy 2 apples</span></label>`);
    const box = agent.numberOf(/apples/);
    expect(await agent.run('CLICK', box)).toContain(`[${box}] checkbox Buy 2 apples (checked`);
  });

  test("leave out a row's other actions and a chart's scales", async () => {
    const chart = `<svg height="40">${each([1, 2, 3, 4], (step) => `<text x="${step * 40}" y="20">${step}00</text>`)}</svg>`;
    await agent.visit(`<table>${each(['Ann', 'Bob'], (name) => `<tr><td>${name}<td><a href="#">Edit</a> <a onclick="">Delete</a>`)}</table>
      ${each(['Sales', 'Visits'], (title) => `<div class="card"><div style="cursor: move">${title}${chart}</div><button>Close</button></div>`)}`);
    expect(names(/Edit|Close|draggable/)).toEqual([
      'link Edit {Ann}',
      'link Edit {Bob}',
      'draggable Sales',
      'button Close {Sales}',
      'draggable Visits',
      'button Close {Visits}',
    ]);
  });

  test('name icons by what they draw or do', async () => {
    await agent.visit(`<a href="/mail"><i class="fa fa-envelope-o"></i>4</a><button class="page-prev">\ue603</button>
      <button data-item-name="bold"><i class="n-base-icon"></i></button>`);
    expect(names()).toEqual(['link envelope 4', 'button prev', 'button bold']);
  });
});

test('a formula is one line that keeps its meaning', async () => {
  const math = `<math><mi>x</mi><mo>=</mo><mfrac><mrow><mi>a</mi><mo>+</mo><mn>1</mn></mrow><mn>2</mn></mfrac><msup><mi>y</mi><mn>2</mn></msup></math>`;
  await agent.visit(`<p>So ${math} holds.</p>
    <p>Drawn: <span class="katex"><span style="position: absolute; clip: rect(1px, 1px, 1px, 1px)">${math}</span><span aria-hidden="true">x=2a+1y2</span></span></p>`);
  expect(agent.text).toContain('| So x=((a+1)/2)y^2 holds.\n| Drawn: x=((a+1)/2)y^2\n');
});

test("a diary's events have rows, and are known by their dates", async () => {
  const day = (date) =>
    `<td role="gridcell" data-date="2026-03-${date}" aria-label="March ${date}, 2026">${date}<a class="event-draggable" style="display: block">Gym</a></td>`;
  await agent.visit(`<table role="grid"><tr>${each([10, 11], day)}</tr></table>`);
  expect(names()).toEqual([
    'gridcell March 10, 2026',
    'draggable Gym {2026-03-10}',
    'gridcell March 11, 2026',
    'draggable Gym {2026-03-11}',
  ]);
});

test('a grid has one handle for each column, and a header that sorts beside its filter', async () => {
  const handle = '<span class="col-resize-handle" onmousedown="" style="width: 6px"></span>';
  const row = (cells) => `<div role="row" style="display: flex">${cells.join(handle)}</div>`;
  await agent.visit(`<div role="table">
    ${row(['<div role="columnheader" aria-sort="none" onclick="">Name<input type="search"></div>', '<div role="columnheader">Age</div>'])}
    ${row(['<div role="cell">Ann</div>', '<div role="cell">30</div>'])}</div>`);
  expect(agent.text).toContain('| Name | Age\n');
  expect(names(/clickable/).map((name) => name.replace(/ \{.*/, ''))).toEqual(['clickable Name', 'clickable resize']);
});

test('a block is one row, and a toolbar that follows its selection late is in the result', async () => {
  await agent.visit(`<div ondrop=""><div contenteditable="true">Some words</div></div><button id="bold" hidden>Bold</button>
    <script>document.onselectionchange = () => setTimeout(() => (bold.hidden = false), 250)</script>`);
  expect(names()).toEqual(['textbox · "Some words"']);
  expect(await agent.run('SELECT_TEXT', /textbox/, 'words')).toContain('button Bold');
});

test('a toast is an alert although its class also calls it a dialog', async () => {
  await agent.visit(
    `<button onclick="document.body.insertAdjacentHTML('beforeend', '<div class=&quot;layer-dialog layer-msg&quot; style=position:fixed>Saved</div>')">Save</button>`,
  );
  expect(await agent.run('CLICK', /Save/)).toContain('Alert: "Saved"');
});

describe('SELECT', () => {
  const STYLE =
    '<style>.popup { position: absolute; background: white; margin: 0 } .popup > * { cursor: pointer }</style>';

  test('reads back a choice that is drawn as a second list', async () => {
    await agent.visit(`${STYLE}<div role="combobox" aria-label="Country" tabindex="0" onclick="list.hidden = !list.hidden">
      <div role="listbox"><div role="option" aria-selected="true" id="chosen">Austria</div></div>
      <div role="listbox" class="popup" id="list" hidden onclick="chosen.textContent = event.target.textContent"><div role="option">Austria</div><div role="option">Finland</div></div></div>`);
    expect(await agent.run('SELECT', /combobox/, 'Finland')).toContain('combobox Country · "Finland"');
  });

  test('works on a searchable input with no role, which stands in for a native select', async () => {
    await agent.visit(`${STYLE}<div><label>Team</label><div><select hidden></select><div class="form-select">
      <input id="team" placeholder="请选择" onclick="nextElementSibling.hidden = false">
      <dl class="popup" id="list" hidden onclick="team.value = event.target.textContent; hidden = true"><dd>Sales<dd>Support</dl></div></div></div>`);
    expect(await agent.run('SELECT', /textbox Team/, 'Support')).toContain('textbox Team · "Support"');
  });

  const bare = (
    popup,
  ) => `${STYLE}<div><label>Place</label><div class="ui-select"><div tabindex="0" id="face" onclick="list.hidden = false">Choose</div></div></div>
    <div class="popup ui-menu" id="list" hidden>${popup}</div>
    <script>const pick = (item) => { face.textContent = item.textContent; list.hidden = true }</script>`;
  const arrow = (click = '') =>
    `<i class="arrow" onclick="${click}" style="display: inline-block; width: 12px; height: 12px"></i>`;

  test.each([
    [
      'cascader',
      `<ul class="cascader-menu"><li class="cascader-item" onclick="inner.hidden = false">Italy${arrow()}</ul>
      <ul class="cascader-menu" id="inner" hidden><li class="cascader-item" onclick="pick(this)">Rome</ul>`,
    ],
    [
      'tree',
      `<div class="ui-tree-node">${arrow('inner.hidden = false')}<span>Italy</span></div>
      <div class="ui-tree-node" id="inner" hidden onclick="pick(this)" style="padding-left: 40px"><span>Rome</span></div>`,
    ],
  ])('follows a path through a %s that is made of plain boxes', async (_kind, popup) => {
    await agent.visit(bare(popup));
    expect(await agent.run('SELECT', /clickable Place/, 'Italy / Rome')).toContain('clickable Place · "Rome"');
  });
});
