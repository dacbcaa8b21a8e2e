// A table keeps its searches of the document from the one before. It must equal a table that has kept nothing.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';

const agent = useAgent({ flags: ['--headless', '--allow-eval'] });

const FAR = [0, 1, 2];
const PARAGRAPHS = '<p style="height: 60px"><b>Some</b> <i>words</i></p>'.repeat(300);

/** Each far box is placed where no probe of the viewport meets it, so only a search can bring it into the table. */
const PAGE = `<style id="rules">
    .far { top: 130px; left: 250px; margin: 0 } #far1 { top: 170px } #far2 { top: 210px }
    .far[role] { position: absolute }
    #near:hover::after, #near:focus::after { content: ' now' }
  </style>
  <button id="near">Near</button> <input id="note" aria-label="Note"> <span id="echo"></span>
  <iframe id="inner" srcdoc="<button>Framed</button>"></iframe> <div id="host"></div>
  ${PARAGRAPHS}
  <footer id="end">${FAR.map((index) => `<div class="far" id="far${index}"><button>Far ${index}</button></div>`).join('')}</footer>
  <dialog id="ask" style="top: 260px; left: 250px; margin: 0"><button>Asked</button></dialog>
  <script>
    const boxes = [far0, far1, far2];
    const root = host.attachShadow({ mode: 'open' });
    const secretField = (value) => Object.assign(document.createElement('input'), { type: 'password', value });
  </script>`;

/** Script that runs with `box` bound to a far box, and `n` to the place of the change in its run. */
const CHANGES = {
  fix: "box.style.position = 'fixed'",
  unfix: "box.removeAttribute('style')",
  menu: "box.role = 'menu'",
  noMenu: "box.removeAttribute('role')",
  popover: "box.popover = 'manual'; box.isConnected && box.showPopover()",
  noPopover: 'box.popover = null',
  dialog: 'ask.open = !ask.open',
  remove: 'box.remove()',
  restore: 'end.append(box)',
  wrap: "const wrapper = document.createElement('div'); wrapper.append(box); end.append(wrapper)",
  changeWhileOut: "box.remove(); await new Promise(setTimeout); box.style.position = 'fixed'; end.append(box)",
  intoRoot: 'root.append(box)',
  flood: "for (let i = 0; i < 150; i++) end.append(' '); box.role = 'listbox'",
  rule: 'rules.sheet.insertRule(`#${box.id} { position: fixed }`)',
  secret: 'end.append(secretField((echo.textContent = `hunter${n}x${location.port}`)))',
  value: 'note.value = `Value ${n}`',
  scroll: 'scrollTo(0, scrollY ? 0 : 20)',
  resize: 'inner.width = 200 + n * 20',
  focus: 'near.focus()',
  animate: "box.animate({ translate: '30px' }, { duration: 1, fill: 'forwards' }).finish()",
  inFrame: "inner.contentDocument.body.append(Object.assign(document.createElement('a'), { href: '/', text: n }))",
};

/** An element that every kept search would find, which makes the page script drop them all. */
const DROP_KEPT = `end.appendChild(Object.assign(document.createElement('div'), {
  innerHTML: '<p role="menu" popover style="position: fixed"></p><dialog open></dialog><input><textarea></textarea>' })).remove()`;

const script = ([kind, index], n) => `{ const [box, n] = [boxes[${index}], ${n}]; ${CHANGES[kind]} }`;
// Chrome moves the hover in the frame after the page has moved.
const TWO_FRAMES = 'await new Promise(requestAnimationFrame); await new Promise(requestAnimationFrame)';
const run = (code) => agent.call('browser_eval', { expression: `(async () => { ${code}; ${TWO_FRAMES} })()` });
const table = async () => (await agent.page()).replace(/Observation \d+/, '');

test('a table that keeps its searches equals a fresh one, whatever the page has done', async () => {
  const change = fc.tuple(fc.constantFrom(...Object.keys(CHANGES)), fc.constantFrom(...FAR));
  const round = fc.record({
    changes: fc.array(change, { minLength: 1, maxLength: 3 }),
    hovers: fc.constantFrom(false, false, false, true),
  });
  let floated = 0;
  const property = fc.asyncProperty(fc.array(round, { minLength: 4, maxLength: 4 }), async (rounds) => {
    await agent.visit(PAGE);
    let count = 0;
    for (const { changes, hovers } of rounds) {
      if (hovers) await agent.act('HOVER', /Near/);
      expect((await run(changes.map((each) => script(each, count++)).join(''))).text).toBe('undefined');
      const kept = await table();
      expect(kept).not.toContain('hunter');
      await run(DROP_KEPT);
      expect(await table()).toBe(kept);
      floated += agent.rows(/Far \d(?!.*off-screen)/).length;
    }
  });
  await fc.assert(property, { seed: 20_261_231, numRuns: 12 });
  expect(floated).toBeGreaterThan(20);
});
