import { resolve } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { hotelChat } from '../../bench/hotel-scripts.ts';
import { CHAT_KEY, startChat } from '../../bench/scripted-models.ts';
import { makeScratch } from '../support/agent.ts';
import { startSite } from '../support/site.ts';
import { runNode } from './run.ts';

const scratch = makeScratch();
afterAll(scratch.remove);
const inProject = (path) => resolve(import.meta.dirname, '../..', path);
const demo = (...args) =>
  runNode(
    inProject('node_modules/tsx/dist/cli.mjs'),
    [inProject('scripts/demo/run.ts'), ...args, '--headless'],
    scratch,
  );

test('with no key, the demo books the hotel and shows a stale click refused', async () => {
  const { code, stdout, stderr } = await demo();
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/Nothing was executed: [^]*€120[^]*€149[^]*one booking: Casa Flora, 2 guests, €149/);
});

test('with a scripted model, the demo also runs the goal', async () => {
  const chat = await startChat(hotelChat);
  onTestFinished(chat.close);
  const { code, stdout } = await demo('--jev-text-model-base-url', chat.url, '--jev-text-model-api-key', CHAT_KEY);
  expect([code, chat.requests.length]).toEqual([0, 3]);
  expect(stdout).toContain('finished with status done');
});

test("given an address, the demo prints that page's table", async () => {
  const site = await startSite({ '/': '<button>Hello</button>' });
  onTestFinished(site.close);
  expect(await demo(site.url)).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Page [^]*button Hello/) });
});
