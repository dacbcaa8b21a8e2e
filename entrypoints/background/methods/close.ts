// Ends a session, and loses nothing that its pages were saving or fetching.
import type { Params, Result } from '../../../shared/methods.ts';
import { liftStop } from '../consent/stops.ts';
import { closeTab } from '../session/release.ts';
import type { Session } from '../session/session.ts';
import { endSession, findSession, saveSessions } from '../session/sessions.ts';
import { finishPending } from '../step/settle.ts';

/** Returns whether a page asks about its unsaved changes. Its tab is then the current one. */
async function windDown(session: Session, { mayAsk, waitMs = 0 }: Params<'close'>): Promise<boolean> {
  const tabs = session.objection() ? [] : Array.from(session.tabs.values());
  await Promise.all(tabs.map(finishPending));
  await session.downloads.drain(waitMs);
  for (const tab of mayAsk ? tabs : []) {
    if (await closeTab(session, tab)) continue;
    session.select(tab);
    return true;
  }
  return false;
}

export async function close(name: string, request: Params<'close'>): Promise<Result<'close'>> {
  const session = findSession(name);
  const objection = session?.objection();
  // The user keeps the tabs that they are in, but not a launched browser, nor a tab that they see in a panel.
  const sparesUser = session?.state === 'paused' && session.options.mode === 'attach';
  if (request.mayAsk && objection && !sparesUser) throw objection;
  session?.interrupt('the session was closed.');
  const asks = await session?.betweenCalls(() => windDown(session, request));
  if (session && !asks) await endSession(session);
  if (request.forGood) liftStop(name);
  saveSessions();
  return { events: session?.secrets.scrub(session.takeEvents()) ?? [], asks };
}
