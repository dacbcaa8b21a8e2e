import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';
import { PACKAGES, widgetRoutes } from '../widgets/bundle.ts';
import { readingWith } from './support.ts';

const agent = useAgent({ flags: ['--headless', '--allow-eval'] });
const { read, body, saved, parts } = readingWith(agent);
const records = async (input = {}) => JSON.parse(await body({ format: 'json', ...input }));
const range = (length, make) => Array.from({ length }, (_, n) => make(n));

test('spans are filled and two header rows become one, in Markdown too', async () => {
  await agent.visit(`<table><caption>Sales</caption>
    <thead><tr><th rowspan="2">Team<th colspan="2">2025<th rowspan="2">2024<th rowspan="2">
      <tr><th>Q1<th>Q2<th hidden>Q3</thead>
    <tfoot><tr><td colspan="3">Total<td>9<td></tfoot>
    <tr><td rowspan="2"><a href="/red">Red</a><td>1<td><td><s>5</s> 4<td><input value="7">
    <tr><td colspan="2">none<td>a<br>b<td><button role="switch" aria-checked="true" style="padding: 8px"></button></table>`);
  expect(await body({ format: 'csv' })).toBe(
    'Team,2025 / Q1,2025 / Q2,2024,Column 5\nRed,1,,~~5~~ 4,7\nRed,none,none,"a\nb",[x]\nTotal,Total,Total,9,',
  );
  expect(await body({ format: 'json' })).toMatch(/^\[\n{"Team":"Red","2025 \/ Q1":"1","2025 \/ Q2":"","2024":/);
  expect(await body()).toContain('| [Red](/red) | none |  | a b | [x] |\n| Total |  |  | 9 |  |');
});

test('a header that is a table of its own is joined, also where it is scrolled out of view', async () => {
  await agent.visit(`<style>table { width: 900px; table-layout: fixed }</style><div style="width: 300px">
    <div style="overflow: hidden"><table><thead><tr><th>Item<th>Count</table></div>
    <div style="overflow: auto"><table><tr aria-hidden="true" style="height: 0"><td><td><tr><td>Rope<td>3</table></div></div>`);
  expect(await body()).toBe('| Item | Count |\n| --- | --- |\n| Rope | 3 |');
  expect(await records({ find: 'Count' })).toEqual([{ Item: 'Rope', Count: '3' }]);
});

test('a title, filters, a sort mark and repeated headings are no part of the data, and icons are', async () => {
  const icon = 'style="display: inline-block; width: 12px; height: 12px"';
  await agent.visit(`<table><thead><tr><th colspan="2">Staff<tr><th>Name ▼<th>Active<tr><th><input value="a"><th></thead>
    <tr><td>Ann<td><svg ${icon} aria-label="Yes"></svg><tr><th>Name ▼<th>Active<tr><td>Dan<td><i class="fa fa-ban" ${icon}></i>
    <tr><td>Fay<td><i style="font-family: 'Material Icons'">check</i><tr><td>Jan<td><progress value="3" max="10"></progress></table>`);
  expect(await body({ format: 'csv' })).toBe('Name,Active\nAnn,Yes\nDan,ban\nFay,check\nJan,3 of 10');
});

test('plain boxes in columns under headings are a table', async () => {
  const row = (...cells) =>
    `<div style="display: flex">${cells.map((text) => `<div style="width: 90px">${text}</div>`).join('')}</div>`;
  await agent.visit(
    `<div>${row('<b>Name</b>', '<b>Age</b>', '<b>City</b>')}${row('Ann', '', 'Oslo')}${row('Dan', 4, '')}</div>`,
  );
  expect(await body({ format: 'csv' })).toBe('Name,Age,City\nAnn,,Oslo\nDan,4,');
  expect(await body()).toContain('| Ann |  | Oslo |');
});

test('pinned columns that are a copy of the table are read once, and a table beside it stays apart', async () => {
  const table = (...rows) =>
    `<table>${rows.map((cells, n) => `<tr>${cells.map((text) => (n ? '<td>' : '<th>') + text).join('')}`).join('')}</table>`;
  const hidden = (text) => `<span style="visibility: hidden">${text}</span>`;
  await agent.visit(`<style>table { width: 600px; table-layout: fixed; border-spacing: 0 }</style>
    <div style="display: flex"><div style="position: relative; width: 400px">
      <div style="overflow: auto">${table([hidden('Id'), 'City', 'Sum'], [hidden('A1'), 'Oslo', 3], [hidden('A2'), 'Quito', 4])}</div>
      <div style="position: absolute; top: 0; width: 200px; overflow: hidden">
        ${table(['Id', hidden('City'), hidden('Sum')], ['A1', hidden('Oslo'), hidden(3)], ['A2', hidden('Quito'), hidden(4)])}</div>
    </div>${table(['Other'], ['x'])}</div>`);
  expect(await body({ format: 'csv', find: 'A2' })).toBe('Id,City,Sum\nA1,Oslo,3\nA2,Quito,4');
  expect((await body()).match(/A1.*|Other/g)).toEqual(['A1 | Oslo | 3 |', 'Other']);
});

test('find in a long table gives its header and every row that matches', async () => {
  await agent.visit(
    `<table><tr><th>Id<th>Note<th>City${range(400, (n) => `<tr><td>Order ${n}<td><td>${n % 300 ? 'Oslo' : 'Quito'}`).join('')}`,
  );
  expect(await body({ find: 'quito' })).toBe(
    '| Id | Note | City |\n| --- | --- | --- |\n| Order 0 |  | Quito |\n| Order 300 |  | Quito |',
  );
});

test('a table with a further page says so, and its last page does not', async () => {
  const paged = (state) =>
    `<div><table><tr><th>Id<tr><td>1</table></div><ul><li><button aria-label="Next page" ${state}>›</button></ul>`;
  await agent.visit(paged(''));
  expect(await read({ format: 'csv' })).toContain('Note: These are the rows of this page only. "Next page" may lead');
  await agent.visit(paged('disabled'));
  expect(await read({ format: 'csv' })).not.toContain('Note:');
});

test('a list that loads more at its end is followed to its last row, and put back', async () => {
  await agent.visit(`<div id="list"></div><p id="mark" class="loading">Loading</p><script>
    const more = () => {
      for (let n = 0; n < 30; n++) list.innerHTML += '<p style="height: 50px"><b class="who">P' + list.children.length + '</b> <i class="age">3</i>';
      mark.hidden = true;
    };
    more();
    onscroll = () => {
      if (!mark.hidden || list.children.length === 90 || scrollY + innerHeight < list.offsetHeight) return;
      mark.hidden = false;
      setTimeout(more, list.children.length === 30 ? 600 : 0);
    }</script>`);
  expect(await records()).toEqual(range(90, (n) => ({ who: `P${n}`, age: '3' })));
  expect(await agent.evaluate('scrollY')).toBe(0);
});

test('an ARIA grid is read in the order seen, with the cells that it leaves out', async () => {
  const cell = (role, column, text) =>
    `<div role="${role}" style="position: absolute; left: ${column * 90}px">${text}</div>`;
  const row = (...cells) => `<div role="row" style="height: 20px; position: relative">${cells.join('')}</div>`;
  await agent.visit(`<div role="grid">${row(...['A', 'B', 'C'].map((name, n) => cell('columnheader', n, name)))}
    ${row(cell('gridcell', 2, 3), cell('gridcell', 0, 1), cell('gridcell', 1, 2))}${row(cell('gridcell', 2, 6))}</div>`);
  expect(await body({ format: 'csv' })).toBe('A,B,C\n1,2,3\n,,6');
  expect(await body()).toContain('| 1 | 2 | 3 |\n|  |  | 6 |');
});

test('find and within name a table, in a frame too, and otherwise it is the largest', async () => {
  const table = (name, rows, more = '') =>
    `<table ${more}><tr><th>${name}<th>N${range(rows, (n) => `<tr><td>x<td>${n}`).join('')}`;
  await agent.visit({
    '/': `<h2>Small</h2>${table('First', 2)}<tr><td><button>Edit</button><td></table>
      <section><div><h2>Refunds</h2><button>Export</button></div>${table('Second', 3)}</table></section>
      ${table('Third', 1, 'aria-label="Taxes"')}</table><iframe src="OTHER_SITE/inner"></iframe>`,
    '/inner': table('Framed', 9),
  });
  const within = agent.numberOf(/Edit/);
  const heads = [];
  for (const input of [{}, { within }, { find: 'refunds' }, { find: 'Taxes' }, { find: 'Second' }]) {
    heads.push(Object.keys((await records(input))[0])[0]);
  }
  expect(heads).toEqual(['Framed', 'First', 'Second', 'Third', 'Second']);
  await agent.visit('<p>Only words.</p>');
  expect((await agent.call('browser_download', { format: 'csv' })).text).toMatch(/^No table/);
});

test('repeated cards become rows, and one that lacks a part shifts nothing', async () => {
  const card = (
    n,
  ) => `<div class="card"><img alt="Photo" width="20" height="20"><h3><a href="/p/${n}">Kettle: model ${n}</a></h3>
    ${n === 1 ? '<span class="badge">Sale</span>' : ''}<p class="price">$${n}9</p>${n === 2 ? '' : `<p>Stock: ${n}</p>`}
    <dl><dt>Colour<dd>Red</dl><button>Buy</button></div>`;
  const site =
    await agent.visit(`<nav><ul>${range(30, (n) => `<li><a href="/${n}"><b>Menu</b> <i>${n}</i></a>`).join('')}</ul></nav>
    <main><div class="row">${card(0)}${card(1)}</div><div class="row">${card(2)}${card(3)}</div></main>`);
  expect(await records()).toEqual(
    range(4, (n) => ({
      title: `Kettle: model ${n}`,
      badge: n === 1 ? 'Sale' : '',
      price: `$${n}9`,
      Stock: n === 2 ? '' : `${n}`,
      Colour: 'Red',
      link: `${site.url}/p/${n}`,
    })),
  );
});

test('a CSV file is marked as UTF-8, holds no formula, and replaces no file', async () => {
  const cells = ['=1+1', '@SUM(A1)', '-2+3', '＝1', '-3.5', '-', 'Lee, "Ann"', '张三', '007'];
  await agent.visit(
    `<title>../名单</title><table><tr><th>=Name${cells.map((cell) => `<tr><td>${cell}`).join('')}</table>`,
  );
  const expected = `\ufeff'=Name\n'=1+1\n'@SUM(A1)\n'-2+3\n'＝1\n-3.5\n-\n"Lee, ""Ann"""\n张三\n007\n`;
  expect([await saved({ format: 'csv' }), await saved({ format: 'csv' })]).toEqual([expected, expected]);
  expect(agent.text).toContain('Rows saved: 9.');
  expect(readdirSync(join(agent.scratch.cwd, 'downloads')).sort()).toEqual(['_名单 (2).csv', '_名单.csv']);
  expect(JSON.parse(await saved({ format: 'json' })).map((row) => row['=Name'])).toEqual(cells);
  for (const input of [{}, { url: 'example.com', format: 'csv' }]) {
    expect(await agent.call('browser_download', input)).toMatchObject({ isError: true });
  }
});

test('no formula begins where a spreadsheet that splits at semicolons would begin a cell', async () => {
  const cells = ['a;=1+1;', 'a<br>@SUM(A1)', 'a; b', 'Buy<br>- tea (green)', ''];
  await agent.visit(
    `<table><tr><th>Text${cells.map((cell) => `<tr><td><span style="padding: 4px">${cell}</span>`).join('')}</table>`,
  );
  expect(await body({ format: 'csv' })).toBe(`Text\n"a;'=1+1;"\n"a\n'@SUM(A1)"\n"a; b"\n"Buy\n- tea (green)"\n""`);
});

test('a token in an address is blanked without the cells after it', async () => {
  await agent.visit('<table><tr><th>Link<th>Size<tr><td>https://a.example/?access_token=tiger-lily-1234<td>12</table>');
  expect(await body({ format: 'csv' })).toBe('Link,Size\n"https://a.example/?access_token=••••••",12');
});

/** 300 rows of which 12 exist at a time. `draw(first, numbers)` is script that puts them into `rows`. */
const virtual = (html, draw) => `${html}<script>
  pane.onscroll = () => {
    const first = Math.floor(pane.scrollTop / 30);
    (${draw})(first, Array.from({ length: Math.min(12, 300 - first) }, (_, n) => first + n));
  };
  pane.scrollTop = 3000; pane.onscroll()</script>`;
const PANE = 'id="pane" style="height: 300px; overflow: auto"';

test.each([
  [
    'a table with spacer rows, a sticky header and twin rows',
    `<div ${PANE}><table style="border-spacing: 0"><thead style="position: sticky; top: 0"><tr><th>Id<th>Half</thead><tbody id="rows"><tr style="height: 9000px"></table></div>`,
    `(first, numbers) => (rows.innerHTML = '<tr style="height:' + first * 30 + 'px"></tr>' + numbers.map((n) =>
      '<tr style="height: 30px"><td>' + (n >> 1) + '<td>x').join('') + '<tr style="height:' + (299 - numbers.at(-1)) * 30 + 'px">')`,
    (n) => ({ Id: `${n >> 1}`, Half: 'x' }),
  ],
  [
    'cards with no roles',
    `<div ${PANE}><div id="rows" style="height: 9000px; position: relative"></div></div>`,
    `(first, numbers) => (rows.innerHTML = numbers.reverse().map((n) =>
      '<div style="position: absolute; height: 30px; top:' + n * 30 + 'px"><b class="who">P' + n + '</b> <i class="age">3</i></div>').join(''))`,
    (n) => ({ who: `P${n}`, age: '3' }),
  ],
  [
    'cards in a box that moves with the view',
    `<div ${PANE}><div style="height: 9000px"><div id="rows"></div></div></div>`,
    `(first, numbers) => (rows.style.translate = '0 ' + first * 30 + 'px', rows.innerHTML = numbers.map((n) =>
      '<div style="height: 30px"><b class="who">P' + n + '</b> <i class="age">3</i></div>').join(''))`,
    (n) => ({ who: `P${n}`, age: '3' }),
  ],
  [
    'a grid whose cells come from a server, a hundred rows at a time',
    `<div role="grid" aria-rowcount="301"><div role="row" aria-rowindex="1"><span role="columnheader">Id</span></div>
      <div ${PANE}><div id="rows" style="height: 9000px; position: relative"></div></div></div><script>loaded = new Set([1])</script>`,
    `(first, numbers) => (rows.innerHTML = numbers.map((n) => {
      const block = Math.floor(n / 100);
      if (!loaded.has(block)) setTimeout(() => { loaded.add(block); pane.onscroll() }, 500);
      return '<div role="row" aria-rowindex="' + (n + 2) + '" style="position: absolute; height: 30px; top:' + n * 30 + 'px">' +
        '<span role="gridcell">' + (loaded.has(block) ? n : '') + '</span></div>';
    }).join(''))`,
    (n) => ({ Id: `${n}` }),
  ],
  [
    "a canvas grid's fallback table",
    `<div style="position: relative"><canvas width="300" height="300" style="position: absolute">
      <table role="grid" aria-rowcount="301"><thead><tr aria-rowindex="1"><th aria-colindex="1">Id</thead><tbody id="rows"></table></canvas>
      <div style="position: relative"><div ${PANE}><div style="height: 9030px"></div></div></div></div>`,
    `(first, numbers) => setTimeout(() => (rows.innerHTML = numbers.map((n) =>
      '<tr aria-rowindex="' + (n + 2) + '"><td aria-colindex="1">' + n).join('')), 60)`,
    (n) => ({ Id: `${n}` }),
  ],
])('%s says that it is partial, gives each row once, and is put back', async (_name, html, draw, record) => {
  await agent.visit(virtual(html, draw));
  await expect.poll(read).toMatch(/^Note: A list shows .*12/m);
  expect(await read({ find: '299' })).toMatch(/^Nothing matches.*\nNote: A list shows/m);
  expect(JSON.parse(await saved({ format: 'json' }))).toEqual(range(300, record));
  expect(agent.text).not.toContain('Note:');
  expect(await read({ find: '299' })).toContain('Nothing matches');
  expect(await agent.evaluate('pane.scrollTop')).toBe(3000);
});

test('a table that holds fewer rows than it counts says so', async () => {
  await agent.visit('<table aria-rowcount="51"><tr><th>Id<tr><td>1<tr><td>2</table>');
  expect(await read({ format: 'csv' })).toMatch(/^Note: Incomplete: the page counts 50 rows, and scrolling showed 2/m);
});

test('AG Grid with pinned columns and rows, virtual in both directions, is read whole and in parts', async () => {
  await agent.visit({
    '/lib/*': join(PACKAGES, 'ag-grid-community/dist'),
    '/': `<div id="grid" style="height: 500px; width: 900px"></div><script src="/lib/ag-grid-community.min.js"></script><script>
      const middle = [...'cdefghijklmn'];
      const record = (id) => Object.fromEntries(['id', 'a', 'b', ...middle, 'z'].map((key) => [key, key === 'e' && id % 2 ? '' : key + id]));
      agGrid.createGrid(grid, {
        columnDefs: [{ field: 'z', pinned: 'right', width: 90 }, { field: 'id', pinned: 'left', width: 90 },
          { headerName: 'Group', children: [{ field: 'a', filter: true, floatingFilter: true }, { field: 'b' }] },
          ...middle.map((field) => ({ field }))],
        rowData: Array.from({ length: 150 }, (_, id) => record(id)),
        pinnedBottomRowData: [record('Sum')],
      })</script>`,
  });
  await agent.run('WAIT', undefined, 'id0');
  const keys = ['id', 'a', 'b', ...'cdefghijklmn', 'z'];
  const line = (id) => keys.map((key) => (key === 'e' && id % 2 ? '' : key + id)).join();
  const expected = ['Id,Group / A,Group / B,C,D,E,F,G,H,I,J,K,L,M,N,Z', ...range(150, line), line('Sum')].join('\n');
  expect((await parts({ format: 'csv', maxChars: 4000 })).join('\n')).toBe(expected);
  expect(agent.text).not.toContain('Note:');
  expect(await read()).toMatch(/\| id0 \| a0 \|[^]*of its 151 rows/);
});

describe('the tables of Ant Design and Element Plus, with a pinned column', () => {
  let routes;
  beforeAll(async () => void (routes = await widgetRoutes('../../reading/tables.jsx')));

  test.each(['antd', 'antd-virtual', 'element', 'element-virtual'])('%s gives each row once', async (kind) => {
    await agent.visit(routes, `/?${kind}`);
    await agent.run('WAIT', undefined, 'A1');
    const lines = range(200, (n) => `A${n},张${n % 7},${n % 3 ? '' : '加急'},${n}.50`);
    expect(await body({ format: 'csv', find: '姓名' })).toBe(['编号,姓名,备注,金额', ...lines].join('\n'));
    expect(agent.text).not.toContain('Note:');
    expect(await body()).toContain('| A1 | 张1 |  | 1.50 |');
  });
});

test('editors that draw only the lines in view give their whole text', async () => {
  await agent.visit(await widgetRoutes('../../reading/editors.js'));
  const code = (name) => range(400, (n) => `${'\t'.repeat(n % 3)}${name} "${n}"  `).join('\n');
  await agent.run('WAIT', undefined, 'Monaco "1"');
  const before = await agent.evaluate('state()');
  for (const name of ['CodeMirror6', 'CodeMirror5', 'Ace', 'Monaco']) {
    await agent.page({ find: `${name} "1"` });
    expect(await body({ within: agent.numberOf(new RegExp(name)) })).toBe(code(name));
  }
  expect(await agent.evaluate('state()')).toEqual(before);
  expect(await body()).toContain(code('Ace').trimEnd());
});
