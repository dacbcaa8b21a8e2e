// Downloads an address, or what a uid offers, within a time limit that the caller chooses.
import { TabhandError } from '../../../shared/errors.ts';
import type { PageEvent, Params, Result } from '../../../shared/methods.ts';
import { type StepOutcome, succeeded } from '../../../shared/steps.ts';
import { MAX_WAIT_MS } from '../../../shared/uid-methods.ts';
import { download } from '../methods/download.ts';
import { performStep } from './perform.ts';
import { report } from '../table/report.ts';
import type { Session } from '../session/session.ts';
import { endsWithin } from '../base/time-limit.ts';
import { uidsOf } from './uids.ts';

const PAST_ANY_TIMEOUT_MS = MAX_WAIT_MS * 2;

const isEnding = ({ kind }: PageEvent): boolean => kind === 'download' || kind === 'downloadUnfinished';

export async function save(session: Session, { from, patienceMs, timeoutMs }: Params<'save'>): Promise<Result<'save'>> {
  const tab = await session.currentTab();
  const target = 'uid' in from ? await uidsOf(session).resolve(from.uid, tab) : undefined;
  if (target?.inspection.change) return report(session, [target.inspection.change]);
  const url = 'url' in from ? from.url : target?.inspection.address;

  // A file that ended before this call is not the one that it asks for.
  const earlier = session.takeEvents();
  const events: PageEvent[] = [];
  const steps: StepOutcome[] = [];
  const hasEnded = (): boolean => events.push(...session.takeEvents()) > 0 && events.some(isEnding);
  const fetchFile = async (): Promise<void> => {
    if (url !== undefined) events.push(...(await download(session, { url })).events);
    else steps.push(await performStep(tab, { steps: [{ operation: 'CLICK' }], ...from, patienceMs }));
    if (steps.every(succeeded)) await session.until(() => hasEnded() || tab.dialog, PAST_ANY_TIMEOUT_MS);
  };
  const ended = await session.downloads
    .allowing(PAST_ANY_TIMEOUT_MS, () => endsWithin(session, timeoutMs, fetchFile))
    .finally(() => earlier.forEach((event) => session.announce(event)));
  // Of several, one may be an earlier call's. None is then taken for the one asked for, and each is reported.
  const files = events.filter((event) => event.kind === 'download');
  const file = files.length === 1 ? files[0] : undefined;
  for (const event of events) if (event !== file) session.announce(event);
  if (ended || files.length > 0) return { ...(await report(session, steps)), file };
  const cause = url === undefined ? 'The element may have been clicked, but no' : 'No';
  throw new TabhandError(
    'timeout',
    `${cause} download ended within ${timeoutMs} ms. If one is under way, a later result gives its path.`,
  );
}
