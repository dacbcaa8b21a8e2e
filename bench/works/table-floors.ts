// What Chrome takes to answer the questions that a table or a search cannot do without, asked by a bare loop.
import type { Browser } from 'puppeteer-core';
import type { Bench } from '../rig/bench.ts';
import { timed } from '../rig/checks.ts';
import { DASHBOARD, STDTYPES } from './real-pages.ts';

/** It names nothing, keeps no guard and lists nothing outside the viewport. Its value is the number of hit tests. */
const READ_VIEWPORT = `(function read(element, range) {
  if (!element.checkVisibility()) return 0;
  const { x, y, width, height } = element.getBoundingClientRect();
  if (height > 0 && y > innerHeight) return 0;
  const { display, position, overflow, opacity, visibility, cursor } = getComputedStyle(element);
  for (const side of ['::before', '::after']) getComputedStyle(element, side).content;
  element.dispatchEvent(new Event('listens'));
  let hits = element.matches('a[href], button, input') && document.elementFromPoint(x + width / 2, y + height / 2) ? 1 : 0;
  for (let node = element.firstChild; node; node = node.nextSibling) {
    if (node instanceof Element) hits += read(node, range);
    else if (node.data.trim()) {
      range.selectNodeContents(node);
      range.getBoundingClientRect();
    }
  }
  return hits;
})(document.body, new Range())`;

const READ_ALL_TEXT = `{
  for (const element of document.querySelectorAll('*')) element.shadowRoot;
  document.body.textContent.length;
}`;

export async function bareReadings(bench: Bench, browser: Browser): Promise<void> {
  const tab = await browser.newPage();
  const cdp = await tab.createCDPSession();
  for (let round = 0; round < bench.count(3, 1); round++) {
    for (const { name, path } of [DASHBOARD, STDTYPES]) {
      const page = bench.site.visit(path);
      await tab.goto(page.url);
      await page.painted();
      const { frameTree } = await cdp.send('Page.getFrameTree');
      const world = await cdp.send('Page.createIsolatedWorld', { frameId: frameTree.frame.id });
      const time = async (what: string, expression: string): Promise<void> => {
        const contextId = world.executionContextId;
        const { ms, reply } = await timed(() => cdp.send('Runtime.evaluate', { expression, contextId }));
        if (!(reply.result.value > 0)) throw new Error(`The bare loop read nothing of ${name}.`);
        bench.record({ section: 'floors', title: `Bare browser, ${name}: ${what}`, unit: 'ms' }, ms);
      };
      await time('first reading of the viewport', READ_VIEWPORT);
      await time('second reading', READ_VIEWPORT);
      await time('all text, and a search for shadow roots', READ_ALL_TEXT);
    }
  }
}
