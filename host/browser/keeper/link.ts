// A client's connection to a keeper.
import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { parse } from 'node:path';
import { TabhandError } from '../../../shared/errors.ts';
import { scrubEnvironment } from '../launch/launch-plan.ts';
import { LEAN_NODE_FLAGS } from '../launch/launcher.ts';
import { packageFiles } from '../package-files.ts';
import { type FromKeeper, type Hold, type LaunchPlan, onLine, type Running, sendLine } from './messages.ts';
import { dial } from './socket.ts';

export class KeeperLink {
  /** Resolves when the keeper has exited, or this client has left. */
  readonly closed: Promise<undefined>;
  running: Running | undefined;
  private readonly socket: Socket;
  private readonly listeners = new Set<(message: FromKeeper) => void>();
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
      for (const listener of this.listeners) listener(message);
    });
  }

  get isOpen(): boolean {
    return !this.socket.destroyed;
  }

  /** Answered once the browser runs or has failed to. Undefined if the keeper exits first. */
  hold(hold: Hold): Promise<FromKeeper | undefined> {
    if (!this.held) sendLine(this.socket, hold);
    this.held ??= this.next('running', 'failed');
    return this.held;
  }

  release(session: string): Promise<FromKeeper | undefined> {
    sendLine(this.socket, { type: 'release', session });
    return this.next('ending', 'stillHeld');
  }

  leave(): void {
    this.socket.destroy();
  }

  private next(...types: FromKeeper['type'][]): Promise<FromKeeper | undefined> {
    const answer = new Promise<FromKeeper>((resolve) => {
      this.listeners.add((message) => types.includes(message.type) && resolve(message));
    });
    return Promise.race([answer, this.closed]);
  }
}

/** Resolves once a keeper listens at the plan's address. */
export function startKeeper(plan: LaunchPlan, hold: Hold): Promise<void> {
  const keeper = spawn(process.execPath, [...LEAN_NODE_FLAGS, packageFiles.keeper, JSON.stringify({ plan, hold })], {
    // In a session of its own, so that Ctrl+C in the client's terminal does not reach it.
    detached: true,
    windowsHide: true,
    cwd: parse(plan.home).root,
    stdio: ['ignore', 'pipe', 'pipe'],
    env: { ...scrubEnvironment(process.env), ELECTRON_RUN_AS_NODE: '1' },
  });
  return new Promise((resolve, reject) => {
    let output = '';
    const fail = (cause: string): void => {
      reject(new TabhandError('no_browser', `The browser could not be started: ${cause}. Run "tabhand doctor".`));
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
