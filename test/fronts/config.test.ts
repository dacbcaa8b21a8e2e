import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { loadSettings, settingsSchema } from '../../host/tools/settings.ts';
import { makeScratch } from '../support/agent.ts';

const scratch = makeScratch();
beforeAll(() => vi.stubEnv('TABHAND_HOME', scratch.root));
afterAll(() => {
  vi.unstubAllEnvs();
  scratch.remove();
});

function load(content, ...layers) {
  writeFileSync(join(scratch.root, 'config.json'), content);
  return loadSettings(...layers);
}

const CAFE = '{\r\n  "profile": "Café"\r\n}\r\n';

test.each([
  ['UTF-8 with a BOM', `\ufeff${CAFE}`, { profile: 'Café' }],
  ['UTF-16LE', Buffer.from(`\ufeff${CAFE}`, 'utf16le'), { profile: 'Café' }],
  ['UTF-16BE', Buffer.from(`\ufeff${CAFE}`, 'utf16le').swap16(), { profile: 'Café' }],
  ['Windows-1252 in a comment', Buffer.from('// é\n{"profile": "a"}', 'latin1'), { profile: 'a' }],
  ['a replacement character', '{"profile": "\ufffd"}', { profile: '\ufffd' }],
  ['nothing', ' \n', { mode: 'launch' }],
  ['doubled backslashes', String.raw`{"downloadDir": "C:\\temp\\me"}`, { downloadDir: String.raw`C:\temp\me` }],
  [
    'bare numbers as text',
    '{"profile": 1.50, "secrets": {"card": {"value": 6011000990139424123, "sites": ["a.test"]}}}',
    { profile: '1.50', secrets: { card: { value: '6011000990139424123' } } },
  ],
  [
    'slips',
    '{"version": "1", "mode": "Attach", "headless": "false", "viewportWidth": "900", "blockSites": "a.test"}',
    { mode: 'attach', headless: false, viewportWidth: 900, blockSites: ['a.test'] },
  ],
])('config.json with %s gives what was written', (_what, content, settings) => {
  expect(load(content)).toMatchObject(settings);
});

test.each([
  [String.raw`"downloadDir": "C:\Users\me"`, /line 2: a backslash stands alone/],
  [String.raw`"downloadDir": "D:\x64"`, /line 2: a backslash stands alone/],
  [String.raw`"downloadDir": "C:\users"`, /line 2: .*backslash twice/],
  [String.raw`"downloadDir": "C:\temp"`, /downloadDir: the path holds a control character.*line 2/],
  [String.raw`"executablePath": "C:\bin"`, /executablePath: the path holds a control character.*line 2/],
  [`"allowPaths": ["a",\n"b\\new"]`, /allowPaths\.1: the path holds a control character.*line 3/],
  ['"blockSites": ["a.test"],\n"blockSites": ["b.test"]', /line 3: "blockSites" is given twice, first on line 2/],
  ['"profile": "Café"', /line 2: it is not UTF-8/],
  ['"requestTimeoutMs": 12345678901234567890', /line 2: a number is too long/],
  ['"jev": {\n"decidr": "chat"}', /jev\.decidr is not known \(line 3\)/],
  ['"profile": hunter2', /line 2: it is not JSON at column 12\. (?!.*hunter2)/],
])('config.json with %s is refused with its line', (member, message) => {
  expect(() => load(Buffer.from(`{\n${member}\n}`, 'latin1'))).toThrow(message);
});

test("the Python plugin's keys are no settings, though a stored file may hold them", () => {
  expect(load('{"allowGoalMode": false, "jev": {"enabled": true}, "pythonPath": "p"}').jev.enabled).toBe(true);
  expect(() => load('{}', { pythonPath: 'p' })).toThrow(/pythonPath is not known/);
});

test('a key follows its address to another path, and never to another server', () => {
  const keyAt = (baseURL, stored = 'https://a.test/v1') =>
    load(JSON.stringify({ jev: { textModel: { baseURL: stored, apiKey: 'k' } } }), { jev: { textModel: { baseURL } } })
      .jev.textModel.apiKey;
  expect([keyAt('https://a.test/v2'), keyAt(undefined), keyAt('https://api.deepseek.com', '')]).toEqual([
    'k',
    'k',
    'k',
  ]);
  const others = [keyAt('http://a.test/v1'), keyAt('https://a.test:8443'), keyAt(''), keyAt('https://b.test', '')];
  expect(others).toEqual(['', '', '', '']);
});

test('the settings page names every setting', () => {
  const page = readFileSync(join(import.meta.dirname, '../../docs/settings.md'), 'utf8');
  expect(Object.keys(settingsSchema.shape).filter((key) => !page.includes(`\`${key}\``))).toEqual([]);
});
