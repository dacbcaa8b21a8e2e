import { TabhandError } from '../../../shared/errors.ts';
import type { Params, Result } from '../../../shared/methods.ts';
import { oneLine } from '../../../shared/text.ts';
import { objectionTo, requireSite } from '../consent/sites.ts';
import type { Session } from '../session/session.ts';

export async function consoleOf(
  session: Session,
  { tab: id, span = 'new' }: Params<'console'>,
): Promise<Result<'console'>> {
  const tab = id === undefined ? await session.currentTab() : session.tabs.get(id);
  if (!tab) throw new TabhandError('refused', 'that tab has been closed.');
  const { url } = await tab.address();
  requireSite(url, session.options);
  const allowed = (page: string): boolean => !objectionTo(page, session.options);
  return {
    url: oneLine(url, 300),
    ...(span === 'new' ? tab.journal.drain(allowed) : tab.journal.list(allowed, span === 'tab')),
  };
}
