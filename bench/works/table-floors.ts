// What Chrome takes to answer the questions that a table or a search cannot do without, asked by a bare loop.
import type { Browser } from 'puppeteer-core';
import type { Bench } from '../rig/bench.ts';
import { timed } from '../rig/checks.ts';
import { DASHBOARD, GENINDEX, STDTYPES } from './real-pages.ts';
import { FORM_PAGE } from './steps.ts';

/**
 * It names nothing, keeps no guard and lists nothing outside the viewport. As a table does, it asks each question of
 * all elements in a row. Its value is the number of controls that it has hit.
 */
const READ_VIEWPORT = `{
  const [elements, texts, boxes, range] = [[], [], new Map(), new Range()];
  (function visit(element) {
    if (!element.checkVisibility()) return;
    const box = element.getBoundingClientRect();
    if (box.height > 0 && box.y > innerHeight) return;
    elements.push(element);
    boxes.set(element, box);
    for (let node = element.firstChild; node; node = node.nextSibling) {
      if (node instanceof Element) visit(node);
      else if (node.data.trim()) texts.push(node);
    }
  })(document.body);
  const styles = elements.map((element) => getComputedStyle(element));
  for (const name of ['display', 'position', 'overflow', 'opacity', 'visibility', 'cursor']) {
    for (const style of styles) style[name];
  }
  for (const side of ['::before', '::after']) for (const element of elements) getComputedStyle(element, side).content;
  const probe = new Event('listens');
  for (const element of elements) element.dispatchEvent(probe);
  for (const text of texts) {
    range.selectNodeContents(text);
    range.getBoundingClientRect();
  }
  const controls = elements.filter((element) => element.matches('a[href], button, input')).map((each) => boxes.get(each));
  controls.filter(({ x, y, width, height }) => document.elementFromPoint(x + width / 2, y + height / 2)).length;
}`;

const READ_ALL_TEXT = `{
  const elements = document.querySelectorAll(':not(a, li, td, code)');
  for (let index = 0; index < elements.length; index++) elements.item(index).shadowRoot;
  document.body.textContent.length;
}`;

/** The middle, for a modal, and both ends, for what sticks. */
const HIT_THREE = `[0.5, 0.03, 0.96].filter((down) => document.elementFromPoint(640, innerHeight * down)).length`;

const READINGS: [what: string, expression: string][] = [
  ['first reading of the viewport', READ_VIEWPORT],
  ['second reading', READ_VIEWPORT],
  ['all text, and a search for shadow roots', READ_ALL_TEXT],
];

const PAGES = [
  ...[DASHBOARD, STDTYPES, GENINDEX].map(({ name, path }) => ({ name, path, readings: READINGS })),
  { name: 'the form', path: FORM_PAGE, readings: READINGS.slice(0, 2) },
  { name: '200,000 elements', path: '/list-200000', readings: [['three hit tests', HIT_THREE]] as typeof READINGS },
];

export async function bareReadings(bench: Bench, browser: Browser): Promise<void> {
  const tab = await browser.newPage();
  const cdp = await tab.createCDPSession();
  for (let round = 0; round < bench.count(3, 1); round++) {
    for (const { name, path, readings } of PAGES) {
      const page = bench.site.visit(path);
      await tab.goto(page.url);
      await page.painted();
      const { frameTree } = await cdp.send('Page.getFrameTree');
      const world = await cdp.send('Page.createIsolatedWorld', { frameId: frameTree.frame.id });
      const contextId = world.executionContextId;
      for (const [what, expression] of readings) {
        const { ms, reply } = await timed(() => cdp.send('Runtime.evaluate', { expression, contextId }));
        if (!(reply.result.value > 0)) throw new Error(`The bare loop read nothing of ${name}.`);
        bench.record({ section: 'floors', title: `Bare browser, ${name}: ${what}`, unit: 'ms' }, ms);
      }
    }
  }
}
