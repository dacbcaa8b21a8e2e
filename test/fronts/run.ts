import { execFile } from 'node:child_process';

/** Runs a Node script in a scratch home. The promise also has `child`, for signals. */
export function runNode(script, args, scratch, env = {}) {
  const options = { cwd: scratch.cwd, env: { ...process.env, TABHAND_HOME: scratch.home, ...env } };
  let child;
  const ended = new Promise((resolve) => {
    child = execFile(process.execPath, [script, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
  return Object.assign(ended, { child });
}
