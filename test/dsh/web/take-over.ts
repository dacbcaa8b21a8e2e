// A person works in a headless browser through DSH's page.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startSite } from '../../support/site.ts';
import { PATIENCE } from '../support/model.ts';
import { dsh, page, press, shown, showTab, showTask } from './page.ts';

const PASSWORD = 'Tiger-lily7';

/** Each control is 50 pixels high, one below the other. */
const STACK = `<style>body { margin: 0; height: 3000px } input, select, button { display: block; width: 300px; height: 50px; box-sizing: border-box }</style>`;

const ROUTES = {
  '/': `${STACK}<title>Door</title><form action="/inside" method="post"><input name="user" aria-label="User">
    <input name="word" type="password" aria-label="Word" oninput="console.log(value)">
    <select name="region" aria-label="Region"><option>Europe<option>Asia</select></form>
    <button onclick="document.forms[0].submit()">Enter</button><script>onscrollend = () => report('scrolled ' + scrollY)</script>`,
  '/inside': async (request, response) => {
    const form = new URLSearchParams(Buffer.concat(await request.toArray()).toString());
    site.reports.push([...form.values()].join());
    response
      .setHeader('content-type', 'text/html')
      .end(`<title>Inside</title>Welcome, your word is ${form.get('word')}`);
  },
  '/desk': `${STACK}<title>Desk</title><button onclick="report('paid')">Pay</button>
    <button onclick="report(prompt('Code?'))">Ask</button><button onclick="window.open('/pop-up')">Open</button>`,
  '/pop-up': `${STACK}<title>Pop-up</title><button onclick="report('agreed'); window.close()">Agree</button>`,
};

let site;
let chat;
let child;

/** Clicks the picture where the page has that point. */
async function clickAt(x, y) {
  const box = await (await page.waitForSelector('.tabhand-remote img', { visible: true })).boundingBox();
  await page.mouse.click(box.x + (x * box.width) / 1280, box.y + (y * box.height) / 720);
}

const clickControl = (place) => clickAt(100, place * 50 + 25);
const reported = () => expect.poll(() => site.reports, PATIENCE);
const address = () => expect.poll(() => page.$eval('input.tabhand-address', ({ value }) => value), PATIENCE);
const handOver = (text) => child.call('browser_act', { observation: child.observation, operation: 'HAND_OVER', text });

async function answerCard(description) {
  await page.locator(`::-p-text(${description})`).click();
  await press('', 'Submit');
}

describe('taking over', () => {
  beforeAll(async () => {
    site = await startSite(ROUTES);
    chat = await showTask('Sign in');
    child = await (await chat.child()).call('browser_open', { url: site.url });
  });
  afterAll(() => site.close());

  test("HAND_OVER's card leads to the page, which takes keys, an input method, a paste, a list and the wheel, unseen", async () => {
    const returned = handOver('Sign in, <b>please');
    await page.waitForSelector('::-p-text(The agent needs you on 127.0.0.1: Sign in, <b>please)');
    await answerCard('Work in the page here');
    await shown('.tabhand-take-over h2').toBe('The agent asks: Sign in, <b>please');

    await clickControl(0);
    await page.keyboard.type('Ax');
    await page.keyboard.press('Backspace');
    const devtools = await page.createCDPSession();
    await devtools.send('Input.imeSetComposition', { text: 'ni hao', selectionStart: 6, selectionEnd: 6 });
    await devtools.send('Input.insertText', { text: '你好' });
    await page.keyboard.sendCharacter('。');
    await page.browser().defaultBrowserContext().overridePermissions(dsh.url, ['clipboard-sanitized-write']);
    await page.evaluate(() => navigator.clipboard.writeText('pasted'));
    await page.keyboard.down('Control');
    await page.keyboard.press('v');
    await page.keyboard.up('Control');
    await page.keyboard.press('Tab');
    await page.keyboard.type(PASSWORD);
    await clickControl(2);
    await clickAt(100, 190);
    await page.mouse.wheel({ deltaY: 10 });
    await reported().toEqual(['scrolled 10']);
    await clickControl(3);
    await reported().toEqual(['scrolled 10', `A你好。pasted,${PASSWORD},Asia`]);
    await address().toBe(`${site.url}/inside`);
    const status = await chat.use('browser_task_status');
    expect(status).toMatch(/Page: Door .* The user has the browser now/);

    await press('.tabhand-take-over', 'Hand back');
    child = await returned;
    expect(child.result).toMatch(/^Executed HAND_OVER[^]*Welcome, your word is/);
    child = await child.call('browser_console', { network: true });
    const kept = [dsh.model.turns.map(({ body }) => body), await chat.history(), await chat.panel(), dsh.log];
    expect(JSON.stringify(kept)).not.toMatch(new RegExp(`${PASSWORD}|你好`));
  });

  test('a step that comes while the user has the page never runs, and they can answer dialogs and work in pop-ups', async () => {
    site.reports.length = 0;
    child = await child.call('browser_open', { url: `${site.url}/desk` });
    await showTab('Browser');
    await press('.tabhand-panel', 'Take over');
    await expect.poll(() => chat.panel()).toMatchObject({ withUser: true });
    const returned = child.act('CLICK', /Pay/);

    for (const [keys, answer] of [
      [['Escape'], 'null'],
      [['7', 'Enter'], '7'],
    ]) {
      await clickControl(1);
      await page.waitForSelector('.tabhand-take-over .tabhand-dialog input:focus');
      for (const key of keys) await page.keyboard.press(key);
      await reported().toContain(answer);
      await page.waitForSelector('.tabhand-take-over .tabhand-dialog', { hidden: true });
    }
    await clickControl(2);
    await shown('.tabhand-tabs [aria-current=true]').toContain('Pop-up');
    await clickControl(0);
    await page.waitForSelector('.tabhand-tabs', { hidden: true });
    await page.click('input.tabhand-address');
    await page.keyboard.sendCharacter(`${site.url}/desk?again`);
    await page.keyboard.press('Enter');
    await expect.poll(() => chat.panel()).toMatchObject({ page: { url: `${site.url}/desk?again` } });

    await page.keyboard.press('F6');
    await page.keyboard.press('Enter');
    child = await returned;
    expect(child.result).toMatch(/^Nothing was executed: the user took the browser over[^]*desk\?again/);
    expect(site.reports).toEqual(['null', '7', 'agreed']);
    child = await child.act('CLICK', /Pay/);
    expect(site.reports.at(-1)).toBe('paid');
  });

  test('no screen is asked for once the panel is out of sight', async () => {
    const asked = [];
    const note = (request) => asked.push(/"name":"(\w+)"/.exec(request.postData() ?? '')?.[1]);
    page.on('request', note);
    await expect.poll(() => asked).toContain('watch');
    await showTab('Chat');
    await page.waitForSelector('.tabhand-panel', { hidden: true });
    asked.length = 0;
    await expect.poll(() => asked.filter((name) => name === 'panel').length).toBeGreaterThan(2);
    page.off('request', note);
    expect(asked).not.toContain('watch');
  });

  test('the agent is told when the user declines, and Stop withdraws its request', async () => {
    const returned = handOver('Pay');
    await answerCard('The agent is told that it was not done');
    child = await returned;
    expect(child.result).toMatch(/^Refused: the user has handed the browser back without doing that/);

    child.begin('browser_act', { observation: child.observation, operation: 'HAND_OVER', text: 'Pay after all' });
    await page.waitForSelector('::-p-text(Pay after all)');
    await press('.tabhand-control', 'Stop browser task');
    await chat.woken();
    await page.waitForSelector('::-p-text(Pay after all)', { hidden: true });
    await expect.poll(() => chat.panel()).toMatchObject({ withUser: false, working: false });
  });

  test('Close closes a browser that the user still holds', async () => {
    await dsh.ask('hold', { sessionId: chat.id, held: true });
    expect(await dsh.ask('close', { sessionId: chat.id })).toMatchObject({ held: false, withUser: false });
    await expect.poll(() => dsh.browserProcesses()).toEqual([]);
  });
});
