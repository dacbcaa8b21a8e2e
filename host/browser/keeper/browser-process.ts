// A running browser and its debugging pipe, which carries NUL-separated JSON on descriptors 3 and 4.
import { type ChildProcess, spawn } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { LAUNCHED_FOLDER_VARIABLE } from '../../bridge/address.ts';
import { BRIDGE_VARIABLE, NODE_VARIABLE } from '../launch/launcher.ts';
import { copyFolder } from '../copy-folder.ts';
import type { Problem } from '../doctor/diagnosis.ts';
import { Requests } from '../link/requests.ts';
import { packageFiles } from '../package-files.ts';
import { killGroup } from '../processes.ts';
import { within } from '../waiting.ts';
import { LaunchFailure, type LaunchPlan, START_MS } from './messages.ts';

/** Time for a browser to save its cookies and leave, before it is killed. */
const CLOSE_MS = 4000;

/** Time for its helper processes to follow. */
const HELPERS_MS = 2000;

/** Enough of the browser's error output to hold the reason why it would not start. */
const KEPT_OUTPUT_CHARS = 16_000;

interface Answer {
  id?: number;
  error?: { message: string };
}

export class BrowserProcess {
  /** Resolves, with how it ended, when the main process has gone. */
  readonly exited: Promise<string>;
  /** Every process that the browser starts inherits its error output, so that closes when the last has gone. */
  private readonly allExited: Promise<unknown>;
  private readonly child: ChildProcess;
  private readonly program: string;
  private readonly extension: string;
  private readonly requests = new Requests<Answer>();
  private output = '';

  constructor(plan: LaunchPlan) {
    this.program = plan.program;
    // The browser reads these files for as long as it runs, and the package may be upgraded or removed meanwhile.
    const bridge = join(plan.run, 'bridge.mjs');
    copyFileSync(packageFiles.bridge, bridge);
    this.extension = join(plan.run, 'extension');
    this.child = spawn(plan.program, plan.flags, {
      stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
      detached: process.platform !== 'win32',
      env: {
        ...process.env,
        ELECTRON_RUN_AS_NODE: undefined,
        [LAUNCHED_FOLDER_VARIABLE]: plan.run,
        [NODE_VARIABLE]: process.execPath,
        [BRIDGE_VARIABLE]: bridge,
      },
    });
    this.allExited = new Promise((resolve) => this.child.on('close', resolve));
    this.exited = new Promise((resolve) => {
      this.child.on('exit', (code, signal) => resolve(signal ?? `exit code ${code}`));
      this.child.on('error', (error) => resolve(error.message));
    });
    for (const stream of this.child.stdio) stream?.on('error', () => {});
    this.child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      this.output = (this.output + text).slice(-KEPT_OUTPUT_CHARS);
    });
    this.readAnswers(this.child.stdio[4] as Readable);
  }

  get pid(): number {
    return this.child.pid ?? 0;
  }

  async loadExtension(): Promise<void> {
    // The browser is starting meanwhile.
    copyFolder(packageFiles.extension, this.extension);
    const loading = this.send('Extensions.loadUnpacked', { path: this.extension }, START_MS);
    const answer = await Promise.race([loading, this.exited]);
    if (typeof answer === 'string') {
      await within(HELPERS_MS, this.allExited);
      throw new LaunchFailure(earlyEnd(`${this.program} ended as it started (${answer})`, this.output));
    }
    if (!answer || answer.error) {
      throw new LaunchFailure({
        link: 'extension',
        cause: `${this.program} would not load Tabhand's extension (${answer?.error?.message ?? 'no answer'}).`,
        fix: 'Update the browser, and look on chrome://policy for a policy that forbids it.',
      });
    }
  }

  async end(): Promise<void> {
    if (!this.child.pid) return;
    void this.send('Browser.close', {}, CLOSE_MS);
    await within(CLOSE_MS, this.exited);
    killGroup(this.child.pid);
    await within(HELPERS_MS, this.allExited);
  }

  private send(method: string, params: object, limitMs: number): Promise<Answer | undefined> {
    const pipe = this.child.stdio[3] as Writable;
    return this.requests.ask((id) => pipe.write(JSON.stringify({ id, method, params }) + '\0'), { limitMs });
  }

  private readAnswers(pipe: Readable): void {
    let rest = '';
    pipe.setEncoding('utf8').on('data', (text: string) => {
      const messages = (rest + text).split('\0');
      rest = messages.pop() ?? '';
      for (const message of messages) {
        const answer = JSON.parse(message) as Answer;
        this.requests.answer(answer.id, answer);
      }
    });
  }
}

/** Ubuntu 23.10 and later deny a downloaded Chrome the user namespaces that its sandbox needs. */
function earlyEnd(ending: string, output: string): Problem {
  if (/No usable sandbox|SUID sandbox helper|Failed to move to new namespace/.test(output)) {
    return {
      link: 'browser',
      cause: `${ending}, because this system does not let it set up its sandbox.`,
      fix:
        "Install Google's own Chrome package, give this browser an AppArmor profile that allows userns, or set " +
        'CHROME_DEVEL_SANDBOX to a setuid chrome-sandbox. Tabhand does not turn the sandbox off.',
    };
  }
  return {
    link: 'browser',
    cause: `${ending}, saying: ${output.trim().split('\n').slice(-3).join(' ').slice(-2000) || 'nothing'}.`,
    fix: 'Check that it starts by hand, or choose another browser with executablePath (--executable-path).',
  };
}
