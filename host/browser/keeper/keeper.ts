// Chrome exits when its debugging pipe closes. The keeper holds the pipe, so that the browser can outlive a client,
// and ends the browser once no session wants it.
import { createServer, type Socket } from 'node:net';
import { makePrivateFolder } from '../../bridge/address.ts';
import { BrowserProcess } from './browser-process.ts';
import { Holds } from './holds.ts';
import {
  type FromKeeper,
  type Hold,
  LaunchFailure,
  type LaunchPlan,
  onLine,
  sendLine,
  type ToKeeper,
} from './messages.ts';
import { prepareProfile } from './profile.ts';
import { listenAlone } from './socket.ts';
import { removeFolder, sweepTemporaryProfiles, tabRecords, tidyProfile } from './tidy.ts';

/** The client that started the keeper needs this long at most to connect to it, whatever the session's linger. */
const FIRST_CLIENT_MS = 10_000;

export class Keeper {
  private readonly plan: LaunchPlan;
  private readonly server = createServer((client) => this.admit(client));
  private readonly holds = new Holds(() => void this.end());
  private started: Promise<FromKeeper> | undefined;
  private browser: BrowserProcess | undefined;
  /** The tabs that the user's own last run left, for their next. */
  private usersRecords: string[] = [];
  private ending = false;

  constructor(plan: LaunchPlan) {
    this.plan = plan;
  }

  /** False when the profile already has a keeper. */
  async start(first: Hold): Promise<boolean> {
    if (!(await listenAlone(this.server, this.plan.address))) return false;
    this.holds.add({ ...first, lingerMs: FIRST_CLIENT_MS });
    this.started = this.launch().catch((error: Error) => ({
      type: 'failed',
      problem:
        error instanceof LaunchFailure
          ? error.problem
          : {
              link: 'browser',
              cause: `Its profile could not be prepared: ${error.message}.`,
              fix: 'Correct that and try again.',
            },
    }));
    return true;
  }

  async end(): Promise<void> {
    if (this.ending) return;
    this.ending = true;
    try {
      await this.browser?.end();
      removeFolder(this.plan.run);
      // A borrowed profile that could not be launched may be open in the user's own browser.
      if (this.browser || this.plan.temporary) await tidyProfile(this.plan, this.usersRecords);
    } finally {
      // The socket goes last, so that no new keeper starts on a profile that is still in use.
      this.server.close();
      process.exit();
    }
  }

  private async launch(): Promise<FromKeeper> {
    removeFolder(this.plan.run);
    makePrivateFolder(this.plan.run);
    await prepareProfile(this.plan);
    if (this.plan.borrowed) this.usersRecords = tabRecords(this.plan.profile);
    const browser = new BrowserProcess(this.plan);
    this.browser = browser;
    await browser.loadExtension();
    void browser.exited.then(() => this.end());
    void sweepTemporaryProfiles(this.plan.home).catch(() => {});
    return { type: 'running', keeperPid: process.pid, browserPid: browser.pid, headless: this.plan.headless };
  }

  private admit(client: Socket): void {
    onLine<ToKeeper>(client, (message) => {
      if (message.type === 'hold') return void this.hold(message, client);
      this.holds.release(message.session);
      sendLine(client, this.ending ? { type: 'ending', keeperPid: process.pid } : { type: 'stillHeld' });
    });
  }

  private async hold(hold: Hold, client: Socket): Promise<void> {
    this.holds.add(hold, client);
    const outcome = await this.started;
    if (this.ending || !outcome) return;
    sendLine(client, outcome);
    if (outcome.type === 'failed') await this.end();
  }
}
