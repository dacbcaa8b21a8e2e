import { encode } from 'gpt-tokenizer';
import { expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';

const agent = useAgent();
const PYTHON_DOCS = { '/*': '/usr/share/doc/python3.11/html' };
const read = async (input) => (await agent.call('browser_read', input)).text;

test("a definition in Python's stdtypes.html costs under 3,000 tokens, the open included", async () => {
  await agent.visit(PYTHON_DOCS, '/library/stdtypes.html');
  const table = agent.text;
  const definition = await read({ find: 'str.removeprefix' });
  expect(table.length).toBeLessThanOrEqual(6000);
  expect(definition).toContain('If the string starts with the _prefix_ string');
  expect(encode(table + definition).length).toBeLessThan(3000);
});

test('a page of 200,000 elements gives a bounded table, and find reaches its last row', async () => {
  const site = await agent.visit(`<div id="list" onclick="report(event.target.parentNode.firstChild.textContent)"></div>
    <script>list.innerHTML = Array.from({ length: 50000 },
      (_, row) => '<div class="row"><b>Item ' + row + '.</b> <i>in stock</i> <button>Order</button></div>').join('')</script>`);
  expect(agent.text.length).toBeLessThanOrEqual(6000);
  expect(agent.rows()[0]).toContain('{Item 0. in stock}');
  expect(agent.text).toContain('Not listed: more controls below');
  await agent.page({ find: 'Item 49999.' });
  await agent.run('CLICK', /button Order/);
  expect(site.reports).toEqual(['Item 49999.']);
  expect(agent.text).toContain('Not listed: more controls above');
});

test('a select of 10,000 options is cut, and an unlisted option is found and chosen', async () => {
  const options = Array.from({ length: 10_000 }, (_, index) => `<option>Town ${index}`).join('');
  const site = await agent.visit(`<select aria-label="Town" onchange="report(this.value)">${options}</select>`);
  expect(agent.text.length).toBeLessThanOrEqual(6000);
  expect(agent.text).toMatch(/\d+ more options/);
  expect(await agent.page({ find: 'Town 9876' })).toContain(':9877 → Town → Town 9876');
  await agent.run('SELECT', /Town/, 'Town 9999');
  expect(site.reports).toEqual(['Town 9999']);
});

test('a bar fixed in view is listed although it comes last in a long document', async () => {
  await agent.visit(`<style>.bar { position: fixed; top: 200px; right: 300px }</style>
    ${'<p><a href="/x">Link</a></p>'.repeat(3000)}<footer><div class="bar"><button>Chat</button></div></footer>`);
  expect(agent.rows(/Chat/)).toEqual([expect.not.stringContaining('off-screen')]);
});

test('within narrows a table and a reading to one region or form', async () => {
  await agent.visit(
    `<button>Outside</button><form><p>Delivery</p><input aria-label="Street"><button>Save</button></form>`,
  );
  const within = agent.numberOf(/Save/);
  await agent.page({ within });
  expect(agent.rows()).toHaveLength(2);
  expect(await read({ within })).toMatch(/markdown\nDelivery\s+Save\n/);
});

test('Markdown keeps tables and links, outlasts fences in the page, and pages without a gap', async () => {
  const paragraphs = Array.from({ length: 200 }, (_, index) => `<p>Paragraph ${index} of the text.</p>`).join('');
  await agent.visit(`<h1>Prices</h1><table><tr><th>Tea<th>Jam<tr><td>1|2<td></table><a href="/more"><div>More</div></a>
    <a href="/empty"></a><ol><li><p>One</p><ul><li>Inner</ul><li>Two</ol>
    <pre>\`\`\`\`\nescape</pre>${paragraphs}`);
  const inside = (text) => /^(`{3,})markdown\n([^]*)\n\1$/m.exec(text)[2];
  const whole = inside(await read({ maxChars: 20_000 }));
  expect(whole).toContain(
    '# Prices\n\n| Tea | Jam |\n| --- | --- |\n| 1\\|2 |  |\n\n[More](/more)\n\n1. One\n   - Inner\n2. Two',
  );

  let pieces = '';
  for (let offset = 0; offset < whole.length; offset += 1500) pieces += inside(await read({ offset, maxChars: 1500 }));
  expect(pieces).toBe(whole);
});
