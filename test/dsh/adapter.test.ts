// Small differences of later releases, which need no running DSH.
import { tmpdir } from 'node:os';
import { expect, onTestFinished, test, vi } from 'vitest';
import { credential } from '../../plugin/adapter/credentials.ts';
import { noticeFor } from '../../plugin/adapter/messages.ts';
import { writableRootsOf } from '../../plugin/adapter/workspace.ts';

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

test.each([
  ['read-only', []],
  ['workspace-write', ['/project', '/extra', tmpdir()]],
  ['danger-full-access', undefined],
  ['a mode from the future', []],
])('the folders that may be written under %s', (mode, roots) => {
  const resolve = () => ({ mode, workspaceRoot: '/project', additionalWritableRoots: ['/extra'] });
  expect(writableRootsOf(new Map([['sandboxPolicy', { resolve }]]), { session: {} })).toEqual(roots);
});
