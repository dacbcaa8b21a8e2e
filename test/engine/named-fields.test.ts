import { expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';

const agent = useAgent();

/** With `masking`, each form gets a field for every property that a form has. */
const page = (masking) => `<h1>Staff</h1>
  ${['Ann', 'Bo'].map((name) => `<form onsubmit="report('${name} ' + new FormData(this).get('city')); return false"><p>${name} <label>City <input name="city"></label> <button>Save</button></p></form>`).join('')}
  <script>
    const names = [];
    for (const name in document.forms[0]) names.push(name);
    const fields = names.map((name) => '<input type="hidden" name="${masking ? '' : 'plain-'}' + name + '">').join('');
    for (const form of document.forms) form.insertAdjacentHTML('beforeend', fields);
  </script>`;

async function everyView() {
  const texts = [await agent.page(), await agent.page({ find: 'Bo' }), (await agent.call('browser_read')).text];
  return texts.join('\n').replace(/\d+/g, '');
}

test('fields named like every DOM property change nothing in how a form is read and sent', async () => {
  await agent.visit(page(false));
  const plain = await everyView();
  const site = await agent.visit(page(true));
  expect(await everyView()).toBe(plain);
  await agent.page();
  await agent.steps(['TYPE_TEXT', /City.*Bo/, '青山'], ['CLICK', /Save.*Bo/]);
  expect(site.reports).toEqual(['Bo 青山']);
});
