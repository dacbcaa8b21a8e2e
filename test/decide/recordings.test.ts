// What the recorder keeps and refuses, and how a flow names its values. None of it needs a browser.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readRecording, withRecording } from '../../host/cli/recording-file.ts';
import { arrivalFault, arrivalOf } from '../../host/decide/flows/arrival.ts';
import { fieldsOf } from '../../host/decide/flows/flow-fields.ts';
import { storedAddress } from '../../host/decide/flows/flow-secrets.ts';
import { withValues } from '../../host/decide/flows/flow-values.ts';
import { Recorder } from '../../host/decide/flows/recorder.ts';
import { flowOf } from '../../host/decide/flows/recording.ts';
import { Secrets } from '../../host/decide/secrets.ts';
import { makeScratch } from '../support/agent.ts';
import { row, table } from './tables.ts';

const secrets = new Secrets([{ name: 'pin', value: 'Tr0ub4dor', sites: ['shop.test'] }]);
const ROWS = [row(1, 'textbox', 'Sum'), row(2, 'button', 'Go'), row(3, 'combobox', 'Size')];

/** Each turn is a step, with what its outcome and the table after it have besides. */
async function record(...turns) {
  const recorder = new Recorder();
  let [observation, result, after] = [0, {}, {}];
  const call = recorder.watch(async (_method, { steps = [] }) => {
    const outcomes = steps.map(({ operation }) => ({ kind: 'executed', operation, ...result }));
    return { steps: outcomes, events: [], table: table(ROWS, { observation: ++observation, ...after }) };
  }, secrets);
  await call('open', { url: 'http://shop.test/' });
  for (const turn of turns) {
    [, result, after] = turn;
    await call('act', { observation, steps: [turn[0]] });
  }
  return recorder.recording;
}

const go = { operation: 'CLICK', target: 2 };
const typing = (text) => ({ operation: 'TYPE_TEXT', target: 1, text });
const asking = (type) => ({ dialog: { type, message: 'Your password:' } });

test.each([
  [/step 2 \(TYPE_TEXT "Sum"\).*did not keep its text/, [typing('900'), { mismatch: { holds: '500' } }]],
  [/step 2 \(CLICK "Go"\).*changed what had been typed/, [go, { rewrote: true }]],
  [/step 2 \(CLICK "Go"\).*cannot hold live/, [{ ...go, live: true }]],
  [/step 2 \(SELECT "Size"\).*by its label/, [{ operation: 'SELECT', target: 3, option: 40 }]],
  [/step 2 \(UPLOAD "Go"\).*one by one/, [{ operation: 'UPLOAD', target: 2, files: [{}, {}] }]],
  [/step 2 \(CLICK\).*latest table/, [{ operation: 'CLICK', target: 99 }]],
  [/step 2 \(CLICK\).*a point needs a target/, [{ operation: 'CLICK', at: [5, 5] }]],
  [/step 2 leaves a dialog open/, [go, {}, asking('confirm')]],
  [/unknown outcome after step 1/, [go, { kind: 'unknown' }]],
])('a recording is refused: %s', async (message, turn) => {
  const recording = await record([go], turn);
  expect(() => flowOf(recording)).toThrow(message);
});

test('text that the field did not keep is forgotten once it is typed again', async () => {
  const recording = await record([typing('900'), { mismatch: { holds: '500' } }], [typing('500')]);
  expect(flowOf(recording).steps).toMatchObject([{ text: '500' }]);
});

test("a password prompt's answer is not kept, and values must give it", async () => {
  const answer = { operation: 'ACCEPT_DIALOG', text: 'hunter2' };
  const recording = await record([go, {}, asking('prompt')], [answer, { secret: true }]);
  expect(JSON.stringify(recording)).not.toContain('hunter2');
  expect(() => withValues(flowOf(recording), {})).toThrow(/must give "Your password"/);
  expect(withValues(flowOf(recording), { 'Your password': 'x' }).steps[1].text).toBe('x');
});

test('text is kept as a placeholder only if that types the same again', async () => {
  const { steps } = await record([typing('Tr0ub4dor!')], [typing('TR0UB4DOR')]);
  expect(steps.map(({ text }) => text)).toEqual(['{{secret:pin}}!', undefined]);
});

test.each([
  ['shop.test/?code=US&key=price&pageToken=a1b2c3d4e5f6a7b8c9', undefined],
  ['shop.test/#access_token=abc&state=1', 'shop.test/#access_token={{value:access_token}}&state=1'],
  [
    'shop.test/?X-Amz-Signature=abc&code=a1b2c3d4e5f6a7b8c9',
    'shop.test/?X-Amz-Signature={{value:X-Amz-Signature}}&code={{value:code}}',
  ],
  [
    'shop.test/a;jsessionid=F00?next=%2Fb%3FapiKey%3D1',
    'shop.test/a;jsessionid={{value:jsessionid}}?next={{value:next}}',
  ],
  ['ann:hunter2@shop.test/', 'ann:{{value:http_password}}@shop.test/'],
  ['shop.test/Tr0ub4dor', 'shop.test/{{secret:pin}}'],
])('the address %s is stored without its secrets', (address, kept) => {
  expect(storedAddress(`https://${address}`, secrets)).toBe(`https://${kept ?? address}`);
});

test('an address that a placeholder would change, or send to another site, is not stored', () => {
  expect(storedAddress('https://shop.test/TR0UB4DOR', secrets)).toBeUndefined();
  expect(storedAddress('https://other.test/Tr0ub4dor', secrets)).toBeUndefined();
});

test("a short secret leaves another site's address as it is", () => {
  const short = new Secrets([{ name: 'pin', value: '737', sites: ['shop.test'] }]);
  expect(storedAddress('https://fly.test/planes/737', short)).toBe('https://fly.test/planes/737');
  expect(storedAddress('https://shop.test/?n=737', short)).toBe('https://shop.test/?n={{secret:pin}}');
});

test.each([
  ['/en/login', '/en/home', '/en/home?tab=2', '/en/session'],
  ['/cart', '/orders/1042', '/orders/77', '/cart?error=1'],
  ['/', '/wiki/Lisbon', '/wiki/Porto', '/search'],
  ['/', '/lisbon', '/porto', '/'],
  ['/app/#/login', '/app/#/inbox', '/app/#/inbox/3', '/app/#/locked'],
  ['/login', '/', '/?welcome', '/session'],
])('a step from %s to %s may lead to %s, and not to %s', (from, saved, right, wrong) => {
  const at = (path) => table([], { url: `http://shop.test${path}` });
  const departure = { url: at(from).url, loaded: true };
  const arrival = arrivalOf([{ operation: 'SELECT', text: 'Lisbon' }, { operation: 'CLICK' }], departure, at(saved));
  expect(arrivalFault(arrival, departure, at(right))).toBeUndefined();
  expect(arrivalFault(arrival, departure, at(wrong))).toBeDefined();
});

test('values have short names, twins go by their rows, and whole labels still work', () => {
  const field = (label, context) => ({ operation: 'TYPE_TEXT', label, context, text: 'x' });
  const steps = [field('Email (we never share it) *'), field('Qty', 'Rope'), field('Qty', 'Nails'), field('A=B:')];
  expect(fieldsOf(steps).map(({ key }) => key)).toEqual(['Email', 'Qty in Rope', 'Qty in Nails', 'A B']);
  const values = { 'Email (we never share it)': 'e', 'qty in rope': 'r', 'Qty#2': 'n' };
  expect(withValues({ steps }, values).steps.map(({ text }) => text)).toEqual(['e', 'r', 'n', 'x']);
});

test("a new answer to one question leaves the next question's answer alone", () => {
  const steps = ['Smoker?', 'Insured?'].map((context) => ({
    operation: 'CLICK',
    role: 'radio',
    label: 'Yes',
    context,
  }));
  expect(withValues({ steps }, { Smoker: 'No' }).steps.map(({ label }) => label)).toEqual(['No', 'Yes']);
});

test('new text changes the option that it brought up, and no other', () => {
  const flow = (label) => ({
    steps: [
      { operation: 'TYPE_TEXT', label: 'City', text: 'Lis' },
      { operation: 'CLICK', role: 'option', label },
    ],
  });
  const picked = (label) => withValues(flow(label), { City: 'Oslo' }).steps[1].label;
  expect([picked('Lisbon'), picked('Economy')]).toEqual(['Oslo', 'Economy']);
});

test('a recording keeps its steps whatever its tables hold, and a damaged one is kept and named', async () => {
  const { home, remove } = makeScratch();
  vi.stubEnv('TABHAND_HOME', home);
  onTestFinished(() => void (vi.unstubAllEnvs(), remove()));
  const folder = join(home, 'recordings');
  const command = () => withRecording({}, 'default', async () => {});
  mkdirSync(home);
  await command();
  const file = join(folder, readdirSync(folder)[0]);

  const steps = [{ operation: 'CLICK', label: 'Go' }];
  const later = { observation: 1, url: '', lines: [], rows: [row(1, 'tool', 'Go', { states: ['unheard of'] })] };
  for (const tables of [[later], [{ rows: 'none' }]]) {
    writeFileSync(file, JSON.stringify({ version: 1, steps, tables }));
    expect(flowOf(readRecording('default')).steps).toEqual(steps);
  }

  writeFileSync(file, '{"version":1,"steps":[{"oper');
  await command();
  expect(() => flowOf(readRecording('default'))).toThrow(/damaged.*\.unread/);
  expect(readFileSync(`${file}.unread`, 'utf8')).toContain('"oper');
});
