// Loading within a time limit that the caller chooses.
import { TabhandError } from '../../../shared/errors.ts';
import type { Params } from '../../../shared/methods.ts';
import type { Session } from '../session/session.ts';

/** Undefined if the limit ended the work. Throws `timeout` if a navigation had brought no page by then. */
export async function withTimeLimit<T>(
  session: Session,
  { timeoutMs, ignoreCache }: Pick<Params<'open'>, 'timeoutMs' | 'ignoreCache'>,
  work: () => Promise<T>,
): Promise<T | undefined> {
  const uncached = ignoreCache ? await session.currentTab() : undefined;
  uncached?.debugger.tell('Network.setCacheDisabled', { cacheDisabled: true });
  let result: T | undefined;
  const ended = await session.turn
    .endsWithin(timeoutMs, async () => (result = await work()))
    .finally(() => uncached?.debugger.tell('Network.setCacheDisabled', { cacheDisabled: false }));
  if (ended) return result;

  const tab = session.current;
  if (tab?.loading.navigation) {
    // Left to run, it would replace the page under some later call.
    await tab.debugger.send('Page.stopLoading').catch(() => {});
    tab.loading.navigationEnded({ committed: false });
    throw new TabhandError(
      'timeout',
      `The page did not answer within ${timeoutMs} ms, so loading was stopped. Check the address, or give a longer timeout.`,
    );
  }
  session.announce({ kind: 'stillLoading' });
  return undefined;
}
