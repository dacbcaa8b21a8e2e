import { expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';

const agent = useAgent();
const after = (ms, body) => (_request, response) =>
  setTimeout(() => response.writeHead(200, { 'content-type': 'text/html' }).end(body), ms);
const inTwoParts = (ms) => (_request, response) => {
  response.writeHead(200, { 'content-type': 'text/html' }).write('Arr');
  setTimeout(() => response.end('ived'), ms);
};
const SHOW = '(text) => (out.textContent = text)';

test.each([
  ['a 400 ms request', `out.textContent = 'Wait'; fetch('/slow').then((r) => r.text()).then(${SHOW})`],
  ['two requests in a row', `fetch('/slow').then(() => fetch('/slow')).then((r) => r.text()).then(${SHOW})`],
  ['a body that comes long after its headers', `fetch('/parts').then((r) => r.text()).then(${SHOW})`],
  ['a request whose body is never read', "fetch('/unread').then(() => (out.textContent = 'Arrived'))"],
  ['a debounced request', `setTimeout(() => fetch('/slow').then((r) => r.text()).then(${SHOW}), 300)`],
  ['a timer after a spinner', "out.textContent = 'Wait'; setTimeout(() => (out.textContent = 'Arrived'), 250)"],
  [
    'an animation',
    "out.textContent = 'Wait'; out.animate({ opacity: [1, 0.1] }, 300).onfinish = () => (out.textContent = 'Arrived')",
  ],
  ['a timer after a request', "fetch('/slow').then(() => setTimeout(() => (out.textContent = 'Arrived'), 100))"],
  ['a view transition', "document.startViewTransition(() => (out.textContent = 'Arrived'))"],
  ['a slow navigation', "location = '/slow'"],
  ['a navigation from a timer', "setTimeout(() => (location = '/slow'), 100)"],
])("what %s brings is in the step's own table", async (_name, handler) => {
  await agent.visit({
    '/': `<button onclick="${handler}">Go</button><p id="out"></p>`,
    '/slow': after(400, 'Arrived'),
    '/parts': inTwoParts(1600),
    '/unread': (_request, response) => response.writeHead(200, { 'cache-control': 'no-store' }).end('{}'),
  });
  expect(await agent.run('CLICK', /Go/)).toMatch(/^\| Arrived/m);
  expect(agent.text).not.toContain('Still loading.');
});

test.each([
  ['renders in slow parts', 'render(300, () => render(300, () => setTimeout(show, 150)))'],
  ['renders in many short slices', '(function slice(left) { render(5, left ? () => slice(left - 1) : show) })(40)'],
  ['takes a second over its first render', 'render(1100, () => requestAnimationFrame(() => setTimeout(show, 150)))'],
])('a page that %s, as on a busy machine, is still waited for', async (_name, handler) => {
  await agent.visit(`<button onclick="out.textContent = 'Wait'; ${handler}">Go</button><p id="out"></p><script>
    const show = () => (out.textContent = 'Arrived');
    function render(ms, then) {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => { for (const end = Date.now() + ms; Date.now() < end; ); then(); };
      port2.postMessage(null);
    }</script>`);
  expect(await agent.run('CLICK', /Go/)).toMatch(/^\| Arrived/m);
});

test('a click that starts an endless loop of frames, timers or messages returns settled', async () => {
  const site = await agent.visit(`<button onclick="this.after('Playing'); draw(); tick(); spin()">Go</button><script>
    let drawn = 0;
    onSignal(() => report(drawn));
    const { port1, port2 } = new MessageChannel();
    const spin = (port1.onmessage = () => port2.postMessage(null));
    const draw = () => (drawn++, requestAnimationFrame(draw));
    const tick = () => setTimeout(tick, 0);</script>`);
  expect(await agent.run('CLICK', /Go/)).not.toContain('Still loading.');
  expect(agent.text).toContain('Playing');
  // A step that waited until its cap would let about 180 frames pass. A busy machine draws fewer, not more.
  await site.signal();
  expect(Number(site.reports[0])).toBeLessThan(120);
});

test.each([
  ['a scroll listener', 'onscroll = () => setTimeout(more, 300)'],
  ['an observer', 'new IntersectionObserver(([end]) => end.isIntersecting && setTimeout(more, 300)).observe(foot)'],
])('a scroll brings what %s adds to an endless list', async (_way, script) => {
  await agent.visit(`<p style="height: 1000px"></p><p id="foot">Loading</p>
    <script>const more = () => (foot.outerHTML = '<button>Older</button>'); ${script}</script>`);
  await agent.run('SCROLL_DOWN');
  expect(agent.rows(/Older/)).toHaveLength(1);
});

test('typing in a combo box brings its late suggestions', async () => {
  await agent.visit({
    '/': `<input role="combobox" aria-label="City" oninput="clearTimeout(self.wait); self.wait = setTimeout(
      async () => (towns.innerHTML = await (await fetch('/list')).text()), 200)"><ul id="towns" role="listbox"></ul>`,
    '/list': after(100, '<li role="option">Lisbon</li>'),
  });
  await agent.run('TYPE_TEXT', /City/, 'Lis');
  expect(agent.rows(/option Lisbon/)).toHaveLength(1);
});

test("a page that never idles is still loading only for the step's own request", async () => {
  const site = await agent.visit({
    '/': `<p id="clock"></p><p><button onclick="this.after('Done'); ticks = 0">Quick</button></p>
      <p><button onclick="fetch('/never')">Stuck</button></p>
      <script>
        let ticks = 0;
        fetch('/never');
        setInterval(() => (clock.textContent = ++ticks), 30);
        onSignal(() => report(ticks));
      </script>`,
    '/never': () => {},
  });
  expect(await agent.run('CLICK', /Quick/)).not.toContain('Still loading.');
  // The step's cap is 100 ticks.
  await site.signal();
  expect(Number(site.reports[0])).toBeLessThan(70);
  expect(await agent.run('CLICK', /Stuck/)).toContain('Still loading.');
});

test('a page whose end never comes is read as far as it goes, and is still loading', async () => {
  const endless = (_request, response) =>
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).write('<!doctype html><p>Start</p>');
  await agent.visit({ '/': '<a href="/endless">Go</a>', '/endless': endless });
  expect(await agent.run('CLICK', /Go/)).toContain('Still loading.');
  expect(agent.text).toContain('| Start');
});

test('a page that has sent only its headers is still loading, and WAIT brings it', async () => {
  let held;
  const hold = (_request, response) => (held = response.writeHead(200, { 'content-type': 'text/html' })).flushHeaders();
  await agent.visit({ '/': '<a href="/held">Go</a>', '/held': hold });
  expect(await agent.run('CLICK', /Go/)).toMatch(/^Still loading\.$[^]*has shown nothing yet/m);
  setTimeout(() => held.end('<button>Arrived</button>'), 500);
  await agent.run('WAIT');
  expect(agent.rows(/button Arrived/)).toHaveLength(1);
});

test('a page that is busy for seconds as it starts is waited for, and read', async () => {
  await agent.visit('<script>for (const end = Date.now() + 7000; Date.now() < end; );</script><button>Ready</button>');
  expect(agent.rows(/button Ready/)).toHaveLength(1);
});

test('WAIT returns when its text appears, and says so when it never does', async () => {
  await agent.visit(
    `<button onclick="setTimeout(() => this.after('Report ready'), 900)">Build</button><p hidden>Never</p>`,
  );
  expect(await agent.steps(['CLICK', /Build/], ['WAIT', undefined, 'report ready'])).toMatch(/^Executed WAIT/m);
  expect(await agent.act('WAIT', undefined, 'Never')).toMatch(/^Nothing was executed: "Never" did not appear/);
});

test('redirects are followed, and the history is walked both ways', async () => {
  const site = await agent.visit({
    '/': '<a href="/moved">Onward</a>',
    '/moved': (_request, response) => response.writeHead(302, { location: '/script' }).end(),
    '/script': "<script>location.replace('/end')</script>",
    '/end': `<button onclick="report(performance.getEntriesByType('navigation')[0].type)">Mark</button>`,
  });
  expect(await agent.run('CLICK', /Onward/)).toContain(`Page ${site.url}/end`);
  expect(await agent.run('BACK')).toContain('link Onward');
  await agent.run('FORWARD');
  expect(await agent.act('FORWARD')).toMatch(/^Refused: there is no later page/);
  await agent.run('RELOAD');
  await agent.run('CLICK', /Mark/);
  expect(site.reports).toEqual(['reload']);
});
