// Attach mode: a browser of the user's own, in which the extension is installed.
import { isKind, TabhandError } from '../../../shared/errors.ts';
import { attachableFolder } from '../../bridge/address.ts';
import type { Announcement } from '../../bridge/announcement.ts';
import { forgetBridge, protocolProblem, readBridges, whenAnnounced, WORKER_RETURN_MS } from '../link/bridges.ts';
import { Connection } from '../link/connection.ts';
import { tabhandHome } from '../home.ts';
import type { BrowserSettings, SessionIdentity } from '../options.ts';
import { type BrowserSource, noSession } from '../source.ts';

/** How long a browser that has just been started, or has just lost its bridge, is given to announce one. */
const ARRIVAL_MS = 2000;

/** The attached sessions of this process that have opened a page. */
const claims = new Map<AttachedBrowser, SessionIdentity>();

export class AttachedBrowser implements BrowserSource {
  private readonly settings: BrowserSettings;
  private readonly identity: SessionIdentity;
  private readonly folder = attachableFolder(tabhandHome());
  /** A session stays with the profile that it began in, whichever others connect later. */
  private profileId: string | undefined;

  constructor(settings: BrowserSettings, identity: SessionIdentity) {
    this.settings = settings;
    this.identity = identity;
  }

  async connect(start: boolean, signal: AbortSignal): Promise<Connection> {
    const { cdpEndpoint } = this.settings;
    if (cdpEndpoint && !this.profileId) {
      const { profileAtEndpoint } = await import('./cdp-endpoint.ts');
      this.profileId = await profileAtEndpoint(cdpEndpoint, { load: start, signal });
      if (!this.profileId) throw noSession();
    }
    const began = Date.now();
    const attempt = async (): Promise<Connection | 'absent' | undefined> => {
      const bridge = this.choose();
      if (bridge) return Connection.open(bridge);
      return Date.now() - began > ARRIVAL_MS ? 'absent' : undefined;
    };
    const found = await whenAnnounced(this.folder, attempt, { limitMs: WORKER_RETURN_MS, signal });
    if (found instanceof Connection) {
      this.profileId = found.bridge.hello.profileId;
      return found;
    }
    const silent = this.choose();
    if (silent) forgetBridge(this.folder, silent);
    throw this.notConnected();
  }

  claim(): void {
    const rival = [...claims.values()].find(({ name }) => name !== this.identity.name);
    if (rival && !claims.has(this) && this.settings.attachSharing === 'exclusive') {
      throw new TabhandError(
        'browser_in_use',
        `The session "${rival.label}" is using the browser. Close it first, or set attachSharing to shared.`,
      );
    }
    claims.set(this, this.identity);
  }

  async end(closeTabs: () => Promise<void>): Promise<void> {
    try {
      if (this.candidates().length > 0) await closeTabs();
    } catch (error) {
      // A browser that has gone took the tabs with it.
      const endpointGone = this.settings.cdpEndpoint !== '' && !this.profileId;
      if (!isKind(error, 'no_session') && !endpointGone && this.candidates().length > 0) throw error;
    }
    this.leave();
  }

  leave(): void {
    claims.delete(this);
    this.profileId = undefined;
  }

  private candidates(): Announcement[] {
    const bridges = readBridges(this.folder);
    if (this.profileId) return bridges.filter(({ hello }) => hello.profileId === this.profileId);
    return bridgesNamed(this.settings.profile, bridges);
  }

  private choose(): Announcement | undefined {
    const [bridge, ...others] = this.candidates();
    if (bridge && others.length > 0) {
      throw new TabhandError(
        'no_browser',
        `Several browser profiles are connected: ${listProfiles([bridge, ...others])}. ` +
          "Name one with profile (--profile); a profile's name is set in its Tabhand popup.",
      );
    }
    const problem = bridge && protocolProblem(bridge);
    if (problem) throw new TabhandError('no_browser', `${problem.cause} ${problem.fix}`);
    return bridge;
  }

  private notConnected(): TabhandError {
    const others = readBridges(this.folder);
    const { profile } = this.settings;
    const wasConnected = this.profileId !== undefined;
    this.leave();
    let message =
      'No browser with the Tabhand extension is connected. Start your browser; if the extension is not in it yet, ' +
      'run "tabhand install". "tabhand doctor" finds the broken link.';
    if (wasConnected) {
      message = "This session's browser has closed, or its Tabhand extension is off. Start it, then use browser_open.";
    } else if (profile && others.length > 0) {
      message = `No profile named "${profile}" is connected, only ${listProfiles(others)}. Start it, or correct profile (--profile).`;
    }
    return new TabhandError('no_browser', message);
  }
}

/** With no name, all of them. */
export function bridgesNamed(name: string, bridges: Announcement[]): Announcement[] {
  const plain = (text: string): string => text.normalize().trim().toLowerCase();
  return bridges.filter(({ hello }) => plain(name) === '' || plain(hello.profile) === plain(name));
}

export function listProfiles(bridges: Announcement[]): string {
  return bridges.map(({ hello }) => `${JSON.stringify(hello.profile)} (${hello.browser})`).join(', ');
}
