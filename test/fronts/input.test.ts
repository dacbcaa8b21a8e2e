import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { inputFromWords } from '../../host/cli/tool-usage.ts';
import { inputSchemaOf, parseInput } from '../../host/tools/input.ts';
import { settingsSchema } from '../../host/tools/settings.ts';
import { toolsFor } from '../../host/tools/toolset.ts';

const [indexed, native] = ['indexed', 'native'].map((toolset) =>
  toolsFor(settingsSchema.parse({ toolset, allowEval: true })),
);
const parse = (name, input) =>
  parseInput(
    [...indexed, ...native].find((tool) => tool.name === `browser_${name}`),
    input,
  );

test('every schema keeps to what Gemini, OpenAI and DSH all accept', () => {
  const KEYWORDS = ['type', 'description', 'enum', 'default', 'items', 'properties', 'required'];
  function check(schema, place) {
    expect(KEYWORDS, place).toEqual(expect.arrayContaining(Object.keys(schema)));
    expect(['object', 'array', 'string', 'integer', 'number', 'boolean'], place).toContain(schema.type);
    for (const choice of schema.enum ?? []) expect(choice, place).toMatch(/./);
    if (schema.type === 'array') check(schema.items ?? {}, `${place}[]`);
    for (const [key, inner] of Object.entries(schema.properties ?? {})) check(inner, `${place}.${key}`);
  }
  for (const tool of [...indexed, ...native]) check(inputSchemaOf(tool), tool.name);
});

describe('a slip with one meaning is read as the clean form', () => {
  const CLICK = { operation: 'CLICK', target: '4' };
  test.each([
    ['act', { observation: '7', steps: JSON.stringify([CLICK]) }, { observation: 7, steps: [CLICK] }],
    ['act', { observation: 7, steps: [JSON.stringify(CLICK)] }, { observation: 7, steps: [CLICK] }],
    ['act', { observation: 7, steps: { ...CLICK, to: '', files: '' } }, { observation: 7, steps: [CLICK] }],
    ['act', { observation: 7, ...CLICK, target: 4, steps: '', view: '', text: null }, { observation: 7, ...CLICK }],
    ['act', { observation: 7, files: '[draft], final.pdf' }, { observation: 7, files: ['[draft], final.pdf'] }],
    [
      'act',
      { observation: 7, at: { y: 2, x: 1 }, keys: ['Mod', 'Alt'] },
      { observation: 7, at: [1, 2], keys: 'Mod+Alt' },
    ],
    ['open', '{"url": "a.test", "newTab": "True"}', { url: 'a.test', newTab: true }],
    ['page', { find: ' ', within: '', maxChars: '' }, {}],
    ['tabs', { action: 'SELECT', tab: 2 }, { action: 'select', tab: '2' }],
    ['replay', { name: 7, values: '{"Guests": 2, "Pets": null}' }, { name: '7', values: { Guests: '2' } }],
    ['take_screenshot', { format: 'JPEG', fullPage: 'false', uid: '' }, { format: 'jpeg', fullPage: false }],
    ['navigate_page', { type: '', url: 'a.test', timeout: '' }, { url: 'a.test' }],
    ['wait_for', { text: '', selector: 'p', state: 'Hidden' }, { selector: 'p', state: 'hidden' }],
  ])('%s %j', (name, slip, clean) => {
    expect(parse(name, slip)).toEqual(parse(name, clean));
  });
});

test('empty text that is to be typed stays', () => {
  expect(parse('act', { observation: 1, text: '' }).text).toBe('');
  expect(parse('act', { observation: 1, steps: '[{"text": " "}]' }).steps[0].text).toBe(' ');
  expect(parse('fill', { uid: '0_1', value: '' }).value).toBe('');
  expect(parse('handle_dialog', { action: 'ACCEPT', promptText: '' })).toEqual({ action: 'accept', promptText: '' });
  expect(parse('replay', { name: 'a', values: { Note: '' } }).values).toEqual({ Note: '' });
});

test('a list of numbers is mended, and the inside of a free-form object is not', () => {
  const input = z.strictObject({ at: z.array(z.number()).length(2), schema: z.record(z.string(), z.unknown()) });
  const schema = { type: 'object', default: null, title: '', required: [], properties: { n: { const: null } } };
  for (const at of ['[10, -2.5]', '10, -2.5', ['10', '-2.5'], ['10,-2.5'], ['[10,-2.5]'], ['10 -2.5'], '(10, -2.5)']) {
    expect(parseInput({ name: 't', input }, { at, schema: JSON.stringify(schema) })).toEqual({
      at: [10, -2.5],
      schema,
    });
  }
});

test.each([
  ['page', { maxChars: '5' }, /maxChars: .*500/],
  ['page', { find: 'x'.repeat(1001) }, /find: .*1000/],
  ['act', { observation: '' }, /observation must be/],
  ['act', { observation: 1, steps: '[{"operation": ' }, /steps\.0 must be of type object/],
  ['open', { url: 'a.test', newTab: 'maybe' }, /newTab must be true or false/],
  ['open', { url: 'a.test', tab: '' }, /tab is not known/],
  ['page', { find: 2 ** 64 }, /find must be in quotes/],
])('limits that are not advertised still hold, and what is unclear is refused: %s %#', (name, input, message) => {
  expect(() => parse(name, input)).toThrow(message);
});

test.each([
  [['HAND_OVER', 'Sign in'], { text: 'Sign in' }],
  [['INSERT_TEXT', '5'], { text: '5' }],
  [['INSERT_TEXT', '3', 'ls'], { target: '3', text: 'ls' }],
  [['CALL', '12', '{}'], { target: '12', text: '{}' }],
])('on a command line, the words %j are a step', (words, step) => {
  const act = indexed.find(({ name }) => name === 'browser_act');
  expect(inputFromWords(act, ['1', ...words], {})).toEqual({ observation: '1', operation: words[0], ...step });
});
