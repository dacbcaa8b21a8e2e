// Pages whose scripts do what the hook and the page script do not expect.
import { expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';

const agent = useAgent();

test.each([
  'var Node = {}, Element = {}, Event = {}, performance = []',
  'function addEventListener() {} function dispatchEvent() { throw 1 } Reflect = queueMicrotask = null',
  'Array.from = () => []',
])('a page still works, and is waited for, after: %s', async (script) => {
  await agent.visit(`<button id="go">Save</button><script>${script}
    go.addEventListener('click', () => { go.after('Saving'); setTimeout(() => go.after('Saved '), 300) })</script>`);
  expect(await agent.run('CLICK', /Save/)).toMatch(/^Changed: .*Saved/m);
});

test('a page that has written itself anew is still followed, and kept from the system', async () => {
  await agent.visit(`<button onclick="rewrite()">Next</button><template id="next">
    <button onclick="this.after('Saving'); setTimeout(() => this.after('Saved '), 300)">Save</button>
    <button onclick="print()">Print</button></template>
    <script>function rewrite() { const html = next.innerHTML; document.open(); document.write(html); document.close() }</script>`);
  await agent.run('CLICK', /Next/);
  expect(await agent.run('CLICK', /Save/)).toMatch(/^Changed: .*Saved/m);
  expect(await agent.run('CLICK', /Print/)).toMatch(/^Note: .*print/m);
});

test('what a click leaves for an idle moment is in its result', async () => {
  // Chrome holds it back only now and then, on a page that has come to rest.
  for (let round = 0; round < 15; round++) {
    await agent.visit(`<button onclick="requestIdleCallback(() => this.after('Saved '))">Save</button>`);
    await agent.act('WAIT', undefined, undefined, { seconds: 0.2 });
    expect(await agent.run('CLICK', /Save/)).toMatch(/^Changed: .*Saved/m);
  }
});

test("a page with its own addEventListener still gets the session's clipboard", async () => {
  const site = await agent.visit(`<script>function addEventListener() {}</script>
    <button onclick="navigator.clipboard.writeText('ours')">Copy</button>
    <button onclick="navigator.clipboard.readText().then(report)">Take</button>`);
  await agent.steps(['CLICK', /Copy/], ['CLICK', /Take/]);
  expect(site.reports).toEqual(['ours']);
});
