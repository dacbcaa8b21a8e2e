// Listing, selecting and closing a session's tabs.
import { TabhandError } from '../../../shared/errors.ts';
import type { Params, Result } from '../../../shared/methods.ts';
import type { TabInfo } from '../../../shared/session.ts';
import { oneLine } from '../../../shared/text.ts';
import { switchTo } from '../session/new-tabs.ts';
import { closeTab } from '../session/release.ts';
import type { Session } from '../session/session.ts';
import { finishPending } from '../step/settle.ts';
import type { Tab } from '../tab/tab.ts';

async function describe(session: Session, tab: Tab): Promise<TabInfo> {
  const { url, title } = await tab.shownAddress();
  return { id: tab.id, url: oneLine(url, 300), title: oneLine(title, 100), current: tab === session.current };
}

export async function manageTabs(session: Session, { action, tab: id }: Params<'tabs'>): Promise<Result<'tabs'>> {
  let asks = false;
  if (action !== 'list') {
    const tab = id === undefined && action === 'close' ? session.current : session.tabs.get(id ?? -1);
    if (!tab) {
      const known = Array.from(session.tabs.keys()).join(', ');
      throw new TabhandError(
        'refused',
        `${id === undefined ? 'no tab was given' : `the session has no tab ${id}`}. Its tabs are: ${known || 'none'}.`,
      );
    }
    if (action === 'close') {
      await finishPending(tab);
      asks = !(await closeTab(session, tab));
    }
    await switchTo(session, action === 'select' || asks ? tab : session.current);
  }
  const tabs = await Promise.all(Array.from(session.tabs.values(), (tab) => describe(session, tab)));
  return { tabs, events: action === 'close' ? session.takeEvents() : [], asks };
}
