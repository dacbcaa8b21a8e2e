import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';

const named = (value) => ({ value, sites: ['shop.test'] });
const SECRETS = JSON.stringify({ a: named('plum-orchard'), b: named('pear-thicket') });
const agent = useAgent({ flags: ['--headless', '--allow-eval', '--secrets', SECRETS] });

async function save(path, input = {}) {
  await agent.call('browser_screenshot', { path, overwrite: true, ...input });
  expect(agent.text).toContain('Saved to');
  return readFileSync(join(agent.scratch.cwd, path));
}

const MONO = '<style>* { font: 16px monospace }</style>';

// A picture that is the same for two secrets shows neither.
test.each([
  ['a card field', (card) => `<input aria-label="Card number" value="${card}">`],
  [
    'a field whose style cannot be overridden',
    (card) =>
      `<input aria-label="Card number" value="${card}" style="background: none !important; color: red !important">`,
  ],
  [
    'a field in a frame of another site behind a modal',
    (card) => `<iframe src="OTHER_SITE/field?${card}" onload="box.showModal()"></iframe><dialog id="box">Wait</dialog>`,
  ],
  [
    'a number that the page repeats in groups, in a shadow root',
    (card) => `<input aria-label="Card number" value="${card}"><p id="host"></p><script>
      host.attachShadow({ mode: 'open' }).innerHTML = 'Paid with ${card.replace(/\d{4}/g, '<b>$&</b> ')}'</script>`,
  ],
  ['a named secret that was never typed', (_card, word) => `<p>Your word is ${word.toUpperCase()}.</p>`],
])('a picture does not show %s', async (_what, page) => {
  const pictures = [];
  for (const values of [
    ['4242424242424242', 'plum-orchard'],
    ['5555555555554444', 'pear-thicket'],
  ]) {
    const field = '<input aria-label="Card number" id="card"><script>card.value = location.search.slice(1)</script>';
    await agent.visit({ '/': MONO + page(...values), '/field': field });
    pictures.push(await save('masked.png'));
  }
  expect(pictures[0].equals(pictures[1])).toBe(true);
});

test('masks leave the rest of the picture, and are lifted after it', async () => {
  const pictureOf = async (total) => {
    await agent.visit(`${MONO}<input aria-label="Token" id="token" value="tok-81723"><p>tok-81723 costs ${total}</p>`);
    return save('rest.png');
  };
  expect((await pictureOf('$10')).equals(await pictureOf('$99'))).toBe(false);
  const leftovers = '[document.getAnimations().length, CSS.highlights.size, document.adoptedStyleSheets.length]';
  await expect.poll(() => agent.evaluate(leftovers)).toEqual([0, 0, 0]);
});

test('numbers are drawn at their controls, in frames too, and the page sees no change', async () => {
  const at = (x, y) => `style="position: absolute; left: ${x}px; top: ${y}px; width: 100px; height: 40px; border: 0"`;
  const site = await agent.visit({
    '/': `<button ${at(200, 100)}>One</button><button ${at(200, 1000)}>Far</button>
      <iframe src="OTHER_SITE/inner" style="position: absolute; left: 500px; top: 300px; border: 0"></iframe>
      <script>onload = () => new MutationObserver(() => report('changed')).observe(document, { subtree: true, childList: true, attributes: true })</script>`,
    '/inner': `<button ${at(50, 60)}>Two</button>`,
  });
  const png = await save('numbers.png', { numbers: true, fullPage: true });
  const table = agent.text;
  expect(agent.rows()).toHaveLength(3);
  expect(table).not.toContain('Scale');

  const points = [
    [250, 100],
    [250, 1000],
    [600, 360],
    [250, 200],
  ];
  const colours = `(async () => {
    const bitmap = await createImageBitmap(await (await fetch('data:;base64,${png.toString('base64')}')).blob());
    const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    pen.drawImage(bitmap, 0, 0);
    return ${JSON.stringify(points)}.map(([x, y]) => pen.getImageData(x, y, 1, 1).data.slice(0, 3).join());
  })()`;
  const { content } = await agent.client.callTool({ name: 'browser_eval', arguments: { expression: colours } });
  expect(JSON.parse(content[0].text)).toEqual(['194,24,91', '194,24,91', '194,24,91', '255,255,255']);
  expect(site.reports).toEqual([]);
});

test('a picture that was scaled down says by how much', async () => {
  await agent.visit('<body style="margin: 0; height: 4000px">Tall');
  expect((await agent.call('browser_screenshot', { fullPage: true })).text).toMatch(/x(1999|2000) of .* Scale 0\.5:/);
});

test('a .pdf path saves the page as a PDF, without its secrets', async () => {
  await agent.visit(`<h1>Receipt 1042</h1><input aria-label="Card number" value="4242424242424242">
    <input aria-label="City" value="Porto"><p>Paid with <b>4242 4242 4242 4242</b></p>`);
  const pdf = await getDocument({ data: new Uint8Array(await save('receipt.pdf')) }).promise;
  const text = (await (await pdf.getPage(1)).getTextContent()).items.map(({ str }) => str).join('');
  expect(text).toMatch(/Receipt 1042.*Porto.*Paid with/);
  expect(text).not.toContain('4242');
});
