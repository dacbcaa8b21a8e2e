// What a client and a keeper say to each other, one JSON value a line. The keeper stands between a command and its
// first page, so it loads no schema library.
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import type { Problem } from '../doctor/diagnosis.ts';
import type { Registration } from '../install/native-host.ts';

/** A first start on a slow, busy machine, with room to spare. */
export const START_MS = 60_000;

/** The keeper's own limits for a browser that will not close, and then the removal of a profile. */
export const END_MS = 10_000;

export interface LaunchPlace {
  home: string;
  /** The browser's user data folder. */
  profile: string;
  /** The profile is deleted once its browser has ended and no server holds it. */
  temporary: boolean;
  /** Where the keeper listens. */
  address: string;
  /** Lasts as long as the browser. Its bridge announces itself there, beside copies of the files that it runs. */
  run: string;
}

export interface LaunchPlan extends LaunchPlace {
  program: string;
  flags: string[];
  headless: boolean;
  registrations: Registration[];
  /** The profile is a `userDataDir`, which the user may also open by hand. */
  borrowed: boolean;
}

/** Keeps the browser for a session while this connection lasts, and for `lingerMs` after it. */
export interface Hold {
  type: 'hold';
  session: string;
  lingerMs: number;
}

/** `release` ends the session's hold, and with the last hold the browser. */
export type ToKeeper = Hold | { type: 'release'; session: string };

export interface Running {
  type: 'running';
  keeperPid: number;
  browserPid: number;
  headless: boolean;
}

/** A keeper whose browser has ended says nothing more: it cleans up and exits. */
export type FromKeeper =
  | Running
  | { type: 'failed'; problem: Problem }
  /** The answer to `release` when other sessions share the profile. */
  | { type: 'stillHeld' }
  | { type: 'ending'; keeperPid: number };

/** Thrown inside the keeper, and passed on as `failed`. */
export class LaunchFailure extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.cause);
    this.problem = problem;
  }
}

export function sendLine(socket: Socket, message: ToKeeper | FromKeeper): void {
  if (socket.writable) socket.write(JSON.stringify(message) + '\n');
}

export function onLine<Message>(socket: Socket, handle: (message: Message) => void): void {
  const lines = createInterface({ input: socket });
  // Each side learns of a broken connection from the `close` that follows.
  lines.on('error', () => {});
  socket.on('error', () => {});
  lines.on('line', (line) => {
    try {
      handle(JSON.parse(line) as Message);
    } catch {
      socket.destroy();
    }
  });
}
