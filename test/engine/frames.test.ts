import { expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';

const agent = useAgent({ flags: ['--headless', '--block-sites', 'ads.localhost'] });
const button = (label) => `<button onclick="report('${label}')">${label}</button>`;

test('same-site, cross-site, nested and sandboxed frames are in one table, and hidden ones are not', async () => {
  const site = await agent.visit({
    '/': `<iframe src="/same"></iframe><iframe src="OTHER_SITE/outer" width="400" height="250"></iframe>
      <iframe sandbox="allow-scripts" srcdoc="<button onclick=&quot;parent.postMessage('Sandboxed', '*')&quot;>Sandboxed</button>"></iframe>
      <iframe hidden src="/hidden"></iframe><script>onmessage = ({ data }) => report(data)</script>`,
    '/same': button('Same'),
    '/outer': `<input aria-label="Holder" oninput="report(this.value)"><iframe src="/inner"></iframe>`,
    '/inner': button('Inner'),
    '/hidden': button('Hidden'),
  });
  expect(agent.rows(/Hidden/)).toEqual([]);
  await agent.steps(['CLICK', /Same/], ['TYPE_TEXT', /Holder/, 'Ada'], ['CLICK', /Inner/], ['CLICK', /Sandboxed/]);
  await expect.poll(() => site.reports).toEqual(['Same', 'Ada', 'Inner', 'Sandboxed']);
});

test('a button is hit in a frame that is scaled, rotated, padded or far down the page', async () => {
  const styles = [
    'scale: 0.5',
    'transform: rotate(30deg); margin: 60px',
    'padding: 40px; border: 20px solid; zoom: 1.3',
  ];
  const frames = [...styles, 'display: block; margin-top: 900px'];
  const site = await agent.visit({
    '/': frames.map((style, index) => `<iframe src="OTHER_SITE/${index}" style="${style}"></iframe>`).join(''),
    ...Object.fromEntries(frames.map((_, index) => [`/${index}`, `<p align="right">${button(`B${index}`)}</p>`])),
  });
  await agent.steps(...frames.map((_, index) => ['CLICK', new RegExp(`B${index}`)]));
  expect(site.reports).toEqual(['B0', 'B1', 'B2', 'B3']);
});

test('nothing in a frame is clicked or typed in once the top page covers it', async () => {
  const site = await agent.visit({
    '/': `<iframe src="OTHER_SITE/pay"></iframe><p id="wall" hidden style="position: fixed; inset: 0; margin: 0">Wall</p>
      <script>onSignal(() => (wall.hidden = false))</script>`,
    '/pay': `<p>${button('Pay')}</p><p><input aria-label="Note" oninput="report('typed')"></p>`,
  });
  const [pay, note] = [agent.numberOf(/Pay/), agent.numberOf(/Note/)];
  await site.signal();
  expect(await agent.act('CLICK', pay)).toMatch(/^Nothing was executed: .*"Wall"/);
  expect(await agent.act('TYPE_TEXT', note, 'x')).toMatch(/^Nothing was executed: .*"Wall"/);
  expect(agent.rows()).toEqual([]);
  expect(site.reports).toEqual([]);
});

test("a frame that a click adds, and one that a click sends on, are in that step's table", async () => {
  await agent.visit({
    '/': `<button onclick="this.outerHTML = '<iframe src=OTHER_SITE/one></iframe>'">Load</button>`,
    '/one': '<a href="/two">Onward</a>',
    '/two': (_request, response) =>
      setTimeout(() => response.writeHead(200, { 'content-type': 'text/html' }).end('<button>Done</button>'), 200),
  });
  await agent.run('CLICK', /Load/);
  await agent.run('CLICK', /Onward/);
  expect(agent.rows(/Done/)).toHaveLength(1);
});

test('a frame that is blocked or cannot be read is named', async () => {
  await agent.visit({
    '/': '<iframe src="http://ads.localhost:9/"></iframe>'.repeat(2) + '<iframe title="Map" src="/down"></iframe>',
    '/down': (request) => request.socket.destroy(),
  });
  expect(agent.text.match(/^Note: .*/gm)).toEqual(['Note: A frame was not loaded: ads.localhost is blocked.']);
  expect(agent.text).toMatch(/^Frame not read: "Map"/m);
});

test('find, WAIT and browser_read look into frames and closed roots', async () => {
  await agent.visit({
    '/': `<iframe src="OTHER_SITE/in"></iframe><div id="host"></div>
      <script>host.attachShadow({ mode: 'closed' }).innerHTML = '<p>Root words</p>'</script>`,
    '/in': '<p>Frame words</p>',
  });
  await agent.page({ find: 'words' });
  expect(agent.rows(/text (Frame|Root) words/)).toHaveLength(2);
  await agent.steps(['WAIT', undefined, 'frame words'], ['WAIT', undefined, 'root words']);
  expect(agent.text.match(/^Executed WAIT/gm)).toHaveLength(2);
  expect((await agent.call('browser_read')).text).toMatch(/Frame words\s+Root words/);
});

test('open and closed shadow roots are operated, slots and all', async () => {
  const site = await agent.visit(`<x-box id="a">Slotted</x-box><x-box id="b"></x-box><script>
    a.attachShadow({ mode: 'open' }).innerHTML = '<button onclick="report(1)"><slot></slot></button>';
    b.attachShadow({ mode: 'closed' }).innerHTML = '<label>Closed <input oninput="report(this.value)"></label>';</script>`);
  await agent.steps(['CLICK', /button Slotted/], ['TYPE_TEXT', /textbox Closed/, 'in']);
  expect(site.reports).toEqual(['1', 'in']);
});

test('fifty frames give a bounded table', async () => {
  const site = await agent.visit({
    '/': '<iframe src="/cell" width="110" height="60"></iframe>'.repeat(50),
    '/cell': button('Cell'),
  });
  expect(agent.rows(/Cell/)).toHaveLength(50);
  expect(agent.text.length).toBeLessThanOrEqual(6000);
  await agent.run('CLICK', /Cell/);
  expect(site.reports).toEqual(['Cell']);
});

test('a button in a frame is not clicked once the price in the row around the frame changes', async () => {
  const site = await agent.visit({
    '/': `<ul><li>Kettle <b id="price">$20</b> <iframe src="OTHER_SITE/pay" height="50"></iframe></ul>
      <script>onSignal(() => (price.textContent = '$95'))</script>`,
    '/pay': button('Pay'),
  });
  await site.signal();
  expect(await agent.act('CLICK', /Pay/)).toMatch(/^Nothing was executed: .*\$20.*\$95/);
  expect(site.reports).toEqual([]);
});

test('a frame with a blob address is read and operated', async () => {
  const site = await agent.visit(`<iframe id="preview"></iframe><script>
    preview.src = URL.createObjectURL(new Blob(['<button onclick="parent.report(1)">Run</button>'], { type: 'text/html' }));
  </script>`);
  await agent.run('CLICK', /button Run/);
  expect(site.reports).toEqual(['1']);
});
