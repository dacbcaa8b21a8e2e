// Editing keys in a headed browser, which has the system's clipboard.
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { useUserBrowser } from '../support/user-browser.ts';

const user = useUserBrowser();
let agent;
beforeAll(async () => void (agent = await user.agent(['--allow-sites', '127.0.0.1', '--allow-eval'])));
afterAll(() => agent.stop());

const FIELDS = `<input id="a" aria-label="From" value="one two"><input id="b" aria-label="To">
  <div id="rich" contenteditable aria-label="Rich"><b>bold</b></div><div id="copy" contenteditable aria-label="Copy"></div>
  <button onclick="navigator.clipboard.writeText('by script')">Share</button>
  <button onclick="navigator.clipboard.readText().then(report)">Take</button>`;

test("copy, cut and paste use the session's clipboard, and the user's is neither read nor replaced", async () => {
  const own = await user.firstTab.page();
  await own.setContent('<input value="the user’s password"><input>');
  const [source, sink] = await own.$$('input');
  async function pressAsUser(field, ...keys) {
    await own.bringToFront();
    await field.focus();
    await own.keyboard.down('Control');
    for (const key of keys) await own.keyboard.press(key);
    await own.keyboard.up('Control');
  }
  await pressAsUser(source, 'a', 'c');

  const site = await agent.visit(FIELDS);
  await agent.run('PRESS_KEY', /To/, 'Mod+V');
  await agent.run('PRESS_KEY', /To/, 'Shift+Insert');
  await agent.run('CLICK', /Take/);
  expect([await agent.evaluate('b.value'), ...site.reports]).toEqual(['', '']);

  await agent.steps(['SELECT_TEXT', /From/, 'two'], ['PRESS_KEY', undefined, 'Mod+X'], ['PRESS_KEY', /To/, 'Mod+V']);
  expect(agent.text).toMatch(/^Note: Copied "two"/m);
  await agent.steps(['SELECT_TEXT', /Rich/], ['PRESS_KEY', undefined, 'Mod+C'], ['PRESS_KEY', /Copy/, 'Mod+V']);
  await agent.steps(['CLICK', /Share/], ['CLICK', /Take/]);
  expect(await agent.evaluate('[a.value, b.value, copy.innerHTML]')).toEqual(['one ', 'two', '<b>bold</b>']);
  expect(site.reports.at(-1)).toBe('by script');

  const other = await user.agent();
  onTestFinished(() => other.stop());
  await other.call('browser_open', { url: site.url });
  await other.run('CLICK', /Take/);
  expect(site.reports.slice(-2)).toEqual(['by script', '']);

  await pressAsUser(sink, 'v');
  expect(await sink.evaluate(({ value }) => value)).toBe('the user’s password');
});

// Chromium runs a key's named command on every system, so only the worker's idea of the system is stood in for.
describe('with the keys of macOS', () => {
  beforeAll(async () => {
    await (
      await user.worker()
    ).evaluate(() => void Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }));
  });

  /** Each starts after `ef`. The caret is `|`, and a selection is in brackets. */
  const CASES = [
    ['Mod+A', '[ab\ncd efgh ij\nkl]'],
    ['Control+A', 'ab\n|cd efgh ij\nkl'],
    ['Control+E', 'ab\ncd efgh ij|\nkl'],
    ['Control+B', 'ab\ncd e|fgh ij\nkl'],
    ['Control+F', 'ab\ncd efg|h ij\nkl'],
    ['Control+P', 'ab|\ncd efgh ij\nkl'],
    ['Control+N', 'ab\ncd efgh ij\nkl|'],
    ['Control+D', 'ab\ncd ef|h ij\nkl'],
    ['Control+H', 'ab\ncd e|gh ij\nkl'],
    ['Control+K', 'ab\ncd ef|\nkl'],
    ['Alt+ArrowLeft', 'ab\ncd |efgh ij\nkl'],
    ['Alt+Shift+ArrowRight', 'ab\ncd ef[gh] ij\nkl'],
    ['Alt+ArrowUp', 'ab\n|cd efgh ij\nkl'],
    ['Alt+Backspace', 'ab\ncd |gh ij\nkl'],
    ['Alt+Delete', 'ab\ncd ef| ij\nkl'],
    ['Mod+ArrowLeft', 'ab\n|cd efgh ij\nkl'],
    ['Mod+Shift+ArrowRight', 'ab\ncd ef[gh ij]\nkl'],
    ['Mod+ArrowUp', '|ab\ncd efgh ij\nkl'],
    ['Mod+Shift+ArrowDown', 'ab\ncd ef[gh ij\nkl]'],
    ['Mod+Backspace', 'ab\n|gh ij\nkl'],
    ['Shift+Home', '[ab\ncd ef]gh ij\nkl'],
    ['Shift+ArrowLeft', 'ab\ncd e[f]gh ij\nkl'],
    ['Backspace', 'ab\ncd e|gh ij\nkl'],
  ];

  test('each editing shortcut moves, selects or deletes as it does there', async () => {
    const site = await agent.visit(`<textarea id="f" aria-label="Text" rows="4" autofocus></textarea><script>
      f.onkeydown = () => { f.value = 'ab\\ncd efgh ij\\nkl'; f.setSelectionRange(8, 8); f.title = '' };
      f.onkeyup = ({ key }) => {
        const { value, selectionStart: from, selectionEnd: to } = f;
        const marked = from === to ? '|' : '[' + value.slice(from, to) + ']';
        if (!/Shift|Alt|Meta|Control/.test(key)) report(value.slice(0, from) + marked + value.slice(to));
      }</script>`);
    await agent.steps(...CASES.map(([chord]) => ['PRESS_KEY', /Text/, chord]));
    expect(CASES.map(([chord], index) => [chord, site.reports[index]])).toEqual(CASES);
  });

  test('Command cuts, pastes, undoes and redoes', async () => {
    await agent.visit(FIELDS);
    const values = () => agent.evaluate('[a.value, b.value]');
    await agent.steps(['PRESS_KEY', /From/, 'Mod+A'], ['PRESS_KEY', /From/, 'Mod+X'], ['PRESS_KEY', /To/, 'Mod+V']);
    expect(await values()).toEqual(['', 'one two']);
    await agent.run('PRESS_KEY', /To/, 'Mod+Z');
    expect(await values()).toEqual(['', '']);
    await agent.run('PRESS_KEY', /To/, 'Mod+Shift+Z');
    expect(await values()).toEqual(['', 'one two']);
  });
});
