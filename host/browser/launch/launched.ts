// Launch mode: a browser that a keeper runs on a dedicated profile.
import { TabhandError } from '../../../shared/errors.ts';
import type { SessionOptions } from '../../../shared/methods.ts';
import { protocolProblem, readBridges, whenAnnounced, WORKER_RETURN_MS } from '../link/bridges.ts';
import { Connection } from '../link/connection.ts';
import { KeeperLink, startKeeper } from '../keeper/link.ts';
import type { FromKeeper, Hold, LaunchPlace } from '../keeper/messages.ts';
import { removeFolder } from '../keeper/profile.ts';
import { launchPlace } from './launch-place.ts';
import { planLaunch } from './launch-plan.ts';
import { type BrowserSettings, type SessionIdentity, viewportOf } from '../options.ts';
import { killGroup, waitForExit } from '../processes.ts';
import { type BrowserSource, noSession } from '../source.ts';
import { unlessAborted, within } from '../waiting.ts';

/** A first start on a slow, busy machine, with room to spare. */
const START_MS = 60_000;

/** The keeper's own limits for a browser that will not close, and then the removal of a profile. */
const END_MS = 10_000;

/** A killed process is gone at once, unless the system itself is stuck. */
const KILLED_MS = 2000;

/** A keeper that was found may be on its way out, and so may a rival that got in first. */
const MAX_ATTEMPTS = 3;

export class LaunchedBrowser implements BrowserSource {
  private readonly settings: BrowserSettings;
  private readonly place: LaunchPlace;
  private readonly hold: Hold;
  private keeper: KeeperLink | undefined;

  constructor(settings: BrowserSettings, identity: SessionIdentity) {
    this.settings = settings;
    this.place = launchPlace(settings, identity);
    this.hold = { type: 'hold', session: identity.name, lingerMs: identity.lingerMs };
  }

  get viewport(): SessionOptions['viewport'] {
    const running = this.keeper?.running;
    return running ? viewportOf(this.settings, running.headless) : undefined;
  }

  async connect(start: boolean, signal: AbortSignal): Promise<Connection> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const hadBrowser = this.keeper?.running !== undefined;
      let keeper = await this.findKeeper();
      if (!keeper && !start) throw noSession(hadBrowser ? 'The browser has closed or crashed.' : undefined);
      if (!keeper) {
        await startKeeper(planLaunch(this.settings, this.place), this.hold);
        keeper = await this.findKeeper();
      }
      const connection = keeper && (await this.connectThrough(keeper, signal));
      if (connection) return connection;
    }
    throw new TabhandError('no_browser', 'The browser keeps ending as it starts. Run "tabhand doctor".');
  }

  async end(closeTabs: () => Promise<void>): Promise<void> {
    const known = this.keeper?.running;
    const keeper = await this.findKeeper();
    if (keeper) {
      const release = (): Promise<FromKeeper | undefined> => within(END_MS, keeper.release(this.hold.session));
      let answer = await release();
      if (answer?.type === 'stillHeld') {
        await closeTabs();
        // Reaching the tabs may have taken a new hold.
        answer = await release();
      }
      if (answer?.type === 'stillHeld') return this.leave();
      if (answer?.type === 'ending') await within(END_MS, keeper.closed);
      if (keeper.isOpen) await kill(keeper);
      if (answer?.type === 'ending') await waitForExit(answer.keeperPid, KILLED_MS);
    }
    // A keeper that was killed has cleaned nothing up, and its browser may still be on its way out.
    if (known) await waitForExit(known.browserPid, END_MS);
    if (this.place.temporary) removeFolder(this.place.profile);
    this.leave();
  }

  leave(): void {
    this.keeper?.leave();
    this.keeper = undefined;
  }

  private async findKeeper(): Promise<KeeperLink | undefined> {
    if (this.keeper?.isOpen) return this.keeper;
    const found = await KeeperLink.find(this.place.address);
    this.keeper = found ?? this.keeper;
    return found;
  }

  /** Undefined if the browser ends first. */
  private async connectThrough(keeper: KeeperLink, signal: AbortSignal): Promise<Connection | undefined> {
    const answer = await unlessAborted(signal, within(START_MS, keeper.hold(this.hold)));
    if (answer?.type === 'failed') {
      await within(END_MS, keeper.closed);
      throw new TabhandError('no_browser', answer.message);
    }
    const attempt = async (): Promise<Connection | 'ended' | undefined> =>
      keeper.isOpen ? this.openBridge() : 'ended';
    const found = answer && (await whenAnnounced(this.place.bridges, attempt, { limitMs: WORKER_RETURN_MS, signal }));
    if (found instanceof Connection) return found;
    if (!keeper.isOpen) return undefined;

    // A browser that cannot be reached is of no use to the next call either.
    await this.end(async () => {});
    const cause = answer ? "Tabhand's extension did not connect" : `it did not start within ${START_MS / 1000} s`;
    throw new TabhandError('no_browser', `The browser was closed, as ${cause}. Try again, or run "tabhand doctor".`);
  }

  private async openBridge(): Promise<Connection | undefined> {
    for (const bridge of readBridges(this.place.bridges)) {
      const problem = protocolProblem(bridge);
      if (problem) throw new TabhandError('no_browser', `${problem.cause} End that browser with browser_close.`);
      const connection = await Connection.open(bridge);
      if (connection) return connection;
    }
    return undefined;
  }
}

/** For a keeper that no longer answers. */
async function kill({ running }: KeeperLink): Promise<void> {
  const pids = running ? [running.browserPid, running.keeperPid] : [];
  pids.forEach(killGroup);
  const exits = await Promise.all(pids.map((pid) => waitForExit(pid, KILLED_MS)));
  if (running && exits.every(Boolean)) return;
  throw new TabhandError(
    'browser_error',
    'The browser would not close, and will not be used again. End it, and its keeper.mjs process, by hand.',
  );
}
