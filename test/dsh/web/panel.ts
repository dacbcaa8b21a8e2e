import { expect, test } from 'vitest';
import { counterSite } from '../support/chat.ts';
import { PATIENCE } from '../support/model.ts';
import { dsh, page, press, shown, showTab, showTask, textOf } from './page.ts';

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

test('the panel shows the address, a live picture, the table and the last actions, and Stop and Close work', async () => {
  const site = await counterSite({
    '/paint': `<title>Paint</title><body style="background: red"><button onclick="report('clicked')">&lt;b&gt;Go</button>
      <script>onSignal(() => { document.body.style.background = 'blue'; history.pushState({}, '', '?blue') })</script>`,
  });
  const chat = await showTask('Paint it');
  await showTab('Browser');
  await shown('.tabhand-panel').toContain('No page is open');

  let child = await (await chat.child()).call('browser_open', { url: `${site.url}/paint` });
  await expect.poll(pictureColour, PATIENCE).toBe('red');
  await site.signal();
  await expect.poll(pictureColour, PATIENCE).toBe('blue');
  await shown('.tabhand-address').toBe(`${site.url}/paint?blue`);

  // The pictures have spent no observation.
  child = await child.act('CLICK', /Go/);
  expect(site.reports).toEqual(['clicked']);
  await shown('.tabhand-actions').toContain('Clicked <b>Go');
  expect(await textOf('.tabhand-table')).toMatch(/\[\d+\] button <b>Go \(focused\) — CLICK/);
  expect(await textOf('.tabhand-state')).toContain('Working');

  await press('.tabhand-bar', 'Stop');
  expect(await chat.woken()).toContain('The user stopped the browser task');
  await expect.poll(() => child.closed).toBe(true);
  await shown('.tabhand-state').toContain('Stopped');

  await press('.tabhand-bar', 'Close');
  await shown('.tabhand-panel').toContain('No page is open');
  await expect.poll(() => dsh.browserProcesses()).toEqual([]);

  await chat.hand('Fail');
  (await chat.child()).fail('the model is <b>out of order');
  await chat.woken();
  await shown('.tabhand-failure').toMatch(/^The task failed: .*the model is <b>out of order/);

  // The header's button stops a task from the chat too.
  await showTab('Chat');
  await chat.hand('Endless');
  child = await chat.child();
  await page.locator('.tabhand-control button').click();
  expect(await chat.woken()).toContain('The user stopped the browser task');
  await page.waitForSelector('.tabhand-control', { hidden: true });
  await showTab('Browser');
});

test("another site cannot call the panel's channel", async () => {
  const response = await dsh.post('/tabhand', 'call', { name: 'form' }, { origin: 'http://other.test' });
  expect(response.status).toBe(403);
});
