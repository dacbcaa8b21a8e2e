import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseIntent } from '../../host/decide/intents/intent.ts';
import { resolveStep } from '../../host/decide/intents/named-step.ts';
import { Secrets } from '../../host/decide/secrets.ts';
import { row, table } from './tables.ts';

const PAGE = table(
  [
    row(1, 'textbox', 'Destination *'),
    row(2, 'combobox', 'Guests:'),
    row(3, 'button', 'Search'),
    row(4, 'button', 'Delete', { context: 'Order 10 Alice' }),
    row(5, 'button', 'Delete', { context: 'Order 104 Bob' }),
    row(6, 'checkbox', 'Café', { states: ['not checked'] }),
    row(7, 'link', 'Help'),
    row(8, 'button', 'Help'),
    row(9, 'button', 'New tab'),
    row(10, 'link', 'Sign in'),
    row(11, 'text', 'Pay'),
    row(12, 'button', '搜索'),
    row(13, 'button', 'Block', { context: 'jo.ann@x.org Иванов 张三丰' }),
    row(14, 'button', 'Clear destination'),
    row(15, 'checkbox', '', { context: 'Buy milk', states: ['not checked'] }),
    row(16, 'button', '', { context: 'Carol' }),
  ],
  { disabled: ['Pay'] },
);
const resolve = (intent, operation) => resolveStep(parseIntent(intent, operation), PAGE);

test.each([
  ['click "Search"', { operation: 'CLICK', target: 3 }],
  ['Click on the search button.', { operation: 'CLICK', target: 3 }],
  ['press “Search”', { operation: 'CLICK', target: 3 }],
  ['click Sign in', { target: 10 }],
  ['click New tab', { target: 9 }],
  ['click the "Help" link', { target: 7 }],
  ['click "Delete" in "Order 10"', { target: 4 }],
  ["click 'Delete' next to 'bob'", { target: 5 }],
  ['type "Lisbon" into "Destination"', { operation: 'TYPE_TEXT', target: 1, text: 'Lisbon' }],
  [`type 'O'Hara in  town' in the Destination field`, { target: 1, text: "O'Hara in  town" }],
  ['fill in "Destination" with 42', { target: 1, text: '42' }],
  ['clear "Destination"', { operation: 'TYPE_TEXT', target: 1, text: '' }],
  ['select "2" in "Guests"', { operation: 'SELECT', target: 2, text: '2' }],
  ['check "cafe"', { operation: 'CLICK', target: 6 }],
  ['press Enter in "Destination"', { operation: 'PRESS_KEY', target: 1, text: 'Enter' }],
  ['check "Buy milk"', { target: 15 }],
  ['click the button in "Carol"', { target: 16 }],
  ['press the Delete key', { operation: 'PRESS_KEY', text: 'Delete' }],
  ['wait for "Saved"', { operation: 'WAIT', text: 'Saved' }],
  ['点击「搜索」', { target: 12 }],
  ['在“Destination”中输入“里斯本”', { target: 1, text: '里斯本' }],
])('%s names its step', (intent, step) => {
  expect(resolve(intent).step).toMatchObject(step);
});

test('a bare name is enough beside an operation', () => {
  expect(resolve('the Search button', 'HOVER').step).toMatchObject({ operation: 'HOVER', target: 3 });
});

test.each(['type the city into Destination', 'find a cheap room', 'click "Search" and then "Help"', 'press Delete'])(
  '%s is left to a decider',
  (intent) => expect(parseIntent(intent)).toBeUndefined(),
);

test('a name that fits several rows, part of a label or plain text picks nothing', () => {
  expect(resolve('click "Delete"')).toEqual({
    kind: 'ambiguous',
    reason: expect.stringMatching(/\[4\].*Alice.*\[5\].*Bob/),
  });
  expect(resolve('click "Sign"')).toEqual({ kind: 'missing', reason: expect.stringContaining('[10] link Sign in') });
  expect(resolve('click "Delete" in "Order 1"').kind).toBe('absent');
  for (const part of ['ann@x.org', 'Иван', '张三']) expect(resolve(`click "Block" in "${part}"`).kind).toBe('absent');
  expect(resolve('click "Carol"').kind).toBe('missing');
  expect(resolve('clear destination').kind).toBe('ambiguous');
  expect(resolve('click "Pay"').reason).toContain('is disabled');
});

test('beside an operation with no target, an intent is only a remark', () => {
  expect(resolve('see more results', 'SCROLL_DOWN').step).toEqual({ operation: 'SCROLL_DOWN' });
});

test("a saved context may differ in an item's age, and not in its hour", () => {
  const fits = (context, now) =>
    resolveStep({ operation: 'CLICK', label: 'Go', context }, table([row(1, 'button', 'Go', { context: now })])).kind;
  expect(fits('Ann 2 minutes ago', 'Ann an hour ago')).toBe('step');
  expect(fits('Dr Lee 10:00', 'Dr Lee 11:00')).toBe('absent');
  expect(fits('2 days ago', '9 days ago')).toBe('absent');
});

test('a context that was cut when it was saved fits the whole one, and a row that is shown cut fits no whole one', () => {
  const fits = (context, now) =>
    resolveStep({ operation: 'CLICK', label: 'Go', context }, table([row(1, 'button', 'Go', { context: now })])).kind;
  expect(fits('Report of 2 days ago for the nor…', 'Report of 3 days ago for the north')).toBe('step');
  expect(fits('Report of the year for the north', 'Report of the year for the…')).toBe('absent');
});

test('any text survives being quoted in an intent', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => {
      const quoted = text.replace(/["\\]/g, '\\$&');
      expect(resolve(`type "${quoted}" into "Destination"`).step).toMatchObject({ target: 1, text });
    }),
    { seed: 6 },
  );
});

test('a secret is hidden as text, in an address, in JSON and where it was cut', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^Zq[!-~]{6,20}$/), (value) => {
      const secrets = new Secrets([{ name: 'pin', value, sites: ['shop.test'] }]);
      const forms = [
        value,
        value.toUpperCase(),
        encodeURIComponent(value),
        JSON.stringify(value),
        `${value.slice(0, 6)}…`,
      ];
      for (const form of forms) expect(secrets.hide(`is ${form} ok`)).toMatch(/^is "?\{\{secret:pin\}\}"? ok$/);
    }),
    { seed: 6 },
  );
});
