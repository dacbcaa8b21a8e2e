// The provider contract for one conversation's browser, in real Chromium. DSH itself never overlaps calls to one tool
// or makes a clean-up fail, so these go in below it.
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { BrowserSession } from '../../host/browser/session.ts';
import { loadSettings } from '../../host/tools/settings.ts';
import { OwnedBrowser } from '../../plugin/owned-browser.ts';
import { makeScratch } from '../support/agent.ts';
import { counterSite } from './support/chat.ts';

const scratch = makeScratch();
const identity = { name: 'owned', label: 'Owned', lingerMs: 60_000, temporary: true };
let settings;

beforeAll(() => {
  vi.stubEnv('TABHAND_HOME', scratch.home);
  settings = loadSettings({ headless: true });
});
afterAll(() => scratch.remove());

function own(predecessor = undefined) {
  const browser = new OwnedBrowser(identity, predecessor);
  onTestFinished(() => browser.end());
  return browser;
}

function call(browser, method, params = {}, signal = new AbortController().signal) {
  return browser.use(settings, signal, (session, inner) => session.call(method, params, inner));
}

test('calls take turns, and one that is cancelled in the queue settles at once and never runs', async () => {
  const site = await counterSite({
    '/never': `<script>report('never')</script>`,
    '/next': `<script>report('next')</script>`,
  });
  const browser = own();
  let openGate;
  const gate = new Promise((resolve) => (openGate = resolve));
  const first = browser.use(settings, new AbortController().signal, async (session) => {
    await gate;
    const { table } = await session.call('open', { url: site.url });
    const steps = [{ operation: 'CLICK', target: table.rows[0].number }];
    await session.call('act', { observation: table.observation, steps });
  });
  const cancel = new AbortController();
  const cancelled = call(browser, 'open', { url: `${site.url}/never` }, cancel.signal);
  const last = call(browser, 'open', { url: `${site.url}/next` });

  cancel.abort();
  await expect(cancelled).rejects.toMatchObject({ kind: 'cancelled' });
  openGate();
  await Promise.all([first, last]);
  expect(site.reports).toEqual(['1', 'next']);
});

test('a browser that failed to close is not adopted when its conversation is resumed', async () => {
  const site = await counterSite({
    '/remember': `<script>report('cookie: ' + document.cookie); document.cookie = 'seen=yes'</script>`,
  });
  const page = { url: `${site.url}/remember` };
  const earlier = own();
  await call(earlier, 'open', page);

  const close = vi.spyOn(BrowserSession.prototype, 'close').mockRejectedValue(new Error('It would not close.'));
  onTestFinished(() => close.mockRestore());
  await expect(earlier.end()).rejects.toThrow('would not close');
  const resumed = own(earlier);
  await expect(call(earlier, 'open', page)).rejects.toMatchObject({ kind: 'cancelled' });
  await expect(call(resumed, 'open', page)).rejects.toThrow('would not close');

  close.mockRestore();
  await call(resumed, 'open', page);
  expect(site.reports).toEqual(['cookie: ', 'cookie: ']);
});
