import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as limits from '../../shared/limits.ts';
import { operationSchema } from '../../shared/steps.ts';
import { rowStateSchema } from '../../shared/table.ts';
import { useAgent } from '../support/agent.ts';

const agent = useAgent({ flags: ['--allow-eval'] });
const doc = (name) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), 'utf8');
const reference = doc('tools');

test('the reference has every tool on offer, with exactly its arguments', async () => {
  const documented = Array.from(reference.matchAll(/^\| `(browser_\w+)` +\|([^|]*)/gm), ([, name, cell]) => [
    name,
    Array.from(cell.replace(/\(.*?\)/g, '').matchAll(/`(\w+)`\\?(\*?)/g), ([, key, mark]) => key + mark).sort(),
  ]);
  const offered = (await agent.client.listTools()).tools.map(({ name, inputSchema: { properties, required } }) => [
    name,
    Object.keys(properties ?? {})
      .map((argument) => argument + (required?.includes(argument) ? '*' : ''))
      .sort(),
  ]);
  expect(Object.fromEntries(documented)).toEqual(Object.fromEntries(offered));
});

test('the reference has every operation, state and limit', () => {
  for (const name of operationSchema.options) expect(doc('acting')).toContain(`\`${name}\``);
  for (const name of rowStateSchema.options) expect(doc('table')).toContain(`\`${name}\``);
  const { MAX_UPLOAD_BYTES, WAIT_LIMIT_MS, SETTLE_MS, MAX_USER_INPUTS: _panelOnly, ...counts } = limits;
  const figures = [
    `${MAX_UPLOAD_BYTES / 2 ** 20} MiB`,
    `${WAIT_LIMIT_MS / 1000} s`,
    `${SETTLE_MS / 1000} s`,
    ...Object.values(counts).map((count) => count.toLocaleString('en')),
  ];
  for (const figure of figures) expect(reference.split('## Limits')[1]).toMatch(new RegExp(` ${figure}\\b`));
});
