// Launch mode: a browser that a keeper runs on a dedicated profile.
import { TabhandError } from '../../../shared/errors.ts';
import type { SessionOptions } from '../../../shared/session.ts';
import { BrokenLink } from '../broken-link.ts';
import { protocolProblem, readBridges, whenAnnounced, WORKER_RETURN_MS } from '../link/bridges.ts';
import { Connection } from '../link/connection.ts';
import { KeeperLink, startKeeper } from '../keeper/link.ts';
import { END_MS, type Hold, type LaunchPlace, START_MS } from '../keeper/messages.ts';
import { tidyProfile } from '../keeper/tidy.ts';
import { launchPlace } from './launch-place.ts';
import { planLaunch } from './launch-plan.ts';
import { type BrowserSettings, type SessionIdentity, viewportOf } from '../options.ts';
import { killGroup, waitForExit } from '../processes.ts';
import { type BrowserSource, noSession } from '../source.ts';
import { retry, unlessAborted, within } from '../waiting.ts';

/** A killed process is gone at once, unless the system itself is stuck. */
const KILLED_MS = 2000;

const UPDATE = 'Try again, update the browser, or choose another with executablePath (--executable-path).';

/** A keeper that was found may be on its way out, and so may a rival that got in first. */
const ENDED = new BrokenLink({ link: 'browser', cause: 'The browser keeps ending as it starts.', fix: UPDATE });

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

  connect(start: boolean, signal: AbortSignal): Promise<Connection> {
    const attempt = async (): Promise<Connection> => {
      const hadBrowser = this.keeper?.running !== undefined;
      let keeper = await this.findKeeper();
      if (!keeper && !start) throw noSession(hadBrowser ? 'The browser has closed or crashed.' : undefined);
      if (!keeper) {
        await startKeeper(planLaunch(this.settings, this.place), this.hold);
        keeper = await this.findKeeper();
      }
      if (!keeper) throw ENDED;
      return this.connectThrough(keeper, signal);
    };
    return retry(attempt, (error) => error === ENDED);
  }

  async end(closeTabs: () => Promise<void>): Promise<void> {
    const known = this.keeper?.running;
    const keeper = await this.findKeeper();
    if (keeper) {
      let answer = await keeper.release(this.hold.session);
      if (answer?.type === 'stillHeld') {
        await closeTabs();
        // Reaching the tabs may have taken a new hold.
        answer = await keeper.release(this.hold.session);
      }
      if (answer?.type === 'stillHeld') return this.leave();
      if (answer?.type === 'ending') await within(END_MS, keeper.closed);
      if (keeper.isOpen) await kill(keeper);
      if (answer?.type === 'ending') await waitForExit(answer.keeperPid, KILLED_MS);
    }
    // A keeper that was killed has cleaned nothing up, and its browser may still be on its way out.
    if (known) await waitForExit(known.browserPid, END_MS);
    if (!this.settings.userDataDir) await tidyProfile(this.place);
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

  private async connectThrough(keeper: KeeperLink, signal: AbortSignal): Promise<Connection> {
    const answer = await unlessAborted(signal, keeper.hold(this.hold));
    if (answer?.type === 'failed') {
      await within(END_MS, keeper.closed);
      throw new BrokenLink(answer.problem);
    }
    const attempt = async (): Promise<Connection | 'ended' | undefined> =>
      keeper.isOpen ? this.openBridge() : 'ended';
    const found = answer && (await whenAnnounced(this.place.run, attempt, { limitMs: WORKER_RETURN_MS, signal }));
    if (found instanceof Connection) return found;
    if (!keeper.isOpen) throw ENDED;

    // A browser that cannot be reached is of no use to the next call either.
    await this.end(async () => {});
    const cause = answer ? "Tabhand's extension did not connect" : `it did not start within ${START_MS / 1000} s`;
    throw new BrokenLink({
      link: answer ? 'extension' : 'browser',
      cause: `The browser was closed, as ${cause}.`,
      fix: UPDATE,
    });
  }

  private async openBridge(): Promise<Connection | undefined> {
    for (const bridge of readBridges(this.place.run)) {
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
