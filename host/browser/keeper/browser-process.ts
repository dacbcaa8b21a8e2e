// A running browser and its debugging pipe, which carries NUL-separated JSON on descriptors 3 and 4.
import { type ChildProcess, spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { LAUNCHED_FOLDER_VARIABLE } from '../../bridge/address.ts';
import { BRIDGE_VARIABLE, NODE_VARIABLE } from '../launch/launcher.ts';
import { packageFiles } from '../package-files.ts';
import { killGroup } from '../processes.ts';
import { within } from '../waiting.ts';
import type { LaunchPlan } from './messages.ts';

/** Time for a browser to save its cookies and leave, before it is killed. */
const CLOSE_MS = 4000;

/** Time for its helper processes to follow. */
const HELPERS_MS = 2000;

/** Enough of the browser's error output to hold the reason why it would not start. */
const KEPT_OUTPUT_CHARS = 2000;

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
  private readonly waiting = new Map<number | undefined, (answer: Answer) => void>();
  private lastId = 0;
  private output = '';

  constructor(plan: LaunchPlan) {
    this.program = plan.program;
    this.child = spawn(plan.program, plan.flags, {
      stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
      detached: process.platform !== 'win32',
      env: {
        ...process.env,
        ELECTRON_RUN_AS_NODE: undefined,
        [LAUNCHED_FOLDER_VARIABLE]: plan.bridges,
        [NODE_VARIABLE]: process.execPath,
        [BRIDGE_VARIABLE]: packageFiles.bridge,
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
    const answer = await Promise.race([
      this.send('Extensions.loadUnpacked', { path: packageFiles.extension }),
      this.exited,
    ]);
    if (typeof answer === 'string') {
      await within(HELPERS_MS, this.allExited);
      const lastWords = this.output.trim().split('\n').slice(-3).join(' ') || 'nothing';
      throw new Error(
        `${this.program} ended as it started (${answer}), saying: ${lastWords}. ` +
          'Check that it starts by hand, or choose another browser with executablePath (--executable-path).',
      );
    }
    if (answer.error) {
      throw new Error(
        `${this.program} would not load Tabhand's extension (${answer.error.message}). ` +
          'Update the browser, or run "tabhand doctor" to look for a policy that forbids it.',
      );
    }
  }

  async end(): Promise<void> {
    if (!this.child.pid) return;
    void this.send('Browser.close', {});
    await within(CLOSE_MS, this.exited);
    killGroup(this.child.pid);
    await within(HELPERS_MS, this.allExited);
  }

  private send(method: string, params: object): Promise<Answer> {
    const id = ++this.lastId;
    (this.child.stdio[3] as Writable).write(JSON.stringify({ id, method, params }) + '\0');
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  private readAnswers(pipe: Readable): void {
    let rest = '';
    pipe.setEncoding('utf8').on('data', (text: string) => {
      const messages = (rest + text).split('\0');
      rest = messages.pop() ?? '';
      for (const message of messages) {
        const answer = JSON.parse(message) as Answer;
        this.waiting.get(answer.id)?.(answer);
      }
    });
  }
}
