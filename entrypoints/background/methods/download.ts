import type { Params, Result } from '../../../shared/methods.ts';
import { addressOf } from '../../../shared/sites.ts';
import type { Session } from '../session/session.ts';
import { requireSite } from '../consent/sites.ts';

export async function download(session: Session, { url }: Params<'download'>): Promise<Result<'download'>> {
  const { downloads } = session;
  requireSite(url, session.options);
  downloads.beginStep();
  if (url.startsWith('blob:')) {
    const frame = await (await session.currentTab()).frames.top();
    await frame.call('saveLink', url);
    await downloads.watchFor();
  } else await downloads.start(url.startsWith('data:') ? url : addressOf(url));
  await downloads.finish();

  const events = session.takeEvents();
  if (events.some(({ kind }) => kind === 'download' || kind === 'downloadUnfinished')) return { events };
  return {
    events: [...events, { kind: 'downloadUnfinished', name: url, reason: 'the current page has no such blob' }],
  };
}
