// The two differences of later releases that a running rc.8 cannot be given.
import { expect, onTestFinished, test, vi } from 'vitest';
import { credential } from '../../plugin/adapter/credentials.ts';
import { noticeFor } from '../../plugin/adapter/messages.ts';

test("a message names its sender in the way that the session's log version allows", () => {
  const sourceIn = (version) => noticeFor({ session: { header: { version } } }, 'Summary', 'Text').source;
  expect(sourceIn(3)).toMatchObject({ kind: 'plugin', plugin: 'dsh-tabhand' });
  expect(sourceIn(4)).toEqual({ kind: 'plugin:dsh-tabhand', form: 'notice', summary: 'Summary' });
});

test("a credential comes from DSH's launch environment only without a store, and from the process only without both", async () => {
  vi.stubEnv('A_KEY', 'process');
  onTestFinished(() => void vi.unstubAllEnvs());
  const keyWith = (services) => credential(new Map(Object.entries(services)), 'A_KEY');
  const launchEnvironment = new Map([['A_KEY', { value: 'launch' }]]);
  expect(await keyWith({ launchEnvironment, credentials: { resolve: async () => undefined } })).toBeUndefined();
  expect(await keyWith({ launchEnvironment })).toBe('launch');
  expect(await keyWith({})).toBe('process');
});
