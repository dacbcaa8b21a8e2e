// Pause, Resume and Stop.
import { isPaused, setPaused } from '../consent/pause.ts';
import { addStop } from '../consent/stops.ts';
import { noteUsersTabs, releaseTabs } from './release.ts';
import type { Session } from './session.ts';
import { allSessions, saveSessions } from './sessions.ts';

export function pause(): void {
  if (isPaused()) return;
  setPaused(true);
  for (const session of allSessions()) {
    session.interrupt();
    void noteUsersTabs(session);
    void session.betweenCalls(() => Promise.all(Array.from(session.tabs.values(), (tab) => tab.suspend())));
  }
}

export function resume(): void {
  if (!isPaused()) return;
  setPaused(false);
  for (const session of allSessions()) {
    if (session.tabs.size === 0) continue;
    void session.betweenCalls(() => {
      session.ledger.spend();
      session.announce({ kind: 'note', text: 'The user paused Tabhand for a while, and may have changed the page.' });
      // At once, because a dialog that opens before the debugger is back cannot be answered.
      for (const tab of session.tabs.values()) void tab.debugger.attach();
    });
  }
}

/** Unlike closing, which the agent can undo by opening a page, this holds until the user lifts it. */
export async function stop(session: Session): Promise<void> {
  addStop(session);
  session.hold = undefined;
  session.changes.notify();
  session.interrupt();
  await session.betweenCalls(() => releaseTabs(session));
  saveSessions();
}
