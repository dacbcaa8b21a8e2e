// The panel and the settings form, in Chromium on DSH's own page. The model is scripted.
import { once } from 'node:events';
import { createServer } from 'node:http';
import puppeteer from 'puppeteer-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { findBrowser } from '../../host/browser/launch/find-browser.ts';
import { counterSite } from './support/chat.ts';
import { useDsh } from './support/dsh.ts';
import { PATIENCE } from './support/model.ts';

const KEY = 'jev-key-that-must-not-come-back';
const dsh = useDsh();
let browser;
let page;

beforeAll(async () => {
  browser = await puppeteer.launch({ executablePath: findBrowser(), args: ['--no-sandbox', '--lang=en-US'] });
  page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE.timeout);
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(dsh.url);
  await page.locator('button::-p-text(Continue)').click();
  await page.waitForSelector('button::-p-text(Continue)', { hidden: true });
});
afterAll(() => browser?.close());

const textOf = (selector) => page.$eval(selector, (element) => element.innerText).catch(() => '');
const shown = (selector) => expect.poll(() => textOf(selector), PATIENCE);
const field = (key) => page.locator(`.tabhand-form [name="${key}"]`);

/** The colour in the middle of the panel's picture. */
function pictureColour() {
  return page.evaluate(async () => {
    const image = document.querySelector('.tabhand-picture img');
    if (!image?.complete) return undefined;
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.drawImage(image, -image.naturalWidth / 2, -image.naturalHeight / 2);
    const [red, , blue] = context.getImageData(0, 0, 1, 1).data;
    return red > blue ? 'red' : 'blue';
  });
}

async function save() {
  await page.locator('.tabhand-form button[type=submit]').click();
  await shown('.tabhand-form [role=status]').not.toBe('');
  return textOf('.tabhand-form [role=status]');
}

test('the panel shows the address, a live picture, the table and the last actions, and Stop and Close work', async () => {
  const site = await counterSite({
    '/paint': `<title>Paint</title><body style="background: red"><button onclick="report('clicked')">&lt;b&gt;Go</button>
      <script>onSignal(() => (document.body.style.background = 'blue'))</script>`,
  });
  const chat = await dsh.chat();
  await chat.hand('Paint it');
  await page.locator(`::-p-text(${chat.id.slice(-8)})`).click();
  await page.locator('::-p-aria(Browser)').click();
  await shown('.tabhand-panel').toContain('No page is open');

  let child = await (await chat.child()).call('browser_open', { url: `${site.url}/paint` });
  await expect.poll(pictureColour, PATIENCE).toBe('red');
  await site.signal();
  await expect.poll(pictureColour, PATIENCE).toBe('blue');

  // The pictures have spent no observation.
  child = await child.act('CLICK', /Go/);
  expect(site.reports).toEqual(['clicked']);
  await shown('.tabhand-actions').toContain('Clicked <b>Go');
  expect(await textOf('.tabhand-address')).toBe(`${site.url}/paint`);
  expect(await textOf('.tabhand-table')).toMatch(/\[\d+\] button <b>Go — CLICK/);
  expect(await textOf('.tabhand-state')).toContain('Working');

  await page.locator('.tabhand-bar ::-p-aria(Stop)').click();
  expect(await chat.woken()).toContain('The user stopped the browser task');
  await expect.poll(() => child.closed).toBe(true);
  await shown('.tabhand-state').toContain('Stopped');

  await page.locator('.tabhand-bar ::-p-aria(Close)').click();
  await shown('.tabhand-panel').toContain('No page is open');
  await expect.poll(() => dsh.browserProcesses()).toEqual([]);
});

test("another site cannot call the panel's channel", async () => {
  const response = await dsh.post('/tabhand', 'call', { name: 'form' }, { origin: 'http://other.test' });
  expect(response.status).toBe(403);
});

describe('the settings form', () => {
  beforeAll(async () => {
    await page.locator('::-p-text(Settings)').click();
    await page.locator('[role=dialog] ::-p-text(Browser)').click();
  });

  test('names a wrong value, keeps what was typed and stores nothing', async () => {
    await field('jev.typesafe.model').fill('jev-test');
    await field('jev.typesafe.baseURL').fill('not an address');
    expect(await save()).toContain('jev.typesafe.baseURL: give an http or https address');
    expect((await dsh.ask('form')).values['jev.typesafe.model']).toBe('');
  });

  test('applies at once, and the key reaches the Jev address but never the page', async () => {
    const requests = [];
    const jev = createServer(async (request, response) => {
      const { model } = JSON.parse(Buffer.concat(await request.toArray()).toString());
      requests.push({ model, authorization: request.headers.authorization });
      response.writeHead(400).end('{}');
    });
    await once(jev.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void jev.close().closeAllConnections());

    await field('jev.typesafe.baseURL').fill(`http://127.0.0.1:${jev.address().port}/v1/systemone`);
    await field('jev.typesafe.apiKey').fill(` ${KEY} `);
    expect(await save()).toBe('Saved');
    await field('jev.typesafe.model').fill('jev-next');
    expect(await save()).toBe('Saved');
    const keyField = await page.$eval('.tabhand-form [type=password]', ({ value, placeholder }) => ({
      value,
      placeholder,
    }));
    expect(keyField).toEqual({ value: '', placeholder: 'Set. Leave blank to keep it' });

    const site = await counterSite();
    const chat = await dsh.chat();
    await chat.hand('Count');
    const child = await (await chat.child()).call('browser_goal', { goal: 'Count to one', url: site.url });
    expect(requests[0]).toEqual({ model: 'jev-next', authorization: `Bearer ${KEY}` });
    await chat.report(await child.call('browser_close'), 'Jev refused.');

    const diagnosis = await chat.use('browser_doctor');
    expect(diagnosis).toMatch(/^Browser: [^]*Jev: decider typesafe; key from jev.typesafe.apiKey\n[^]*Status: ready$/);
    const readable = [diagnosis, await dsh.ask('form'), await dsh.api('settings.describe', {})];
    expect(JSON.stringify(readable)).not.toContain(KEY);
  });

  test('does not move a stored key to another server', async () => {
    await field('jev.typesafe.baseURL').fill('http://localhost:9/v1');
    expect(await save()).toContain('Enter the key for the new one');
  });

  test('is also on the Plugins page, in a card with the title, description and icon', async () => {
    await page.locator('[role=dialog] ::-p-text(Plugins)').click();
    await shown('.tabhand-card').toMatch(/^Tabhand\s+Hands browser work/);
    await expect.poll(() => page.$eval('.tabhand-card img', (icon) => icon.naturalWidth)).toBeGreaterThan(0);
    await page.locator('.tabhand-card summary').click();
    await field('progressDelivery').fill('wake');
    expect(await save()).toBe('Saved');
    expect((await dsh.ask('form')).values.progressDelivery).toBe('wake');
  });

  test('follows DSH into Chinese, as the panel does', async () => {
    await dsh.api('settings.update', { ns: 'locale', patch: { preference: 'zh' } });
    await shown('.tabhand-form').toContain('Jev 密钥');
    await shown('.tabhand-panel').toMatch(/最近的操作[^]*点击 <b>Go/);
    await shown('.tabhand-card summary').toContain('把浏览器任务交给子代理');
  });
});
