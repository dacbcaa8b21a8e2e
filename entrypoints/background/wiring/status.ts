// The state of this browser profile, as the popup shows it.
import type { SessionStatus, Status, TabStatus } from '../../../shared/popup.ts';
import { hostOf } from '../../../shared/sites.ts';
import { oneLine } from '../../../shared/text.ts';
import { linkState } from './bridge-link.ts';
import { isPaused } from '../consent/pause.ts';
import { loadProfile } from '../consent/profile.ts';
import type { Session } from '../session/session.ts';
import { allSessions, findSession } from '../session/sessions.ts';
import { offeredTab } from '../session/sharing.ts';
import { siteLists, siteRequests } from '../consent/sites.ts';
import { stops } from '../consent/stops.ts';
import type { Tab } from '../tab/tab.ts';

export async function currentStatus(): Promise<Status> {
  // A client that has only connected, or asked for a page that it has not got, is nothing to look at.
  const shown = allSessions().filter(({ tabs, steps, stopped }) => tabs.size > 0 || steps.length > 0 || stopped);
  // Before the wait, in which a stopped session may join again and would then be in neither list.
  const ended = endedStops();
  const [profile, sessions] = await Promise.all([loadProfile(), Promise.all(shown.map(sessionStatus))]);
  const { allow, block } = siteLists.value;
  return {
    link: linkState(),
    paused: isPaused(),
    profile: profile.name,
    requests: siteRequests(),
    sessions: [...sessions, ...ended],
    offeredTab: offeredTab(),
    allow,
    block,
  };
}

/** A stop holds after its session has ended, and only here can it be lifted. */
function endedStops(): SessionStatus[] {
  return stops()
    .filter(({ name }) => !findSession(name))
    .map((stop) => ({ ...stop, color: '', state: 'stopped', page: undefined, tabs: [], steps: [] }));
}

async function sessionStatus(session: Session): Promise<SessionStatus> {
  const { name, label, color, state, hold, current, tabs, steps } = session;
  return {
    name,
    label,
    color,
    state,
    ask: hold?.ask,
    page: current && (await tabStatus(current)),
    tabs: Array.from(tabs.values(), ({ id, owned }) => ({ id, shared: !owned })),
    steps,
  };
}

async function tabStatus(tab: Tab): Promise<TabStatus> {
  const { url, title } = await tab.address();
  return { id: tab.id, title: oneLine(title, 120), host: hostOf(url) ?? oneLine(url, 60) };
}
