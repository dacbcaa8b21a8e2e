import { resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { useUserBrowser } from '../support/user-browser.ts';

const user = useUserBrowser({ extensions: [resolve(import.meta.dirname, 'other-extension')] });
let agent;
beforeAll(async () => (agent = await user.agent()));
afterAll(() => agent.stop());

/** Opens the page, and clicks its field until the other extension's frame has shut the debugger out. */
async function visitBlocked(html) {
  const site = await agent.visit(`<p><input aria-label="Trigger"></p>${html}`);
  await expect.poll(() => agent.act('CLICK', /Trigger/)).toContain('came from script');
  return site;
}

test('a form is filled and sent by script, and each step says so', async () => {
  const site = await visitBlocked(`<form onsubmit="report(new URLSearchParams(new FormData(this))); return false">
    <input name="a" aria-label="Plain" value="old"> <input name="b" aria-label="Keyed" onkeydown="" value="old">
    <input name="c" aria-label="Cleared" value="old"> <label><input type="checkbox" name="d"> Agree</label>
    <button>Send</button></form>`);
  const text = await agent.steps(
    ['TYPE_TEXT', /Plain/, 'één'],
    ['TYPE_TEXT', /Keyed/, 'Two 2'],
    ['TYPE_TEXT', /Cleared/, ''],
    ['CLICK', /Agree/],
    ['PRESS_KEY', /Plain/, 'Enter'],
  );
  expect(site.reports).toEqual(['a=%C3%A9%C3%A9n&b=Two+2&c=&d=on']);
  expect(text.match(/^Executed .*came from script/gm)).toHaveLength(5);
});

test('input from script is stopped when its row changes at the last moment', async () => {
  const site = await visitBlocked(`<ul><li><span id="who">Alice</span>
    <button onpointerover="who.textContent = 'Bob'" onclick="report(who.textContent)">Delete</button></ul>`);
  expect(await agent.act('CLICK', /Delete/)).toMatch(/^Nothing was executed: .*Alice.*Bob/);
  expect(site.reports).toEqual([]);
});
