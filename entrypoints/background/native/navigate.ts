// Navigation within a time limit that the caller chooses.
import { TabhandError } from '../../../shared/errors.ts';
import { MIN_MAX_CHARS } from '../../../shared/limits.ts';
import type { Outcome, Params } from '../../../shared/methods.ts';
import type { StepOutcome } from '../../../shared/steps.ts';
import { open } from '../methods/open.ts';
import { runAlone } from './perform.ts';
import { report } from '../table/report.ts';
import type { Session } from '../session/session.ts';
import { settle } from '../step/settle.ts';
import { endsWithin } from '../base/time-limit.ts';

async function go(session: Session, to: Params<'navigate'>['to'], steps: StepOutcome[]): Promise<void> {
  if (typeof to === 'string') steps.push(await runAlone(await session.currentTab(), { operation: to }, true));
  else {
    const { events } = await open(session, { url: to.url, maxChars: MIN_MAX_CHARS });
    for (const event of events) session.announce(event);
  }
  // A step gives up on a page's first byte sooner than the caller may wish to.
  while (session.current?.loading.navigation && !session.current.dialog) {
    for (const event of session.takeEvents()) if (event.kind !== 'stillLoading') session.announce(event);
    if (await settle(session, { awaits: 'none' })) session.announce({ kind: 'stillLoading' });
  }
}

export async function navigate(session: Session, { to, ignoreCache, timeoutMs }: Params<'navigate'>): Promise<Outcome> {
  const first = await session.currentTab();
  const steps: StepOutcome[] = [];
  if (ignoreCache) first.debugger.tell('Network.setCacheDisabled', { cacheDisabled: true });
  const ended = await endsWithin(session, timeoutMs, () => go(session, to, steps)).finally(() => {
    if (ignoreCache) first.debugger.tell('Network.setCacheDisabled', { cacheDisabled: false });
  });

  const tab = session.current;
  if (!ended && tab?.loading.navigation) {
    // Left to run, it would replace the page under some later call.
    await tab.debugger.send('Page.stopLoading').catch(() => {});
    tab.loading.navigationEnded({ committed: false });
    throw new TabhandError(
      'timeout',
      `The page did not answer within ${timeoutMs} ms, so loading was stopped. Check the address, or give a longer timeout.`,
    );
  }
  if (!ended) session.announce({ kind: 'stillLoading' });
  return { ...(await report(session, steps)), failed: tab?.loading.error !== undefined };
}
