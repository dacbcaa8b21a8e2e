// Small pages, each built as a real application builds its own.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';

const agent = useAgent();
const names = (pattern = undefined) => agent.rows(pattern).map((line) => line.replace(/^\[\d+\] | —.*/g, ''));
const each = (items, html) => items.map(html).join('');
const ICONS = '<style>i { display: inline-block; width: 16px; height: 16px; background: gray }</style>';

describe('a flow chart', () => {
  const port = (way, x, y) =>
    `<g class="port-${way}" transform="translate(${x} ${y})"><rect width="10" height="10" style="cursor: crosshair" onmousedown="report('from ${way} ${y}')" onmouseup="report('to ${way}')"/></g>`;
  const node = (name, x, ports) =>
    `<g class="node" transform="translate(${x} 40)" style="cursor: move"><rect x="-20" width="30" height="50"/><rect width="100" height="50" fill="tan" onclick="report('${name}')"/><text x="20" y="25" pointer-events="none">${name}</text>${ports}</g>`;
  const CHART = `<svg width="600" height="200" onmousedown="" onclick="if (event.target === this) insertAdjacentHTML('beforeend', '<text y=190>New</text>')">
    <g class="link"><path d="M 120 55 H 300" stroke="red" stroke-width="20" opacity="0" onmousedown="report('wire')"/><path d="M 120 55 H 300" stroke="gray" pointer-events="none"/></g>
    ${node('Split', 20, port('output', 95, 10) + port('output', 95, 30))}${node('Log', 300, port('input', -5, 10))}</svg>`;

  test('has rows for its nodes, ports and wires', async () => {
    const site = await agent.visit(CHART);
    expect(names().slice(1)).toEqual([
      'clickable wire from Split to Log',
      'draggable Split',
      'draggable output port 1 {Split}',
      'draggable output port 2 {Split}',
      'draggable Log',
      'draggable input port {Log}',
    ]);
    await agent.run('DRAG', /port 2/, undefined, { to: agent.numberOf(/input port/) });
    await agent.steps(['CLICK', /wire/], ['CLICK', /draggable Log/]);
    expect(site.reports).toEqual(['from output 30', 'to input', 'wire', 'Log']);
  });

  test('keeps its number as it is drawn on', async () => {
    await agent.visit(CHART);
    const chart = agent.numberOf(/image/);
    expect(await agent.run('CLICK', chart, undefined, { at: [500, 150] })).toMatch(/^\| New$/m);
    expect(agent.numberOf(/image/)).toBe(chart);
  });
});

test('a place to drop files on offers UPLOAD, though it takes clicks too', async () => {
  const site = await agent.visit(`<div onclick="picker.click()" ondrop="">Drop files or click</div>
    <input id="picker" type="file" hidden onchange="report(files[0].name)">`);
  writeFileSync(join(agent.scratch.cwd, 'plan.txt'), 'Plan');
  await agent.run('UPLOAD', /Drop files or click — UPLOAD, CLICK/, undefined, { files: ['plan.txt'] });
  expect(site.reports).toEqual(['plan.txt']);
});

test("a select's arrow and a slider's track have no rows beside their field's", async () => {
  await agent.visit(`${ICONS}<div><input role="combobox" aria-label="Area"> <i class="icon-caret" onclick=""></i> <i class="icon-clear" onclick=""></i></div>
    <div onmousedown="" style="cursor: pointer"><div role="slider" aria-label="Share" aria-valuenow="5" tabindex="0" style="width: 20px">
    <div onclick="" style="height: 20px; background: white"></div></div></div>`);
  expect(names().map((name) => name.replace(/ [·{].*/, ''))).toEqual([
    'combobox Area',
    'clickable clear',
    'slider Share',
  ]);
});

test('a heat map is one row, and leaves room for what follows it', async () => {
  const day = (_, index) =>
    `<rect x="${(index % 50) * 10}" y="${Math.floor(index / 50) * 10}" width="9" height="9" onclick="report(${index})"/>`;
  const site = await agent.visit(
    `<svg width="500" height="70">${each(Array.from({ length: 350 }), day)}</svg><p><button>More</button></p>`,
  );
  expect(names()).toEqual([expect.stringMatching(/^image .*"500×70"/), 'button More']);
  await agent.run('CLICK', /image/, undefined, { at: [25, 15] });
  expect(site.reports).toEqual(['52']);
});

describe('a tooltip', () => {
  test('that turns a title into a label under the pointer changes no row', async () => {
    const site = await agent.visit(`${ICONS}<p><a href="#" onclick="report('bug')"><b title="Is broken">bug</b></a></p>
      <p><a href="#" title="Read more" onclick="report('more')">More</a></p><p><button title="Edit" onclick="report('edit')"><i class="icon-pencil"></i></button></p>
      <script>onmouseover = () => document.querySelectorAll('[title]').forEach((part) => {
        part.ariaLabel = part.dataset.tooltipContent = part.title;
        part.removeAttribute('title');
      })</script>`);
    await agent.steps(['CLICK', /bug/], ['CLICK', /More/], ['CLICK', /Edit/]);
    expect(site.reports).toEqual(['bug', 'more', 'edit']);
    expect(names().map((name) => name.replace(' (focused)', ''))).toEqual(['link bug', 'link More', 'button Edit']);
  });
});

describe('a button that holds its own menu', () => {
  const dropdown = (role, face, more = '') =>
    `<div role="${role}" tabindex="0" aria-haspopup aria-controls="${role + face.length}" aria-expanded="false" ${more} style="cursor: pointer"
      onclick="ariaExpanded = true; lastChild.hidden = false">${face}<div id="${role + face.length}" hidden><a href="#" role="menuitem">Copy</a> <a href="#" role="menuitem">Move</a></div></div>`;

  test('is one row, with the same name and value when it is open', async () => {
    await agent.visit(`${ICONS}${dropdown('menu', '<i class="icon-plus"></i>', 'data-tooltip="Create" onmouseenter=""')}
      ${dropdown('menu', 'Projects <i class="icon-gear"></i>')}<div>${dropdown('combobox', 'Labels')}</div>`);
    const shut = agent.rows(/collapsed/).map((line) => line.replace(/ \{.*\}| \(.*/g, ''));
    expect(agent.rows()).toHaveLength(3);
    expect(agent.text).not.toContain('more on hover');
    expect(shut.map((line) => line.replace(/^\S+ /, ''))).toEqual([
      'clickable Create',
      'clickable Projects',
      'combobox · "Labels"',
    ]);
    await agent.steps(['CLICK', /Create/], ['CLICK', /clickable Projects/], ['CLICK', /combobox/]);
    expect(agent.rows(/expanded/).map((line) => line.replace(/ \{.*\}| \(.*/g, ''))).toEqual(shut);
  });
});

describe('context', () => {
  test('is not the words of a pane, however few', async () => {
    const pane = (id, words) =>
      `<div id="${id}" style="height: 600px; flex: 1"><div style="height: 550px">${words}</div><button>Zoom</button></div>`;
    const site = await agent.visit(`<main style="display: flex">${pane('chart', 'Empty')}${pane('side', 'Tip 1')}</main>
      <script>onSignal(() => (side.firstChild.textContent = 'Another tip'))</script>`);
    const before = agent.rows();
    expect(names()).toEqual(['button Zoom', 'button Zoom']);
    await site.signal();
    await agent.page();
    expect(agent.rows()).toEqual(before);
  });

  test('is not a heading that stands below the control in a pane', async () => {
    await agent.visit(`<p><button>Back</button></p>
      <div><div><button>Back</button></div><div style="height: 500px"></div><h2>Commit</h2></div>`);
    expect(agent.text).not.toContain('{Commit}');
  });

  test("is the control's own line of a list, though its twin lies outside the list", async () => {
    const file = (name, note) => `<div class="file"><a href="/file">${name}</a> <span>${note}</span></div>`;
    await agent.visit(`<div class="files">${file('LICENSE', 'Added')}${file('README', 'Reworded')}</div>
      <div class="preview"><a href="/file">README</a> <p>Welcome</p></div>`);
    expect(names(/README/)).toEqual(['link README {Reworded}', 'link README {Welcome}']);
  });

  test('is not the other entries of a menu', async () => {
    const bar = each(
      ['Code', 'Issues', 'Wiki', 'Settings'],
      (name) => `<a class="item" href="/repo/${name}">${name}</a> `,
    );
    await agent.visit(`<nav aria-label="Site"><a href="/Issues">Issues</a></nav><div>${bar}</div>`);
    expect(names(/Issues/)).toEqual(['link Issues {Site} · "/Issues"', 'link Issues · "/repo/Issues"']);
  });

  test('is the column, for a control in its header', async () => {
    const header = (name) => `<th>${name} <i class="icon-filter" onclick=""></i>`;
    await agent.visit(`${ICONS}<table><thead><tr>${each(['City', 'Amount'], header)}</table>`);
    expect(names()).toEqual(['clickable filter {City}', 'clickable filter {Amount}']);
  });

  test('holds the values beside a control, or its own words, where nothing else tells it from its twin', async () => {
    await agent.visit(`<ol>${each(['payload', 'topic'], (name) => `<li>msg. <input value="${name}"> <button>Remove</button>`)}</ol>
      <p>${each([1, 2], (level) => `<button aria-label="Add heading">H${level}</button>`)}</p>`);
    expect(names(/button/)).toEqual([
      'button Remove {msg. payload}',
      'button Remove {msg. topic}',
      'button Add heading {H1}',
      'button Add heading {H2}',
    ]);
  });

  test('is the date, for a day in a strip of a week', async () => {
    await agent.visit(`<p>${each([8, 9], (day) => `<button title="2031-03-0${day}">${day}</button>`)}</p>`);
    expect(names()).toEqual(['button 8 {2031-03-08}', 'button 9 {2031-03-09}']);
  });
});

describe('names', () => {
  test("leave out the letters that a font draws as an icon, and fall back on a field's name in its form", async () => {
    const icon = (name) => `<span style="font-family: 'Material Symbols Rounded'">${name}</span>`;
    await agent.visit(`<p><button>${icon('keyboard_arrow_right')} More</button> <button>${icon('zoom_in')}</button></p>
      <form><select name="_filter_column"><option>city</select> ▾ <input name="filterValue"></form>
      <p><span onclick="" aria-hidden="true">/</span></p>`);
    expect(names()).toEqual([
      'button More',
      'button zoom in',
      'combobox filter column · "city"',
      'textbox filter value',
    ]);
  });

  test('are given once to an icon and the box that it fills', async () => {
    await agent.visit(
      `${ICONS}<a aria-label="Copy content" onclick="" style="cursor: pointer"><i class="icon-copy"></i></a>`,
    );
    expect(names()).toEqual(['clickable Copy content']);
  });

  test("leave out a row's buttons, a picture that repeats its caption, and the colour behind an icon", async () => {
    const picture = '<svg width="9" height="9"/>';
    await agent.visit(`<ul><li onclick="">Paper <button>Delete</button></ul>
      <p><button><img alt="Python 3" width="9" height="9"> Python 3</button></p>
      <p><button style="color: red">${picture}</button><button class="primary">${picture}</button></p><style>.primary { background: blue }</style>
      <div><span>Town</span><div><input placeholder="Please enter"></div></div>`);
    expect(names().map((name) => name.replace(/ \{.*/, ''))).toEqual([
      'clickable Paper',
      'button Delete',
      'button Python 3',
      'button',
      'button',
      'textbox Town',
    ]);
  });
});

test('a control that its class and its cursor show as disabled is named so', async () => {
  await agent.visit(`<p><a href="#" class="disabled" style="cursor: default">Deploy</a> <button class="alarm disabled">Alarm</button></p>
    <p style="pointer-events: none"><a href="/fork">Fork</a></p>`);
  expect(agent.text).toMatch(/^Disabled: Deploy, Fork$/m);
  expect(names()).toEqual(['button Alarm']);
});

test("a server's answer to a form is an alert, wherever it stands in the next page", async () => {
  await agent.visit({
    '/': '<meta name="referrer" content="no-referrer"><form action="/next"><button>Register</button></form>',
    '/next': '<p style="height: 2000px"></p><div class="ui message flash-error">The passwords differ.</div>',
  });
  expect(await agent.run('CLICK', /Register/)).toMatch(/^Alert: .*The passwords differ/m);
});

test('what a select reads out to screen readers is no alert', async () => {
  await agent.visit(`<div><input role="combobox" aria-label="Area" onclick="echo.textContent = 'east'; status_.textContent = 'Saved'">
    <span id="echo" aria-live="polite" style="position: absolute; width: 0; overflow: hidden"></span></div>
    <p id="status_" aria-live="polite" style="position: absolute; width: 0; overflow: hidden"></p>`);
  expect((await agent.run('CLICK', /Area/)).match(/^Alert: .*/gm)).toEqual(['Alert: "Saved"']);
});

test('a toast is an alert in an application that fills the window, where nothing is fixed', async () => {
  await agent.visit(`<div style="position: absolute; inset: 0"><div id="notifications" style="position: absolute; right: 0"></div>
    <button onclick="notifications.innerHTML = '<div class=notification><p>Deployed</p><button></button></div>';
      setTimeout(() => (notifications.querySelector('button').innerHTML = '<div class=toast-action>Undo</div>'))">Deploy</button></div>`);
  expect((await agent.run('CLICK', /Deploy/)).match(/^Alert: .*/gm)).toEqual(['Alert: "Deployed"']);
});
