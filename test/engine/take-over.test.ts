// The requests of a panel, and HTTP sign-in, in a browser with no window.
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { BrowserSession } from '../../host/browser/session.ts';
import { browserSettingsSchema } from '../../host/browser/options.ts';
import { useAgent } from '../support/agent.ts';
import { startSite } from '../support/site.ts';

const agent = useAgent({ flags: ['--headless', '--session', 'watched'] });

/** A second client of the agent's session. */
let panel;
beforeAll(() => {
  process.env.TABHAND_HOME = agent.scratch.home;
  const identity = { name: 'watched', label: 'Panel', lingerMs: 1000, temporary: false, hasPanel: true };
  panel = new BrowserSession(browserSettingsSchema.parse({ headless: true }), identity);
});
afterAll(() => panel.disconnect());

const click = (x, y) => ['mousedown', 'mouseup'].map((type) => ({ type, x, y }));
const press = (key, keyCode, modifiers = 0) =>
  ['keydown', 'keyup'].map((type) => ({ type, key, code: '', keyCode, modifiers }));
const give = (...inputs) => panel.call('userInput', { inputs: inputs.flat() });

function locked({ headers }, response) {
  if (headers.authorization === `Basic ${btoa('ann:tiger:lily')}`) {
    return response.setHeader('content-type', 'text/html').end('Welcome in, with tiger:lily');
  }
  response.writeHead(401, { 'www-authenticate': 'Basic realm="Staging"', 'content-type': 'text/html' }).end('Keep out');
}

test('HTTP sign-in is a dialog that asks again after a wrong answer, and its password is never shown', async () => {
  await agent.visit({ '/': locked });
  expect(agent.text).toContain('Dialog: sign-in "Staging"');
  expect(await agent.run('DISMISS_DIALOG')).toContain('Keep out');
  await agent.run('RELOAD');
  expect(await agent.act('ACCEPT_DIALOG', undefined, 'ann')).toMatch(/^Refused: .*user:password/);
  expect(await agent.run('ACCEPT_DIALOG', undefined, 'ann:wrong-one')).toContain('Dialog: sign-in');
  expect(await agent.run('ACCEPT_DIALOG', undefined, 'ann:tiger:lily')).toContain('Welcome in');
  expect(agent.text).not.toContain('lily');
});

test('HAND_OVER is refused where there is neither a window nor a panel', async () => {
  await agent.visit('Sign in');
  expect(await agent.act('HAND_OVER', undefined, 'Sign in')).toMatch(/^Refused: this browser has no window/);
  expect(await agent.page()).toContain('Sign in');
});

test("a panel shows the page and passes the user's input only while they hold it, unseen and unlogged", async () => {
  const site = await agent.visit(`<title>Door</title><body style="height: 3000px; margin: 0">
    <form onsubmit="report(word.value); console.log(word.value); fetch('/missing?' + word.value); word.value = ''; return false">
    <input id="word" aria-label="Word" style="width: 300px; height: 50px"></form>
    <button style="height: 50px" onclick="report(prompt('Code?'))">Ask</button>
    <script>addEventListener('compositionend', () => report('composed')); onscrollend = () => report(scrollY)</script>`);
  const [observation, target] = [agent.observation, agent.numberOf(/Ask/)];
  const watch = (after) => panel.call('watch', { after });
  await expect
    .poll(watch)
    .toMatchObject({ state: 'idle', page: { title: 'Door' }, screen: { width: 1280, height: 720 } });
  const { screen: first } = await watch();
  expect(Buffer.from(first.base64, 'base64').readUInt16BE()).toBe(0xffd8);
  await expect(give(click(20, 20))).rejects.toThrow('only after Take over');

  await panel.call('hold', { held: true });
  await give(click(20, 20), press('x', 88), press('a', 65, 2), press('b', 66), press('c', 67), press('Backspace', 8));
  await give(
    { type: 'compose', text: 'ni' },
    { type: 'text', text: '你' },
    { type: 'text', text: 'pasted' },
    press('Enter', 13),
  );
  await expect.poll(() => site.reports).toEqual(['composed', 'b你pasted']);
  await expect.poll(() => watch(first.id)).toMatchObject({ state: 'held', screen: { width: 1280 } });
  for (const tool of ['page', 'read', 'screenshot', 'console', 'tabs', 'close']) {
    expect((await agent.call(`browser_${tool}`)).text).toMatch(/^Refused: the user has the browser[^\n]*$/);
  }
  await give(click(10, 80));
  await expect.poll(watch).toMatchObject({ page: { dialog: { type: 'prompt' } } });
  await give({ type: 'dialog', accept: true, text: '42' }, { type: 'wheel', x: 9, y: 200, deltaX: 0, deltaY: 30 });
  await expect.poll(() => site.reports.slice(2)).toEqual(['42', '30']);

  await panel.call('hold', { held: false });
  expect(await agent.act('CLICK', target, undefined, { observation })).toMatch(
    /^Nothing was executed: .*handed it back/s,
  );
  expect((await agent.call('browser_console', { network: true })).text).not.toContain('pasted');
});

test('a sign-in that the agent hands over is answered in the panel, and a hand-back between two waits is not asked for again', async () => {
  const site = await startSite({ '/': locked });
  onTestFinished(() => site.close());
  await agent.call('browser_open', { url: site.url });
  const handOver = () => agent.act('HAND_OVER', undefined, 'Sign in', { seconds: 1 });
  expect(await handOver()).toMatch(/^Nothing was executed: /);
  expect(await panel.call('watch', {})).toMatchObject({ ask: 'Sign in', page: { dialog: { type: 'sign-in' } } });
  await give({ type: 'dialog', accept: true, text: 'ann:tiger:lily' });
  await panel.call('hold', { held: false });
  expect(await handOver()).toMatch(/^Executed HAND_OVER.*Welcome in/s);
  expect(agent.text).not.toContain('lily');
});
