// Starts a real application on loopback, with all its data in a temporary folder.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import pRetry, { AbortError } from 'p-retry';
import { afterAll, beforeAll } from 'vitest';

/** `npm run test:apps` installs the programs here. */
const PROGRAMS = ['../.cache/conda/bin', '../packages/node_modules/.bin'].map((path) =>
  resolve(import.meta.dirname, path),
);

const NOBODY = { uid: 65534, gid: 65534 };
const START_MS = 150_000;

/**
 * `recipe({ folder, port, url, run })` writes the application's settings and returns `{ command, env, refusesRoot }`.
 * `run(program, ...args)` runs one of the installed programs in the folder, and returns what it printed.
 */
export async function startApplication(recipe) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tabhand-app-')));
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  // Nothing else is inherited, so the application finds none of the user's settings, keys or proxies.
  const options = { cwd: folder, env: { PATH: [...PROGRAMS, process.env.PATH].join(delimiter), HOME: folder } };
  const run = (program, ...args) => execFileSync(program, args, { ...options, encoding: 'utf8' });

  const { command, env, refusesRoot } = await recipe({ folder, port, url, run });
  Object.assign(options.env, env);
  if (refusesRoot && process.getuid() === 0) {
    run('chown', '-R', `${NOBODY.uid}:${NOBODY.gid}`, folder);
    Object.assign(options, NOBODY);
  }

  const child = spawn(command[0], command.slice(1), options);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  child.on('error', (error) => (output += `${error.message}. Install it with: node scripts/setup.mjs --apps`));
  const closed = new Promise((done) => child.on('close', done));

  async function stop() {
    child.kill();
    await closed;
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
  async function answer() {
    if (child.exitCode !== null) throw new AbortError('It has ended.');
    await fetch(url, { redirect: 'manual' });
  }

  try {
    await pRetry(answer, { retries: Infinity, factor: 1, minTimeout: 200, maxRetryTime: START_MS });
  } catch (cause) {
    await stop();
    throw new Error(`${command[0]} did not start:\n${output}`, { cause });
  }
  return { url, folder, run, stop };
}

/** One running application for all the tests of a file. */
export function useApplication(recipe) {
  const application = {};
  beforeAll(async () => void Object.assign(application, await startApplication(recipe)));
  afterAll(() => application.stop?.());
  return application;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
