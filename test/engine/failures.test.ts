import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';

const agent = useAgent();

async function expectNextOpenToWork() {
  const site = await agent.visit(`<button onclick="report('again')">Again</button>`);
  await agent.run('CLICK', /Again/);
  expect(site.reports).toEqual(['again']);
}

/** The page processes of this test's own browser, which are the only ones started with its profile. */
function pageProcesses() {
  return execFileSync('ps', ['-eww', '-o', 'pid,args'], { encoding: 'utf8' })
    .split('\n')
    .filter((line) => line.includes(agent.scratch.home) && line.includes('--type=renderer'))
    .filter((line) => !line.includes('--extension-process'))
    .map((line) => parseInt(line));
}

test('a crashed tab is named, nothing is claimed, and the next open works', async () => {
  const site = await agent.visit(`<button onclick="report('clicked')">Go</button>`);
  const go = agent.numberOf(/Go/);
  expect(pageProcesses()).not.toEqual([]);
  for (const pid of pageProcesses()) process.kill(pid, 'SIGKILL');
  await expect.poll(() => agent.page()).toMatch(/crashed.*browser_open/);
  expect(await agent.act('CLICK', go)).not.toMatch(/^Executed/);
  expect(site.reports).toEqual([]);
  await expectNextOpenToWork();
});

test('a closed tab says how to go on, and the next open works', async () => {
  await agent.visit('<button>Go</button>');
  await agent.call('browser_tabs', { action: 'close' });
  expect(await agent.page()).toContain('browser_open');
  await expectNextOpenToWork();
});

test('a page stuck in a script ends the call, and the next open works', async () => {
  const site = await agent.visit(`<button onclick="report('clicked'); for (;;);">Spin</button>`);
  expect(await agent.act('CLICK', /Spin/)).toMatch(/respond.*browser_open/);
  expect(site.reports).toEqual(['clicked']);
  await expectNextOpenToWork();
});

test('a cancelled list stops before its next input', async () => {
  const cancel = new AbortController();
  const site = await agent.visit({
    '/': `<p><button onclick="fetch('/begun')">First</button></p><p><button onclick="report('second')">Second</button></p>`,
    '/begun': () => cancel.abort(),
  });
  const steps = [/First/, /Second/].map((row) => ({ operation: 'CLICK', target: agent.numberOf(row) }));
  const request = { name: 'browser_act', arguments: { observation: agent.observation, steps } };
  await expect(agent.client.callTool(request, undefined, { signal: cancel.signal })).rejects.toThrow(/abort/);
  await agent.page();
  expect(site.reports).toEqual([]);
});
