// Goals and flows in real applications. The model is scripted: that proves the loop, and nothing about its decisions.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { CHAT_KEY, startChat } from '../../bench/scripted-models.ts';
import { click, stepsFor } from '../decide/scripted-agent.ts';
import { runNode } from '../fronts/run.ts';
import { CLI } from '../support/agent.ts';
import { useJobs } from './support/job.ts';
import { datasette, gitea } from './support/recipes.ts';

const PASSWORD = 'correct-horse-9';

const chat = await startChat(() => ({}));
afterAll(() => chat.close());
const flags = [
  '--headless',
  `--secrets=${JSON.stringify({ gitea: { value: PASSWORD, sites: ['127.0.0.1'] } })}`,
  `--jev-text-model-base-url=${chat.url}`,
  `--jev-text-model-api-key=${CHAT_KEY}`,
  '--answer-within=0',
];

/** Each turn makes the model's reply from its prompt. */
function script(...turns) {
  chat.script = (prompt) => turns.shift()(prompt);
}

/** These pages give a field no label, so its key is the words beside it. */
async function lastKeyOf(flow, { scratch }) {
  const { stdout } = await runNode(CLI, ['flows'], scratch);
  return new RegExp(`^${flow}: .*, (.*)`, 'm').exec(stdout)[1];
}

const downloaded = (text) => readFileSync(/^Download: (.*)/m.exec(text)[1], 'utf8');

describe('Gitea', () => {
  const { app, clerk } = useJobs(gitea, { flags });

  async function api(path, body = undefined) {
    const headers = { authorization: `Basic ${btoa(`ann:${PASSWORD}`)}`, 'content-type': 'application/json' };
    const request = body ? { method: 'POST', body: JSON.stringify(body) } : {};
    const response = await fetch(`${app.url}/api/v1${path}`, { headers, ...request });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.json();
  }
  const addUser = (name) => api('/admin/users', { username: name, email: `${name}@example.test`, password: PASSWORD });

  beforeAll(async () => {
    const account = { user_name: 'ann', email: 'ann@example.test', password: PASSWORD, retype: PASSWORD };
    await fetch(`${app.url}/user/sign_up`, { method: 'POST', body: new URLSearchParams(account) });
    await api('/user/repos', { name: 'shop' });
  });

  test("a daily flow signs in and exports today's users with no model, and a wrong password is no success", async () => {
    // Each day has a session of its own, so that none is signed in already.
    const session = (name) => {
      const tabhand = async (...args) =>
        (await runNode(CLI, [...args, ...flags, `--session=${name}`], clerk.scratch)).stdout;
      onTestFinished(() => tabhand('close'));
      return tabhand;
    };
    await addUser('bob');
    const monday = session('monday');
    let table = await monday('open', `${app.url}/user/login`);
    for (const intent of [
      'type "ann" into "Username or Email Address"',
      'type {{secret:gitea}} into "Password"',
      'click the button "Sign In"',
      'click "Site Administration"',
      'click "Identity & Access"',
      'click "User Accounts"',
    ]) {
      table = await monday('act', /Observation (\d+)/.exec(table)[1], intent);
      expect(table).toMatch(/^Executed/);
    }
    expect(downloaded(await monday('download', '--format=csv'))).toContain('bob@example.test');
    expect(await monday('flows', 'save', 'users')).toContain('7 step(s)');
    expect(readFileSync(join(clerk.scratch.home, 'flows/users.json'), 'utf8')).not.toContain(PASSWORD);

    await addUser('cy');
    const tuesday = session('tuesday');
    const failed = await tuesday('replay', 'users', '--values', 'Password=mistaken');
    expect(failed).toMatch(/status blocked.*\nStopped: step 3 of 7/);
    const exported = downloaded(await tuesday('replay', 'users'));
    const emails = (await api('/admin/users')).map(({ email }) => email);
    expect(exported.match(/\w+@example\.test/g).toSorted()).toEqual(emails.toSorted());
    expect(chat.requests).toEqual([]);
  });

  test('a goal with a scripted model files an issue, and its flow files another with a new title and label', async () => {
    for (const name of ['bug', 'urgent']) await api('/repos/ann/shop/labels', { name, color: '#ee0701' });
    await clerk.open('/user/login');
    await clerk.type(/textbox Username/, 'ann');
    await clerk.type(/textbox Password/, '{{secret:gitea}}');
    await clerk.click(/button Sign In/);

    script(
      (prompt) => stepsFor(prompt, [['TYPE_TEXT', 'textbox Title', 'Cart is empty'], click('combobox .*"Labels')]),
      (prompt) => stepsFor(prompt, [click('\\w+ bug')]),
      (prompt) => stepsFor(prompt, [click('combobox .*"Labels')]),
      (prompt) => stepsFor(prompt, [click('button Create Issue')]),
      (prompt) => ({ done: 'It is filed.', answer: /# Cart is empty (#\d+)/.exec(prompt)?.[1] }),
    );
    const url = `${app.url}/ann/shop/issues/new`;
    const { text } = await clerk.call('browser_goal', {
      goal: 'Report the empty cart as a bug',
      url,
      saveAs: 'report',
    });
    expect(text).toMatch(/Saved as a flow[^]*^Answer: #1$/m);

    const values = { Title: '无法登录', [await lastKeyOf('report', clerk)]: 'urgent' };
    await clerk.call('browser_replay', { name: 'report', values });
    expect(clerk.text).toContain('status done');
    const issues = await api('/repos/ann/shop/issues');
    expect(issues.map(({ title, labels }) => [title, ...labels.map(({ name }) => name)])).toEqual([
      ['无法登录', 'urgent'],
      ['Cart is empty', 'bug'],
    ]);
  });
});

describe('Datasette', () => {
  const orders = Array.from({ length: 180 }, (_, index) => ({
    id: index + 1,
    city: ['Oslo', '杭州', 'Lisbon'][index % 3],
    total: (index * 7919) % 1009,
  }));
  const rows = orders.map(({ id, city, total }) => `(${id}, '${city}', ${total})`);
  const sql = `create table orders (id integer primary key, city text, total integer); insert into orders values ${rows};`;
  const { app, clerk } = useJobs(datasette(sql), { flags });
  const ordersIn = (text) =>
    Array.from(text.matchAll(/^(\d+),([^,\n]+),(\d+)\r?$/gm), ([, id, city, total]) => ({
      id: +id,
      city,
      total: +total,
    }));
  const largest = (some) => some.toSorted((a, b) => b.total - a.total)[0];

  test('a goal with a scripted model reads two pages, keeps a note, and answers in the shape asked for', async () => {
    const read = { read: true, format: 'csv' };
    script(
      () => read,
      (prompt) => ({ find: 'Next page', note: JSON.stringify(largest(ordersIn(prompt))) }),
      (prompt) => ({ ...stepsFor(prompt, [click('link Next page')]), ...read }),
      (prompt) => {
        const noted = JSON.parse(/Your note: (.*)/.exec(prompt)[1]);
        return { done: 'Both pages are read.', answer: { noted, last: largest(ordersIn(prompt)) } };
      },
    );
    const schema = { type: 'object', required: ['noted', 'last'] };
    const goal = 'Which is the largest order of each page?';
    const { text } = await clerk.call('browser_goal', { goal, url: `${app.url}/data/orders`, schema });
    expect(JSON.parse(/^Answer: (.*)/m.exec(text)[1])).toEqual({
      noted: largest(orders.slice(0, 100)),
      last: largest(orders.slice(100)),
    });
  });

  test("a flow that filters and reads the table gives another city's rows", async () => {
    const filter = [
      ['SELECT', 'combobox .*- column -', 'city'],
      ['TYPE_TEXT', 'textbox', 'Oslo'],
      click('button Apply'),
    ];
    script(
      (prompt) => ({ ...stepsFor(prompt, filter), read: true, format: 'csv' }),
      () => ({ done: 'They are listed.' }),
    );
    await clerk.call('browser_goal', { goal: "List Oslo's orders", url: `${app.url}/data/orders`, saveAs: 'city' });
    const key = await lastKeyOf('city', clerk);
    const { text } = await clerk.call('browser_replay', { name: 'city', values: { [key]: '杭州' } });
    expect(ordersIn(text)).toEqual(orders.filter(({ city }) => city === '杭州'));
  });
});
