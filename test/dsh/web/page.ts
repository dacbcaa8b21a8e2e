// One DSH, and its own page in Chromium, for all the tests of this folder.
import puppeteer from 'puppeteer-core';
import { afterAll, beforeAll, expect } from 'vitest';
import { findBrowser } from '../../../host/browser/launch/find-browser.ts';
import { LATER_DSH, useDsh } from '../support/dsh.ts';
import { PATIENCE } from '../support/model.ts';

export const dsh = useDsh({ rows: [LATER_DSH] });
export let page;

/** With no GPU, drawing DSH's spinners and blurred backdrops costs more than all the rest. */
function stopEffects() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    '*, ::before, ::after { animation: none !important; transition: none !important; backdrop-filter: none !important }',
  );
  document.adoptedStyleSheets.push(sheet);
}

beforeAll(async () => {
  const browser = await puppeteer.launch({
    executablePath: findBrowser(),
    args: ['--no-sandbox', '--disable-gpu', '--lang=en-US'],
  });
  [page] = await browser.pages();
  page.setDefaultTimeout(PATIENCE.timeout);
  await page.setViewport({ width: 1280, height: 800 });
  await page.evaluateOnNewDocument(stopEffects);
  await page.goto(dsh.url);
  await page.locator('button::-p-text(Continue)').click();
  await page.waitForSelector('button::-p-text(Continue)', { hidden: true });
});
afterAll(() => page?.browser().close());

export const textOf = (selector) => page.$eval(selector, (element) => element.innerText).catch(() => '');
export const shown = (selector) => expect.poll(() => textOf(selector), PATIENCE);
export const press = (within, label) => page.locator(`${within} button::-p-text(${label})`).click();

// A query by accessible name would have Chrome keep an accessibility tree of all that follows.
export const showTab = (label) => page.locator(`[role=tab]::-p-text(${label})`).click();

/** Has a new conversation hand over a task, and shows that conversation. */
export async function showTask(instruction) {
  const chat = await dsh.chat();
  await chat.hand(instruction);
  await page.locator(`::-p-text(${chat.id.slice(-8)})`).click();
  return chat;
}
