// A Windows user of their own under wine, with Node for Windows and a copy of the built package.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, cpSync, openSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const PROJECT = resolve(import.meta.dirname, '../..');
const NODE = join(PROJECT, 'node_modules/.cache/node-windows/node.exe');
const USER = '李 雷';

export class Wine {
  userHome = `C:\\users\\${USER}`;
  runs = 0;

  async start(root) {
    this.root = root;
    this.env = {
      PATH: process.env.PATH,
      HOME: root,
      USER,
      LANG: 'C.UTF-8',
      WINEPREFIX: join(root, 'wine'),
      WINEDEBUG: '-all',
      // These would offer to download Mono and Gecko.
      WINEDLLOVERRIDES: 'mscoree,mshtml=',
    };
    await this.run('wineboot', ['--init']);
    await this.run('winecfg', ['-v', 'win10']);
    for (const name of ['package.json', ...JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8')).files]) {
      cpSync(join(PROJECT, name), this.file('软件', name), { recursive: true });
    }
    return this;
  }

  /** Ends the processes of this prefix, and no other. */
  stop() {
    return this.run('wineserver', ['--kill']);
  }

  /** The Linux path of a file in the user's home. */
  file(...names) {
    return join(this.env.WINEPREFIX, 'drive_c/users', USER, ...names);
  }

  node(args, env = {}) {
    return this.run('wine', [NODE, ...args], env);
  }

  tabhand(...args) {
    return this.node([`${this.userHome}\\软件\\dist\\cli.js`, ...args], { WINEPATH: `${this.userHome}\\bin` });
  }

  /** Output goes to a file, since Node for Windows cannot write to a Unix pipe. The promise's `output` reads it. */
  run(command, args, env = {}) {
    const log = join(this.root, `output-${++this.runs}`);
    const descriptor = openSync(log, 'w');
    const options = { cwd: this.root, env: { ...this.env, ...env }, stdio: ['ignore', descriptor, descriptor] };
    const exited = once(spawn(command, args, options), 'exit');
    closeSync(descriptor);
    const output = () => readFileSync(log, 'utf8');
    return Object.assign(
      exited.then(([code]) => ({ code, text: output() })),
      { output },
    );
  }
}
