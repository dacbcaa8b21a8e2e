// One person's first day in Gitea. Each job builds on those before it, and is checked through Gitea's own API.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useJobs } from './support/job.ts';
import { gitea } from './support/recipes.ts';

const { app, clerk } = useJobs(gitea);
const PASSWORD = 'only-for-tests-1';

function ask(path) {
  return fetch(`${app.url}/api/v1${path}`, { headers: { authorization: `Basic ${btoa(`ann:${PASSWORD}`)}` } });
}
const data = async (path) => (await ask(path)).json();
const fileText = async (name) => (await ask(`/repos/ann/notes/raw/${name}`)).text();

test('signing up says what was wrong, and then makes the account', async () => {
  await clerk.open('/');
  await clerk.click(/link Register/);
  const refused = await clerk.steps(
    ['TYPE_TEXT', /textbox Username/, 'ann'],
    ['TYPE_TEXT', /textbox Email/, 'ann@example.com'],
    ['TYPE_TEXT', /textbox Password/, PASSWORD],
    ['TYPE_TEXT', /textbox Confirm Password/, 'another-password'],
    ['CLICK', /button Register Account/],
  );
  expect(refused).toMatch(/^Alert: "The passwords do not match/m);
  await clerk.type(/textbox Confirm Password/, PASSWORD);
  await clerk.click(/button Register Account/);
  expect(await data('/user')).toMatchObject({ login: 'ann', email: 'ann@example.com' });
});

test('the user signs out through a menu, and in again', async () => {
  await clerk.click(/Profile and Settings/);
  await clerk.click(/Sign Out/);
  await clerk.click(/link Sign In/);
  await clerk.steps(
    ['TYPE_TEXT', /textbox Username/, 'ann'],
    ['TYPE_TEXT', /textbox Password/, PASSWORD],
    ['CLICK', /button Sign In \{/],
  );
  expect(clerk.text).toMatch(/^Page .* ann - Dashboard/m);
  expect(clerk.text).not.toContain(PASSWORD);
});

test('a private repository is made, with a licence and a set of labels', async () => {
  await clerk.click(/clickable Create…/);
  await clerk.click(/menuitem New Repository/);
  await clerk.type(/textbox Repository Name/, 'notes');
  await clerk.click(/checkbox Make repository private/);
  await clerk.click(/combobox Issue Labels/);
  await clerk.click(/option Default/);
  await clerk.run('SELECT', /combobox License/, 'MIT');
  await clerk.click(/button Create Repository/);
  expect(await data('/repos/ann/notes')).toMatchObject({ private: true });
  expect(await fileText('LICENSE')).toMatch(/^MIT License/);
  expect(await data('/repos/ann/notes/labels')).toContainEqual(expect.objectContaining({ name: 'wontfix' }));
});

test('a file is edited in Monaco and committed, exactly as typed', async () => {
  const text = '# 笔记\n\n- milk (2 l)\n  - "whole"\n- {bread}\n';
  await clerk.click(/link Edit File/);
  await clerk.waitFor('# notes');
  await clerk.type(/textbox Editor content/, text);
  await clerk.type(/textbox Update README/, 'List the shopping');
  await clerk.click(/button Commit Changes/);
  expect(await fileText('README.md')).toBe(text);
  expect((await data('/repos/ann/notes/commits'))[0].commit.message).toBe('List the shopping\n');
});

test("the dashboard's heat map leaves room for the repository", async () => {
  await clerk.open('/');
  await clerk.waitFor('contributions in the last 12 months');
  expect(clerk.text).not.toContain('more controls in view');
  expect(clerk.rows(/link ann\/notes/)).not.toEqual([]);
});

test('a file is dropped on the page, and committed', async () => {
  writeFileSync(join(clerk.scratch.cwd, 'plan.txt'), 'Step one');
  await clerk.open('/ann/notes');
  await clerk.click(/button Add File/);
  await clerk.click(/Upload File/);
  await clerk.run('UPLOAD', /— UPLOAD/, undefined, { files: ['plan.txt'] });
  await clerk.click(/button Commit Changes/);
  expect(await fileText('plan.txt')).toBe('Step one');
});

test('an issue is opened with two labels and an assignee', async () => {
  await clerk.click(/link Issues.*\/ann\/notes\/issues/);
  await clerk.click(/link New Issue/);
  await clerk.click(/combobox.* "Labels"/);
  await clerk.steps(['CLICK', /link bug/], ['CLICK', /link enhancement/]);
  await clerk.type(/textbox Title/, 'Milk is missing');
  await clerk.click(/textbox Leave a comment/);
  await clerk.type(/textbox Leave a comment/, 'It was there\non Monday.');
  await clerk.click(/combobox.* "Assignees"/);
  await clerk.click(/link ann.*assignee/);
  await clerk.click(/button Create Issue/);
  expect(await data('/repos/ann/notes/issues/1')).toMatchObject({
    title: 'Milk is missing',
    body: expect.stringMatching(/^It was there\r?\non Monday\.$/),
    labels: [{ name: 'bug' }, { name: 'enhancement' }],
    assignees: [{ login: 'ann' }],
  });
});

test('the issue is closed with a comment', async () => {
  await clerk.type(/textbox Leave a comment/, 'Bought.');
  await clerk.click(/button Close with Comment/);
  expect(await data('/repos/ann/notes/issues/1')).toMatchObject({ state: 'closed' });
  expect(await data('/repos/ann/notes/issues/1/comments')).toMatchObject([{ body: 'Bought.' }]);
});

test('the repository is deleted, through its confirmation', async () => {
  await clerk.open('/ann/notes/settings');
  await clerk.find('Delete This Repository');
  await clerk.click(/button Delete This Repository/);
  await clerk.type(/textbox Repository Name/, 'notes');
  expect(await clerk.click(/button Delete Repository/)).toMatch(/^Alert: "The repository has been deleted/m);
  expect((await ask('/repos/ann/notes')).status).toBe(404);
});
