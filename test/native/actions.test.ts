import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { useNativeAgent } from './support.ts';

const agent = useNativeAgent(['--action-timeout-ms', '200', '--dialog-timeout-ms', '0']);

describe('input', () => {
  test('click, double click and hover reach the element as trusted events', async () => {
    const site = await agent.go(`<button onclick="report('click ' + event.isTrusted)">One</button>
      <p ondblclick="report('double')">Two</p><h2 onmouseenter="report('over')">Three</h2>`);
    expect(await agent.click('One')).toMatch(/^Executed click on One\.\nPage http/);
    await agent.click('Two', { dblClick: true });
    await agent.use('hover', { uid: agent.uid('Three') });
    expect(site.reports).toEqual(['click true', 'double', 'over']);
  });

  test('fill types, chooses and ticks, and a second fill with the same value undoes nothing', async () => {
    const site =
      await agent.go(`<form onsubmit="report(new URLSearchParams(new FormData(this)) + ' ' + lamp.ariaChecked); return false">
      <input name="n" aria-label="Nights" value="1"><input name="d" aria-label="Day" type="date">
      <select name="b" aria-label="Bed"><option value="s">Single<option value="d">Double</select>
      <select name="x" aria-label="Extras" multiple><option>Cot<option>Desk</select>
      <label><input name="m" type="checkbox"> Meal</label><label><input name="p" type="checkbox" checked> Pet</label>
      <label><input name="r" type="radio"> Cash</label>
      <div id="lamp" role="switch" aria-checked="false" onclick="this.ariaChecked = this.ariaChecked === 'false'">Lamp</div>
      <button>Book</button></form>`);
    const values = {
      Nights: 3,
      Day: '2031-03-09',
      Bed: 'd',
      Extras: 'Desk',
      Meal: 'Yes',
      Pet: false,
      Cash: 'on',
      Lamp: '1',
    };
    for (const [name, value] of Object.entries(values)) {
      expect(await agent.fill(name, value)).toMatch(/^Executed \w+ on \w+\.\n/);
    }
    for (const name of ['Extras', 'Meal', 'Lamp']) {
      expect(await agent.fill(name, values[name])).toContain('no input was sent');
    }
    await agent.click('Book');
    expect(site.reports).toEqual(['n=3&d=2031-03-09&b=d&x=Desk&m=on&r=on true']);
  });

  test('fill picks from a custom list, and only types where the words are no option or the field keeps any text', async () => {
    const list = (
      name,
      kind,
    ) => `<div class="${kind}"><input role="combobox" aria-label="${name}" aria-controls="${name}"
        onclick="${name}.hidden = false"></div>
      <ul id="${name}" role="listbox" hidden><li role="option" onclick="report('${name}'); ${name}.hidden = true;
        ${name}.previousElementSibling.firstChild.value = 'Oslo'">Oslo</ul>`;
    const site = await agent.go(list('City', 'select') + list('Search', 'suggest'));
    expect(await agent.fill('City', 'Oslo')).toMatch(/^Executed \w+ on City\.\n/);
    await agent.fill('Search', 'Oslo');
    await agent.fill('City', 'Ber');
    expect(await agent.snapshot()).toMatch(/City.*Ber[^]*Search.*Oslo/);
    expect(site.reports).toEqual(['City']);
  });

  test('a fill that cannot work, or does not hold, says so', async () => {
    const site =
      await agent.go(`<button onclick="report('go')">Go</button><select aria-label="Bed"><option>Single</select>
      <label><input type="radio" checked> Cash</label><label><input type="checkbox" onclick="return false"> Stuck</label>
      <input aria-label="Code" maxlength="2">`);
    expect(await agent.fill('Go', 'x')).toMatch(/^Refused: button "Go" does not take browser_fill\./);
    expect(await agent.fill('Bed', 'SELECT')).toMatch(
      /^Refused: no option is labelled "SELECT"\. Options include "Single"/,
    );
    expect(await agent.fill('Cash', 'false')).toMatch(/^Refused: "Cash" is a radio button/);
    expect(await agent.fill('Stuck', 'true')).toContain('but the field holds "not checked"');
    expect(await agent.fill('Code', 'abcd')).toContain('but the field holds "ab"');
    expect(site.reports).toEqual([]);
  });

  test('drag drops one element on another, which need not be a control', async () => {
    const site = await agent.go(`<p draggable="true" ondragstart="event.dataTransfer.setData('text', 'card')">Card</p>
      <div style="height: 90px" ondragover="return false" ondrop="report(event.dataTransfer.getData('text'))">Done</div>`);
    await agent.use('drag', { from_uid: agent.uid('Card'), to_uid: agent.uid('Done') });
    expect(site.reports).toEqual(['card']);
  });

  test('keys and chords go to the focus, unless the page has moved it since', async () => {
    const site =
      await agent.go(`<input aria-label="Query" onkeydown="event.key === 'Enter' && report('[' + this.value + ']')">
      <button id="wipe" onclick="report('wipe')">Wipe</button><script>onSignal(() => wipe.focus())</script>`);
    await agent.fill('Query', 'owls');
    for (const key of ['Control+A', 'x', 'Enter']) await agent.use('press_key', { key });
    expect(await agent.use('press_key', { key: 'Entre' })).toMatch(
      /^Refused: "Entre" is not a key.* browser_fill types/,
    );
    await site.signal();
    expect(await agent.use('press_key', { key: 'Enter' })).toMatch(/^Nothing was executed: the focus moved/);
    expect(site.reports).toEqual(['[x]']);
  });

  test('a prompt blocks the page until it is answered, and uids work again afterwards', async () => {
    const site = await agent.go(`<form onsubmit="return false"><b id="out">None</b>
      <button onclick="report(out.textContent = String(prompt('Name?')))">Ask</button></form>`);
    expect(await agent.use('handle_dialog', { action: 'accept' })).toMatch(/^Refused: no dialog is open/);
    expect(await agent.click('Ask')).toContain('Dialog: prompt "Name?"');
    expect(await agent.click('Ask')).toMatch(/^Refused: a dialog is open\. Answer it with browser_handle_dialog/);
    expect(await agent.use('take_snapshot')).toMatch(/^Dialog: prompt/);
    await agent.use('handle_dialog', { action: 'accept', promptText: 'Ada' });
    await agent.click('Ask');
    await agent.use('handle_dialog', { action: 'dismiss' });
    expect(site.reports).toEqual(['Ada', 'null']);
  });
});

describe('guards', () => {
  const SHOP = `<form onsubmit="report('buy ' + total.textContent); return false">
      <input aria-label="Count" oninput="total.textContent = this.value * 5; buy.disabled = false">
      Total <b id="total">0</b> <button id="buy" disabled>Buy</button></form>
    <p><input aria-label="Note"></p><script>onSignal(() => total.textContent = 999)</script>`;

  test("a uid survives what the agent's own calls change around it", async () => {
    const site = await agent.go(SHOP);
    for (let count = 1; count <= 10; count++) await agent.fill('Count', count);
    await agent.click('Buy');
    expect(site.reports).toEqual(['buy 50']);
  });

  test('what the page changed by itself is refused, also after other calls, until a new snapshot shows it', async () => {
    const site = await agent.go(SHOP);
    await agent.fill('Count', 2);
    await site.signal();
    expect(await agent.click('Buy')).toMatch(/^Nothing was executed: .*Total 10.*Total 999/);
    await agent.fill('Note', 'gift');
    await agent.use('take_snapshot', { selector: '[aria-label=Note]' });
    expect(await agent.click('Buy')).toMatch(/^Nothing was executed: /);
    expect(site.reports).toEqual([]);
    await agent.snapshot();
    await agent.click('Buy');
    expect(site.reports).toEqual(['buy 999']);
  });

  test("a wait accepts the late effects of the agent's action, and nothing if it has not acted", async () => {
    const site = await agent.go(SHOP.replace(' disabled>', '>'));
    await site.signal();
    await agent.use('wait_for', { text: 'Total 999' });
    expect(await agent.click('Buy')).toMatch(/^Nothing was executed: /);
    await agent.snapshot();
    await agent.fill('Count', 2);
    await site.signal();
    await agent.use('wait_for', { text: 'Total 999' });
    await agent.click('Buy');
    expect(site.reports).toEqual(['buy 999']);
  });

  test("a row that the agent's own click gave to another item is not clicked", async () => {
    const site = await agent.go(`<button onclick="who.textContent = 'Bob'">Sort</button>
      <ul><li><span id="who">Alice</span> <button onclick="report('delete')">Delete</button></ul>`);
    const old = agent.uid('Delete');
    await agent.click('Sort');
    expect(await agent.click('Delete')).toMatch(/^Nothing was executed: .*"Alice" to "Bob"/);
    await agent.snapshot();
    expect(await agent.use('click', { uid: old })).toMatch(/^Nothing was executed: /);
    expect(site.reports).toEqual([]);
  });

  test('a covered or disabled element is refused, not forced', async () => {
    const site = await agent.go(`<body onclick="report('click')"><button disabled>Pay</button>
      <p style="position: relative"><button>Order</button><input type="checkbox" aria-label="Agree">
      <i style="position: absolute; inset: 0">Cookies</i>`);
    expect(await agent.click('Order')).toMatch(/^Nothing was executed: button "Order" is covered by "Cookies"/);
    expect(await agent.fill('Agree', 'true')).toMatch(/^Nothing was executed: .*covered/);
    expect(await agent.click('Pay')).toMatch(/^Nothing was executed: button "Pay" is disabled/);
    expect(site.reports).toEqual([]);
  });

  test('a stale, unknown or malformed uid is an error, and nothing else is clicked', async () => {
    const site =
      await agent.go(`<div id="box" onclick="report('click')"><button>Save</button></div><button>Stay</button>
      <script>onSignal(() => box.innerHTML = box.innerHTML)</script>`);
    const stay = agent.uid('Stay');
    await site.signal();
    expect(await agent.click('Save')).toMatch(/^Error: uid \S+ is stale: button "Save" has left the page\. Take a new/);
    expect(await agent.use('click', { uid: stay.replace('0_', '7_') })).toMatch(/^Error: uid \S+ is unknown/);
    expect(await agent.use('click', { uid: '#box' })).toMatch(/^Error: Bad arguments .*such as 0_12/);
    expect(await agent.use('drag', { from_uid: stay, to_uid: '0_99999' })).toMatch(/^Error: uid 0_99999/);
    await agent.use('navigate_page', { type: 'reload' });
    expect(await agent.use('click', { uid: stay })).toMatch(/^Error: uid \S+ is stale/);
    expect(site.reports).toEqual([]);
  });
});

describe('files', () => {
  const read = (path: string): string => readFileSync(join(agent.scratch.cwd, path), 'utf8');

  test('a file goes to an input or through a chooser, but only from the allowed paths', async () => {
    const site = await agent.go(`<body onchange="report(event.target.id + ' ' + event.target.files[0].size)">
      <input id="direct" type="file" aria-label="Scan"><button onclick="behind.click()">Attach</button>
      <input id="behind" type="file" hidden>`);
    writeFileSync(join(agent.scratch.cwd, 'scan.txt'), 'scan');
    writeFileSync(join(agent.scratch.root, 'private.txt'), 'private');
    const upload = (name: string, filePath: string) => agent.use('upload_file', { uid: agent.uid(name), filePath });
    expect(await upload('Scan', '../private.txt')).toMatch(/^Refused: .*allowPaths/);
    expect(await upload('Scan', 'missing.txt')).toMatch(/^Refused: there is no file/);
    await upload('Scan', 'scan.txt');
    await upload('Attach', 'scan.txt');
    expect(site.reports).toEqual(['direct 4', 'behind 4']);
  });

  test('a download comes from an address, a link or a button, with cookies, and overwrites nothing', async () => {
    const site = await agent.go({
      '/': `<a href="/notes.txt">Notes</a><button onclick="make()">Export</button><p id="blob"></p><script>
        document.cookie = 'who=ada';
        const href = blob.textContent = URL.createObjectURL(new Blob(['made here']));
        const make = () => Object.assign(document.createElement('a'), { href, download: 'made.txt' }).click()</script>`,
      '/notes.txt': (request, response) => response.setHeader('content-type', 'text/plain').end(request.headers.cookie),
    });
    await agent.use('download', { url: `${site.url}/notes.txt`, filePath: 'mine/a.txt' });
    expect(await agent.use('download', { url: 'data:text/plain,inline', filePath: 'mine/a.txt' })).toContain(
      'a (2).txt',
    );
    await agent.use('download', { url: /blob:[^"]+/.exec(agent.tree)[0], filePath: 'mine/b.txt' });
    await agent.use('download', { uid: agent.uid('Notes') });
    await agent.use('download', { uid: agent.uid('Export'), filePath: 'mine' });
    const files = ['mine/a.txt', 'mine/a (2).txt', 'mine/b.txt', 'downloads/notes.txt', 'mine/made.txt'];
    expect(files.map(read)).toEqual(['who=ada', 'inline', 'made here', 'who=ada', 'made here']);
  });

  test('a click that brings two files reports both, and moves neither to filePath', async () => {
    await agent.go(`<button onclick="make('one'); make('two')">Export all</button><script>
      const make = (name) => Object.assign(document.createElement('a'), { href: 'data:,' + name, download: name + '.txt' }).click()</script>`);
    const text = await agent.use('download', { uid: agent.uid('Export all'), filePath: 'mine/only.txt' });
    expect(text.match(/^Download: /gm)).toHaveLength(2);
    expect(['downloads/one.txt', 'downloads/two.txt'].map(read)).toEqual(['one', 'two']);
  });

  test('a download that cannot be had says why', async () => {
    const site = await agent.go('<button>Idle</button>');
    expect(await agent.use('download', {})).toMatch(/^Error: .*either url or uid/);
    expect(await agent.use('download', { url: `${site.url}/none` })).toMatch(/^Download not saved: /);
    expect(await agent.use('download', { url: site.url, filePath: '../out.txt' })).toMatch(/^Refused: /);
    expect(await agent.use('download', { uid: agent.uid('Idle'), timeout: 300 })).toMatch(/^Error: .*within 300 ms/);
    expect(existsSync(join(agent.scratch.root, 'out.txt'))).toBe(false);
  });

  test('without allowEval no function runs', async () => {
    const site = await agent.go('<p>Plain');
    for (const name of ['evaluate_script', 'wait_for']) {
      expect(await agent.use(name, { function: '() => report(1)' })).toMatch(/^Refused: .*allowEval/);
    }
    expect(site.reports).toEqual([]);
  });
});
