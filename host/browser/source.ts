import { TabhandError } from '../../shared/errors.ts';
import type { SessionOptions } from '../../shared/session.ts';
import type { Connection } from './link/connection.ts';

/** Where a session's browser comes from: launched for it, or the user's own. The session calls one method at a time. */
export interface BrowserSource {
  /** Known once `connect` has succeeded. */
  readonly viewport?: SessionOptions['viewport'];
  /** With `start`, a browser is started or prepared if need be. Throws `no_session` or `no_browser`. */
  connect(start: boolean, signal: AbortSignal): Promise<Connection>;
  /** Called before a page is opened. Throws `browser_in_use` if this session may not have the browser. */
  claim?(): void;
  /** Ends the session's use of the browser. `closeTabs` is called if the browser lives on. */
  end(closeTabs: () => Promise<void>): Promise<void>;
  /** Lets go, and ends nothing. */
  leave(): void;
}

export function noSession(cause = 'No page is open.'): TabhandError {
  return new TabhandError('no_session', `${cause} Open a page with browser_open (tabhand open URL).`);
}
