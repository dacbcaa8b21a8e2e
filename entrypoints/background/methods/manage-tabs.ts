// Listing, selecting and closing a session's tabs, and reading their logs.
import browser from 'webextension-polyfill';
import { TabhandError } from '../../../shared/errors.ts';
import type { Params, Result, TabInfo } from '../../../shared/methods.ts';
import { oneLine } from '../../../shared/text.ts';
import type { Session } from '../session/session.ts';
import { objectionTo, requireSite } from '../consent/sites.ts';
import type { Tab } from '../tab/tab.ts';

async function describe(tab: Tab): Promise<TabInfo> {
  const { url, title } = await tab.shownAddress();
  return { id: tab.id, url: oneLine(url, 300), title: oneLine(title, 100), current: tab === tab.session.current };
}

export async function manageTabs(session: Session, { action, tab: id }: Params<'tabs'>): Promise<Result<'tabs'>> {
  if (action !== 'list') {
    const tab = id === undefined && action === 'close' ? session.current : session.tabs.get(id ?? -1);
    if (!tab) {
      const known = Array.from(session.tabs.keys()).join(', ');
      throw new TabhandError(
        'refused',
        `${id === undefined ? 'no tab was given' : `the session has no tab ${id}`}. Its tabs are: ${known || 'none'}.`,
      );
    }
    if (action === 'close') await tab.release();
    else session.select(tab);
    if (session.options.mode === 'launch' && session.current) {
      await browser.tabs.update(session.current.id, { active: true });
    }
  }
  return { tabs: await Promise.all(Array.from(session.tabs.values(), describe)) };
}

export async function consoleOf(session: Session): Promise<Result<'console'>> {
  const tab = await session.currentTab();
  const { url } = await tab.address();
  requireSite(url, session.options);
  return { url: oneLine(url, 300), ...tab.journal.drain((page) => !objectionTo(page, session.options)) };
}

export async function logsOf(session: Session, { tab: id, preserved }: Params<'logs'>): Promise<Result<'logs'>> {
  const tab = id === undefined ? await session.currentTab() : session.tabs.get(id);
  if (!tab) throw new TabhandError('refused', 'that tab has been closed.');
  requireSite((await tab.address()).url, session.options);
  return tab.journal.list((page) => !objectionTo(page, session.options), preserved);
}
