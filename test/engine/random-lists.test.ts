// Random pages, random changes and random lists through each toolset, judged by what the page recorded.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';
import { startSite } from '../support/site.ts';

const NAMES = ['Alder', 'Birch', 'Cedar', 'Damson'];

/** Ways to lay out the items. */
const LAYOUTS = {
  list: (items) => `<ul>${items.map((parts) => `<li>${parts.join(' ')}</li>`).join('')}</ul>`,
  table: (items) => `<table>${items.map((parts) => `<tr><td>${parts.join('<td>')}`).join('')}</table>`,
  cards: (items) => items.map((parts) => `<div class="card"><p>${parts.join('<p>')}</div>`).join(''),
  forms: (items) => items.map((parts) => `<form onsubmit="return false">${parts.join(' ')}</form>`).join(''),
};

/** Each is script that runs with `part(name)` bound to one item. Those that `matter` change what its controls mean. */
const CHANGES = {
  price: { matters: true, script: "part('price').textContent = '$990'" },
  name: { matters: true, script: "part('name').textContent = 'Yew'" },
  slot: { matters: true, script: "part('slot').textContent = '21:45'" },
  count: { matters: true, script: "part('count').value = 77" },
  age: { matters: false, script: "part('age').textContent = '3 minutes ago'" },
  move: { matters: false, script: "document.body.style.paddingTop = '90px'" },
  style: { matters: false, script: "part('price').style.color = 'red'" },
  elsewhere: { matters: false, script: "news.textContent = 'Other news'" },
};

const item = fc.nat(NAMES.length - 1);
const scenario = fc.record({
  layout: fc.constantFrom(...Object.keys(LAYOUTS)),
  changes: fc.array(fc.tuple(fc.constantFrom(...Object.keys(CHANGES)), item), { maxLength: 2 }),
  steps: fc.array(fc.tuple(fc.constantFrom('buy', 'buy', 'type', 'scroll'), item), { minLength: 1, maxLength: 3 }),
});

function pageOf({ layout, changes }) {
  const items = NAMES.map((name, index) => [
    `<span id="name${index}">${name}</span>`,
    `<span id="price${index}">$${index + 1}0</span>`,
    `<span id="slot${index}">1${index}:00</span> <span id="age${index}">2 minutes ago</span>`,
    `<input id="count${index}" aria-label="Count of ${name}" oninput="done.push('type ${index}')">`,
    `<button onclick="done.push('buy ${index}'); news.append('+')">Buy</button>`,
  ]);
  const scripts = changes.map(
    ([kind, index]) => `{ const part = (name) => self[name + ${index}]; ${CHANGES[kind].script} }`,
  );
  return `<main>${LAYOUTS[layout](items)}</main><p style="height: 3000px"></p><footer id="news">News</footer>
    <script>const done = []; onSignal(() => { ${scripts.join('')} })</script>`;
}

const isChanged = ({ changes }, [kind, index]) =>
  kind !== 'scroll' && changes.some(([change, other]) => other === index && CHANGES[change].matters);
const records = (steps) => steps.filter(([kind]) => kind !== 'scroll').map((step) => step.join(' '));

/** `prepare` looks at the page, and returns the function that sends the steps. */
function check(agent, prepare, expected, recorded) {
  const property = fc.asyncProperty(scenario, async (drawn) => {
    const { site, send } = await prepare(drawn);
    await site.signal();
    await send();
    expect(await recorded(), agent.text).toEqual(expected(drawn));
    site.close();
  });
  return fc.assert(property, { seed: 12, numRuns: 16, endOnFailure: true });
}

const indexed = useAgent({ flags: ['--headless', '--allow-eval'] });
const native = useAgent({ flags: ['--headless', '--allow-eval', '--toolset', 'native'] });

test.each(['numbers', 'intents'])(
  'a list of %s runs whole if no target has changed, and otherwise not at all',
  (form) => {
    const stepOf = ([kind, index], place) => {
      const [name, text] = [NAMES[index], String(place + 1)];
      if (kind === 'scroll') return { operation: 'SCROLL_DOWN' };
      const target =
        kind === 'buy'
          ? Number(/\d+/.exec(indexed.rows(/button Buy/)[index])[0])
          : indexed.numberOf(new RegExp(`Count of ${name}`));
      if (kind === 'buy') return { operation: 'CLICK', target };
      return form === 'numbers'
        ? { operation: 'TYPE_TEXT', target, text }
        : { intent: `type "${text}" into "Count of ${name}"` };
    };
    const prepare = async (drawn) => {
      const site = await indexed.visit(pageOf(drawn));
      const call = { observation: indexed.observation, steps: drawn.steps.map(stepOf) };
      return { site, send: () => indexed.call('browser_act', call) };
    };
    const expected = (drawn) => (drawn.steps.some((step) => isChanged(drawn, step)) ? [] : records(drawn.steps));
    return check(indexed, prepare, expected, () => indexed.evaluate('done'));
  },
);

test('of the calls on one snapshot, just those run whose target has not changed', () => {
  const prepare = async (drawn) => {
    const site = await startSite({ '/': pageOf(drawn) });
    await native.call('browser_navigate_page', { url: site.url });
    const { text } = await native.call('browser_take_snapshot');
    const uids = (role) => Array.from(text.matchAll(new RegExp(`uid=(\\S+) ${role}`, 'g')), ([, uid]) => uid);
    async function send() {
      for (const [place, [kind, index]] of drawn.steps.entries()) {
        if (kind === 'buy') await native.call('browser_click', { uid: uids('button')[index] });
        if (kind === 'type') {
          await native.call('browser_fill', { uid: uids('textbox')[index], value: String(place + 1) });
        }
      }
    }
    return { site, send };
  };
  const recorded = async () =>
    JSON.parse(
      (await native.client.callTool({ name: 'browser_evaluate_script', arguments: { function: '() => done' } }))
        .content[0].text,
    );
  return check(native, prepare, (drawn) => records(drawn.steps.filter((step) => !isChanged(drawn, step))), recorded);
});
