// Pages whose data could come out short, or under the wrong heading, with nothing to say so.
import { expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';
import { readingWith } from './support.ts';

const agent = useAgent();
const { read, body } = readingWith(agent);
const csv = async () => (await body({ format: 'csv' })).split('\n');
const range = (length, make) => Array.from({ length }, (_, n) => make(n));
const each = (length, make) => range(length, make).join('');

const TABLE =
  '<table id="table" style="border-spacing: 0; position: absolute"><thead><tr><th>Id</thead><tbody id="rows"></table>';

test.each([
  ['around it', `<div style="height: 3030px">${TABLE}</div>`],
  ['behind it', `${TABLE}<div style="height: 3030px"></div>`],
])('a virtual table whose room is kept by a box %s is read whole', async (_name, html) => {
  await agent.visit(`<div id="pane" style="height: 300px; overflow: auto; position: relative">${html}</div><script>
    pane.onscroll = () => {
      const first = Math.floor(pane.scrollTop / 30);
      table.style.top = first * 30 + 'px';
      rows.innerHTML = Array.from({ length: Math.min(12, 100 - first) }, (_, n) => '<tr style="height: 30px"><td>' + (first + n)).join('');
    };
    pane.scrollTop = 900; pane.onscroll()</script>`);
  expect(await read()).toContain('Note: A list shows only');
  expect(await csv()).toEqual(['Id', ...range(100, String)]);
});

test('headings that are numbered from the first one in view stay over their own columns', async () => {
  await agent.visit(`<style>span { position: absolute; width: 100px } [role=row] { height: 20px }</style>
    <div role="grid" aria-colcount="9" id="pane" style="width: 300px; overflow: auto">
    <div id="rows" style="width: 900px; position: relative"></div></div><script>
    pane.onscroll = () => {
      const first = Math.min(Math.floor(pane.scrollLeft / 100), 5);
      const row = (role, word, base) => '<div role="row">' + [0, 1, 2, 3].map((n) =>
        '<span role="' + role + '" aria-colindex="' + (base + n + 1) + '" style="left:' + (first + n) * 100 + 'px">' + word + (first + n) + '</span>').join('') + '</div>';
      rows.innerHTML = row('columnheader', 'H', 0) + row('gridcell', 'v', first);
    };
    pane.onscroll()</script>`);
  expect(await csv()).toEqual(['H', 'v'].map((word) => range(9, (n) => word + n).join()));
});

test('a row of totals under the header is a row, and a tick in no colour is no tick', async () => {
  const tick = (colour) => `<i class="icon-ok" style="color: ${colour}"></i>`;
  await agent.visit(`<style>i::before { content: '\\e605' } i { display: inline-block; width: 14px }</style>
    <table><thead><tr><th>Name<th>Paid</thead><tr><th>All<th>1<tr><td>Ann<td>${tick('green')}<tr><td>Bob<td>${tick('transparent')}</table>`);
  expect(await csv()).toEqual(['Name,Paid', 'All,1', 'Ann,ok', 'Bob,']);
});

test('a CSS grid with no element for a row is a table', async () => {
  await agent.visit(`<div style="display: grid; grid-template-columns: 90px 90px 90px"><b>Name</b><b>Age</b><b>City</b>
    <span>Ann</span><span></span><span>Oslo</span><span>Bob</span><span>4</span><span>Rome</span></div>`);
  expect(await csv()).toEqual(['Name,Age,City', 'Ann,,Oslo', 'Bob,4,Rome']);
});

test('a card that lacks one of its plain paragraphs keeps its price under the others', async () => {
  await agent.visit(`<ul>${each(3, (n) => `<li><h3>T${n}</h3>${n === 1 ? '<p>Acme</p>' : ''}<p>$${n}</p>`)}</ul>`);
  expect((await csv()).slice(1)).toEqual(['T0,,$0', 'T1,Acme,$1', 'T2,,$2']);
  expect(agent.text).toContain('Note: Some cards lack a part');
});

test('a card with a class of its own is not dropped', async () => {
  const parts = (n) => `<h3>T${n}</h3><p class="price">$${n}</p>`;
  await agent.visit(`<div><div class="featured card"><b class="badge">Top</b>${parts(0)}</div>
    ${each(3, (n) => `<div class="card">${parts(n + 1)}</div>`)}<p>Prices include tax.</p></div>`);
  expect(await csv()).toEqual(['badge,title,price', 'Top,T0,$0', ',T1,$1', ',T2,$2', ',T3,$3']);
});

test('cards that fade in are scrolled to, and a reading that lacks them says so', async () => {
  const cards = each(12, (n) => `<article><h3>T${n}</h3><p class="price">$${n}</p></article>`);
  const page = `<style>article { opacity: 0; height: 200px; transition: opacity 0.1s }</style><div>${cards}</div>`;
  await agent.visit(`${page}<script>
    const watcher = new IntersectionObserver((all) => all.forEach((one) => one.isIntersecting && (one.target.style.opacity = 1)));
    document.querySelectorAll('article').forEach((card) => watcher.observe(card))</script>`);
  expect(await read()).toContain('Note: Some text further down is invisible');
  expect(await csv()).toEqual(['title,price', ...range(12, (n) => `T${n},$${n}`)]);

  await agent.visit(`${page}<style>article:nth-child(-n + 6) { opacity: 1 }</style>`);
  expect(await read({ format: 'csv' })).toContain('Note: Incomplete: some rows are blank');
});

test('further tables of the same columns are counted, unless one was named', async () => {
  await agent.visit(each(3, (n) => `<h2>Month ${n}</h2><table><tr><th>Who<th>Sum<tr><td>Ann<td>${n}</table>`));
  expect(await read({ format: 'csv' })).toContain('Note: The page has 2 more with these columns.');
  expect(await read({ format: 'csv', find: 'Month 1' })).not.toContain('more with');
});

test.each([
  ['2', '</table><b>1</b> <a href="?2">2</a> <a href="?3">3</a>'],
  ['Load 20 more', '</table><button>Load 20 more</button>'],
  ['Next', '<tfoot><tr><td><a href="?2">Next</a></table>'],
  [undefined, '</table><a href="?1">1</a> <a href="?2" aria-current="page">2</a>'],
])('the pager %s is named', async (name, end) => {
  await agent.visit(`<table><tr><th>Id<tr><td>a<tr><td>b${end}`);
  expect(/"(.*)" may lead to more/.exec(await read({ format: 'csv' }))?.[1]).toBe(name);
});
