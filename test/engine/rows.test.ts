import { describe, expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';

const agent = useAgent();
const names = (pattern = undefined) => agent.rows(pattern).map((line) => line.replace(/^\[\d+\] | —.*/g, ''));
const ICONS = '<style>i, .box { display: inline-block; width: 16px; height: 16px; background: gray }</style>';
const each = (items, html) => items.map(html).join('');

describe('rows', () => {
  test('icons that their row or the document listens for have rows, and pictures that only illustrate have none', async () => {
    const site = await agent.visit(`${ICONS}
      ${each(['Ann', 'Bo'], (who) => `<div class="mail" id="${who}" style="cursor: pointer"><i class="icon-star"></i> Mail from ${who} <i class="icon-user"></i></div>`)}
      <table><tr id="Cy"><td>Cy<td><i class="fa fa-trash"></i><tr><td>Rated<td>${'<i class="fa fa-star"></i>'.repeat(3)}</table>
      <ul style="cursor: pointer"><li onclick=""><i class="icon-pencil"></i> Rename<li onclick=""><i class="icon-trash"></i> Discard</ul>
      <a href="#tab" id="tab">Notes <i class="icon-close" onclick=""></i></a>
      <script>document.addEventListener('click', ({ target }) => report(target.className + ' ' + target.closest('[id]').id))</script>`);
    expect(names().map((name) => name.replace(/ \{.*/, ''))).toEqual([
      ...['Mail from Ann', 'star', 'Mail from Bo', 'star', 'trash', 'Rename', 'Discard'].map(
        (label) => `clickable ${label}`,
      ),
      'link Notes',
      'clickable close',
    ]);
    await agent.steps(
      ['CLICK', /star \{Mail from Bo/],
      ['CLICK', /trash/],
      ['CLICK', /clickable Mail from Ann/],
      ['CLICK', /close/],
    );
    expect(site.reports).toEqual(['icon-star Bo', 'fa fa-trash Cy', 'mail Ann', 'icon-close tab']);
  });

  test("a tree's item is clicked on its words, and its caret is a row of its own", async () => {
    const site = await agent.visit(`${ICONS}<div role="tree" style="width: 600px">
      <div role="treeitem" aria-expanded="false"><i class="caret"></i> <span>Office</span></div>
      <div role="treeitem" style="display: flex"><span style="width: 400px"></span><span onclick="">Kitchen</span></div></div>
      <script>onclick = ({ target }) => report(target.className || target.localName + ' ' + target.textContent)</script>`);
    await agent.steps(['CLICK', /treeitem Kitchen/], ['CLICK', /clickable caret/], ['CLICK', /treeitem Office/]);
    expect(site.reports).toEqual(['span Kitchen', 'caret', 'span Office']);
  });

  test('items that the keyboard reaches have rows', async () => {
    await agent.visit(`<table role="treegrid"><tr role="row" tabindex="0" aria-expanded="false"><td role="gridcell">Budget
      <tr role="row" tabindex="-1"><td role="gridcell">Holiday</table>
      <ul><li tabindex="0">A file with a name that is far longer than a menu's<li tabindex="-1">notes.txt</ul>
      <div tabindex="-1">A panel that only script can focus</div>`);
    expect(names()).toEqual([
      'clickable Budget (collapsed)',
      'clickable Holiday',
      "clickable A file with a name that is far longer than a menu's",
      'clickable notes.txt',
    ]);
  });

  test('a drawing with a hidden input is one row, and a trap for robots is none', async () => {
    const site =
      await agent.visit(`<div style="position: relative; height: 90px" onmousedown="event.preventDefault(); keys.focus()">
        <textarea id="keys" aria-label="Terminal" style="position: absolute; left: -9999em; opacity: 0" onkeydown="report(event.key)">scrap</textarea>
        <div onclick="">$ ready</div></div>
      <div style="position: relative; width: 20px; height: 20px; background: gray"><div style="position: absolute; clip: rect(0 0 0 0); width: 1px; height: 1px; overflow: hidden">
        <input type="range" aria-label="Volume" min="1" max="11" value="3"></div></div>
      <form><p>Mail <input name="trap" style="position: absolute; left: -9999px"></p></form>`);
    expect(names()).toEqual(['textbox Terminal', 'slider Volume · "3" (1 to 11)']);
    await agent.steps(['CLICK', /Terminal/], ['PRESS_KEY', undefined, 'x'], ['TYPE_TEXT', /Volume/, '9']);
    expect([site.reports, names(/Volume/)]).toEqual([['x'], [expect.stringContaining('"9"')]]);
  });

  test('drawings, pictures, places to drop on and things that scroll have rows', async () => {
    await agent.visit(`<div style="position: relative; width: 400px; height: 100px"><canvas aria-label="Map" width="400" height="100"></canvas><div style="position: absolute; inset: 0"></div></div>
      <img alt="Plan" width="200" height="60" onclick="" src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>"> <img alt="Logo" width="200" height="60">
      <div ondragover="" style="height: 60px"><h3>Done</h3><button>Add</button></div>
      <div ondrop="">Drop files here</div> <div class="ui-draggable">Node</div>
      <textarea aria-label="Terms" readonly>${'line\n'.repeat(30)}</textarea>
      <div aria-label="Hours" onwheel="" style="height: 40px; overflow: hidden"><div>09</div><div>10</div></div>`);
    expect(agent.rows().map((line) => line.replace(/^\S+ | · "line.*"/g, ''))).toEqual([
      'canvas Map · "400×100" — CLICK',
      'image Plan · "200×60" — CLICK',
      'dropzone Done',
      'button Add — CLICK',
      'dropzone Drop files here — UPLOAD',
      'draggable Node — DRAG, CLICK',
      'textbox Terms — CLICK, SCROLL_DOWN',
      'region Hours — SCROLL_DOWN, SCROLL_UP',
    ]);
  });

  test.for([
    ['display', '.row button { display: none } .row:hover button { display: inline }', ''],
    [
      'a nested rule',
      '.row { button { visibility: hidden } &:is(:hover, :focus-within) button { visibility: visible } }',
      '',
    ],
    [
      'a utility class',
      '.row button { opacity: 0 } .on\\:hover:is(:where(.row):hover *) { @media screen { opacity: 1 } }',
      '',
    ],
    ['script', '.row:not(.over) button { display: none }', `onmouseenter="classList.add('over')"`],
  ])('a row says that it has actions which %s shows on hover', async ([, style, handler]) => {
    const row = (name) =>
      `<div class="row" ${handler}>${name} <button class="on:hover" onclick="report(parentNode.innerText)">Delete</button></div>`;
    const site = await agent.visit(
      `<style>${style}</style><p style="height: 200px"></p>${row('<a href="/a">Ann</a>')}<p>Gap</p>${row('Bo')}`,
    );
    expect(agent.rows(/more on hover/)).toEqual([
      expect.stringContaining('link Ann'),
      expect.stringContaining('text Bo'),
    ]);
    await agent.run('HOVER', /Bo/);
    await agent.run('CLICK', /button Delete/);
    expect(site.reports).toEqual(['Bo Delete']);
  });

  test('a covered control is not called disabled', async () => {
    await agent.visit(`<p><a href="/a" style="pointer-events: none">Locked</a> <button disabled>Off</button></p>
      <p style="position: fixed; bottom: 0"><a href="/b" style="pointer-events: none">Beneath</a></p>
      <div style="position: fixed; inset: auto 0 0; height: 90px; background: tan">Cookies</div>`);
    expect(agent.text).toMatch(/^Disabled: Locked, Off$/m);
  });

  test('a double click on a list box keeps its choice', async () => {
    const site = await agent.visit(
      `<select size="5" aria-label="File" ondblclick="report(value)"><option selected>a${each(['b', 'c', 'd', 'e'], (name) => `<option>${name}`)}</select>`,
    );
    await agent.run('DOUBLE_CLICK', /File/);
    expect(site.reports).toEqual(['a']);
  });
});

describe('names', () => {
  test('a field is named by the words beside it or above its column', async () => {
    await agent.visit(`<div><div><div>Host</div><div><div><input></div></div></div>
      <div><label>名称</label><div><span>¥</span><input placeholder="请输入"></div></div>
      <div><p>Find what you need</p><input placeholder="Search"></div>
      <div><input type="checkbox"> <span>Remember me</span></div>
      <div><span>Alerts</span> <button role="switch" aria-checked="true" style="height: 20px"></button></div></div>
      <div><table width="400"><tr><th width="200">Item<th>Qty</table><table width="400"><tr><td width="200">Pears<td><input size="3"></table></div>`);
    expect(names()).toEqual([
      'textbox Host',
      'textbox 名称',
      'textbox Search',
      'checkbox Remember me (not checked)',
      'switch Alerts (checked)',
      'textbox Qty {Pears}',
    ]);
    expect(
      (await agent.call('browser_act', { observation: agent.observation, intent: 'type "x" into "请输入"' })).text,
    ).toMatch(/^Executed TYPE_TEXT on 名称/);
  });

  test('a picture is named by its tooltip, class, file or colour, and not by text of size zero', async () => {
    await agent.visit(`${ICONS}<p><button data-tooltip="Print page"><i></i></button><button><svg width="9" height="9" data-testid="ContentCopyIcon"/></button>
      <button><i style="background: url(/img/zoom-in@2x.png)"></i></button><button class="box" style="font-size: 0" title="Refresh">btn_17</button>
      <button class="box" style="font-size: 0">Close</button></p>
      <p>${each(['red', 'navy', 'oklch(0.9 0.19 105)'], (colour) => `<span class="box" style="background: ${colour}" onclick=""></span>`)}</p>`);
    expect(names().map((name) => name.replace(/^\w+ | #.*/g, ''))).toEqual([
      'Print page',
      'content copy',
      'zoom in',
      'Refresh',
      'Close',
      'red',
      'blue',
      'yellow',
    ]);
  });
});

describe('context', () => {
  test('a panel gives its heading, and its other words renumber nothing', async () => {
    const panel = (title) =>
      `<div class="card"><h2>${title}</h2><p>${'Words about this part. '.repeat(6)}<b>Idle</b></p><button>Edit</button></div>`;
    const site = await agent.visit(
      `${each(['Billing', 'Shipping'], panel)}<script>onSignal(() => (document.querySelector('b').textContent = 'Busy'))</script>`,
    );
    const before = agent.rows();
    expect(names()).toEqual(['button Edit {Billing}', 'button Edit {Shipping}']);
    await site.signal();
    await agent.page();
    expect(agent.rows()).toEqual(before);
  });

  test('deleting its last twin does not renumber a control', async () => {
    const item = (name) =>
      `<div><b>${name}</b> <div><span>Draft</span> <button onclick="report('${name}'); parentNode.parentNode.remove()">Delete</button></div></div>`;
    const site = await agent.visit(`<section><h2>People</h2>${each(['Ann', 'Bo'], item)}</section>`);
    expect(await agent.steps(['CLICK', /Ann/], ['CLICK', /Bo/])).not.toContain('Nothing was executed');
    expect(site.reports).toEqual(['Ann', 'Bo']);
  });

  test('links with one label show where they differ', async () => {
    await agent.visit(
      `<p><a href="/v1/docs?utm=1">Docs</a> <a href="https://example.com/docs">Docs</a> <a href="?page=2">More</a> <a href="?page=3">More</a> <a href="/">Home</a> <a href="/">Home</a></p>`,
    );
    expect(agent.rows().map((line) => /"(.*)"/.exec(line)?.[1])).toEqual([
      '/v1/docs',
      'example.com/docs',
      '?page=2',
      '?page=3',
      undefined,
      undefined,
    ]);
  });

  test("a calendar's day shows its month", async () => {
    const days = [29, 30, ...Array.from({ length: 31 }, (_, day) => day + 1), 1, 2];
    const weeks = each(days, (day, place) => `${place % 7 ? '' : '<tr>'}<td><button>${day}</button>`);
    await agent.visit(`<div><div><button>‹</button> 2031年 5月</div><div><table>${weeks}</table></div></div>`);
    expect(names(/button (17|30|2) /).map((name) => name.slice(7))).toEqual([
      '30 {before 2031年 5月}',
      '2 {2031年 5月}',
      '17 {2031年 5月}',
      '30 {2031年 5月}',
      '2 {after 2031年 5月}',
    ]);
  });
});

describe('states', () => {
  test('where ARIA and an input disagree, the one that is drawn holds', async () => {
    const hidden = 'style="position: absolute; width: 0; opacity: 0"';
    await agent.visit(`<style>.styled:checked + span { color: blue }</style>
      <label><input type="checkbox" role="switch" aria-checked="true" ${hidden}><span>By script</span></label>
      <label><input type="checkbox" checked aria-checked="false" class="styled" ${hidden}><span>By style</span></label>
      <label><input type="checkbox" checked aria-checked="false">By the browser</label>`);
    expect(agent.rows(/\(checked\)/)).toHaveLength(3);
  });

  test('the current page, a sort order and a choice by class are states', async () => {
    await agent.visit(`<a href="/" aria-current="page">Home</a><ul><li class="active"><a href="/n">News</a><li class="inactive"><a href="/o">Old</a></ul>
      <table><tr><th aria-sort="ascending"><button>Price</button></table>
      <p><b onclick="" class="size is-selected">S</b> <b onclick="" class="size not-selected">M</b></p>`);
    expect(names()).toEqual([
      'link Home (current)',
      'link News (active)',
      'link Old',
      'button Price (sorted ascending)',
      'clickable S (selected)',
      'clickable M',
    ]);
  });

  test('the focus is shown, and is not guarded', async () => {
    const site =
      await agent.visit(`<p><button id="one" onclick="report('one')">One</button></p><p><button id="two">Two</button></p>
      <script>one.focus(); onSignal(() => two.focus())</script>`);
    expect(names()).toEqual(['button One (focused)', 'button Two']);
    await site.signal();
    await agent.run('CLICK', /One/);
    expect(site.reports).toEqual(['one']);
  });
});
