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
  /** The profile that the session is tied to, once it is. Others may connect later, and this one may go. */
  private readonly tiedTo: () => string | undefined;

  constructor(settings: BrowserSettings, identity: SessionIdentity, tiedTo: () => string | undefined) {
    this.settings = settings;
    this.identity = identity;
    this.tiedTo = tiedTo;
  }

  async connect(start: boolean, signal: AbortSignal): Promise<Connection> {
    const { cdpEndpoint, storeExtensionIds } = this.settings;
    let profileId = this.tiedTo();
    // A browser forgets, when it restarts, an extension that was loaded through its debugging address.
    if (cdpEndpoint && (!profileId || this.candidates(profileId).length === 0)) {
      const { profileAtEndpoint } = await import('./cdp-endpoint.ts');
      const atEndpoint = await profileAtEndpoint(cdpEndpoint, { load: start, signal, storeExtensionIds });
      if (!atEndpoint) throw noSession();
      profileId ??= atEndpoint;
    }
    const began = Date.now();
    const attempt = async (): Promise<Connection | 'absent' | undefined> => {
      const bridge = this.choose(profileId);
      if (bridge) return Connection.open(bridge);
      return Date.now() - began > ARRIVAL_MS ? 'absent' : undefined;
    };
    const found = await whenAnnounced(this.folder, attempt, { limitMs: WORKER_RETURN_MS, signal });
    if (found instanceof Connection) return found;
    const silent = this.choose(profileId);
    if (silent) forgetBridge(this.folder, silent);
    this.leave();
    throw new TabhandError('no_browser', this.whyNotConnected());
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
    const profileId = this.tiedTo();
    const isThere = (): boolean => this.candidates(profileId).length > 0;
    try {
      if (isThere()) await closeTabs();
    } catch (error) {
      // A session that never began has no tabs, and a browser that has gone took them with it.
      const hadNone = isKind(error, 'no_session') || (isKind(error, 'no_browser') && !profileId);
      if (!hadNone && isThere()) throw error;
    }
    this.leave();
  }

  leave(): void {
    claims.delete(this);
  }

  private candidates(profileId: string | undefined): Announcement[] {
    const bridges = readBridges(this.folder);
    if (profileId) return bridges.filter(({ hello }) => hello.profileId === profileId);
    return bridgesNamed(this.settings.profile, bridges);
  }

  private choose(profileId: string | undefined): Announcement | undefined {
    const [bridge, ...others] = this.candidates(profileId);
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

  private whyNotConnected(): string {
    const others = readBridges(this.folder);
    const { profile } = this.settings;
    if (this.tiedTo()) {
      return (
        'The profile that this session began in has gone: its browser has closed, or its Tabhand extension is off. ' +
        'Start it, then use browser_open. To work in another profile, end the session first with browser_close.'
      );
    }
    if (profile && others.length > 0) {
      return `No profile named "${profile}" is connected, only ${listProfiles(others)}. Start it, or correct profile (--profile).`;
    }
    return (
      'No browser with the Tabhand extension is connected. Start your browser. If the extension is not in it yet, run ' +
      '"tabhand install", with --user-data-dir FOLDER if the browser has a data folder of its own. ' +
      '"tabhand doctor --mode attach" finds what is wrong.'
    );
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
