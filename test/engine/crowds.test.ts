import { expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';

const agent = useAgent({ flags: ['--headless', '--allow-eval'] });

const ITEMS = Array.from(
  { length: 3000 },
  (_, index) => `<div style="height:30px">Item ${index}. <button>Order ${index}</button></div>`,
).join('');
const inRoot = (inner, light = '') => `<div><template shadowrootmode="open">${inner}</template>${light}</div>`;
const listed = () => agent.rows(/Order/).map((row) => Number(/Order (\d+)/.exec(row)[1]));
const OVER_THIRD = 'position: absolute; top: 66px; left: 0; width: 300px; height: 28px; background: white';

test.each([
  ['a shadow root', inRoot(`<div>${ITEMS}</div>`)],
  ['the top of a shadow root', inRoot(ITEMS)],
  ['a slot', inRoot('<div><slot></slot></div>', ITEMS)],
])('a long list in %s is read only around the view', async (_place, html) => {
  // The walk asks each element that it reads whether it listens.
  await agent.visit(`${html}<script>
    var asked = 0;
    const host = document.querySelector('div');
    for (const root of [host, host.shadowRoot]) root.addEventListener('tabhand-anything', () => asked++, true);
    scrollTo(0, 45000)</script>`);
  await agent.evaluate('asked = 0');
  await agent.page();
  expect(agent.rows(/Order 1510 /)).toEqual([expect.not.stringContaining('off-screen')]);
  expect(agent.text).toMatch(/more controls above.*more controls below/);
  const asked = Number(await agent.evaluate('asked'));
  expect(asked).toBeGreaterThan(20);
  expect(asked).toBeLessThan(1000);
});

test('a bar that a shadow root fixes in view is listed, wherever its host lies', async () => {
  const bar = '<style>p { position: fixed; top: 200px; right: 300px }</style><p><button>Chat</button></p>Footer';
  await agent.visit(`<div>${ITEMS}</div>${inRoot(bar)}`);
  expect(agent.rows(/Chat/)).toEqual([expect.not.stringContaining('off-screen')]);
});

test.each([
  ['a box after the list', `<div>${ITEMS}</div><div style="${OVER_THIRD}">Wait</div>`],
  ['the last child of the list', `<div>${ITEMS}<div style="${OVER_THIRD}">Wait</div></div>`],
  ['a pseudo-element', `<style>#list::after { content: ''; ${OVER_THIRD} }</style><div id="list">${ITEMS}</div>`],
  [
    'the next item',
    `<style>#list > :nth-child(4) { position: relative; top: -30px; padding-left: 300px }</style><div id="list">${ITEMS}</div>`,
  ],
])('in a list of thousands, a control under %s has no row', async (_cover, html) => {
  await agent.visit(html);
  expect(listed().slice(0, 4)).toEqual([0, 1, 3, 4]);
});

test('in a list of thousands, a heading that sticks is listed and what it covers is not', async () => {
  const heading = '<div style="position: sticky; top: 0; height: 60px; background: white"><button>Sort</button></div>';
  await agent.visit(`<div id="list" style="margin-top: 100px; height: 500px; overflow: auto">${ITEMS}${heading}${ITEMS}</div>
    <script>list.scrollTop = 120060</script>`);
  expect(agent.rows(/Sort/)).toEqual([expect.not.stringContaining('off-screen')]);
  expect(listed()).toContain(1002);
  expect(listed()).not.toContain(1000);
});

test('find gives a match that runs across markup beside one that does not', async () => {
  await agent.visit(`<div>${ITEMS}</div><p>A <b>rare</b> bird</p><p>One RARE BIRD</p><p>The "rare" one</p>`);
  await agent.page({ find: 'rare bird' });
  expect(agent.rows()).toEqual([expect.stringContaining('A rare bird'), expect.stringContaining('One RARE BIRD')]);
  await agent.page({ find: '"rare"' });
  expect(agent.rows()).toEqual([expect.stringContaining('The "rare" one')]);
});

test("find reaches through a long page's wrappers, to words that run across markup in the innermost", async () => {
  await agent.visit(`<main><div><pre>A <b>rare</b> bird${'\n'.repeat(900)}</pre></div><p>No bird</p></main>
    <footer>One rare bird</footer>`);
  await agent.page({ find: 'rare bird' });
  expect(agent.rows()).toEqual([expect.stringContaining('A rare bird'), expect.stringContaining('One rare bird')]);
});

test("in a list of thousands, a control that the view's edge cuts is in view, unless something covers it", async () => {
  await agent.visit(`<div style="margin-top: 15px">${ITEMS}</div><script>scrollTo(0, 25)</script>`);
  expect(agent.rows(/Order 0 /)).toEqual([expect.not.stringContaining('off-screen')]);
  await agent.evaluate(`document.body.insertAdjacentHTML('beforeend', '<p style="${OVER_THIRD}; top: 0">Wait</p>')`);
  await agent.page();
  expect(agent.rows(/Order 0 /)).toEqual([expect.stringContaining('off-screen')]);
});

test('a bar is listed once the sheet that fixes it has come, although a table was read while it was on its way', async () => {
  let request;
  await agent.visit({
    '/': `<style id="rules"></style><div>${ITEMS}</div><footer>Footer<p id="bar"><button>Chat</button></p></footer>`,
    '/late.css': (_request, response) => (request = response),
  });
  await agent.evaluate(`rules.sheet.insertRule('@import "/late.css"')`);
  await expect.poll(() => request).toBeDefined();
  await agent.page();
  request.writeHead(200, { 'content-type': 'text/css' }).end('#bar { position: fixed; top: 200px; right: 300px }');
  await expect.poll(() => agent.evaluate('getComputedStyle(bar).position')).toBe('fixed');
  await agent.page();
  expect(agent.rows(/Chat/)).toEqual([expect.not.stringContaining('off-screen')]);
});
