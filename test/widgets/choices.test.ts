import { describe, expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';
import { widgetRoutes } from './bundle.ts';

const agent = useAgent();

describe.each([
  ['Ant Design', 'antd-choices.jsx'],
  ['Element Plus', 'element-choices.js'],
])('%s', async (_name, file) => {
  const routes = await widgetRoutes(file);

  test('virtual, searchable and multiple selects, a cascader, a tree and a slider are set in one list', async () => {
    const site = await agent.visit(routes);
    await agent.steps(
      ['SELECT', /combobox City/, 'City 60'],
      ['SELECT', /combobox Searched/, 'City 25'],
      ['SELECT', /combobox Coded/, 'city 21'],
      ['SELECT', /combobox Several/, 'City 2'],
      ['SELECT', /combobox Several/, 'City 4'],
      ['SELECT', /combobox Several/, 'City 2'],
      ['SELECT', /box Place/, '浙江 / 杭州 / 滨江'],
      ['SELECT', /combobox Folder/, 'Photos/Other'],
      ['TYPE_TEXT', /\] slider/, '37'],
    );
    expect(
      site.reports.filter((report) => !report.startsWith('volume')),
      agent.text,
    ).toEqual([
      'city=c60',
      'searched=c25',
      'coded=c21',
      'several=c2',
      'several=c2,c4',
      'several=c4',
      'place=浙江,杭州,滨江',
      'folder=other photos',
    ]);
    expect(site.reports.at(-1)).toBe('volume=37');
    expect(agent.text).not.toMatch(/field holds|expanded/);

    site.reports.length = 0;
    expect(await agent.act('SELECT', /combobox Searched/, 'ty 29')).toMatch(
      /^Refused: no option is labelled "ty 29". Options include "City 29", "City 290"/,
    );
    expect(await agent.act('SELECT', /box Place/, '江苏')).toMatch(
      /^Refused: "江苏" only leads to more options.*"南京"/,
    );
    expect(site.reports).toEqual([]);
  });
});

test("React Aria's lists and slider, and Shoelace's list in its shadow root, commit what is set", async () => {
  const site = await agent.visit(await widgetRoutes('other-choices.jsx'));
  await agent.run('SELECT', /Plain.*SELECT/, 'Fig');
  await agent.run('SELECT', /combobox Typed/, 'Apple');
  await agent.run('SELECT', /combobox Typed/, 'Kiwi');
  await agent.run('TYPE_TEXT', /slider Budget/, '500');
  await agent.run('SELECT', /combobox Shadowed/, 'Pineapple');
  expect(site.reports.filter((report) => report !== 'typed null')).toEqual([
    'plain Fig',
    'typed Apple',
    'typed Kiwi',
    'budget 500',
    'shadowed Pineapple',
  ]);
});

/** A combobox whose options report their clicks. `onPick` is what it then does with `label`. */
const combobox = (options, onPick = 'box.textContent = label') => `
  <div id="box" role="combobox" tabindex="0" aria-label="Size" aria-controls="list" aria-expanded="false"
    onclick="this.ariaExpanded = !(list.hidden = !list.hidden)">Extra large</div>
  <ul id="list" role="listbox" hidden>${options}</ul>
  <script>list.onclick = ({ target: { textContent: label } }) => {
    report(label);
    box.click();
    ${onPick};
  }</script>`;
const options = (...labels) => labels.map((label) => `<li role="option">${label}</li>`).join('');

describe('SELECT on a combobox', () => {
  test('a choice that the page ignores fails its read-back, even where the old value holds its words', async () => {
    await agent.visit(combobox(options('Extra large', 'Large'), ''));
    expect(await agent.act('SELECT', /Size/, 'Large')).toMatch(
      /^Executed SELECT on Size, but the field holds "Extra large"/,
    );
  });

  test('twin, disabled and missing options are refused, and the list is closed again', async () => {
    const site = await agent.visit(
      combobox(`${options('A/B', 'Twin', 'Twin')}<li role="option" aria-disabled="true">Off</li>`),
    );
    expect(await agent.act('SELECT', /Size/, 'Twin')).toMatch(/^Refused: 2 options fit/);
    expect(await agent.act('SELECT', /Size/, 'Off')).toMatch(/^Refused: the option "Off" is disabled/);
    expect(await agent.act('SELECT', /Size/, 'A')).toMatch(/^Refused: no option is labelled "A"[^]*Size.*\(collapsed/);
    await agent.run('SELECT', /Size/, 'A/B');
    expect(site.reports).toEqual(['A/B']);
  });

  test('a list in a dialog is closed without closing the dialog', async () => {
    await agent.visit(`<dialog id="form">${combobox(options('Small'))}</dialog><script>form.showModal()</script>`);
    expect(await agent.act('SELECT', /Size/, 'Huge')).toMatch(/^Refused: [^]*combobox Size.*\(collapsed/);
  });

  test('a choice that asks a question has run, and is not made twice', async () => {
    const site = await agent.visit(combobox(options('Small'), "confirm('Sure?') && (box.textContent = label)"));
    const again = {
      observation: agent.observation,
      operation: 'SELECT',
      target: agent.numberOf(/Size/),
      text: 'Small',
    };
    expect((await agent.call('browser_act', again)).text).toMatch(/^Executed SELECT on Size[^]*Dialog: confirm/);
    await agent.run('ACCEPT_DIALOG');
    expect((await agent.call('browser_act', again)).text).toMatch(/^Nothing was executed/);
    expect(site.reports).toEqual(['Small']);
  });

  test('nothing is picked once its row has gone to another item', async () => {
    const site = await agent.visit(`<table><tr><td id="who">Alice</td><td>${combobox(options('Small'))}</td></tr>
      <tr><td>Carol</td><td><div role="combobox" tabindex="0" aria-label="Size">Small</div></td></tr></table>
      <script>box.addEventListener('click', () => setTimeout(() => (who.textContent = 'Bob')))</script>`);
    expect(await agent.act('SELECT', /Size.*Alice/, 'Small')).toMatch(/^Nothing was executed: .*Bob/);
    expect(site.reports).toEqual([]);
  });

  test('tags in a group with no box of its own are read back, and are the value of the row', async () => {
    await agent.visit(`<div style="display: flex"><span id="tags" role="group" style="display: contents"><span>Hotel</span></span>
      <input role="combobox" aria-label="Kinds" aria-controls="menu" onclick="menu.hidden = false"></div>
      <ul id="menu" role="listbox" aria-multiselectable="true" hidden style="position: absolute"
        onclick="tags.innerHTML += '<span>' + event.target.textContent + '</span>'; hidden = true">${options('Train')}</ul>`);
    expect(await agent.run('SELECT', /Kinds/, 'Train')).toContain('Kinds · "Hotel Train"');
  });

  test('a list with no roles is picked from', async () => {
    const site =
      await agent.visit(`<div class="form-select" style="position: relative"><input id="f" readonly aria-label="City" onclick="menu.hidden = false">
      <dl id="menu" hidden style="position: absolute; margin: 0" onclick="report(f.value = event.target.textContent); hidden = true">
        <dd style="cursor: pointer">北京</dd><dd style="cursor: pointer">上海</dd></dl></div>`);
    await agent.run('SELECT', /City/, '上海');
    expect(site.reports).toEqual(['上海']);
  });

  test('a search in a frame is waited for, and the part of a name that it marks is not taken for the name', async () => {
    const site = await agent.visit({
      '/': '<iframe src="OTHER_SITE/form" height="300"></iframe>',
      '/form': `<input id="f" role="combobox" aria-label="User" aria-controls="list"><ul id="list" role="listbox"></ul><script>
        const draw = (name) => '<li role="option"><div><span>' + f.value + '</span><span>' + name.slice(f.value.length) + '</span></div>at work';
        let timer;
        f.oninput = () => {
          clearTimeout(timer);
          const found = ['Ann Lee', 'Ann', 'Bob Ray'].filter((name) => f.value && name.startsWith(f.value));
          timer = setTimeout(() => (list.innerHTML = found.map(draw).join('')), 200);
        };
        list.onclick = ({ target }) => { report(f.value = target.closest('li').firstChild.textContent); list.innerHTML = '' }</script>`,
    });
    await agent.run('SELECT', /User/, 'Ann');
    expect(await agent.act('SELECT', /User/, 'Bob')).toMatch(/^Refused: no option is labelled "Bob"[^]*User · "Ann"/);
    expect(site.reports).toEqual(['Ann']);
  });

  test('an intent picks from a listbox that stands in the page', async () => {
    const site = await agent.visit(`<ul role="listbox" tabindex="0" aria-label="Fruit"
      onclick="event.target.ariaSelected = true; report(event.target.textContent)">${options('Fig', 'Kiwi')}</ul>`);
    await agent.call('browser_act', { observation: agent.observation, intent: 'select "Kiwi" in Fruit' });
    expect(site.reports, agent.text).toEqual(['Kiwi']);
    expect(agent.text).toMatch(/^Executed SELECT on Fruit\./);
  });
});

describe('TYPE_TEXT on a slider', () => {
  const slider = (
    role,
    more,
    keys,
    after = '',
  ) => `<div id="level" role="${role}" tabindex="0" aria-label="Level" ${more}
    style="width: 30px; height: 20px; background: gray" onkeydown="
      const next = +this.ariaValueNow + (${keys}[event.key] ?? 0);
      this.ariaValueNow = Math.max(this.ariaValueMin, Math.min(this.ariaValueMax, next)); ${after}"></div>`;
  const range = (most) => `aria-valuemin="0" aria-valuemax="${most}" aria-valuenow="0"`;

  test('a long track is crossed by pages, and a value off its ends or between its steps is told of', async () => {
    await agent.visit(slider('slider', range(50_000), '{ ArrowRight: 5, ArrowLeft: -5, PageUp: 500, PageDown: -500 }'));
    expect(await agent.run('TYPE_TEXT', /Level/, '30,985')).toContain('"30985"');
    expect(await agent.act('TYPE_TEXT', /Level/, '60000')).toMatch(/^Refused: .*from 0 to 50000/);
    expect(await agent.act('TYPE_TEXT', /Level/, '30991')).toMatch(/but the field holds "30990"/);
  });

  test('a spinbutton whose values are words takes one of them', async () => {
    const name = "this.ariaValueText = ['Low', 'Medium', 'High'][this.ariaValueNow]";
    await agent.visit(slider('spinbutton', `${range(2)} aria-valuetext="Low"`, '{ ArrowUp: 1, ArrowDown: -1 }', name));
    expect(await agent.run('TYPE_TEXT', /Level/, 'medium')).toContain('"Medium"');
    expect(await agent.act('TYPE_TEXT', /Level/, 'Max')).toMatch(/^Refused: .*"Low", "Medium", "High"[^]*· "Medium"/);
  });

  test('a range that commits only on a real key gets one, and hears of no other value', async () => {
    const site = await agent.visit(`<input type="range" aria-label="Level" step="10"
      onchange="report('change ' + value)" onkeyup="report('commit ' + value)">`);
    await agent.run('TYPE_TEXT', /Level/, '20');
    expect(site.reports).toEqual(['change 20', 'commit 20']);
  });
});
