// A client's connection to a keeper.
import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { parse } from 'node:path';
import { BrokenLink } from '../broken-link.ts';
import { browserEnvironment } from '../launch/launch-plan.ts';
import { Requests } from '../link/requests.ts';
import { packageFiles } from '../package-files.ts';
import {
  END_MS,
  type FromKeeper,
  type Hold,
  type LaunchPlan,
  onLine,
  type Running,
  sendLine,
  START_MS,
  type ToKeeper,
} from './messages.ts';
import { dial } from './socket.ts';

/** A client has one request of each kind at a time. */
const IDS = { hold: 1, release: 2 };

export class KeeperLink {
  /** Resolves when the keeper has exited, or this client has left. */
  readonly closed: Promise<undefined>;
  running: Running | undefined;
  private readonly socket: Socket;
  private readonly requests = new Requests<FromKeeper>();
  private held: Promise<FromKeeper | undefined> | undefined;

  /** Undefined when the profile has no keeper. */
  static async find(address: string): Promise<KeeperLink | undefined> {
    const socket = await dial(address);
    return socket && new KeeperLink(socket);
  }

  private constructor(socket: Socket) {
    this.socket = socket;
    this.closed = new Promise((resolve) => socket.once('close', () => resolve(undefined)));
    onLine<FromKeeper>(socket, (message) => {
      if (message.type === 'running') this.running = message;
      this.requests.answer(message.type === 'running' || message.type === 'failed' ? IDS.hold : IDS.release, message);
    });
    void this.closed.then(() => this.requests.answerAll(undefined));
  }

  get isOpen(): boolean {
    return !this.socket.destroyed;
  }

  /** Answered once the browser runs or has failed to. Undefined if the keeper exits or takes too long. */
  hold(hold: Hold): Promise<FromKeeper | undefined> {
    return (this.held ??= this.ask(hold, START_MS));
  }

  release(session: string): Promise<FromKeeper | undefined> {
    return this.ask({ type: 'release', session }, END_MS);
  }

  leave(): void {
    this.socket.destroy();
  }

  private async ask(message: ToKeeper, limitMs: number): Promise<FromKeeper | undefined> {
    if (!this.isOpen) return undefined;
    return this.requests.ask(() => sendLine(this.socket, message), { id: IDS[message.type], limitMs });
  }
}

/** Resolves once a keeper listens at the plan's address. */
export function startKeeper(plan: LaunchPlan, hold: Hold): Promise<void> {
  const keeper = spawn(process.execPath, [packageFiles.keeper, JSON.stringify({ plan, hold })], {
    // In a session of its own, so that Ctrl+C in the client's terminal does not reach it.
    detached: true,
    windowsHide: true,
    cwd: parse(plan.home).root,
    stdio: ['ignore', 'pipe', 'pipe'],
    env: { ...browserEnvironment(), ELECTRON_RUN_AS_NODE: '1' },
  });
  return new Promise((resolve, reject) => {
    let output = '';
    const fail = (cause: string): void => {
      reject(
        new BrokenLink({
          link: 'host',
          cause: `The browser could not be started: ${cause}.`,
          fix: 'Correct that and try again.',
        }),
      );
    };
    keeper.stderr.setEncoding('utf8').on('data', (text: string) => (output += text));
    keeper.on('error', (error) => fail(error.message));
    keeper.on('close', () => fail(/^\w*Error\b.*/m.exec(output)?.[0] ?? 'its keeper process ended'));
    keeper.stdout.once('data', () => {
      keeper.stdout.destroy();
      keeper.stderr.destroy();
      keeper.unref();
      resolve();
    });
  });
}
